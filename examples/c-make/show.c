/* Turns a model at the speed that the scene gives, until Esc. Space starts it and stops it. */
#include <wild_engine.h>

#include "show.h"

static WildFile file;
static WildWindow view = {{0, 0, 320, 256}, WILD_USUAL_NEAR, 0, 0, 0, WILD_WINDOW_GRAPHICS | WILD_WINDOW_INPUT};
static int is_done, is_turning;

static long on_input(WildNode *window, const WildInput *input)
{
    is_done |= input->kind == WILD_INPUT_PRESS && input->code == WILD_CODE_ESCAPE;
    is_turning ^= input->kind == WILD_INPUT_PRESS && input->code == WILD_CODE_SPACE;
    return 1;
}

static void run(WildEngine *engine)
{
    WildNode *stand = wild_node_find(wild_world(engine), "Hall.Stand");
    long speed = SHOW_GET_EXHIBIT_SPEED(wild_node_object(stand)), angle = 0, ticks;

    view.camera = wild_camera(engine);
    view.on_input = on_input;
    wild_window_add(engine, &view, "View");
    while (!is_done) {
        ticks = wild_screen_input(engine);
        angle = (angle + speed * ticks * is_turning) % WILD_ANGLE_TURN;
        wild_node_turn(stand, 0, angle, 0);
        wild_frame_move(engine, ticks);
        wild_screen_draw(engine);
    }
}

long start(void)
{
    long bytes, colors, result = 20;
    const WildU32 *palette;
    WildEngine *engine;

    if (wild_dos_load(&file, "scene.wild") != WILD_OK)
        return result;
    bytes = wild_engine_size(&file, 1); /* The window is one more node. */
    if ((engine = wild_dos_alloc(bytes)) != 0) {
        if (wild_engine_start(engine, bytes, &file, 1) == WILD_OK) {
            palette = wild_use_palette(engine, 0, &colors);
            if (wild_screen_open(palette, colors)) {
                run(engine);
                wild_screen_close();
                result = 0;
            }
        }
        wild_dos_free(engine, bytes);
    }
    wild_unload(&file);
    return result;
}

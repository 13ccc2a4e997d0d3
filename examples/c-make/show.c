/* A first program. It loads a scene, opens a screen, and turns a model at the speed that the scene gives. Space starts
   and stops the model, and Esc quits. */
#include <wild_engine.h>

/* wildc writes this header. It has a macro to read each field of the type that show.xml declares. */
#include "show.h"

/* AmigaDOS's return codes. */
enum { RETURN_OK = 0, RETURN_FAIL = 20 };

enum { SCREEN_WIDTH = 320, SCREEN_HEIGHT = 256 };

/* The nodes that this program adds to those of the scene: one, for its window. */
enum { SPARE_NODES = 1 };

static WildFile file;
static WildWindow view;
static int is_done;
static int is_turning;

/* The window's input hook. It returns 1, which tells the engine that the input has been taken. */
static long on_input(WildNode *window, const WildInput *input)
{
    if (input->kind == WILD_INPUT_PRESS) {
        if (input->code == WILD_CODE_ESCAPE)
            is_done = 1;
        else if (input->code == WILD_CODE_SPACE)
            is_turning = !is_turning;
    }
    return 1;
}

/* Adds a window that fills the screen, and shows the world from the scene's camera. */
static void add_view(WildEngine *engine)
{
    view.rect.right = SCREEN_WIDTH;
    view.rect.bottom = SCREEN_HEIGHT;
    view.near = WILD_USUAL_NEAR;
    view.flags = WILD_WINDOW_GRAPHICS | WILD_WINDOW_INPUT;
    view.camera = wild_camera(engine);
    view.on_input = on_input;
    wild_window_add(engine, &view, "View");
}

/* Draws frames until Esc is pressed. The model turns by the time that has passed, so its speed is the same at any
   frame rate. */
static void main_loop(WildEngine *engine)
{
    WildNode *const stand = wild_node_find(wild_world(engine), "Hall.Stand");
    const long angle_per_tick = SHOW_GET_EXHIBIT_SPEED(wild_node_object(stand));
    long angle = 0;

    while (!is_done) {
        const long ticks = wild_screen_input(engine);

        if (is_turning)
            angle = (angle + angle_per_tick * ticks) % WILD_ANGLE_TURN;
        wild_node_turn(stand, 0, angle, 0);
        wild_frame_move(engine, ticks);
        wild_screen_draw(engine);
    }
}

/* Opens the screen in the scene's colours, and runs the main loop on it. Returns the program's return code. */
static long run_on_screen(WildEngine *engine)
{
    long colors;
    const WildU32 *const palette = wild_use_palette(engine, 0, &colors);

    if (!wild_screen_open(palette, colors))
        return RETURN_FAIL;
    add_view(engine);
    main_loop(engine);
    wild_screen_close();
    return RETURN_OK;
}

/* Starts an engine for the loaded scene, and runs it. Returns the program's return code. */
static long run_engine(void)
{
    const long bytes = wild_engine_size(&file, SPARE_NODES);
    WildEngine *const engine = wild_dos_alloc(bytes);
    long result = RETURN_FAIL;

    if (engine == 0)
        return RETURN_FAIL;
    if (wild_engine_start(engine, bytes, &file, SPARE_NODES) == WILD_OK)
        result = run_on_screen(engine);
    wild_dos_free(engine, bytes);
    return result;
}

/* The program starts here. There is no C library, and so no main. */
long start(void)
{
    long result;

    /* On a floppy that wildlink makes, the scene has this name. */
    if (wild_dos_load(&file, "scene.wild") != WILD_OK)
        return RETURN_FAIL;
    result = run_engine();
    wild_unload(&file);
    return result;
}

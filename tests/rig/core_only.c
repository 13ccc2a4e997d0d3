/* A game that uses only the tree, input and events. It returns 0 if they all work, and else the number of the step that
   failed. */
#include <wild_engine.h>

#define SPARE_NODES 4

static long block[8000];
static WildWindow panel = {{0, 0, 100, 100}, 0, 0, 0, 0, WILD_WINDOW_INPUT};
static long clicks;

static long on_panel_input(WildNode *node, const WildInput *input) {
    if (input->kind != WILD_INPUT_PRESS || input->code != WILD_CODE_MOUSE_LEFT)
        return 0;
    ++clicks;
    return 1;
}

static void on_timer(WildNode *node, long x) {
    wild_node_place(node, x, 0, 0);
}

static void on_action(WildNode *node, const char *action, long amount) {
    wild_post(node, 5, on_timer, 70);
}

long start(void) {
    static const WildInput click = {WILD_INPUT_PRESS, WILD_CODE_MOUSE_LEFT, 0, 0};
    static const WildInput space = {WILD_INPUT_PRESS, WILD_CODE_SPACE, 0, 0};
    WildEngine *engine = (WildEngine *)block;
    WildNode *hero;
    WildRef ref;

    if (wild_engine_start(engine, sizeof block, 0, SPARE_NODES) != WILD_OK)
        return 1;
    hero = wild_node_add(wild_world(engine), "Hero");
    if (hero == 0 || wild_node_find(wild_world(engine), "Hero") != hero)
        return 2;

    panel.on_input = on_panel_input;
    wild_window_add(engine, &panel, "Panel");
    wild_input(engine, &click);
    if (clicks != 1)
        return 3;

    wild_bind(engine, WILD_CODE_SPACE, "jump");
    wild_control(engine, hero, on_action);
    wild_input(engine, &space);
    wild_frame_move(engine, 5);
    wild_node_ref(hero, &ref);
    if (ref.o.x != 70)
        return 4;

    wild_node_delete(hero);
    return wild_node_find(wild_world(engine), "Hero") == 0 ? 0 : 5;
}

/* The game's windows, keys and main loop. All that happens is in quest.script. */
#include <wild_engine.h>

enum { SCENE, CONTROLS, INVENTORY, BARTER, NEWS, WINDOWS };
enum { NOTHING, SAVE, RESTORE, STOP, TOUR, TIMED_TOUR, QUIT };

static const char *const draws[] = {"Scene", "Controls", "Inventory", "Barter", "News"};
static const char *const clicks[] = {"", "ClickControls", "", "ClickBarter", ""};
static const WildRect rects[] = {
    {0, 0, 320, 160}, {0, 200, 224, 248}, {224, 200, 320, 248}, {176, 8, 304, 28}, {0, 168, 320, 188}};
static const struct { long code; const char *action; } keys[] = {
    {WILD_CODE_UP, "Forward"}, {WILD_CODE_DOWN, "Back"}, {WILD_CODE_LEFT, "Left"}, {WILD_CODE_RIGHT, "Right"},
    {WILD_CODE_SPACE, "Act"}, {0x17 /* I */, "Open"}, {0x21 /* S */, "Save"}, {0x13 /* R */, "Restore"}};

static WildFile file;
static WildPlan plan = {12, 10, 2048, 48, 0, 0, 0, 24000};
static WildEngine *engine;
static WildWindow windows[WINDOWS];
static WildNode *nodes[WINDOWS];
static WildPainter *painter;
static long store[1000], saved[2000];
static long asked, is_timed, frames, began, waited, longest;
static const char *tour, *tour_end;
static long tour_wait;

static long hero(const char *method, long value)
{
    return wild_call_method(wild_control(engine, 0, wild_script_actor), method, value);
}

static void log_line(const char *text)
{
    long length = 0;
    while (text[length] != 0)
        ++length;
    wild_dos_print(text, length);
    wild_dos_print("\n", 1);
}

static const char *digits(unsigned short n)
{
    static char text[6];
    char *first = text + 5;
    do
        *--first = (char)('0' + n % 10);
    while ((n /= 10) != 0);
    return first;
}

static long on_extern(WildNode *self, long number, const WildS32 *in)
{
    if (number <= 1) { /* Print and Number */
        wild_draw_text(painter, wild_small_font(), number == 0 ? wild_text(engine, in[2]) : digits(in[2] > 0 ? in[2] : 0),
                       painter->clip.left + 4 + 5 * (short)in[1], painter->clip.top + 3 + 8 * in[0], 1);
    } else if (number == 2) { /* Show */
        const WildU32 flags = WILD_WINDOW_GRAPHICS | WILD_WINDOW_INPUT | (in[1] ? 0 : WILD_WINDOW_HIDDEN);
        if (in[1] || windows[in[0]].flags != flags) /* One that goes may uncover all the others. */
            wild_window_changed(in[1] ? nodes[in[0]] : wild_node_find(wild_world(engine), "Windows"));
        windows[in[0]].flags = flags;
    } else if (number == 3) { /* Ask: hooks cannot save, so the main loop does */
        asked = in[0];
    } else if (is_timed) { /* Log */
        log_line(wild_text(engine, in[0]));
    }
    return 0;
}

static void on_draw(WildNode *node, WildPainter *with)
{
    painter = with;
    with->clear(with, &with->clip);
    with->finish(with);
    hero(wild_node_name(node), 0);
}

static long on_input(WildNode *node, const WildInput *input)
{
    if (input->kind != WILD_INPUT_PRESS)
        return 0;
    if (input->code == WILD_CODE_MOUSE_LEFT)
        hero(wild_window(node)->user, (input->y - wild_window(node)->rect.top - 2) >> 3);
    asked = input->code == 0x22 /* D */ ? TOUR : input->code == 0x14 /* T */ ? TIMED_TOUR
          : input->code == WILD_CODE_ESCAPE ? QUIT : asked;
    return 0;
}

/* After a new game or a restored one. */
static void look(void)
{
    windows[SCENE].camera = wild_node_find(wild_world(engine), "Party.Hero.Eye");
    wild_window_changed(nodes[SCENE]);
    wild_pause(engine, 0);
    while (wild_stream(wild_control(engine, 0, wild_script_actor)) == WILD_MORE)
        continue;
}

/* The ticks since a time, if they went to the disk. */
static long wait_since(WildU32 before)
{
    const long ticks = wild_screen_time() - before;
    waited += ticks >= 10 ? ticks : 0;
    return ticks;
}

static long tour_number(void)
{
    unsigned short n = 0;
    int is_remark = 0;
    for (; tour != tour_end && (is_remark || *tour < '0' || *tour > '9'); ++tour)
        is_remark = *tour == '#' || (is_remark && *tour != '\n');
    for (; tour != tour_end && *tour >= '0' && *tour <= '9'; ++tour)
        n = 10 * n + *tour - '0';
    return n;
}

static void obey(void)
{
    WildObject object;
    WildU32 length;
    const WildU32 before = wild_screen_time();
    long bytes;

    if (asked == SAVE) {
        bytes = wild_save(engine, saved, sizeof saved);
        hero("Report", bytes < 0 ? bytes : wild_dos_write("quest.save", saved, bytes));
    } else if (asked == RESTORE) {
        bytes = wild_dos_read("quest.save", saved, sizeof saved);
        bytes = bytes < 0 ? bytes : wild_restore(engine, saved, bytes);
        look();
        hero("Report", bytes);
    } else if (asked == STOP) {
        wild_pause(engine, 1);
    } else if ((asked == TOUR || asked == TIMED_TOUR) && wild_path(&file, "Tour", &object)) {
        is_timed = asked == TIMED_TOUR;
        tour = wild_attribute(&object, WILD_ATTR_BYTES, &length);
        tour_end = tour + length;
        tour_wait = tour_number();
        frames = waited = longest = 0;
        began = before;
        wild_new_game(engine);
        look();
    }
    wait_since(before);
    asked = asked == QUIT ? QUIT : NOTHING;
}

/* Recorded input comes at its very tick, so a tour is the same at any frame rate. */
static void move(long left)
{
    WildInput input;
    for (; tour != tour_end && tour_wait <= left; tour_wait = tour_number()) {
        wild_frame_move(engine, tour_wait);
        left -= tour_wait;
        input.kind = tour_number();
        input.code = tour_number();
        input.x = tour_number();
        input.y = tour_number();
        wild_input(engine, &input);
        obey();
    }
    tour_wait -= left;
    wild_frame_move(engine, left);
}

static void run(void)
{
    WildU32 before;
    long passed, i;

    for (i = 0; i < WINDOWS; ++i) {
        windows[i].rect = rects[i];
        windows[i].priority = windows[i].input_priority = i;
        windows[i].flags = i == SCENE ? WILD_WINDOW_GRAPHICS | WILD_WINDOW_INPUT | WILD_WINDOW_ALWAYS : 0;
        windows[i].on_draw = i == SCENE ? 0 : on_draw;
        windows[i].on_input = on_input;
        windows[i].user = (void *)clicks[i];
        nodes[i] = wild_window_add(engine, &windows[i], draws[i]);
    }
    windows[SCENE].near = 64;
    windows[SCENE].far = 1400;
    for (i = 0; i < 8; ++i)
        wild_bind(engine, keys[i].code, keys[i].action);
    look();
    wild_screen_input(engine);
    while (asked != QUIT && !(is_timed && tour == tour_end)) {
        passed = wild_screen_input(engine);
        obey();
        move(passed < 15 ? passed : 15); /* The world waits for the disk. */
        before = wild_screen_time();
        if (wild_stream(wild_control(engine, 0, wild_script_actor)) < WILD_OK)
            hero("Report", 1);
        passed = wait_since(before);
        longest = passed > longest ? passed : longest;
        wild_screen_draw(engine);
        ++frames;
    }
    if (is_timed) {
        log_line("Frames, their ticks without the waits for the disk, and the longest wait for pieces:");
        log_line(digits(frames));
        log_line(digits(wild_screen_time() - began - waited));
        log_line(digits(longest));
    }
}

long start(void)
{
    long bytes, colors, result = 20;
    const WildU32 *palette;

    if (wild_dos_load(&file, "scene.wild") != WILD_OK) {
        log_line("Quest cannot load scene.wild.");
        return result;
    }
    plan.store = wild_memory_store(store, sizeof store);
    bytes = wild_game_size(&file, &plan);
    engine = wild_dos_alloc(bytes);
    if (engine != 0 && wild_game_start(engine, bytes, &file, &plan, 1200, on_extern) == WILD_OK &&
        wild_new_game(engine) == WILD_OK) {
        palette = wild_use_palette(engine, 0, &colors);
        if (wild_screen_open(palette, colors)) {
            run();
            wild_screen_close();
            result = wild_fault(engine) == WILD_OK ? 0 : 10;
        }
    }
    if (result == 20)
        log_line("Quest needs more memory.");
    if (engine != 0)
        wild_dos_free(engine, bytes);
    wild_unload(&file);
    return result;
}

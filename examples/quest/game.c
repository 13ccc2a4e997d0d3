/* Quest's windows, keys, saves and main loop. The game's rules, and what its windows show, are in quest.script. */
#include <wild_engine.h>

#include "tour.h"

/* AmigaDOS's return codes. */
enum { RETURN_OK = 0, RETURN_ERROR = 10, RETURN_FAIL = 20 };

/* The Amiga's raw codes for the letter keys that the game uses. */
enum { KEY_R = 0x13, KEY_T = 0x14, KEY_I = 0x17, KEY_S = 0x21, KEY_D = 0x22 };

/* The windows, from the bottom one up. quest.script has the same numbers. */
enum { WINDOW_SCENE, WINDOW_CONTROLS, WINDOW_INVENTORY, WINDOW_BARTER, WINDOW_NEWS, WINDOW_COUNT };

/* The functions that quest.script declares `extern`, in its order. */
enum { EXTERN_PRINT, EXTERN_NUMBER, EXTERN_SHOW, EXTERN_ASK, EXTERN_LOG };

/* What a hook may ask of the main loop, since a hook may not save or restart the game itself. quest.script has the
   same numbers for saving, restoring and stopping. */
enum { REQUEST_NONE, REQUEST_SAVE, REQUEST_RESTORE, REQUEST_STOP, REQUEST_TOUR, REQUEST_TIMED_TOUR, REQUEST_QUIT };

/* Where text goes in a window, in pixels, and its slot in the palette. A row takes clicks from just above its text. */
enum { TEXT_LEFT = 4, TEXT_TOP = 3, CLICK_TOP = 2, COLUMN_WIDTH = 5, ROW_HEIGHT = 8, TEXT_SLOT = 1 };

/* The distances between which the scene shows, and how far the terrain reaches from the camera. */
enum { VIEW_NEAR = 64, VIEW_FAR = 1400, TERRAIN_REACH = 1200 };

/* The most ticks that pass in the world in one frame, so that the world waits while the disk works. */
enum { MAX_FRAME_TICKS = 15 };

/* A call that takes this many ticks is taken to have waited for the disk. */
enum { MIN_DISK_TICKS = 10 };

static const struct {
    const char *name;         /* Also the hero's method that draws the window, but for the scene's. */
    const char *click_method; /* The hero's method that gets the row of a click, or "". */
    WildRect rect;
} window_layouts[WINDOW_COUNT] = {
    {"Scene", "", {0, 0, 320, 160}},
    {"Controls", "ClickControls", {0, 200, 224, 248}},
    {"Inventory", "", {224, 200, 320, 248}},
    {"Barter", "ClickBarter", {176, 8, 304, 28}},
    {"News", "", {0, 168, 320, 188}},
};

/* The keys that call the hero's methods. */
static const struct {
    long code;
    const char *method;
} key_bindings[] = {
    {WILD_CODE_UP, "Forward"}, {WILD_CODE_DOWN, "Back"}, {WILD_CODE_LEFT, "Left"}, {WILD_CODE_RIGHT, "Right"},
    {WILD_CODE_SPACE, "Act"},  {KEY_I, "Open"},          {KEY_S, "Save"},          {KEY_R, "Restore"},
};

static WildFile file;
static WildEngine *engine;
static WildWindow windows[WINDOW_COUNT];
static WildNode *window_nodes[WINDOW_COUNT];
static WildPainter *current_painter; /* The painter of the window that the script is drawing. */
static long request;                 /* A REQUEST_ number. */
static long save_buffer[2000];

static long ticks_to_tour_input; /* The ticks until the tour's next input is due. */
static int is_tour_timed;        /* A timed tour logs the news, and ends the program with its timing. */

/* What a timed tour reports. */
static struct {
    long redraws;          /* The frames that have redrawn the scene. */
    long redraw_ticks;     /* The time of those frames, without their waits for the disk. */
    long longest_stream;   /* The ticks of the longest call of wild_stream. */
    long frame_disk_ticks; /* The ticks that the present frame has waited for the disk. */
} timing;

static WildNode *hero(void)
{
    return wild_control(engine, 0, wild_script_actor);
}

static void call_hero(const char *method, long value)
{
    wild_call_method(hero(), method, value);
}

static void log_line(const char *text)
{
    long length = 0;

    while (text[length] != 0)
        ++length;
    wild_dos_print(text, length);
    wild_dos_print("\n", 1);
}

/* Returns a number in decimal. The text lasts until the next call. */
static const char *decimal(unsigned short number)
{
    static char text[sizeof "65535"];
    char *first = &text[sizeof text - 1];

    do {
        --first;
        *first = (char)('0' + number % 10);
        number /= 10;
    } while (number != 0);
    return first;
}

/* Windows and hooks. */

static void draw_text(long row, long column, const char *text)
{
    const long x = current_painter->clip.left + TEXT_LEFT + COLUMN_WIDTH * column;
    const long y = current_painter->clip.top + TEXT_TOP + ROW_HEIGHT * row;

    wild_draw_text(current_painter, wild_small_font(), text, x, y, TEXT_SLOT);
}

/* Shows a window and has it drawn again, or hides it. */
static void show_window(long number, long is_shown)
{
    WildU32 flags = WILD_WINDOW_GRAPHICS | WILD_WINDOW_INPUT;

    if (is_shown) {
        wild_window_changed(window_nodes[number]);
    } else {
        flags |= WILD_WINDOW_HIDDEN;
        /* A window that goes may uncover any of the others. */
        if (windows[number].flags != flags)
            wild_window_changed(wild_node_find(wild_world(engine), "Windows"));
    }
    windows[number].flags = flags;
}

/* Carries out the script's call of an `extern` function. */
static long on_extern(WildNode *self, long number, const WildS32 *arguments)
{
    switch (number) {
    case EXTERN_PRINT:
        draw_text(arguments[0], arguments[1], wild_text(engine, arguments[2]));
        break;
    case EXTERN_NUMBER:
        draw_text(arguments[0], arguments[1], decimal(arguments[2] > 0 ? arguments[2] : 0));
        break;
    case EXTERN_SHOW:
        show_window(arguments[0], arguments[1]);
        break;
    case EXTERN_ASK:
        request = arguments[0];
        break;
    case EXTERN_LOG:
        if (is_tour_timed)
            log_line(wild_text(engine, arguments[0]));
        break;
    }
    return 0;
}

/* Clears a window of text, and has the hero's method of the same name fill it. */
static void on_draw(WildNode *node, WildPainter *painter)
{
    current_painter = painter;
    painter->clear(painter, &painter->clip);
    call_hero(wild_node_name(node), 0);
}

/* Handles clicks, and the keys that are not the hero's. It returns 0, so that the input also reaches the bindings. */
static long on_input(WildNode *node, const WildInput *input)
{
    if (input->kind != WILD_INPUT_PRESS)
        return 0;
    if (input->code == WILD_CODE_MOUSE_LEFT) {
        const WildWindow *const window = wild_window(node);
        const char *const click_method = window->user;
        const long y = input->y - window->rect.top - CLICK_TOP;
        const long row = y < 0 ? -1 : y / ROW_HEIGHT;

        call_hero(click_method, row);
    } else if (input->code == KEY_D) {
        request = REQUEST_TOUR;
    } else if (input->code == KEY_T) {
        request = REQUEST_TIMED_TOUR;
    } else if (input->code == WILD_CODE_ESCAPE) {
        request = REQUEST_QUIT;
    }
    return 0;
}

/* Adds the windows. All but the scene's have no flags, and so do not show until the script asks. */
static void add_windows(void)
{
    long i;

    for (i = 0; i < WINDOW_COUNT; ++i) {
        WildWindow *const window = &windows[i];

        window->rect = window_layouts[i].rect;
        window->priority = i;
        window->input_priority = i;
        window->on_input = on_input;
        window->user = (void *)window_layouts[i].click_method;
        if (i == WINDOW_SCENE) {
            window->flags = WILD_WINDOW_GRAPHICS | WILD_WINDOW_INPUT | WILD_WINDOW_ALWAYS;
            window->near = VIEW_NEAR;
            window->far = VIEW_FAR;
        } else {
            window->flags = 0;
            window->on_draw = on_draw;
        }
        window_nodes[i] = wild_window_add(engine, window, window_layouts[i].name);
    }
}

static void bind_keys(void)
{
    unsigned i;

    for (i = 0; i < sizeof key_bindings / sizeof key_bindings[0]; ++i)
        wild_bind(engine, key_bindings[i].code, key_bindings[i].method);
}

/* Starting, saving and restoring. */

/* A new or restored game has new nodes. This finds the camera among them, and loads the pieces around the hero. */
static void enter_world(void)
{
    windows[WINDOW_SCENE].camera = wild_node_find(wild_world(engine), "Party.Hero.Eye");
    wild_window_changed(window_nodes[WINDOW_SCENE]);
    wild_pause(engine, 0);
    while (wild_stream(hero()) == WILD_MORE)
        continue;
}

static void save_game(void)
{
    const long bytes = wild_save(engine, save_buffer, sizeof save_buffer);
    long status = bytes; /* A negative size is an error. */

    if (bytes >= 0)
        status = wild_dos_write("quest.save", save_buffer, bytes);
    call_hero("Report", status);
}

static void restore_game(void)
{
    const long bytes = wild_dos_read("quest.save", save_buffer, sizeof save_buffer);
    long status = bytes; /* A negative size is an error. */

    if (bytes >= 0)
        status = wild_restore(engine, save_buffer, bytes);
    enter_world();
    call_hero("Report", status);
}

/* The tour. */

/* Starts a new game, which the recorded input will play. */
static void start_tour(int is_timed)
{
    if (!tour_open(&file))
        return;
    ticks_to_tour_input = tour_read_wait();
    is_tour_timed = is_timed;
    timing.redraws = 0;
    timing.redraw_ticks = 0;
    timing.longest_stream = 0;
    wild_new_game(engine);
    enter_world();
}

/* Notes the ticks of a call that may have used the disk. */
static void count_disk_wait(long ticks)
{
    if (ticks >= MIN_DISK_TICKS)
        timing.frame_disk_ticks += ticks;
}

static void log_timing(void)
{
    log_line("Frames that redrew the scene, their ticks without the disk, and the longest wait for pieces:");
    log_line(decimal(timing.redraws));
    log_line(decimal(timing.redraw_ticks));
    log_line(decimal(timing.longest_stream));
}

/* The main loop. */

/* Does what a hook has asked for. A request to quit stays, for the main loop to see. */
static void serve_request(void)
{
    const WildU32 start_time = wild_screen_time();

    if (request == REQUEST_SAVE)
        save_game();
    else if (request == REQUEST_RESTORE)
        restore_game();
    else if (request == REQUEST_STOP)
        wild_pause(engine, 1);
    else if (request == REQUEST_TOUR || request == REQUEST_TIMED_TOUR)
        start_tour(request == REQUEST_TIMED_TOUR);
    count_disk_wait(wild_screen_time() - start_time);
    if (request != REQUEST_QUIT)
        request = REQUEST_NONE;
}

/* Lets ticks pass in the world. A tour's inputs come at their exact ticks, so it is the same at any frame rate. */
static void advance_world(long ticks)
{
    while (tour_is_playing() && ticks_to_tour_input <= ticks) {
        WildInput input;

        wild_frame_move(engine, ticks_to_tour_input);
        ticks -= ticks_to_tour_input;
        tour_read_input(&input);
        wild_input(engine, &input);
        serve_request();
        ticks_to_tour_input = tour_read_wait();
    }
    ticks_to_tour_input -= ticks;
    wild_frame_move(engine, ticks);
}

/* Unloads the pieces that the hero has left, and loads one that the hero has come near. */
static void stream_pieces(void)
{
    const WildU32 start_time = wild_screen_time();
    long ticks;

    if (wild_stream(hero()) < WILD_OK)
        call_hero("Report", 1); /* Any status but 0 reports a failure. */
    ticks = wild_screen_time() - start_time;
    count_disk_wait(ticks);
    if (ticks > timing.longest_stream)
        timing.longest_stream = ticks;
}

static void run_frame(void)
{
    const WildU32 start_time = wild_screen_time();
    const long ticks = wild_screen_input(engine);

    timing.frame_disk_ticks = 0;
    serve_request();
    advance_world(ticks < MAX_FRAME_TICKS ? ticks : MAX_FRAME_TICKS);
    stream_pieces();

    /* The engine redraws the scene only if something has changed, and then sets the window's count of faces. */
    windows[WINDOW_SCENE].faces = 0;
    wild_screen_draw(engine);
    if (windows[WINDOW_SCENE].faces != 0) {
        ++timing.redraws;
        timing.redraw_ticks += wild_screen_time() - start_time - timing.frame_disk_ticks;
    }
}

/* Opens the screen, and plays until Esc or the end of a timed tour. Returns the program's return code. */
static long play(void)
{
    long colors;
    const WildU32 *const palette = wild_use_palette(engine, 0, &colors);

    if (!wild_screen_open(palette, colors))
        return RETURN_FAIL;
    add_windows();
    bind_keys();
    enter_world();
    wild_screen_input(engine); /* The time that loading took does not pass in the world. */
    while (request != REQUEST_QUIT && (tour_is_playing() || !is_tour_timed))
        run_frame();
    if (is_tour_timed)
        log_timing();
    wild_screen_close();
    return wild_fault(engine) == WILD_OK ? RETURN_OK : RETURN_ERROR;
}

/* Starts the engine on the loaded scene, and plays. Returns the program's return code. */
static long run_game(void)
{
    static long swap_store[1000];
    static WildPlan plan;
    long bytes;
    long result = RETURN_FAIL;

    plan.spare = 12;
    plan.pieces = 10;
    plan.record_bytes = 2048;
    plan.terrain_faces = 24;
    plan.cache_bytes = 24000;
    plan.store = wild_memory_store(swap_store, sizeof swap_store);

    bytes = wild_game_size(&file, &plan);
    engine = wild_dos_alloc(bytes);
    if (engine == 0)
        return RETURN_FAIL;
    if (wild_game_start(engine, bytes, &file, &plan, TERRAIN_REACH, on_extern) == WILD_OK &&
        wild_new_game(engine) == WILD_OK)
        result = play();
    wild_dos_free(engine, bytes);
    return result;
}

/* The program starts here. There is no C library, and so no main. */
long start(void)
{
    long result;

    if (wild_dos_load(&file, "scene.wild") != WILD_OK) {
        log_line("Quest cannot load scene.wild.");
        return RETURN_FAIL;
    }
    result = run_game();
    if (result == RETURN_FAIL)
        log_line("Quest needs more memory.");
    wild_unload(&file);
    return result;
}

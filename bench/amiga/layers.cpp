// bench-layers FILE
//
// Times the game layers in the village of the example game, whose scene FILE holds whole. It prints a line for each
// kind of work, with the work's name and its mean cycles. The coordinates here are those of examples/quest/quest.xml:
// the village's hut stands at X 1150 and Z 1400, and the ground around X 400 is open.
#include "bench.hpp"
#include "drawing.hpp"

#include <wild_engine.h>

namespace {

using namespace std::literals;

/// The height of the queries above the ground. Y runs downwards.
constexpr WildS32 query_y = -60;

/// Calls work(round) for a number of rounds, and prints its name and its mean cycles. The queries add the round to a
/// coordinate, so that no two are the same.
template <class Work>
void report(std::string_view name, Work work) {
    constexpr long rounds = 64;
    std::uint32_t sum = 0;
    for (long round = 0; round < rounds; ++round)
        sum += bench::cycles([&] { work(round); });
    bench::print(name);
    bench::print(sum / rounds);
    bench::end_line();
}

/// Starts a new game with the plan of examples/quest/game.c. Returns null if that fails.
WildEngine* start_game(const char* name) {
    constexpr long terrain_reach = 1200;
    static WildFile file;
    static std::array<long, 2000> swap_store;
    static WildPlan plan;
    plan.spare = 12;
    plan.pieces = 10;
    plan.record_bytes = 2048;
    plan.terrain_faces = 48;
    plan.cache_bytes = 24000;
    plan.store = wild_memory_store(swap_store.data(), sizeof swap_store);

    if (wild_dos_load(&file, name) != WILD_OK)
        return nullptr;
    const long bytes = wild_game_size(&file, &plan);
    auto* const engine = static_cast<WildEngine*>(wild_dos_alloc(bytes));
    if (engine == nullptr || wild_game_start(engine, bytes, &file, &plan, terrain_reach, nullptr) != WILD_OK)
        return nullptr;
    if (wild_new_game(engine) != WILD_OK)
        return nullptr;
    return engine;
}

void measure_casts(WildEngine* engine, WildNode* hero) {
    report("cast-free"sv, [&](long round) {
        const WildVector from{400, query_y, 900 + round};
        const WildVector to{700, query_y, 1000};
        WildHit hit;
        wild_cast(engine, &from, &to, hero, &hit);
    });
    report("cast-hit"sv, [&](long round) {
        const WildVector from{700, query_y, 1400 + round};
        const WildVector to{1150, query_y, 1400};
        WildHit hit;
        wild_cast(engine, &from, &to, hero, &hit);
    });
}

/// Slides a sphere one step towards the hut, from `start_x`.
void measure_slide(std::string_view name, WildEngine* engine, WildNode* hero, WildS32 start_x) {
    constexpr long radius = 40;
    report(name, [&](long round) {
        WildVector centre{start_x, query_y, 1380 + round};
        const WildVector step{40, 0, 0};
        wild_slide(engine, &centre, &step, radius, hero);
    });
}

void measure_ground(WildEngine* engine, WildNode* hero) {
    constexpr long max_drop = 200;
    WildS32 ground_y = 0;
    report("floor"sv, [&](long round) {
        const WildVector from{400, query_y, 900 + round};
        wild_floor(engine, &from, max_drop, hero, &ground_y);
    });
    report("height"sv, [&](long round) { wild_height(engine, 400, 900 + round, &ground_y); });
}

/// Finds a path on the hex grid from one side of the hut to the other.
void measure_path(WildEngine* engine) {
    report("path"sv, [&](long round) {
        const WildCell from = wild_cell_at(engine, 600, 1400 + round, 0);
        const WildCell to = wild_cell_at(engine, 1600, 1400, 0);
        std::array<WildCell, WILD_LONGEST_PATH> cells;
        wild_path_between(engine, from, to, cells.data(), WILD_LONGEST_PATH);
    });
}

void measure_calls(WildEngine* engine, WildNode* hero) {
    report("event"sv, [&](long /*round*/) {
        const WildHandler do_nothing = [](WildNode*, long) {};
        wild_post(hero, 0, do_nothing, 0);
        wild_frame_move(engine, 0);
    });
    report("method"sv, [&](long /*round*/) { wild_call_method(hero, "Back", 0); });
    report("node-path"sv, [&](long /*round*/) { wild_node_find(wild_world(engine), "Village.Carrier.Body"); });
}

/// Runs whole frames in the game's own window, but paints nothing. The hero walks on, and turns for 8 frames in 16.
void measure_frames(WildEngine* engine, WildNode* hero) {
    constexpr long ticks_per_frame = 5;
    WildWindow window = bench::camera_window(wild_node_find(hero, "Eye"), 320, 160);
    window.near = 64;
    window.far = 1400;
    wild_window_add(engine, &window, "Scene");
    WildPainter painter = bench::null_painter(320, 256);

    wild_call_method(hero, "Forward", 1);
    report("frame"sv, [&](long round) {
        const bool is_turning = round % 16 >= 8;
        wild_call_method(hero, "Right", is_turning ? 1 : 0);
        wild_frame_move(engine, ticks_per_frame);
        wild_stream(hero);
        wild_render(engine, &painter);
    });
}

} // namespace

std::int32_t bench_main(char* arguments) {
    WildEngine* const engine = start_game(bench::take_word(arguments));
    if (engine == nullptr)
        return bench::failure;

    // Load the pieces around the hero, and let their scripts start.
    WildNode* const hero = wild_control(engine, nullptr, wild_script_actor);
    while (wild_stream(hero) == WILD_MORE)
        continue;
    wild_frame_move(engine, 1);

    measure_casts(engine, hero);
    measure_slide("slide-free"sv, engine, hero, 400);
    measure_slide("slide-hit"sv, engine, hero, 960);
    measure_ground(engine, hero);
    report("triggers"sv, [&](long /*round*/) { wild_touch(hero); });
    measure_path(engine);
    measure_calls(engine, hero);
    measure_frames(engine, hero);
    return wild_fault(engine) == WILD_OK ? bench::success : bench::failure;
}

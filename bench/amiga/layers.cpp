// layers FILE: runs the example game's scene, which is not split, and prints a line for each kind of work: its name and
// its mean cycles.
#include "bench.hpp"

#include <wild_engine.h>

namespace {

using namespace std::literals;

constexpr long rounds = 64;

template <class Work>
void report(std::string_view name, Work work) {
    std::uint32_t sum = 0;
    for (long round = 0; round < rounds; ++round)
        sum += bench::cycles([&] { work(round); });
    bench::print(name);
    bench::print(sum / rounds);
    bench::print("\n"sv);
}

void measure_queries(WildEngine* engine, WildNode* hero) {
    WildS32 y = 0;
    report("cast-free"sv, [&](long i) {
        const WildVector from{400, -60, 900 + i};
        const WildVector to{700, -60, 1000};
        WildHit hit;
        wild_cast(engine, &from, &to, hero, &hit);
    });
    report("cast-hit"sv, [&](long i) {
        const WildVector from{700, -60, 1400 + i};
        const WildVector to{1150, -60, 1400};
        WildHit hit;
        wild_cast(engine, &from, &to, hero, &hit);
    });
    for (const bool meets : {false, true})
        report(meets ? "slide-hit"sv : "slide-free"sv, [&](long i) {
            WildVector centre{meets ? 960 : 400, -60, 1380 + i};
            const WildVector step{40, 0, 0};
            wild_slide(engine, &centre, &step, 40, hero);
        });
    report("floor"sv, [&](long i) {
        const WildVector from{400, -60, 900 + i};
        wild_floor(engine, &from, 200, hero, &y);
    });
    report("height"sv, [&](long i) { wild_height(engine, 400, 900 + i, &y); });
    report("triggers"sv, [&](long) { wild_touch(hero); });
    report("path"sv, [&](long i) {
        std::array<WildCell, WILD_LONGEST_PATH> cells;
        wild_path_between(engine, wild_cell_at(engine, 600, 1400 + i, 0), wild_cell_at(engine, 1600, 1400, 0),
                          cells.data(), WILD_LONGEST_PATH);
    });
    report("event"sv, [&](long) {
        wild_post(hero, 0, [](WildNode*, long) {}, 0);
        wild_frame_move(engine, 0);
    });
    report("method"sv, [&](long) { wild_call_method(hero, "Back", 0); });
    report("node-path"sv, [&](long) { wild_node_find(wild_world(engine), "Village.Carrier.Body"); });
}

} // namespace

std::int32_t bench_main(char* arguments) {
    static WildFile file;
    static std::array<long, 2000> store;
    static WildPlan plan{12, 10, 2048, 48, nullptr, nullptr, nullptr, 24000};
    if (wild_dos_load(&file, bench::take_word(arguments).data()) != WILD_OK)
        return 10;
    plan.store = wild_memory_store(store.data(), sizeof store);
    const long bytes = wild_game_size(&file, &plan);
    auto* const engine = static_cast<WildEngine*>(wild_dos_alloc(bytes));
    if (engine == nullptr || wild_game_start(engine, bytes, &file, &plan, 1200, nullptr) != WILD_OK ||
        wild_new_game(engine) != WILD_OK)
        return 10;
    WildNode* const hero = wild_control(engine, nullptr, wild_script_actor);
    while (wild_stream(hero) == WILD_MORE) {
    }
    wild_frame_move(engine, 1);
    measure_queries(engine, hero);

    WildWindow window{{0, 0, 320, 160}, 64,      1400,    0, 0, WILD_WINDOW_GRAPHICS, wild_node_find(hero, "Eye"),
                      nullptr,          nullptr, nullptr, 0};
    wild_window_add(engine, &window, "Scene");
    WildPainter painter{};
    painter.draw = [](WildPainter*, const WildDrawing*) {};
    painter.bitmap = {nullptr, 320, 256, 4, 0};
    wild_call_method(hero, "Forward", 1);
    report("frame"sv, [&](long i) {
        wild_call_method(hero, "Right", i % 16 >= 8 ? 1 : 0);
        wild_frame_move(engine, 5);
        wild_stream(hero);
        wild_render(engine, &painter);
    });
    return wild_fault(engine) == WILD_OK ? 0 : 10;
}

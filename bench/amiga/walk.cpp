// bench-walk FILE
//
// Times collision in a level. A walker starts below the scene's camera, and goes straight on with a slide and a test
// for the floor in each step. It turns when it has pushed against something for a few steps, or comes to an edge. This
// prints the mean cycles of the steps that meet nothing, of those that meet something, and of all.
#include "bench.hpp"

#include <wild_engine.h>

namespace {

constexpr long walker_radius = 40;
constexpr long walker_steps = 400;
constexpr long steps_against_wall = 4;

struct Mean {
    std::uint32_t sum = 0;
    std::uint32_t count = 0;

    void add(std::uint32_t cycles) {
        sum += cycles;
        ++count;
    }
};

} // namespace

std::int32_t bench_main(char* arguments) {
    static WildFile file;
    if (wild_dos_load(&file, bench::take_word(arguments)) != WILD_OK)
        return bench::failure;
    const long bytes = wild_engine_size(&file, 0);
    auto* const engine = static_cast<WildEngine*>(wild_dos_alloc(bytes));
    if (engine == nullptr || wild_engine_start(engine, bytes, &file, 0) != WILD_OK)
        return bench::failure;

    WildRef camera;
    wild_node_ref(wild_camera(engine), &camera);
    WildVector centre = camera.o;
    WildS32 floor_y = 0;
    if (wild_floor(engine, &centre, 1000, nullptr, &floor_y) == 0)
        return bench::failure;

    // Each step is half the radius long, and is turned by about 140 degrees from the one before.
    constexpr std::array<WildVector, 5> steps{{{18, 0, 8}, {-19, 0, 5}, {11, 0, -16}, {2, 0, 19}, {-14, 0, -14}}};
    std::array<Mean, 2> by_contact{};
    Mean all;
    std::size_t turns = 0;
    for (long step = 0; step < walker_steps; ++step) {
        WildVector next{centre.x, floor_y - walker_radius - walker_radius / 2, centre.z};
        long has_met = 0;
        long has_floor = 0;
        const std::uint32_t cycles = bench::cycles([&] {
            has_met = wild_slide(engine, &next, &steps[turns % steps.size()], walker_radius, nullptr);
            has_floor = wild_floor(engine, &next, 4 * walker_radius, nullptr, &floor_y);
        });
        by_contact[has_met != 0 ? 1 : 0].add(cycles);
        all.add(cycles);
        if (has_floor != 0)
            centre = next;
        if (has_floor == 0 || (has_met != 0 && by_contact[1].count % steps_against_wall == 0))
            ++turns;
    }
    for (const Mean& mean : {by_contact[0], by_contact[1], all})
        bench::print(mean.count != 0 ? mean.sum / mean.count : 0);
    bench::end_line();
    return bench::success;
}

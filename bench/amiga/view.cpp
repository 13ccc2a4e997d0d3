// bench-view FILE...
//
// Measures what wilddump estimates: a scene's load, memory and frame on a machine whose display is on. It prints a line
// of four numbers for each scene:
//   the raster lines to load it from memory and start the engine,
//   the engine's bytes,
//   the number of frames that were timed, and
//   the raster lines of all those frames, between which the scene's camera swings to and fro round the origin.
// Each file must be wrapped as read_wrapped describes.
#include "amiga/blitter.hpp"
#include "amiga/display.hpp"
#include "bench.hpp"
#include "drawing.hpp"
#include "from_memory.hpp"
#include "raster.hpp"

#include <algorithm>

namespace {

using namespace wild::amiga;

/// The emulated A1200's time for a small scene varies by a third, so the quickest of several loads counts.
constexpr long timed_loads = 3;

/// The first frames fill caches, and are not timed.
constexpr long warm_up_frames = 2;
constexpr long timed_frames = 8;

/// In 4096ths of a turn. The estimates count a frame after the same swing.
constexpr long camera_swing = 8;

constexpr long spare_nodes = 16;

/// The fewest and the most colours of a screen.
constexpr long min_colors = 2;
constexpr long max_colors = 256;

bench::BumpAllocator<900 << 10> allocator;
WildFile wrapper;
WildFile file;

std::span<const std::uint32_t> black_palette(long colors) {
    static constexpr std::array<std::uint32_t, max_colors> black{};
    const long count = std::clamp(colors, min_colors, max_colors);
    return std::span(black).first(static_cast<std::size_t>(count));
}

/// Loads the file, and starts an engine on it. Returns null if either fails.
WildEngine* start_engine() {
    if (wild_load(&file) != WILD_OK)
        return nullptr;
    const long bytes = wild_engine_size(&file, spare_nodes);
    auto* const engine = static_cast<WildEngine*>(allocator.allocate(bytes));
    if (engine == nullptr || wild_engine_start(engine, bytes, &file, spare_nodes) != WILD_OK)
        return nullptr;
    return engine;
}

/// Calls start_engine behind a screen of one bitplane, and prints the raster lines that it took.
WildEngine* measure_start() {
    const DisplayMemory chip_memory(min_colors);
    if (chip_memory.get() == nullptr)
        return nullptr;
    const Display display(chip_memory, black_palette(min_colors));

    WildEngine* engine = nullptr;
    std::uint32_t fewest_lines = UINT32_MAX;
    for (long load = 0; load < timed_loads; ++load) {
        allocator.reset_for(file);
        fewest_lines = std::min(fewest_lines, bench::lines([&] { engine = start_engine(); }));
    }
    bench::print(fewest_lines);
    return engine;
}

/// Draws the scene on the whole screen, and prints the number of timed frames and their raster lines. Returns false if
/// there is no memory for the screen.
bool measure_frames(WildEngine* engine) {
    long colors = 0;
    wild_use_palette(engine, nullptr, &colors);
    WildWindow window = bench::camera_window(wild_camera(engine), screen_width, pal_lines);
    wild_window_add(engine, &window, "Scene");
    WildNode* const player = wild_node_find(wild_world(engine), "Player");

    const DisplayMemory chip_memory(black_palette(colors).size(), {.buffers = 2});
    if (chip_memory.get() == nullptr)
        return false;
    Display display(chip_memory, black_palette(colors));

    // The frames follow each other with no wait for a flip, as they do on a screen with three buffers.
    WildPainter& painter = display.painter();
    const auto draw_frames = [&](long count) {
        for (long frame = 0; frame < count; ++frame) {
            wild_node_turn(player, 0, frame % 2 == 0 ? camera_swing : 0, 0);
            wild_render(engine, &painter);
            keep_blitter_busy(&painter);
        }
    };
    draw_frames(warm_up_frames);
    const std::uint32_t total_lines = bench::lines([&] { draw_frames(timed_frames); });
    bench::print(static_cast<std::uint32_t>(timed_frames));
    bench::print(total_lines);
    return true;
}

/// Prints the line of one scene. Returns false if the scene could not be read, started or drawn.
bool measure(const char* name) {
    if (!bench::read_wrapped(name, wrapper, file))
        return false;
    WildEngine* const engine = measure_start();
    if (engine == nullptr)
        return false;
    bench::print(static_cast<std::uint32_t>(wild_engine_size(&file, spare_nodes)));
    if (!measure_frames(engine))
        return false;
    bench::end_line();
    wild_unload(&wrapper);
    return true;
}

} // namespace

std::int32_t amiga_main(std::int32_t bytes, const char* line) {
    char* arguments = bench::copy_command_line(line, bytes);
    while (*arguments != '\0') {
        const char* const name = bench::take_word(arguments);
        if (!measure(name))
            return bench::failure;
    }
    return bench::success;
}

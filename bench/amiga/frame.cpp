// bench-frame FILE MOTION
//
// Times each whole frame of a Turntable, which the blitter paints on a screen of 16 colours that is being shown. A
// frame lasts from the three angles until the blitter is done. It prints the raster lines as FrameCosts does.
#include "amiga/display.hpp"
#include "raster.hpp"
#include "turntable.hpp"

namespace {

using wild::amiga::Display;
using wild::amiga::DisplayMemory;

constexpr std::array<std::uint32_t, 16> black_palette{};

bench::FrameCosts time_frames(bench::Turntable& turntable, const DisplayMemory& chip_memory) {
    Display display(chip_memory, black_palette);
    bench::FrameCosts costs;
    for (long frame = 0; frame < bench::frames; ++frame) {
        turntable.prepare(frame);
        WildPainter& painter = display.painter(); // This waits for the last flip, which is not timed.
        const std::uint32_t lines = bench::lines([&] { turntable.draw(painter); });
        costs.add(lines);
        display.flip();
    }
    return costs;
}

} // namespace

std::int32_t amiga_main(std::int32_t bytes, const char* line) {
    const DisplayMemory chip_memory(black_palette.size(), {.width = bench::side});
    if (chip_memory.get() == nullptr)
        return bench::failure;
    bench::Turntable turntable;
    if (!turntable.start(bench::copy_command_line(line, bytes)))
        return bench::failure;

    const bench::FrameCosts costs = time_frames(turntable, chip_memory);
    costs.print();
    return bench::success;
}

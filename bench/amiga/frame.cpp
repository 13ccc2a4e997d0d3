// frame FILE MOTION: as geometry, but each frame is cleared and drawn by the blitter on a screen that is shown. Prints
// raster lines, from the start of a display frame until the blitter is done, with the system's interrupts held off.
#include "raster.hpp"
#include "turntable.hpp"

#include <display.hpp>

std::int32_t amiga_main(std::int32_t bytes, const char* line) {
    using namespace wild::amiga;
    static std::array<char, 80> arguments;
    std::copy_n(line, std::clamp<std::int32_t>(bytes - 1, 0, arguments.size() - 1), arguments.data());
    static constexpr std::array<std::uint32_t, 16> palette{};
    bench::Turntable table;
    const Memory chip(Display::size(palette.size()), Memory::Chip);
    if (chip.get() == nullptr || !table.start(arguments.data()))
        return 10;
    bench::Totals totals;
    {
        Display display(chip.get(), palette, bench::side);
        for (long frame = 0; frame < bench::frames; ++frame) {
            table.prepare(frame);
            WildPainter& painter = display.painter();
            totals.add(bench::lines([&] { table.draw(painter); }));
            display.flip();
        }
    }
    totals.print();
    return 0;
}

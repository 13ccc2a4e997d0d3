// frame FILE MOTION: as geometry, but each frame is cleared and drawn by the blitter on a screen that is shown. Prints
// raster lines, from the start of a display frame until the blitter is done, with the system's interrupts held off.
#include "turntable.hpp"

#include <display.hpp>
#include <hardware.hpp>

namespace {

constexpr auto intena = static_cast<wild::amiga::Register>(0x09a);

/// CIA-B counts them. Reading its highest byte holds the others until the lowest is read.
std::uint32_t raster_lines() {
    std::uint32_t lines = 0;
    for (const std::uint32_t address : {0xbfda00U, 0xbfd900U, 0xbfd800U})
        lines = lines << 8U | wild::amiga::member<std::uint8_t>(nullptr, address);
    return lines;
}

} // namespace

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
            Chips().set(intena, 0x4000);
            const std::uint32_t before = raster_lines();
            table.draw(painter);
            totals.add(raster_lines() - before);
            Chips().set(intena, 0xc000);
            display.flip();
        }
    }
    totals.print();
    return 0;
}

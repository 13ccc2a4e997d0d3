// A clock that counts raster lines. Unlike the clock of bench.hpp it leaves DMA on, so it can time work that needs the
// display, the blitter or the floppy drive.
#pragma once

#include "amiga/hardware.hpp"
#include "amiga/system.hpp"

#include <cstdint>

namespace bench {

/// Returns the count of raster lines that the chip CIA-B keeps in its time-of-day counter.
inline std::uint32_t line_count() {
    constexpr std::uint32_t high_address = 0xbfda00;
    constexpr std::uint32_t middle_address = 0xbfd900;
    constexpr std::uint32_t low_address = 0xbfd800;

    // Reading the high byte latches all three, until the low byte is read.
    const std::uint32_t high = wild::amiga::member<std::uint8_t>(nullptr, high_address);
    const std::uint32_t middle = wild::amiga::member<std::uint8_t>(nullptr, middle_address);
    const std::uint32_t low = wild::amiga::member<std::uint8_t>(nullptr, low_address);
    return high << 16U | middle << 8U | low;
}

/// Returns the raster lines that `work` takes, with the system's interrupts held off.
template <class Work>
std::uint32_t lines(Work work) {
    constexpr auto interrupt_enable = static_cast<wild::amiga::Register>(0x09a); // INTENA
    constexpr std::int32_t master_off = 0x4000;
    constexpr std::int32_t master_on = 0xc000;

    const wild::amiga::Chips chips;
    chips.set(interrupt_enable, master_off);
    const std::uint32_t before = line_count();
    work();
    const std::uint32_t after = line_count();
    chips.set(interrupt_enable, master_on);
    return after - before;
}

} // namespace bench

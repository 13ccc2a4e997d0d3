// A clock for work that needs the display and the blitter.
#pragma once

#include <hardware.hpp>
#include <system.hpp>

#include <initializer_list>

namespace bench {

/// CIA-B counts raster lines. Reading its highest byte holds the others until the lowest is read.
inline std::uint32_t line_count() {
    std::uint32_t count = 0;
    for (const std::uint32_t address : {0xbfda00U, 0xbfd900U, 0xbfd800U})
        count = count << 8U | wild::amiga::member<std::uint8_t>(nullptr, address);
    return count;
}

/// Raster lines, with the system's interrupts held off.
template <class Work>
std::uint32_t lines(Work work) {
    using namespace wild::amiga;
    constexpr auto intena = static_cast<Register>(0x09a);
    Chips().set(intena, 0x4000);
    const std::uint32_t before = line_count();
    work();
    const std::uint32_t after = line_count();
    Chips().set(intena, 0xc000);
    return after - before;
}

} // namespace bench

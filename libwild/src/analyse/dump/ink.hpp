// Colour for a terminal.
#pragma once

#include <wild/dump.hpp>

#include <fmt/color.h>

namespace wild {

enum class Hue : std::uint8_t { Red = 31, Green, Yellow, Cyan = 36, Grey = 90 };

inline std::string paint(Ink ink, Hue hue, std::string text) {
    return ink == Ink::Terminal ? fmt::format(fmt::fg(static_cast<fmt::terminal_color>(hue)), "{}", text)
                                : std::move(text);
}

} // namespace wild

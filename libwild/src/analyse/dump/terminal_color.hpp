// Colours text for a terminal.
#pragma once

#include <wild/dump.hpp>

#include <fmt/color.h>

namespace wild {

using TerminalColor = fmt::terminal_color;

/// The terminal's "bright black", for text that matters less than the rest.
inline constexpr TerminalColor terminal_grey = TerminalColor::bright_black;

/// Wraps text in the escape sequences for a colour, unless the ink is plain.
inline std::string colorize(Ink ink, TerminalColor color, std::string text) {
    if (ink == Ink::Plain)
        return text;
    return fmt::format(fmt::fg(color), "{}", text);
}

} // namespace wild

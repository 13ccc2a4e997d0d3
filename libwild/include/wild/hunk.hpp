// AmigaDOS hunk files: executables, and objects for an Amiga linker.
#pragma once

#include <wild/bytes.hpp>

#include <map>
#include <string>

namespace wild {

struct Hunk {
    enum class Kind : std::uint8_t { Code, Data, Bss };

    Kind kind = Kind::Code;
    bool chip = false;
    Bytes bytes{}; ///< For Bss, only their count matters.
    /// By the number of a hunk: the offsets of the longs to which its address is added.
    std::map<std::uint32_t, std::vector<std::uint32_t>> relocations{};
    /// Offsets by name, for an object.
    std::map<std::string, std::uint32_t> symbols{};
};

/// Runs from the start of the first hunk. Uses nothing that Kickstart 1.3 lacks.
Bytes write_executable(std::span<const Hunk> hunks);

/// One of those, with one more hunk at its end.
Bytes add_hunk(ByteSpan executable, const Hunk& hunk);

Bytes write_object(std::string_view unit, std::span<const Hunk> hunks);

} // namespace wild

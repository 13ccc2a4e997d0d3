// AmigaDOS hunk files: executables, and objects for an Amiga linker.
#pragma once

#include <wild/bytes.hpp>

#include <map>
#include <string>

namespace wild {

/// A section of a program, which AmigaDOS loads into a block of memory of its own. The hunks of a file are numbered
/// from 0.
struct Hunk {
    /// A Bss hunk is cleared when it is loaded, and takes no room in the file.
    enum class Kind : std::uint8_t { Code, Data, Bss };

    Kind kind = Kind::Code;
    bool chip = false; ///< Whether it must be loaded into chip memory.
    Bytes bytes{};     ///< They are padded to whole longs when written. For Bss, only their count matters.
    /// For the number of a hunk, the offsets in `bytes` of the longs to which that hunk's address is added.
    std::map<std::uint32_t, std::vector<std::uint32_t>> relocations{};
    /// The names that the hunk exports, with their offsets in `bytes`. Only `write_object` writes them.
    std::map<std::string, std::uint32_t> symbols{};
};

/// An executable that runs from the start of the first hunk, so there must be at least one. It uses nothing that
/// Kickstart 1.3 lacks.
Bytes write_executable(std::span<const Hunk> hunks);

/// A copy of an executable with one more hunk at its end. `executable` must come from `write_executable` or from this
/// function, and is not checked.
Bytes add_hunk(ByteSpan executable, const Hunk& hunk);

/// An object file for an Amiga linker, which holds one program unit with the name `unit`. The hunks are named CODE,
/// DATA or BSS by their kind, with _C added for chip memory.
Bytes write_object(std::string_view unit, std::span<const Hunk> hunks);

} // namespace wild

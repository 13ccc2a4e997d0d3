// Reads an object file in AmigaOS's hunk format, so that Machine can load it.
#pragma once

#include "support.hpp"

#include <map>

namespace wild::test {

/// One section of an object file.
struct ObjectHunk {
    /// A long of this hunk to which the address of a hunk must be added.
    struct Relocation {
        std::uint32_t offset;
        std::uint32_t target; ///< The number of that hunk, from 0.
    };

    Bytes bytes;
    bool is_bss = false; ///< The file gives only the hunk's size, and its bytes are zeros.
    std::vector<Relocation> relocations;
    std::map<std::string, std::uint32_t> symbols; ///< The offset of each public name.
};

/// Reads the hunks in their order. The object must be one that Wild's tools wrote, and have no undefined symbols.
std::vector<ObjectHunk> read_hunk_object(ByteSpan object);

} // namespace wild::test

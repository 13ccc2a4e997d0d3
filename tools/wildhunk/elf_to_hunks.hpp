// Converts a linked 68000 ELF file into AmigaDOS hunks.
#pragma once

#include <wild/hunk.hpp>

namespace wild::cli {

/// What the hunks will be written as. An executable must have its entry point at its first byte.
enum class HunkFileType : std::uint8_t { Executable, Object };

/// Returns a hunk for each section that is loaded into memory, with its relocations and its global symbols. The file
/// must have been linked by cmake/amiga.ld with its relocations kept (ld -q). Throws a Problem if it was not.
std::vector<Hunk> elf_to_hunks(ByteSpan elf_file, HunkFileType file_type);

} // namespace wild::cli

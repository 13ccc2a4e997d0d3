// The records and numbers of a 32-bit big-endian ELF file, as far as wildhunk reads them. The System V ABI and its
// Motorola 68000 supplement define them, and the comments give the names that they have there.
#pragma once

#include <wild/format/format.hpp>

#include <string_view>

namespace wild::elf {

using format::S32;
using format::U16;
using format::U32;
using format::U8;

/// The bytes that start every ELF file.
inline constexpr std::string_view magic = "\177ELF";

inline constexpr std::uint16_t file_type_executable = 2; ///< ET_EXEC
inline constexpr std::uint16_t machine_68k = 4;          ///< EM_68K

/// Elf32_Ehdr, which is at the start of the file.
struct FileHeader {
    std::array<U8, 16> identification;
    U16 type;
    U16 machine;
    U32 version;
    U32 entry_address;
    U32 program_headers_offset;
    U32 section_headers_offset;
    U32 flags;
    U16 header_size;
    U16 program_header_size;
    U16 program_header_count;
    U16 section_header_size;
    U16 section_count;
    U16 section_names_section;
};

inline constexpr std::uint32_t section_type_symbols = 2;     ///< SHT_SYMTAB
inline constexpr std::uint32_t section_type_relocations = 4; ///< SHT_RELA
inline constexpr std::uint32_t section_type_zeros = 8;       ///< SHT_NOBITS, which has no bytes in the file.

inline constexpr std::uint32_t section_flag_loaded = 2;     ///< SHF_ALLOC
inline constexpr std::uint32_t section_flag_executable = 4; ///< SHF_EXECINSTR

/// Elf32_Shdr, which describes one section.
struct SectionHeader {
    U32 name;
    U32 type;
    U32 flags;
    U32 address;
    U32 file_offset;
    U32 size;
    U32 link; ///< For relocations, the section with their symbols. For symbols, the section with their names.
    U32 info; ///< For relocations, the section that they patch.
    U32 alignment;
    U32 entry_size;
};

inline constexpr std::uint8_t binding_global = 1; ///< STB_GLOBAL

/// Elf32_Sym, an entry of a symbol table.
struct Symbol {
    U32 name_offset; ///< Into the section with the names.
    U32 address;
    U32 size;
    U8 binding_and_type;
    U8 visibility;
    U16 section;

    /// The binding is in the high four bits of its byte.
    bool is_global() const { return (binding_and_type >> 4U) == binding_global; }
};

inline constexpr std::uint8_t relocation_none = 0;           ///< R_68K_NONE
inline constexpr std::uint8_t relocation_absolute_32 = 1;    ///< R_68K_32
inline constexpr std::uint8_t relocation_pc_relative_32 = 4; ///< R_68K_PC32
inline constexpr std::uint8_t relocation_pc_relative_16 = 5; ///< R_68K_PC16
inline constexpr std::uint8_t relocation_pc_relative_8 = 6;  ///< R_68K_PC8

/// Elf32_Rela: a place that holds the address of a symbol, or the distance to one.
struct Relocation {
    U32 address;
    U32 symbol_and_type;
    S32 addend;

    /// Returns the symbol's number in its table, which is in the high three bytes.
    std::uint32_t symbol() const { return symbol_and_type >> 8U; }

    /// Returns one of the `relocation_` numbers, which is in the low byte.
    std::uint8_t type() const { return static_cast<std::uint8_t>(symbol_and_type); }

    bool is_pc_relative() const {
        return type() == relocation_pc_relative_32 || type() == relocation_pc_relative_16 ||
               type() == relocation_pc_relative_8;
    }
};

static_assert(sizeof(FileHeader) == 52 && sizeof(SectionHeader) == 40);
static_assert(sizeof(Symbol) == 16 && sizeof(Relocation) == 12);

} // namespace wild::elf

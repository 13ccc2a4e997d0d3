// Converts a linked ELF file into hunks. The linker gave each section an address, but AmigaDOS loads each hunk wherever
// there is room. So each absolute address in the code is turned into an offset within the hunk that it points into,
// and is listed as a relocation, to which AmigaDOS adds that hunk's address.
#include "wildhunk/elf_to_hunks.hpp"

#include "wildhunk/elf32.hpp"

#include <wild/problem.hpp>

#include <fmt/core.h>

namespace wild::cli {
namespace {

/// Returns the records in `size` bytes of a file, from `offset`. Throws a Problem if the file ends sooner.
template <class Record>
std::vector<Record> read_records(ByteSpan file, std::size_t offset, std::size_t size) {
    if (offset + size > file.size())
        throw Problem("the file is cut short");
    const std::span<const Record> found = records<Record>(file.subspan(offset, size));
    return {found.begin(), found.end()};
}

elf::FileHeader read_file_header(ByteSpan file) {
    const auto header = read_records<elf::FileHeader>(file, /*offset=*/0, sizeof(elf::FileHeader)).front();
    const bool is_elf = as_text(file).starts_with(elf::magic);
    if (!is_elf || header.machine != elf::machine_68k || header.type != elf::file_type_executable)
        throw Problem("not a linked ELF file for the 68000");
    return header;
}

/// Converts one file. Throws a Problem if hunks cannot express it.
class ElfConverter {
public:
    explicit ElfConverter(ByteSpan file) : file_(file), header_(read_file_header(file)) {
        const std::size_t size = header_.section_count * sizeof(elf::SectionHeader);
        sections_ = read_records<elf::SectionHeader>(file, header_.section_headers_offset, size);
    }

    std::vector<Hunk> convert(HunkFileType file_type) {
        add_hunks();
        if (file_type == HunkFileType::Executable)
            check_entry_point();
        for (const elf::SectionHeader& section : sections_) {
            if (section.type == elf::section_type_relocations)
                add_relocations(section);
            else if (section.type == elf::section_type_symbols)
                add_global_symbols(section);
        }
        check_relocations_were_kept();
        return std::move(hunks_);
    }

private:
    template <class Record>
    std::vector<Record> read_section(const elf::SectionHeader& section) const {
        return read_records<Record>(file_, section.file_offset, section.size);
    }

    bool has_hunk(std::uint32_t section) const { return hunk_numbers_.contains(section); }
    Hunk& hunk_of(std::uint32_t section) { return hunks_[hunk_numbers_.at(section)]; }
    std::uint32_t address_of(std::uint32_t section) const { return sections_.at(section).address; }

    Hunk make_hunk(const elf::SectionHeader& section) const {
        if (section.type == elf::section_type_zeros)
            return {.kind = Hunk::Kind::Bss, .bytes = Bytes(section.size)};
        const bool is_code = (section.flags & elf::section_flag_executable) != 0;
        const Hunk::Kind kind = is_code ? Hunk::Kind::Code : Hunk::Kind::Data;
        return {.kind = kind, .bytes = read_section<std::uint8_t>(section)};
    }

    void add_hunks() {
        for (std::uint32_t number = 0; number < sections_.size(); ++number) {
            const elf::SectionHeader& section = sections_[number];
            const bool is_loaded = (section.flags & elf::section_flag_loaded) != 0;
            if (!is_loaded || section.size == 0)
                continue;
            hunk_numbers_[number] = static_cast<std::uint32_t>(hunks_.size());
            hunks_.push_back(make_hunk(section));
        }
    }

    void check_entry_point() const {
        if (!hunk_numbers_.empty()) {
            const std::uint32_t first_section = hunk_numbers_.begin()->first;
            if (header_.entry_address == address_of(first_section))
                return;
        }
        throw Problem("an Amiga program starts at its first byte, and this one's entry is not there",
                      "link with amiga.ld; in C, name it 'start' and compile with -ffunction-sections");
    }

    /// A program that needs no relocation looks just like one that has lost them, so both are refused.
    void check_relocations_were_kept() const {
        for (const elf::SectionHeader& section : sections_) {
            if (section.type == elf::section_type_relocations)
                return;
        }
        throw Problem("it has no relocations, which an Amiga program needs",
                      "link with ld -q, and do not strip it; if all its code is relative, add a 'dc.l' of any label");
    }

    void add_relocations(const elf::SectionHeader& table) {
        const std::uint32_t patched_section = table.info;
        if (!has_hunk(patched_section))
            return;
        const auto symbols = read_section<elf::Symbol>(sections_.at(table.link));
        for (const elf::Relocation& relocation : read_section<elf::Relocation>(table)) {
            const std::uint32_t target_section = symbols.at(relocation.symbol()).section;
            // An absolute symbol, such as a hardware register, is in no hunk and does not move. Nor does a distance
            // within one hunk change.
            const bool is_distance_within_hunk = relocation.is_pc_relative() && target_section == patched_section;
            if (relocation.type() != elf::relocation_none && has_hunk(target_section) && !is_distance_within_hunk)
                add_relocation(relocation, patched_section, target_section);
        }
    }

    void add_relocation(const elf::Relocation& relocation, std::uint32_t patched_section,
                        std::uint32_t target_section) {
        Hunk& hunk = hunk_of(patched_section);
        const std::uint32_t offset = relocation.address - address_of(patched_section);
        // AmigaDOS relocates only whole addresses, and a 68000 can reach those only at even offsets.
        const bool is_whole_address = relocation.type() == elf::relocation_absolute_32;
        if (!is_whole_address || offset % 2 != 0 || offset + sizeof(format::U32) > hunk.bytes.size()) {
            throw Problem(fmt::format("a hunk file cannot hold the relocation of type {} at offset {}",
                                      relocation.type(), offset));
        }
        auto& address = format::at<format::U32>(&hunk.bytes[offset]);
        address = address - address_of(target_section);
        hunk.relocations[hunk_numbers_.at(target_section)].push_back(offset);
    }

    void add_global_symbols(const elf::SectionHeader& table) {
        // Each name ends in a NUL.
        const auto names = read_section<char>(sections_.at(table.link));
        for (const elf::Symbol& symbol : read_section<elf::Symbol>(table)) {
            if (!symbol.is_global() || !has_hunk(symbol.section))
                continue;
            const std::string name = &names.at(symbol.name_offset);
            hunk_of(symbol.section).symbols[name] = symbol.address - address_of(symbol.section);
        }
    }

    ByteSpan file_;
    elf::FileHeader header_;
    std::vector<elf::SectionHeader> sections_;
    std::vector<Hunk> hunks_;
    std::map<std::uint32_t, std::uint32_t> hunk_numbers_; ///< By the number of the section that each hunk came from.
};

} // namespace

std::vector<Hunk> elf_to_hunks(ByteSpan elf_file, HunkFileType file_type) {
    return ElfConverter(elf_file).convert(file_type);
}

} // namespace wild::cli

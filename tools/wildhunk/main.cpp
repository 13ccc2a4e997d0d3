// Turns a 68000 ELF file, linked by cmake/amiga.ld with its relocations kept (ld -q), into a hunk file.
#include "cli.hpp"

#include <wild/file.hpp>
#include <wild/hunk.hpp>

#include <elf.h>
#include <endian.h>
#include <fmt/core.h>

using namespace wild;

namespace {

struct Arguments {
    std::filesystem::path input;
    std::filesystem::path output;
    bool object = false;
};

class Converter {
public:
    explicit Converter(const std::filesystem::path& path) : path_(path), file_(cli::checked(read_file(path), path)) {}

    std::vector<Hunk> hunks(bool is_program) {
        const auto header = table<Elf32_Ehdr>(0, sizeof(Elf32_Ehdr)).front();
        if (!as_text(file_).starts_with(ELFMAG) || be16toh(header.e_machine) != EM_68K ||
            be16toh(header.e_type) != ET_EXEC)
            fail("not a linked ELF file for the 68000");
        sections_ = table<Elf32_Shdr>(be32toh(header.e_shoff), be16toh(header.e_shnum) * sizeof(Elf32_Shdr));
        for (std::uint32_t i = 0; i < sections_.size(); ++i)
            if ((be32toh(sections_[i].sh_flags) & SHF_ALLOC) != 0 && sections_[i].sh_size != 0)
                add_hunk(i);
        if (is_program && (numbers_.empty() || be32toh(header.e_entry) != start(numbers_.begin()->first)))
            fail("an Amiga program starts at its first byte, and this one's entry is not there",
                 "link with amiga.ld; in C, name it 'start' and compile with -ffunction-sections");
        for (const Elf32_Shdr& section : sections_) {
            if (be32toh(section.sh_type) == SHT_RELA && numbers_.contains(be32toh(section.sh_info)))
                add_relocations(section);
            else if (be32toh(section.sh_type) == SHT_SYMTAB)
                add_symbols(section);
        }
        // Nothing tells a program that needs no relocation from one that has lost them.
        if (std::ranges::count(sections_, htobe32(SHT_RELA), &Elf32_Shdr::sh_type) == 0)
            fail("it has no relocations, which an Amiga program needs",
                 "link with ld -q, and do not strip it; if all its code is relative, add a 'dc.l' of any label");
        return std::move(hunks_);
    }

private:
    [[noreturn]] void fail(const std::string& message, const std::string& fix = {}) const {
        cli::report({{.message = message, .fix = fix}}, path_);
        throw cli::Failed();
    }

    template <class Entry>
    std::vector<Entry> table(std::size_t offset, std::size_t bytes) const {
        if (offset + bytes > file_.size())
            fail("the file is cut short");
        std::vector<Entry> entries(bytes / sizeof(Entry));
        std::copy_n(file_.data() + offset, entries.size() * sizeof(Entry),
                    reinterpret_cast<std::uint8_t*>(entries.data()));
        return entries;
    }

    template <class Entry>
    std::vector<Entry> table(const Elf32_Shdr& section) const {
        return table<Entry>(be32toh(section.sh_offset), be32toh(section.sh_size));
    }

    std::uint32_t start(std::uint32_t section) const { return be32toh(sections_.at(section).sh_addr); }

    void add_hunk(std::uint32_t index) {
        const Elf32_Shdr& section = sections_[index];
        numbers_[index] = static_cast<std::uint32_t>(hunks_.size());
        if (be32toh(section.sh_type) == SHT_NOBITS)
            hunks_.push_back({.kind = Hunk::Kind::Bss, .bytes = Bytes(be32toh(section.sh_size))});
        else
            hunks_.push_back(
                {.kind = (be32toh(section.sh_flags) & SHF_EXECINSTR) != 0 ? Hunk::Kind::Code : Hunk::Kind::Data,
                 .bytes = table<std::uint8_t>(section)});
    }

    void add_relocations(const Elf32_Shdr& section) {
        const auto symbols = table<Elf32_Sym>(sections_.at(be32toh(section.sh_link)));
        const std::uint32_t home = be32toh(section.sh_info);
        Hunk& hunk = hunks_[numbers_[home]];
        for (const Elf32_Rela& entry : table<Elf32_Rela>(section)) {
            const std::uint32_t kind = ELF32_R_TYPE(be32toh(entry.r_info));
            const std::uint32_t target = be16toh(symbols.at(ELF32_R_SYM(be32toh(entry.r_info))).st_shndx);
            const std::uint32_t offset = be32toh(entry.r_offset) - start(home);
            if (kind == R_68K_NONE || !numbers_.contains(target) ||
                (kind >= R_68K_PC32 && kind <= R_68K_PC8 && target == home))
                continue;
            if (kind != R_68K_32 || offset % 2 != 0 || offset + 4 > hunk.bytes.size())
                fail(fmt::format("a hunk file cannot hold the relocation of type {} at offset {}", kind, offset));
            auto& address = format::at<format::U32>(&hunk.bytes[offset]);
            address = address - start(target);
            hunk.relocations[numbers_[target]].push_back(offset);
        }
    }

    void add_symbols(const Elf32_Shdr& section) {
        const auto names = table<char>(sections_.at(be32toh(section.sh_link)));
        for (const Elf32_Sym& symbol : table<Elf32_Sym>(section)) {
            if (const std::uint32_t home = be16toh(symbol.st_shndx);
                ELF32_ST_BIND(symbol.st_info) == STB_GLOBAL && numbers_.contains(home))
                hunks_[numbers_[home]].symbols[&names.at(be32toh(symbol.st_name))] =
                    be32toh(symbol.st_value) - start(home);
        }
    }

    std::filesystem::path path_;
    Bytes file_;
    std::vector<Elf32_Shdr> sections_;
    std::map<std::uint32_t, std::uint32_t> numbers_; ///< Of hunks, by section.
    std::vector<Hunk> hunks_;
};

void run(const Arguments& arguments) {
    std::vector<Hunk> hunks = Converter(arguments.input).hunks(!arguments.object);
    for (Hunk& hunk : hunks) // Amiga compilers put an underscore before a C name
        for (const auto& [name, offset] : std::map(hunk.symbols))
            if (name[0] >= 'a' && name[0] <= 'z')
                hunk.symbols.emplace("_" + name, offset);
    const Bytes file =
        arguments.object ? write_object(arguments.output.filename().string(), hunks) : write_executable(hunks);
    cli::report(write_file(arguments.output, file, {&arguments.input, 1}), arguments.output);
}

} // namespace

int main(int argc, char** argv) {
    using Need = cli::CommandLine::Need;
    Arguments arguments;
    cli::CommandLine line("wildhunk", "Turns a 68000 ELF file, linked with ld -q, into an Amiga executable.");
    line.option("IN", arguments.input, "The ELF file", Need::Required);
    line.option("-o,--output", arguments.output, "The file to write", Need::Required);
    line.flag("--object", arguments.object, "Write an object with the global symbols, for an Amiga linker");
    return line.run(argc, argv, [&] { run(arguments); });
}

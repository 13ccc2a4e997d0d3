// wildhunk turns a 68000 ELF file into an Amiga executable or object. docs/tools.md describes its options.
#include "common/command_line.hpp"
#include "wildhunk/elf_to_hunks.hpp"

#include <wild/file.hpp>

using namespace wild;
using namespace wild::cli;

namespace {

/// What the user gave on the command line.
struct Arguments {
    std::filesystem::path input;
    std::filesystem::path output;
    HunkFileType file_type = HunkFileType::Executable;
};

/// Amiga C compilers put an underscore before each name, so each symbol of C gets a second name that they can find.
/// Those symbols start with a lower-case letter, unlike the labels that are meant for assembly.
void add_underscored_symbols(Hunk& hunk) {
    std::map<std::string, std::uint32_t> underscored;
    for (const auto& [name, offset] : hunk.symbols) {
        if (name[0] >= 'a' && name[0] <= 'z')
            underscored.emplace("_" + name, offset);
    }
    hunk.symbols.merge(underscored);
}

/// Returns the bytes of the hunk file.
Bytes convert(const Arguments& arguments) {
    const Bytes elf_file = or_throw(read_file(arguments.input));
    std::vector<Hunk> hunks = elf_to_hunks(elf_file, arguments.file_type);
    for (Hunk& hunk : hunks)
        add_underscored_symbols(hunk);
    if (arguments.file_type == HunkFileType::Object)
        return write_object(arguments.output.filename().string(), hunks);
    return write_executable(hunks);
}

ExitStatus run(const Arguments& arguments) {
    const Bytes hunk_file = value_or_throw(guarded([&] { return convert(arguments); }), arguments.input);
    const std::array inputs{arguments.input};
    throw_if_failed(write_file(arguments.output, hunk_file, inputs), arguments.output);
    return ExitStatus::Success;
}

} // namespace

int main(int argc, char** argv) {
    Arguments arguments;
    CommandLine command_line("wildhunk", "Turns a 68000 ELF file, linked with ld -q, into an Amiga executable.");
    command_line.add_file("IN", arguments.input, "The ELF file", Presence::Required);
    command_line.add_file("-o,--output", arguments.output, "The file to write", Presence::Required);
    command_line.add_mode("--object", arguments.file_type, HunkFileType::Object,
                          "Write an object with the global symbols, for an Amiga linker");
    return command_line.run(argc, argv, [&] { return run(arguments); });
}

// wild-generate ROOT: writes the files that are made from schema.def, layout.def and engine.def, at their places in the
// source tree ROOT. They are kept in the repository, so that the loader and the docs can be used with nothing built.
#include "writers.hpp"

#include <fmt/core.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace wild::generate {
namespace {

struct GeneratedFile {
    std::string_view path; ///< From the root of the source tree.
    std::string (*make_text)();
};

constexpr std::array generated_files{
    GeneratedFile{"runtime-loader-68k/include/wild_tables.h", loader_c_tables},
    GeneratedFile{"runtime-loader-68k/include/wild_engine_tables.h", engine_c_tables},
    GeneratedFile{"runtime-loader-68k/loader/wild.i", loader_assembly_tables},
    GeneratedFile{"runtime-loader-68k/include/wild_engine_tables.i", engine_assembly_tables},
    GeneratedFile{"docs/vocabulary.md", vocabulary_page},
    GeneratedFile{"docs/wild.xsd", xml_schema},
};

/// The text of a file, or nothing if there is no such file.
std::string present_text(const std::filesystem::path& path) {
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

/// Gives a file this text, and returns false if it cannot. A file that has the text already is left alone, so that
/// nothing is rebuilt because of it.
bool update(const std::filesystem::path& path, const std::string& text) {
    if (present_text(path) == text)
        return true;
    std::error_code ignored; // The write fails too, and that is reported.
    std::filesystem::create_directories(path.parent_path(), ignored);
    std::ofstream file(path, std::ios::binary);
    file << text;
    file.close();
    return !file.fail();
}

} // namespace
} // namespace wild::generate

int main(int argc, char** argv) {
    using namespace wild::generate;
    if (argc != 2) {
        fmt::print(stderr, "usage: wild-generate ROOT\n");
        return 2;
    }
    const std::filesystem::path root = argv[1];
    for (const GeneratedFile& file : generated_files) {
        const std::filesystem::path path = root / file.path;
        if (!update(path, file.make_text())) {
            fmt::print(stderr, "wild-generate: cannot write {}\n", path.string());
            return 1;
        }
    }
    return 0;
}

// Turns the paths that tests/CMakeLists.txt defines for this file into functions.
#include "directories.hpp"

namespace wild::test {

std::filesystem::path source_dir() {
    return WILD_SOURCE_DIR;
}

std::filesystem::path build_dir() {
    return WILD_BUILD_DIR;
}

std::filesystem::path shared_data() {
    return source_dir().parent_path() / "shared/data";
}

std::filesystem::path example_path(const std::filesystem::path& name) {
    return source_dir() / "examples" / name;
}

} // namespace wild::test

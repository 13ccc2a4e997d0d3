#include "directories.hpp"

namespace wild::test {

std::filesystem::path source_dir() {
    return WILD_SOURCE_DIR;
}

std::filesystem::path build_dir() {
    return WILD_BUILD_DIR;
}

} // namespace wild::test

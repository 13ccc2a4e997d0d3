// Where the project and its build are.
#pragma once

#include <filesystem>

namespace wild::test {

std::filesystem::path source_dir();
std::filesystem::path build_dir();

} // namespace wild::test

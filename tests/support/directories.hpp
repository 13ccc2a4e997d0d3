// Tells the tests where the project's sources, its build and the shared data are.
#pragma once

#include <filesystem>

namespace wild::test {

/// Returns the top folder of the checkout.
std::filesystem::path source_dir();

/// Returns the top folder of the build, which has the tools in bin/ and the Amiga programs in amiga/.
std::filesystem::path build_dir();

/// Returns the folder of other people's files. It is not in the repository, and may be absent.
std::filesystem::path shared_data();

/// Returns the path of a file or folder under examples/.
std::filesystem::path example_path(const std::filesystem::path& name);

} // namespace wild::test

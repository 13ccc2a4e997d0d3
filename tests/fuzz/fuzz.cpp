#include "fuzz.hpp"

#include <unistd.h>

#include <fstream>

namespace wild::test {

std::filesystem::path scratch_file(const std::string& name, ByteSpan bytes) {
    const auto folder = std::filesystem::temp_directory_path() / ("wild-fuzz-" + std::to_string(getpid()));
    std::filesystem::create_directories(folder);
    std::ofstream(folder / name, std::ios::binary) << as_text(bytes);
    return folder / name;
}

void require(bool holds) {
    if (!holds)
        std::abort();
}

} // namespace wild::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    wild::test::fuzz({data, size});
    return 0;
}

// libFuzzer's entry point, and the helpers that the targets share.
#include "fuzz.hpp"

#include <fstream>
#include <random>

namespace wild::test {
namespace {

/// Makes a temporary folder with a name that no other fuzzer has.
std::filesystem::path make_fuzzing_folder() {
    std::random_device entropy;
    while (true) {
        const std::string name = "wild-fuzz-" + std::to_string(entropy());
        std::filesystem::path folder = std::filesystem::temp_directory_path() / name;
        const bool is_new = std::filesystem::create_directories(folder);
        if (is_new)
            return folder;
    }
}

} // namespace

std::filesystem::path scratch_file(const std::string& name, ByteSpan bytes) {
    static const std::filesystem::path folder = make_fuzzing_folder();
    std::filesystem::path file = folder / name;
    std::ofstream(file, std::ios::binary) << as_text(bytes);
    return file;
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

// Finds and compiles the shared models.
#include "libwild/import/shared_models.hpp"

#include <deque>

namespace wild::test {

fs::path shared_model(std::string_view name) {
    return shared_data() / "models" / name;
}

std::vector<fs::path> all_shared_models() {
    std::vector<fs::path> paths;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(shared_data() / "models")) {
        const bool is_refused = entry.path().filename() == "24_gpu_instancing.gltf";
        if (is_model_file(entry.path()) && !is_refused)
            paths.push_back(entry.path());
    }
    std::ranges::sort(paths);
    EXPECT_EQ(paths.size(), 29U);
    return paths;
}

Inspection compile_and_inspect(const fs::path& path, const CompileOptions& options) {
    return inspect_packed(compile_file(path, options), Packing::Nuke);
}

Model read_source_model(const fs::path& path) {
    // The reader keeps references to the files' bytes, and a deque never moves its elements.
    std::deque<Bytes> files;
    const auto load = [&](const fs::path& file) -> const Bytes& { return files.emplace_back(read(file)); };
    return read_model(path, {load});
}

} // namespace wild::test

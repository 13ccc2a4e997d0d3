// A cache of the parts that have been read, and the search for those that links name.
#include "link/parts/part_files.hpp"

namespace wild {

namespace fs = std::filesystem;

fs::path part_identity(const fs::path& path) {
    std::error_code ignored;
    const fs::path absolute = fs::absolute(path, ignored);
    return fs::weakly_canonical(absolute, ignored);
}

bool part_exists(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

PartFiles::PartFiles(std::vector<fs::path> given) : given_(std::move(given)) {
    for (const fs::path& path : given_)
        given_by_file_name_.emplace(path.filename(), path);
}

fs::path PartFiles::locate(const fs::path& path) const {
    const auto namesake = given_by_file_name_.find(path.filename());
    if (namesake != given_by_file_name_.end() && !part_exists(path))
        return namesake->second;
    return path;
}

const CompiledFile& PartFiles::read(const fs::path& path) {
    const CompiledFile* const no_main_file = nullptr;
    const auto [entry, is_new] = loaded_.try_emplace(part_identity(path), path, no_main_file);
    const CompiledFile& compiled = entry->second;
    if (!compiled.graph.is_part)
        throw Problem("it is a finished scene, and only parts can be joined", "compile it with wildc -c",
                      path.string());
    if (is_new)
        paths_read_.push_back(path);
    return compiled;
}

std::set<fs::path> PartFiles::find_linked() {
    // The search is breadth first. A missing file is passed over, since following its link will report it.
    std::vector<const CompiledFile*> queue;
    queue.reserve(given_.size());
    for (const fs::path& path : given_)
        queue.push_back(&read(path));
    std::set<fs::path> linked;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const CompiledFile& compiled = *queue[next];
        const LinkReader read_link(compiled.graph, compiled.path.parent_path());
        for (const ObjectIndex object : compiled.graph.walk()) {
            if (compiled.graph[object].type != type::Link)
                continue;
            const fs::path file = locate(read_link(object).file);
            if (file.empty())
                continue;
            const bool is_new = linked.insert(part_identity(file)).second;
            if (is_new && part_exists(file))
                queue.push_back(&read(file));
        }
    }
    return linked;
}

} // namespace wild

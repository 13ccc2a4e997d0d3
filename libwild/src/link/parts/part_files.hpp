// Finds and reads the files of parts, which are what `wildc -c` makes.
#pragma once

#include "graph/files.hpp"

#include <map>
#include <set>

namespace wild {

/// The same for all paths that lead to one file, so it tells whether two parts are the same.
std::filesystem::path part_identity(const std::filesystem::path& path);

/// Whether there is such a file. One that cannot be looked at counts as missing.
bool part_exists(const std::filesystem::path& path);

class PartFiles {
public:
    /// `given` are the parts that the command line names.
    explicit PartFiles(std::vector<std::filesystem::path> given);

    const std::vector<std::filesystem::path>& given() const { return given_; }

    /// Where to read the part that a link names. If that file is missing, a given part with the same file name stands
    /// in for it, so parts need not stay where they were compiled.
    std::filesystem::path locate(const std::filesystem::path& path) const;

    /// Reads each file only once. Throws a Problem if it cannot be read, or is not a part.
    const CompiledFile& read(const std::filesystem::path& path);

    /// The `part_identity` of every file that a given part links, directly or through other parts.
    std::set<std::filesystem::path> find_linked();

    /// Every file that has been read, in that order.
    const std::vector<std::filesystem::path>& paths_read() const { return paths_read_; }

private:
    std::vector<std::filesystem::path> given_;
    std::map<std::filesystem::path, std::filesystem::path> given_by_file_name_;
    std::map<std::filesystem::path, CompiledFile> loaded_; ///< By `part_identity`.
    std::vector<std::filesystem::path> paths_read_;
};

} // namespace wild

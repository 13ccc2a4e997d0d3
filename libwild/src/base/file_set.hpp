// A set of files that recognises a file under any of its names.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <set>

namespace wild {

/// A set of files, in which paths count as equal if they lead to the same file, even through symbolic or hard links.
/// A file need not exist yet. Pipes, devices and directories are never members, because writing does not replace them.
class FileSet {
public:
    void insert(const std::filesystem::path& path);
    bool contains(const std::filesystem::path& path) const;

private:
    /// Properties that are equal for every name of one file. The standard library has no file ID to sort by, and can
    /// only compare two files at a time, so files are grouped by these to keep the comparisons few.
    struct Fingerprint {
        std::uintmax_t size = 0;
        std::filesystem::file_time_type modified;

        auto operator<=>(const Fingerprint&) const = default;
    };

    /// Returns nothing unless the path leads to an existing regular file.
    static std::optional<Fingerprint> fingerprint_of(const std::filesystem::path& path);

    std::multimap<Fingerprint, std::filesystem::path> existing_;
    std::set<std::filesystem::path> missing_; ///< The canonical paths of the members that do not exist.
};

} // namespace wild

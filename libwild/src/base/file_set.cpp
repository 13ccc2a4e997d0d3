// Tells whether two paths name one file. The system is asked about files that exist, and the others are compared by
// their canonical paths.
#include "base/file_set.hpp"

#include <algorithm>

namespace wild {
namespace {

namespace fs = std::filesystem;

/// Returns the canonical path that a missing file would have. Returns nothing if something exists at the path, or if
/// the path cannot be resolved.
std::optional<fs::path> canonical_path_if_missing(const fs::path& path) {
    std::error_code error;
    if (fs::exists(path, error))
        return std::nullopt;
    const fs::path absolute = fs::absolute(path, error);
    fs::path canonical = fs::weakly_canonical(absolute, error);
    if (canonical.empty())
        return std::nullopt;
    return canonical;
}

} // namespace

std::optional<FileSet::Fingerprint> FileSet::fingerprint_of(const fs::path& path) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error)
        return std::nullopt;
    return Fingerprint{.size = size, .modified = fs::last_write_time(path, error)};
}

void FileSet::insert(const fs::path& path) {
    if (const auto fingerprint = fingerprint_of(path))
        existing_.emplace(*fingerprint, path);
    else if (const auto canonical = canonical_path_if_missing(path))
        missing_.insert(*canonical);
}

bool FileSet::contains(const fs::path& path) const {
    if (const auto fingerprint = fingerprint_of(path)) {
        const auto [first, last] = existing_.equal_range(*fingerprint);
        return std::any_of(first, last, [&](const auto& member) {
            std::error_code ignored;
            return fs::equivalent(member.second, path, ignored);
        });
    }
    if (missing_.empty())
        return false;
    const auto canonical = canonical_path_if_missing(path);
    return canonical && missing_.contains(*canonical);
}

} // namespace wild

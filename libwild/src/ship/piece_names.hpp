// File names for the pieces of a split scene.
#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>

namespace wild {

/// Makes names such as `castle-Hall.wild`. AmigaDOS takes them, and tells them apart although it ignores letter case.
class PieceNamer {
public:
    /// Throws a Problem if AmigaDOS cannot take the main file's own name.
    explicit PieceNamer(const std::filesystem::path& main_file);

    /// A name that has not been given out yet, for the piece whose root has this name. The root's name may be empty.
    std::string next_name(std::string_view root_name);

private:
    std::string scene_stem_;      ///< Starts every name.
    std::set<std::string> taken_; ///< In lower case.
    /// How many names have been tried, by the start of their stem. It saves trying the same numbers again.
    std::map<std::string, std::size_t> attempts_;
};

} // namespace wild

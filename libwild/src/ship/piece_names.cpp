// Names a piece after its scene and its root object. The name is cut to fit, and numbered if it would not be unique.
#include "ship/piece_names.hpp"

#include "base/ascii.hpp"
#include "base/text.hpp"

#include <wild/graph.hpp>
#include <wild/problem.hpp>

#include <fmt/core.h>

namespace wild {
namespace {

/// The limit that AmigaDOS sets.
constexpr std::size_t longest_file_name = 30;
/// This much of a name may go to the scene, which leaves some for the piece.
constexpr std::size_t longest_scene_stem = 16;
/// This much of a stem is never cut off to make room for a number and the extension.
constexpr std::size_t lasting_stem_length = 20;

/// Replaces all but letters, digits and '-' by '_'.
std::string with_safe_characters(std::string_view text) {
    std::string safe(text);
    for (char& c : safe)
        if (!ascii::is_letter_or_digit(c) && c != '-')
            c = '_';
    return safe;
}

/// A stem that has to be changed gets a hash, so that another scene in the same folder cannot come to the same one.
std::string scene_stem_of(const std::filesystem::path& main_file) {
    const std::string stem = main_file.stem().string();
    std::string safe = with_safe_characters(stem);
    if (safe == stem && stem.size() <= longest_scene_stem)
        return safe;
    // Ten characters, '_' and five hexadecimal digits make up the longest stem.
    const std::uint32_t short_hash = raw(hash_path(stem)) & 0xfffffU;
    return fmt::format("{:.10}_{:05x}", safe, short_hash);
}

/// The first attempt at a name has no number.
std::string numbered_file_name(const std::string& stem, std::size_t attempt) {
    std::string ending = ".wild";
    if (attempt > 1)
        ending = std::to_string(attempt) + ending;
    return stem.substr(0, longest_file_name - ending.size()) + ending;
}

} // namespace

PieceNamer::PieceNamer(const std::filesystem::path& main_file) : scene_stem_(scene_stem_of(main_file)) {
    const std::string name = main_file.filename().string();
    if (name.size() > longest_file_name || name.find(':') != std::string::npos)
        throw Problem(fmt::format("AmigaDOS cannot name a file {}", quote(name)),
                      "use at most 30 characters, and no ':'");
    taken_.insert(lower(name));
}

std::string PieceNamer::next_name(std::string_view root_name) {
    const std::string piece_stem = root_name.empty() ? "piece" : with_safe_characters(root_name);
    const std::string stem = scene_stem_ + "-" + piece_stem;
    std::size_t& attempt = attempts_[lower(stem.substr(0, lasting_stem_length))];
    while (true) {
        ++attempt;
        std::string name = numbered_file_name(stem, attempt);
        const bool is_new = taken_.insert(lower(name)).second;
        if (is_new)
            return name;
    }
}

} // namespace wild

// Writes a depfile: a Make rule that lists the files that an output was made from. Ninja reads the same syntax.
#include "base/text.hpp"

#include <wild/problem.hpp>
#include <wild/ship.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace wild {
namespace {

/// Make and Ninja have no common way to escape these.
constexpr std::string_view unescapable_characters = "\n\r\t\\;|";
/// In the target of a rule, Make would take these for a pattern or an assignment.
constexpr std::string_view unsafe_in_target = "%=";

bool has_any_of(const std::filesystem::path& path, std::string_view characters) {
    return path.string().find_first_of(characters) != std::string::npos;
}

std::string escape_for_make(const std::filesystem::path& path) {
    if (has_any_of(path, unescapable_characters))
        throw Problem(fmt::format("Make and Ninja cannot both read the name {} in a depfile", quote(path.string())),
                      "rename the file");
    std::string text;
    for (const char c : path.string()) {
        if (c == '$')
            text += '$';
        else if (c == ' ' || c == '#' || c == ':')
            text += '\\';
        text += c;
    }
    return text;
}

std::string depfile_text(const std::filesystem::path& target, std::span<const std::filesystem::path> inputs,
                         std::span<const std::filesystem::path> sources) {
    const std::set<std::filesystem::path> distinct_inputs(inputs.begin(), inputs.end());
    std::string text = escape_for_make(target) + ":";
    for (const std::filesystem::path& input : distinct_inputs)
        text += " \\\n  " + escape_for_make(input);
    text += "\n";
    // Each input also gets an empty rule of its own, so that Make does not fail once that file has been deleted. A
    // source gets none, since it may have a rule already, which CMake's makefiles would then lose.
    for (const std::filesystem::path& input : distinct_inputs)
        if (!has_any_of(input, unsafe_in_target) && !std::ranges::contains(sources, input))
            text += escape_for_make(input) + ":\n";
    return text;
}

} // namespace

Result<std::string> write_depfile(const std::filesystem::path& target, std::span<const std::filesystem::path> inputs,
                                  std::span<const std::filesystem::path> sources) {
    return guarded([&] { return depfile_text(target, inputs, sources); });
}

} // namespace wild

#include "base/text.hpp"

#include <wild/problem.hpp>
#include <wild/ship.hpp>

#include <fmt/core.h>

#include <set>

namespace wild {
namespace {

std::string escaped(const std::filesystem::path& path) {
    if (path.native().find_first_of("\n\r\t\\;|") != std::string::npos)
        throw Problem(fmt::format("Make and Ninja cannot both read the name {} in a depfile", quote(path.string())),
                      "rename the file");
    std::string text;
    for (const char c : path.native())
        text += c == '$' ? "$$" : c == ' ' || c == '#' || c == ':' ? std::string{'\\', c} : std::string{c};
    return text;
}

} // namespace

Result<std::string> write_depfile(const std::filesystem::path& target, std::span<const std::filesystem::path> inputs) {
    return guarded([&] {
        std::string text = escaped(target) + ":";
        std::string rules; // with these, a file that has gone is no error
        for (const std::filesystem::path& input : std::set(inputs.begin(), inputs.end())) {
            text += " \\\n  " + escaped(input);
            if (input.native().find_first_of("%=") == std::string::npos)
                rules += escaped(input) + ":\n";
        }
        return text + "\n" + rules;
    });
}

} // namespace wild

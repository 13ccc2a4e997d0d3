// Works around assimp's OBJ reader. People and programs write OBJ and MTL files loosely, and assimp misreads many of
// them without an error, so this rewrites each line into one strict form before assimp sees it.
#include "import/wavefront.hpp"

#include "base/text.hpp"

#include <wild/problem.hpp>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/core.h>

#include <charconv>
#include <optional>
#include <span>

namespace wild {
namespace {

// In an object's name: after the line's number, which makes it distinct, and for a space, at which Assimp would stop.
constexpr char name_mark = '\x1e';
constexpr char space_mark = '\x1f';

/// Assimp cannot read ".5". Returns how many numbers there are, or 0 if there is anything else.
std::size_t tidy_numbers(std::string& out, std::size_t start) {
    std::size_t count = 0;
    for (std::size_t at = start; at < out.size(); ++at) {
        if (is_space(out[at]) || !is_space(out[at - 1]))
            continue;
        if (out[at] == '.')
            out.insert(at, 1, '0');
        if (out[at] != '-' && out[at] != '+' && (out[at] < '0' || out[at] > '9'))
            return 0;
        if (++count == 7)
            out.resize(at - 1); // a colour's alpha
    }
    return count;
}

/// Assimp counts colours apart from points, so where some have one, the others get one that is negative.
std::string with_all_colors(std::string_view text, std::span<const std::size_t> plain_ends) {
    std::string out;
    std::size_t copied = 0;
    for (const std::size_t end : plain_ends) {
        out.append(text.substr(copied, end - copied)).append(" -1 -1 -1");
        copied = end;
    }
    return out.append(text.substr(copied));
}

/// Returns the numbers after an option among the items of a `map_Kd` line. `value` has the defaults.
glm::dvec2 texture_option(const std::vector<std::string_view>& items, std::string_view option, glm::dvec2 value) {
    const auto first = std::ranges::find(items, option);
    for (int axis = 0; axis < 2 && items.end() - first > axis + 2; ++axis) {
        const std::string_view item = first[axis + 1];
        if (std::from_chars(item.data(), item.data() + item.size(), value[axis]).ec != std::errc())
            break;
    }
    return value;
}

/// Whether a line with this keyword holds only numbers.
bool takes_numbers(std::string_view word) {
    return word == "v" || word == "vt" || word == "vn" || word == "f" || word == "l" || word == "p";
}

/// Returns the replacement for a line that names an object or MTL files, or gives a grey as one number.
std::optional<std::string> rewritten_line(std::string_view word, std::string_view rest, std::size_t line_number) {
    if (word == "o" && !rest.empty())
        return fmt::format("o {}{}{}\n", line_number, name_mark,
                           boost::replace_all_copy(std::string(rest), " ", std::string{space_mark}));
    if (word == "mtllib") // It may name several files, and a name may have spaces.
        return boost::ireplace_all_copy(fmt::format("mtllib {}\n", rest), ".mtl ", ".mtl\nmtllib ");
    if ((word == "kd" || word == "ke") && split_items(rest).size() == 1)
        return fmt::format("K{0} {1} {1} {1}\n", word[1], rest);
    return std::nullopt;
}

/// Appends a line without its line break. `word` is its keyword in lower case, and `rest` is what follows that.
void append_line(std::string& out, std::string_view line, std::string_view word, std::string_view rest) {
    const bool has_numbers = takes_numbers(word);
    out.append(has_numbers || word == "usemtl" || word == "newmtl" ? word : line.substr(0, word.size()));
    if (!rest.empty())
        out.append(" ").append(rest);
    // Between digits, and with spaces between the numbers, a comma is a decimal one.
    if (has_numbers && rest.find(',') != std::string_view::npos &&
        (rest.find('.') != std::string_view::npos || std::ranges::none_of(rest, is_space)))
        std::replace(out.end() - std::ssize(rest), out.end(), ',', ' ');
}

/// Assimp would pass over a point with this many numbers, and so number all later points wrongly.
void check_point(std::size_t count, std::string_view numbers, std::size_t line_number) {
    if (count < 3 || count == 5)
        throw Problem(fmt::format("line {}: the point {} is not 3 numbers", line_number, quote(numbers)));
}

} // namespace

MaterialNotes wavefront_notes(const std::deque<std::string>& libraries) {
    MaterialNotes notes;
    for (const std::string_view library : libraries) {
        for (const std::string_view name : wavefront_values(library, "newmtl")) {
            const std::string_view rest(name.data() + name.size(), library.data() + library.size());
            const auto maps = wavefront_values(rest.substr(0, rest.find("\nnewmtl")), "map_Kd");
            const auto items = split_items(maps.empty() ? "" : maps.back());
            const glm::dvec2 scale = texture_option(items, "-s", {1, 1});
            const glm::dvec2 offset = texture_option(items, "-o", {0, 0});
            notes[std::string(name)] = {{scale.x, 0, 0, scale.y}, {offset.x, 1 - scale.y - offset.y}};
        }
    }
    return notes;
}

std::string wavefront_name(std::string_view tidied) {
    std::string name(tidied.substr(tidied.find(name_mark) + 1));
    std::ranges::replace(name, space_mark, ' ');
    return name;
}

std::string tidy_wavefront(std::string_view text) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
        throw Problem("the file is UTF-16, and OBJ and MTL are read as UTF-8", "save it as UTF-8");
    text.remove_prefix(byte_order_mark_size(text));
    std::string out;
    out.reserve(text.size() + 1);
    std::vector<std::size_t> plain_ends;
    bool has_colors = false;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = trim(take_line(text));
        const std::string word = lower({line.begin(), std::ranges::find_if(line, is_space)});
        const bool has_numbers = takes_numbers(word);
        const std::string_view rest =
            trim(line.substr(word.size(), has_numbers ? line.find('#') - word.size() : line.size()));
        if (line.empty())
            continue;
        if (const std::optional<std::string> rewritten = rewritten_line(word, rest, number)) {
            out += *rewritten;
            continue;
        }
        append_line(out, line, word, rest);
        const bool is_whole = word[0] == 'v' && has_numbers && !rest.ends_with('\\');
        const std::size_t count = is_whole ? tidy_numbers(out, out.size() - rest.size()) : 0;
        if (word == "v" && is_whole) {
            check_point(count, rest, number);
            has_colors = has_colors || count > 5;
            if (count == 3)
                plain_ends.push_back(out.size());
        }
        out += '\n';
    }
    return has_colors ? with_all_colors(out, plain_ends) : out;
}

std::vector<std::string_view> wavefront_values(std::string_view text, std::string_view keyword) {
    std::vector<std::string_view> values;
    for (std::size_t at = 0; (at = text.find(keyword, at)) != std::string_view::npos; at += keyword.size())
        if (at == 0 || text[at - 1] == '\n')
            values.push_back(trim(text.substr(at + keyword.size(), text.find('\n', at) - at - keyword.size())));
    return values;
}

} // namespace wild

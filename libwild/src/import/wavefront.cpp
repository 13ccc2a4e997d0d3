#include "wavefront.hpp"

#include "../base/problem.hpp"
#include "../base/text.hpp"

namespace wild {
namespace {

/// Assimp passes over a point that it cannot read, and so numbers all later ones wrongly. It cannot read ".5" either.
void tidy_point(std::string& out, std::size_t start, std::size_t line) {
    if (out.ends_with('\\'))
        return;
    std::size_t count = 0;
    bool are_numbers = true;
    for (std::size_t at = start; at < out.size(); ++at) {
        if (is_space(out[at]) || !is_space(out[at - 1]))
            continue;
        if (out[at] == '.')
            out.insert(at, 1, '0');
        are_numbers = are_numbers && (out[at] == '-' || out[at] == '+' || (out[at] >= '0' && out[at] <= '9'));
        if (++count == 7)
            out.resize(at - 1); // a colour's alpha
    }
    if (!are_numbers || count < 3 || count == 5)
        throw Problem(fmt::format("line {}: the point {} is not 3 numbers", line, quote(out.substr(start))));
}

} // namespace

std::string tidy_wavefront(std::string_view text) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
        throw Problem("the file is UTF-16, and OBJ and MTL are read as UTF-8", "save it as UTF-8");
    text.remove_prefix(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    std::string out;
    out.reserve(text.size() + 1);
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view whole(text.begin(),
                                     std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }));
        text.remove_prefix(std::min(whole.size() + (text.substr(whole.size(), 2) == "\r\n" ? 2 : 1), text.size()));
        const std::string_view line = trim(whole);
        const std::string word = lower({line.begin(), std::ranges::find_if(line, is_space)});
        const bool has_numbers =
            word == "v" || word == "vt" || word == "vn" || word == "f" || word == "l" || word == "p";
        const std::string_view rest =
            trim(line.substr(word.size(), has_numbers ? line.find('#') - word.size() : line.size()));
        if (line.empty())
            continue;
        out.append(has_numbers || word == "usemtl" || word == "mtllib" || word == "newmtl"
                       ? word
                       : line.substr(0, word.size()))
            .append(rest.empty() ? "" : " ");
        const auto start = out.append(rest).end() - std::ssize(rest);
        // Between digits, and with spaces between the numbers, a comma is a decimal one.
        if (has_numbers && rest.find(',') != std::string_view::npos &&
            (rest.find('.') != std::string_view::npos || std::ranges::none_of(rest, is_space)))
            std::replace(start, out.end(), ',', ' ');
        if (word == "v")
            tidy_point(out, out.size() - rest.size(), number);
        out += '\n';
    }
    return out;
}

std::vector<std::string_view> wavefront_values(std::string_view text, std::string_view keyword) {
    std::vector<std::string_view> values;
    for (std::size_t at = 0; (at = text.find(keyword, at)) != std::string_view::npos; at += keyword.size())
        if (at == 0 || text[at - 1] == '\n')
            values.push_back(trim(text.substr(at + keyword.size(), text.find('\n', at) - at - keyword.size())));
    return values;
}

} // namespace wild

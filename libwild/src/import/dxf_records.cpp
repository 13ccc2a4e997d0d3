// Splits the text of a DXF file into records, and converts the values of their groups.
#include "import/dxf_records.hpp"

#include "base/text.hpp"

#include <wild/problem.hpp>

#include <fmt/core.h>

#include <charconv>

namespace wild {
namespace {

/// A value this large can only come from a damaged file, and would overflow in later sums.
constexpr double max_dxf_real = 1e18;
/// Values are clamped to this so that they fit an int.
constexpr double max_dxf_integer = 1e9;

/// Returns false unless all of `text` is a number. An empty text is accepted, and leaves `number` as it is.
template <class Number>
bool parse_dxf_number(std::string_view text, Number& number) {
    const char* const begin = text.data();
    const char* const end = begin + text.size();
    return std::from_chars(begin, end, number).ptr == end;
}

/// Reads the lines of a file, and counts them.
class DxfLines {
public:
    explicit DxfLines(std::string_view text) : rest_(text) {}

    /// Returns the next line without the space around it.
    std::string_view next() {
        if (rest_.empty())
            throw Problem("the file is cut short: it has no EOF");
        ++number_;
        return trim(take_line(rest_));
    }

    /// The number of the line that was returned last.
    std::size_t number() const { return number_; }

private:
    std::string_view rest_;
    std::size_t number_ = 0;
};

/// Blank lines before a group's code are skipped. A blank line after the code is an empty value.
DxfGroup read_dxf_group(DxfLines& lines) {
    std::string_view code_text = lines.next();
    while (code_text.empty())
        code_text = lines.next();
    DxfGroup group;
    if (!parse_dxf_number(code_text, group.code))
        throw Problem(fmt::format("line {}: {} is not a DXF group code", lines.number(), quote(code_text)));
    group.value = lines.next();
    return group;
}

} // namespace

std::string_view DxfRecord::text(int code) const {
    const auto found = std::ranges::find(groups, code, &DxfGroup::code);
    return found != groups.end() ? found->value : "";
}

double DxfRecord::real(int code, double if_absent) const {
    std::string_view value = text(code);
    if (value.starts_with('+'))
        value.remove_prefix(1);
    double number = if_absent;
    const bool is_parsed = parse_dxf_number(value, number);
    const bool is_in_range = std::abs(number) < max_dxf_real; // This is false for a NaN.
    if (!is_parsed || !is_in_range)
        throw Problem(
            fmt::format("the {} at line {} has {}, which is not a number", printable(type), line, quote(value)));
    return number;
}

int DxfRecord::integer(int code, int if_absent) const {
    return static_cast<int>(std::clamp(real(code, if_absent), -max_dxf_integer, max_dxf_integer));
}

Vec DxfRecord::point(int x_code) const {
    constexpr int code_step = 10;
    const double x = real(x_code);
    const double y = real(x_code + code_step);
    const double z = real(x_code + 2 * code_step);
    return {x, y, z};
}

std::vector<DxfRecord> read_dxf_records(std::string_view text) {
    text.remove_prefix(byte_order_mark_size(text));
    if (text.starts_with("AutoCAD Binary DXF"))
        throw Problem("it is binary DXF", "export it as text");
    DxfLines lines(text);
    // A first record with no type takes any groups, such as comments, that come before the file's own first record.
    std::vector<DxfRecord> records(1);
    while (records.back().type != "EOF") {
        const DxfGroup group = read_dxf_group(lines);
        if (group.code == dxf_code::record_type)
            records.push_back({.type = group.value, .line = lines.number()});
        else
            records.back().groups.push_back(group);
    }
    return records;
}

} // namespace wild

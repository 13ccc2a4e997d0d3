// Parses the header of a PLY file, and decodes the numbers in its body.
#include "import/ply_file.hpp"

#include "base/text.hpp"

#include <array>
#include <bit>
#include <charconv>

namespace wild {
namespace {

/// A type has two names: one from C, and one that gives its size.
struct NamedPlyType {
    std::string_view c_name;
    std::string_view sized_name;
    PlyType type;
};

constexpr std::array ply_types{
    NamedPlyType{"char", "int8", {PlyType::Category::Signed, 1}},
    NamedPlyType{"uchar", "uint8", {PlyType::Category::Unsigned, 1}},
    NamedPlyType{"short", "int16", {PlyType::Category::Signed, 2}},
    NamedPlyType{"ushort", "uint16", {PlyType::Category::Unsigned, 2}},
    NamedPlyType{"int", "int32", {PlyType::Category::Signed, 4}},
    NamedPlyType{"uint", "uint32", {PlyType::Category::Unsigned, 4}},
    NamedPlyType{"float", "float32", {PlyType::Category::Float, 4}},
    NamedPlyType{"double", "float64", {PlyType::Category::Float, 8}},
};

PlyType ply_type_named(std::string_view name) {
    for (const NamedPlyType& known : ply_types)
        if (name == known.c_name || name == known.sized_name)
            return known.type;
    throw Problem(fmt::format("its header has the unknown type {}", quote(name)));
}

[[noreturn]] void throw_ply_cut_short() {
    throw Problem("the file is cut short");
}

double parse_ply_number(std::string_view text) {
    if (text.starts_with('+'))
        text.remove_prefix(1);
    if (text.empty())
        throw_ply_cut_short();
    const char* const begin = text.data();
    const char* const end = begin + text.size();
    double number = 0;
    const std::from_chars_result result = std::from_chars(begin, end, number);
    if (result.ptr != end)
        throw Problem(fmt::format("{} is not a number", quote(text)));
    return number;
}

/// Parses the rest of the header line `element NAME ROW_COUNT`.
PlyElement parse_ply_element(std::string_view line) {
    const std::string_view name = take_item(line);
    const double row_count = parse_ply_number(take_item(line));
    return {.name = lower(name), .row_count = ply_number_below(row_count, UINT32_MAX)};
}

/// Parses the rest of the header line `property TYPE NAME` or `property list LENGTH_TYPE TYPE NAME`.
PlyProperty parse_ply_property(std::string_view line) {
    std::string_view type_name = take_item(line);
    std::optional<PlyType> length_type;
    if (type_name == "list") {
        length_type = ply_type_named(take_item(line));
        type_name = take_item(line);
    }
    const std::string_view name = take_item(line);
    return {.name = lower(name), .type = ply_type_named(type_name), .length_type = length_type};
}

/// Returns the number that the lowest bytes of `bits` stand for.
double decode_ply_number(std::uint64_t bits, PlyType type) {
    if (type.category == PlyType::Category::Unsigned)
        return static_cast<double>(bits);
    if (type.category == PlyType::Category::Signed) {
        // In two's complement, the top bit has a negative weight.
        const std::uint64_t sign_bit = std::uint64_t{1} << (8 * type.bytes - 1);
        return static_cast<double>(bits & ~sign_bit) - static_cast<double>(bits & sign_bit);
    }
    if (type.bytes == sizeof(float))
        return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
    return std::bit_cast<double>(bits);
}

} // namespace

std::size_t ply_number_below(double number, std::size_t limit) {
    const bool is_in_range = number >= 0 && number < static_cast<double>(limit); // This is false for a NaN.
    if (!is_in_range)
        throw Problem(fmt::format("the file is damaged or cut short: {} is not below {}", number, limit));
    return static_cast<std::size_t>(number);
}

PlyParser::Encoding PlyParser::encoding_named(std::string_view name) {
    if (name == "binary_big_endian")
        return Encoding::BigEndian;
    return name.starts_with("binary") ? Encoding::LittleEndian : Encoding::Text;
}

std::string_view PlyParser::read_header_line() {
    const std::size_t end = rest_.find('\n');
    if (end == std::string_view::npos)
        throw_ply_cut_short();
    const std::string_view line = rest_.substr(0, end);
    rest_.remove_prefix(end + 1);
    return line;
}

PlyHeader PlyParser::read_header(const PictureFinder& find_picture) {
    std::string_view line = read_header_line();
    // A byte order mark may come before the signature.
    const std::string signature = lower(take_item(line));
    if (!signature.ends_with("ply"))
        throw Problem("it does not start as a PLY file does");

    PlyHeader header;
    while (true) {
        line = read_header_line();
        const std::string keyword = lower(take_item(line));
        if (keyword == "end_header")
            return header;
        if (keyword == "format") {
            encoding_ = encoding_named(take_item(line));
        } else if (keyword == "element") {
            header.elements.push_back(parse_ply_element(line));
        } else if (keyword == "property" && !header.elements.empty()) {
            header.elements.back().properties.push_back(parse_ply_property(line));
        } else if (keyword == "comment") {
            const std::string_view subject = take_item(line);
            if (same_word(subject, "TextureFile"))
                header.texture = find_picture(std::string(trim(line)));
        }
    }
}

/// Reads an unsigned integer of so many bytes, in the file's byte order.
std::uint64_t PlyParser::read_bits(std::size_t bytes) {
    if (rest_.size() < bytes)
        throw_ply_cut_short();
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < bytes; ++i) {
        const std::size_t offset = encoding_ == Encoding::BigEndian ? i : bytes - 1 - i;
        bits = (bits << 8U) | static_cast<std::uint8_t>(rest_[offset]);
    }
    rest_.remove_prefix(bytes);
    return bits;
}

double PlyParser::read_number(PlyType type) {
    if (encoding_ == Encoding::Text)
        return parse_ply_number(take_item(rest_));
    return decode_ply_number(read_bits(type.bytes), type);
}

void PlyParser::read_row(const PlyElement& element, PlyRow& row) {
    row.resize(element.properties.size());
    for (std::size_t i = 0; i < element.properties.size(); ++i) {
        const PlyProperty& property = element.properties[i];
        std::size_t length = 1;
        if (property.length_type) {
            // Each number takes at least a byte, so the size of the file bounds the memory that a damaged length can
            // ask for. A length that is only just too long is reported when the numbers run out.
            const double declared_length = read_number(*property.length_type);
            length = ply_number_below(declared_length, rest_.size() + 2);
        }
        row[i].resize(length);
        for (double& number : row[i])
            number = read_number(property.type);
    }
}

} // namespace wild

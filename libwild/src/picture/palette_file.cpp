// Reads a palette from a text file (GIMP's .gpl or JASC's .pal), from a picture (PNG or ILBM), or from the 1999 WILD
// engine's binary .pal. The format is recognised by the file's contents.
#include "base/iff.hpp"
#include "base/text.hpp"
#include "picture/packed.hpp"
#include "picture/picture.hpp"

#include <charconv>

namespace wild {
namespace {

/// GIMP's heading is only its signature. JASC's also has a version and the number of colours.
constexpr std::size_t gimp_heading_lines = 1;
constexpr std::size_t jasc_heading_lines = 3;

/// Removes the first line from a text, and returns that line without its line feed.
std::string_view take_first_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

/// Whether a line holds no colour: it is blank, a comment, or a property such as GIMP's "Name: Sunset".
bool is_remark(std::string_view line) {
    const std::string_view first_word = line.substr(0, line.find(' '));
    return line.empty() || line.starts_with('#') || first_word.ends_with(':');
}

/// The value of a decimal number from 0 to 255, or nothing for any other text.
std::optional<std::uint8_t> parse_channel(std::string_view digits) {
    const char* const first = digits.data();
    const char* const end = first + digits.size();
    std::uint8_t value = 0;
    const std::from_chars_result result = std::from_chars(first, end, value);
    if (result.ec != std::errc() || result.ptr != end)
        return std::nullopt;
    return value;
}

/// Reads the red, green and blue at the start of a line. Whatever follows them, such as a name, is ignored.
Rgb parse_color_line(std::string_view line, std::size_t line_number) {
    std::string_view rest = line;
    const auto red = parse_channel(take_item(rest));
    const auto green = parse_channel(take_item(rest));
    const auto blue = parse_channel(take_item(rest));
    if (!red || !green || !blue)
        throw Problem(
            fmt::format("line {} of the palette, {}, is not three numbers from 0 to 255", line_number, quote(line)));
    return pack_rgb(*red, *green, *blue);
}

std::vector<Rgb> read_text_palette(std::string_view text, std::size_t heading_lines) {
    std::vector<Rgb> colors;
    for (std::size_t line_number = 1; !text.empty(); ++line_number) {
        const std::string_view line = trim(take_first_line(text));
        if (line_number > heading_lines && !is_remark(line))
            colors.push_back(parse_color_line(line, line_number));
    }
    return colors;
}

/// An indexed picture's own palette, or else the picture's colours in the order in which they first appear.
std::vector<Rgb> palette_of_picture(const Picture& picture) {
    if (!picture.palette.empty())
        return picture.palette;
    std::vector<Rgb> colors;
    for (const std::uint32_t pixel : picture.pixels) {
        const Rgb color = without_alpha(pixel);
        if (std::ranges::find(colors, color) == colors.end())
            colors.push_back(color);
        if (colors.size() > palette_slot_limit)
            throw Problem("the picture has more than 256 colours", "save it as an indexed picture");
    }
    return colors;
}

std::vector<Rgb> read_ilbm_palette(ByteSpan bytes) {
    std::vector<Rgb> colors = read_ilbm_color_map(bytes);
    if (colors.empty())
        return palette_of_picture(read_ilbm(bytes));
    return colors;
}

/// Reads big-endian longs. The format has no signature, so a file counts as one if every top byte is $00 or $ff.
std::vector<Rgb> read_binary_palette(ByteSpan bytes) {
    const auto entries = records<format::U32>(bytes);
    const auto is_color = [](std::uint32_t entry) {
        const std::uint32_t alpha = entry & opaque_alpha;
        return alpha == 0 || alpha == opaque_alpha;
    };
    if (entries.size_bytes() != bytes.size() || !std::ranges::all_of(entries, is_color))
        throw Problem("the file is not a palette", "use longs $00RRGGBB, JASC .pal, GIMP .gpl, IFF ILBM or PNG");
    std::vector<Rgb> colors;
    for (const std::uint32_t entry : entries)
        colors.push_back(without_alpha(entry));
    return colors;
}

std::vector<Rgb> read_any_palette(ByteSpan bytes) {
    std::string_view text = as_text(bytes);
    text.remove_prefix(byte_order_mark_size(text));
    if (text.starts_with("GIMP Palette"))
        return read_text_palette(text, gimp_heading_lines);
    if (text.starts_with("JASC-PAL"))
        return read_text_palette(text, jasc_heading_lines);
    if (has_png_signature(as_bytes(text)))
        return palette_of_picture(read_png(bytes));
    const bool is_iff = !IffReader::form_of(bytes).empty();
    if (is_iff)
        return read_ilbm_palette(bytes);
    return read_binary_palette(bytes);
}

} // namespace

std::vector<Rgb> read_palette(ByteSpan bytes) {
    std::vector<Rgb> colors = read_any_palette(bytes);
    if (colors.empty() || colors.size() > palette_slot_limit)
        throw Problem(fmt::format("the palette has {} colours, not 1 to 256", colors.size()));
    return colors;
}

} // namespace wild

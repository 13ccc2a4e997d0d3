#include "base/iff.hpp"
#include "base/text.hpp"
#include "picture/picture.hpp"

#include <charconv>

namespace wild {
namespace {

constexpr std::size_t most_colors = 256;

/// Lines of red, green and blue, after `skipped` lines of heading. Remarks and `Name:` lines are passed over.
std::vector<Rgb> read_lines(std::string_view text, std::size_t skipped) {
    std::vector<Rgb> colors;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = trim(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
        if (number <= skipped || line.empty() || line[0] == '#' || line.substr(0, line.find(' ')).ends_with(':'))
            continue;
        std::string_view rest = line;
        Rgb& color = colors.emplace_back();
        for (int channel = 0; channel < 3; ++channel) {
            const std::string_view digits = take_item(rest);
            std::uint8_t value = 0;
            if (const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value);
                error != std::errc() || end != digits.end())
                throw Problem(
                    fmt::format("line {} of the palette, {}, is not three numbers from 0 to 255", number, quote(line)));
            color = color << 8U | value;
        }
    }
    return colors;
}

/// An indexed picture's own palette, or else its colours as they first appear.
std::vector<Rgb> colors_of(Picture picture) {
    for (const std::uint32_t pixel : picture.palette.empty() ? picture.pixels : std::vector<std::uint32_t>()) {
        if (std::ranges::find(picture.palette, pixel & ~opaque) == picture.palette.end())
            picture.palette.push_back(pixel & ~opaque);
        if (picture.palette.size() > most_colors)
            throw Problem("the picture has more than 256 colours", "save it as an indexed picture");
    }
    return std::move(picture.palette);
}

std::vector<Rgb> read_any(ByteSpan bytes) {
    const std::string_view text = as_text(bytes).substr(byte_order_mark_size(as_text(bytes)));
    if (text.starts_with("GIMP Palette") || text.starts_with("JASC-PAL"))
        return read_lines(text, text[0] == 'G' ? 1 : 3);
    if (text.starts_with("\x89PNG"))
        return colors_of(read_png(bytes));
    if (!IffReader::form_of(bytes).empty())
        return colors_of(read_ilbm(bytes, true));
    const auto longs = records<format::U32>(bytes);
    const auto has_other_top = [](std::uint32_t entry) { return (entry & opaque) != 0 && (entry & opaque) != opaque; };
    if (longs.size_bytes() != bytes.size() || std::ranges::any_of(longs, has_other_top))
        throw Problem("the file is not a palette", "use longs $00RRGGBB, JASC .pal, GIMP .gpl, IFF ILBM or PNG");
    std::vector<Rgb> colors;
    for (const std::uint32_t entry : longs)
        colors.push_back(entry & ~opaque);
    return colors;
}

} // namespace

std::vector<Rgb> read_palette(ByteSpan bytes) {
    std::vector<Rgb> colors = read_any(bytes);
    if (colors.empty() || colors.size() > most_colors)
        throw Problem(fmt::format("the palette has {} colours, not 1 to 256", colors.size()));
    return colors;
}

std::vector<Rgb> placeholder_palette() {
    std::vector<Rgb> greys;
    for (Rgb level = 0; level < 16; ++level)
        greys.push_back(level * 0x111111);
    return greys;
}

} // namespace wild

// A small built-in font. Each glyph is three pixels wide and five high, with a fourth column as the gap.
#include <wild_engine.h>

#include <array>
#include <cstdint>

namespace {

constexpr const char* glyphs = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ._-:!?,>'";
constexpr std::size_t glyph_rows = 5;

/// Each octal digit is a row of a glyph, from the top down.
constexpr std::array<std::uint16_t, 45> shapes{075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122, 075757,
                                               075717, 025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755,
                                               072227, 011152, 055655, 044447, 057755, 065555, 025552, 065644, 025563,
                                               065655, 034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247,
                                               000002, 000007, 000700, 002020, 022202, 061202, 000024, 042124, 022000};

/// One bitplane, with a word for each row of each glyph. The pixels are the top bits of the word's first byte.
alignas(2) constexpr auto font_plane = [] {
    std::array<WildU8, 2 * glyph_rows * shapes.size()> plane{};
    for (std::size_t glyph = 0; glyph < shapes.size(); ++glyph) {
        for (std::size_t row = 0; row < glyph_rows; ++row) {
            const std::uint32_t pixels = shapes[glyph] >> 3 * (glyph_rows - 1 - row) & 7U;
            plane[2 * (glyph * glyph_rows + row)] = static_cast<WildU8>(pixels << 5U);
        }
    }
    return plane;
}();

constexpr WildPicture font{.pixels = font_plane.data(),
                           .mask = nullptr,
                           .glyphs = glyphs,
                           .width = 4,
                           .height = glyph_rows,
                           .depth = 1,
                           .layout = WILD_LAYOUT_PLANES};

} // namespace

const WildPicture* wild_small_font() {
    return &font;
}

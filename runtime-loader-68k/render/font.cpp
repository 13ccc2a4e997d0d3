#include <wild_engine.h>

#include <array>
#include <cstdint>

namespace {

constexpr const char* glyphs = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ._-:!?,>'";
/// Five rows of three pixels, as octal digits.
constexpr std::array<std::uint16_t, 45> shapes{075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122, 075757,
                                               075717, 025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755,
                                               072227, 011152, 055655, 044447, 057755, 065555, 025552, 065644, 025563,
                                               065655, 034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247,
                                               000002, 000007, 000700, 002020, 022202, 061202, 000024, 042124, 022000};
alignas(2) constexpr auto font_rows = [] {
    std::array<WildU8, 10 * shapes.size()> rows{};
    for (std::size_t i = 0; i < rows.size() / 2; ++i)
        rows[2 * i] = static_cast<WildU8>((shapes[i / 5] >> (12 - 3 * (i % 5)) & 7U) << 5U);
    return rows;
}();

constexpr WildPicture font{font_rows.data(), nullptr, glyphs, 4, 5, 1, WILD_LAYOUT_PLANES};

} // namespace

const WildPicture* wild_small_font() {
    return &font;
}

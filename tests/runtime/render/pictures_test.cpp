// Tests the drawing of pictures and text into a bitmap.
#include "engine.hpp"

namespace wild::test {
namespace {

/// The slots of the first 20 pixels of a row, as digits.
std::string row_of(const HostPainter& painter, int y) {
    std::string row;
    for (int x = 0; x < 20; ++x)
        row += static_cast<char>('0' + painter.slot(x, y));
    return row;
}

TEST(DrawnPictures, AreMaskedAndClipped) {
    // Each row has a word for each of its two planes. The rows' slots are 332211003322 and 111111111111, and the mask
    // leaves out every second pixel of the second row.
    const std::array<WildU8, 8> pixels{0xcc, 0xc0, 0xf0, 0xf0, 0xff, 0xf0, 0x00, 0x00};
    const std::array<WildU8, 8> mask{0xff, 0xf0, 0xff, 0xf0, 0xaa, 0xa0, 0xaa, 0xa0};
    const WildPicture picture{.pixels = pixels.data(),
                              .mask = mask.data(),
                              .glyphs = nullptr,
                              .width = 12,
                              .height = 2,
                              .depth = 2,
                              .layout = WILD_LAYOUT_INTERLEAVED};
    HostPainter painter(/*width=*/32, /*height=*/4, /*depth=*/2);

    // The first copy hangs over the bitmap's left side, and a window cuts the second on both sides.
    painter.clip = {.left = 0, .top = 0, .right = 32, .bottom = 4};
    wild_draw_picture(&painter, &picture, /*frame=*/0, /*x=*/-3, /*y=*/1);
    painter.clip = {.left = 7, .top = 0, .right = 15, .bottom = 2};
    wild_draw_picture(&painter, &picture, /*frame=*/0, /*x=*/5, /*y=*/0);

    EXPECT_EQ(row_of(painter, 0), "00000002211003300000");
    EXPECT_EQ(row_of(painter, 1), "21100331210101000000");
    EXPECT_EQ(row_of(painter, 2), "01010101000000000000");
}

TEST(DrawnPictures, TextFindsItsGlyphs) {
    // The font's i is one pixel, and its ö is three.
    const std::array<WildU8, 4> pixels{0x80, 0, 0xe0, 0};
    const WildPicture font{.pixels = pixels.data(),
                           .mask = nullptr,
                           .glyphs = "iö",
                           .width = 4,
                           .height = 1,
                           .depth = 1,
                           .layout = WILD_LAYOUT_PLANES};
    HostPainter painter(/*width=*/32, /*height=*/1, /*depth=*/2);
    painter.clip = {.left = 0, .top = 0, .right = 32, .bottom = 1};

    wild_draw_text(&painter, &font, "öä i", /*x=*/1, /*y=*/0, /*slot=*/2);

    EXPECT_EQ(row_of(painter, 0), "02220000000002000000");
}

} // namespace
} // namespace wild::test

// An Amiga program that draws random pictures and text both with the blitter and with the processor. Its return code is
// the number of trials in which the two bitmaps then differ.
#include "amiga/display.hpp"

#include <algorithm>

namespace {

using namespace wild::amiga;

constexpr std::int32_t cannot_start = 120;
constexpr int trials = 100;
constexpr WildS16 rows = 32;
constexpr std::size_t bitmap_bytes = 40 * 4 * rows;
constexpr std::int32_t noise_bytes = 2048;
constexpr std::array<std::uint32_t, 16> palette{};

/// A number from 0 to 65,535.
std::uint16_t next_random() {
    static std::uint32_t state = 1;
    state = state * 1664525 + 1013904223;
    return static_cast<std::uint16_t>(state >> 16U);
}

WildS16 below(std::uint16_t limit) {
    return static_cast<WildS16>(static_cast<std::uint32_t>(next_random()) * limit >> 16U);
}

/// Draws the same thing with both painters. The pixels and the mask are noise.
void draw_trial(WildPainter& blitter, WildPainter& processor, const WildU8* noise) {
    const WildPicture picture{.pixels = noise,
                              .mask = below(2) != 0 ? noise + noise_bytes / 2 : nullptr,
                              .glyphs = "AB",
                              .width = static_cast<WildU16>(1 + below(48)),
                              .height = static_cast<WildU16>(1 + below(12)),
                              .depth = static_cast<WildU16>(1 + below(5)),
                              .layout = below(2) != 0 ? WildU16{WILD_LAYOUT_PLANES} : WildU16{WILD_LAYOUT_INTERLEAVED}};
    const WildRect clip{below(24), below(6), static_cast<WildS16>(30 + below(60)),
                        static_cast<WildS16>(rows - below(6))};
    const long x = below(70) - 20;
    const long y = below(rows) - 6;
    const long slot = below(17) - 1;
    for (WildPainter* const painter : {&blitter, &processor}) {
        painter->clip = clip;
        wild_draw_picture(painter, &picture, 1, x, y);
        wild_draw_text(painter, &picture, "B A", y, x / 2, slot);
        wild_draw_text(painter, wild_small_font(), "Wild 500", x, y + 9, slot);
    }
}

} // namespace

std::int32_t amiga_main(std::int32_t /*bytes*/, const char* /*line*/) {
    const DisplayMemory chip(palette.size(), {.height = rows});
    const Memory noise(noise_bytes, Memory::Chip);
    const Memory expected(bitmap_bytes, Memory::Any);
    if (chip.get() == nullptr || noise.get() == nullptr || expected.get() == nullptr)
        return cannot_start;
    std::generate_n(noise.get(), noise_bytes, [] { return static_cast<WildU8>(next_random()); });

    Display display(chip, palette);
    WildPainter& blitter = display.painter();
    blitter.flags = WILD_WINDOW_GRAPHICS; // As within a window's draw hook.
    WildPainter processor{};
    processor.bitmap = blitter.bitmap;
    processor.bitmap.planes = expected.get();

    std::int32_t failures = 0;
    for (int trial = 0; trial < trials; ++trial) {
        draw_trial(blitter, processor, noise.get());
        const WildU8* const end = expected.get() + bitmap_bytes;
        if (std::mismatch<const WildU8*>(expected.get(), end, blitter.bitmap.planes).first != end)
            ++failures;
    }
    return failures;
}

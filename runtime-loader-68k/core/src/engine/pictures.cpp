// Pictures and text, drawn by the processor within the window that is being drawn.
#include "engine.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

constexpr Long own_colors = -1;

/// 8 bits of a row from any pixel on, which may be up to 7 before its start.
std::uint32_t bits_at(const std::uint8_t* row, Long pixel, Long width) {
    const Long byte = pixel >> 3;
    const std::uint32_t first = byte >= 0 ? row[byte] : 0;
    const std::uint32_t second = 8 * (byte + 1) < width ? row[byte + 1] : 0;
    return (first << 8U | second) >> (8 - (pixel & 7)) & 0xffU;
}

/// With a slot, the picture's mask or else its first plane is a stencil for that colour.
void draw_frame(WildPainter& painter, const WildPicture& picture, Long frame, Long x, Long y, Long slot) {
    const WildBitmap& bitmap = painter.bitmap;
    const Long left = std::max<Long>(x, painter.clip.left);
    const Long right = std::min<Long>(x + picture.width, painter.clip.right);
    const Word stride = word((picture.width + 15) / 16 * 2);
    const bool interleaved = picture.layout == format::layout_interleaved;
    const auto row_of = [&](const std::uint8_t* planes, Long depth, Long row, Long plane) {
        return planes + stride * (frame * depth * picture.height +
                                  (interleaved ? multiply(word(row), word(depth)) + plane
                                               : multiply(word(plane), word(picture.height)) + row));
    };
    for (Long row = std::max<Long>(painter.clip.top - y, 0);
         row < std::min<Long>(picture.height, painter.clip.bottom - y); ++row) {
        const std::uint8_t* const mask = picture.mask != nullptr
                                             ? row_of(picture.mask, interleaved ? picture.depth : 1, row, 0)
                                         : slot != own_colors ? row_of(picture.pixels, picture.depth, row, 0)
                                                              : nullptr;
        std::uint8_t* out =
            bitmap.planes + multiply(word(y + row), word(multiply(word(bitmap.depth), word(bitmap.width / 8))));
        for (Long plane = 0; plane < bitmap.depth; ++plane, out += bitmap.width / 8) {
            const std::uint8_t* const pixels = slot == own_colors && plane < picture.depth
                                                   ? row_of(picture.pixels, picture.depth, row, plane)
                                                   : nullptr;
            for (Long pixel = left & ~7; pixel < right; pixel += 8) {
                const std::uint32_t within =
                    0xffU >> std::max<Long>(left - pixel, 0) & 0xffU << std::max<Long>(pixel + 8 - right, 0);
                const std::uint32_t covered =
                    within & (mask != nullptr ? bits_at(mask, pixel - x, picture.width) : 0xffU);
                const std::uint32_t bits = pixels != nullptr ? bits_at(pixels, pixel - x, picture.width)
                                           : slot != own_colors && (slot >> plane & 1) != 0 ? 0xffU
                                                                                            : 0;
                out[pixel >> 3] = static_cast<std::uint8_t>((out[pixel >> 3] & ~covered) | (bits & covered));
            }
        }
    }
}

/// Of a UTF-8 character.
std::size_t length_of(const char* text) {
    std::size_t length = 1;
    while ((static_cast<std::uint8_t>(text[length]) & 0xc0U) == 0x80U)
        ++length;
    return length;
}

Long frame_of(const char* glyphs, const char* character) {
    const std::size_t length = length_of(character);
    for (Long frame = 0; glyphs != nullptr && *glyphs != '\0'; ++frame, glyphs += length_of(glyphs))
        if (*glyphs == *character && length_of(glyphs) == length &&
            std::mismatch(glyphs, glyphs + length, character).first == glyphs + length)
            return frame;
    return -1;
}

} // namespace
} // namespace wild::engine

using namespace wild;
using namespace wild::engine;

long wild_picture(const WildObject* texture, WildPicture* picture) {
    const auto* layout = value_of<std::uint8_t>(*texture, tag::Layout);
    if (layout == nullptr || *layout < format::layout_planes)
        return 0;
    *picture = {value_of<WildU8>(*texture, tag::Pixels),
                value_of<WildU8>(*texture, tag::Mask),
                value_of<char>(*texture, tag::Glyphs),
                *value_of<format::U16>(*texture, tag::Width),
                *value_of<format::U16>(*texture, tag::Height),
                *value_of<WildU8>(*texture, tag::Depth),
                *layout};
    return 1;
}

void wild_draw_picture(WildPainter* painter, const WildPicture* picture, long frame, long x, long y) {
    draw_frame(*painter, *picture, static_cast<Long>(frame), static_cast<Long>(x), static_cast<Long>(y), own_colors);
}

void wild_draw_text(WildPainter* painter, const WildPicture* font, const char* text, long x, long y, long slot) {
    for (; *text != '\0'; text += length_of(text), x += font->width)
        if (const Long frame = frame_of(font->glyphs, text); frame >= 0)
            draw_frame(*painter, *font, frame, static_cast<Long>(x), static_cast<Long>(y), static_cast<Long>(slot));
}

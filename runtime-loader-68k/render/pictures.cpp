// Draws pictures within the window that is being drawn. The blitter's painter draws them itself, and for any other
// the processor does.
#include "render/pictures.hpp"

#include "core/objects.hpp"

#include <algorithm>

namespace wild::engine {

const PainterExtras* painter_extras = nullptr;

namespace {

constexpr Long own_colors = PictureCut::own_colors;

PictureRows rows_of(const WildPicture& picture, const void* planes, Word depth, Long frame, Word row) {
    const Word stride = word((picture.width + 15) >> 4);
    const Word plane = word(multiply(stride, word(picture.height)));
    const bool is_interleaved = picture.layout == format::layout_interleaved;
    const Word to_row = is_interleaved ? word(multiply(stride, depth)) : stride;
    const Long start = multiply(plane, word(multiply(depth, word(frame)))) + multiply(row, to_row);
    return {static_cast<const format::U16*>(planes) + start, is_interleaved ? stride : plane, to_row};
}

/// Reads the 16 pixels of a picture's row that fall into one word of the bitmap.
struct Column {
    Long index; ///< Of the first of the two words that they are in. It is -1 left of the picture.
    Long shift;
    bool has_second;

    std::uint16_t operator()(const format::U16* row) const {
        const std::uint32_t first = index >= 0 ? std::uint32_t{row[index]} << 16U : 0U;
        const std::uint32_t second = has_second ? std::uint16_t{row[index + 1]} : 0U;
        return static_cast<std::uint16_t>((first | second) >> shift);
    }
};

/// Draws the pixels `within` one word of the bitmap, in each row of the target.
void draw_column(const WildBitmap& bitmap, const PictureCut& cut, const Column& bits_at, Long pixel,
                 std::uint16_t within) {
    const Word across = word(bitmap.width >> 4);
    const Long first_word = multiply(cut.target.top, word(multiply(word(bitmap.depth), across))) + (pixel >> 4);
    auto* out = reinterpret_cast<format::U16*>(bitmap.planes) + first_word;
    for (Word row = 0; row < cut.target.bottom - cut.target.top; ++row) {
        std::uint16_t covered = within;
        if (cut.mask.first != nullptr)
            covered &= bits_at(cut.mask.first + multiply(row, cut.mask.to_row));
        const format::U16* const source = cut.pixels.first + multiply(row, cut.pixels.to_row);
        for (Word plane = 0; plane < word(bitmap.depth); ++plane) {
            std::uint16_t bits = 0;
            if (cut.slot != own_colors)
                bits = (cut.slot >> plane & 1) != 0 ? UINT16_MAX : 0;
            else if (plane < cut.depth)
                bits = bits_at(source + multiply(plane, cut.pixels.to_plane));
            *out = static_cast<std::uint16_t>((*out & ~covered) | (bits & covered));
            out += across;
        }
    }
}

void draw_by_processor(const WildBitmap& bitmap, const PictureCut& cut) {
    const WildRect& target = cut.target;
    for (Long pixel = target.left & ~15; pixel < target.right; pixel += 16) {
        const Long column = pixel - target.left + cut.column;
        const Column bits_at{column >> 4, 16 - (column & 15), (column >> 4) + 1 < cut.row_words};
        const auto within = static_cast<std::uint16_t>(0xffffU >> std::max<Long>(target.left - pixel, 0) &
                                                       0xffffU << std::max<Long>(pixel + 16 - target.right, 0));
        draw_column(bitmap, cut, bits_at, pixel, within);
    }
}

} // namespace

PictureRows shape_of(const WildPicture& picture, Long frame, Word row) {
    const Word depth = word(picture.depth);
    if (picture.mask == nullptr)
        return rows_of(picture, picture.pixels, depth, frame, row);
    return rows_of(picture, picture.mask, picture.layout == format::layout_interleaved ? depth : Word{1}, frame, row);
}

void draw_frame(WildPainter& painter, const WildPicture& picture, const Placement& place) {
    const auto [frame, x, y, columns, slot] = place;
    const WildRect& clip = painter.clip;
    const Long left = std::max<Long>(x, clip.left);
    const Long right = std::min<Long>(x + columns, clip.right);
    const Long top = std::max<Long>(y, clip.top);
    const Long bottom = std::min<Long>(y + picture.height, clip.bottom);
    if (left >= right || top >= bottom)
        return;

    const Word depth = word(picture.depth);
    PictureCut cut{.target = {word(left), word(top), word(right), word(bottom)},
                   .column = word(left - x),
                   .row_words = word((picture.width + 15) >> 4),
                   .depth = depth,
                   .pixels = rows_of(picture, picture.pixels, depth, frame, word(top - y)),
                   .mask = {},
                   .slot = slot};
    if (picture.mask != nullptr || slot != own_colors)
        cut.mask = shape_of(picture, frame, word(top - y));

    const PainterExtras* const extras = extras_of(painter);
    if (extras != nullptr && extras->draw_picture(painter, cut))
        return;
    if (painter.finish != nullptr && painter.flags != 0)
        painter.finish(&painter);
    draw_by_processor(painter.bitmap, cut);
}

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
    draw_frame(*painter, *picture,
               {static_cast<Long>(frame), static_cast<Long>(x), static_cast<Long>(y), picture->width, own_colors});
}

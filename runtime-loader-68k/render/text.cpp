// Draws a line of text. In one colour and a small font, its glyphs are first put together in a strip, so that the line
// costs the painter one picture instead of one for each glyph.
#include "render/pictures.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

constexpr Long no_frame = -1;

/// Of a UTF-8 character.
std::size_t length_of(const char* text) {
    std::size_t length = 1;
    while ((static_cast<std::uint8_t>(text[length]) & 0xc0U) == 0x80U)
        ++length;
    return length;
}

/// Finds the frames of a font by their characters.
class GlyphIndex {
public:
    explicit GlyphIndex(const char* glyphs) : rest_(glyphs != nullptr ? glyphs : "") {
        // Up to the first glyph that is not ASCII, a byte is a frame.
        for (; static_cast<std::int8_t>(*rest_) > 0 && tabled_ != UINT8_MAX; ++rest_) {
            ++tabled_;
            std::uint8_t& entry = ascii_[static_cast<std::uint8_t>(*rest_)];
            if (entry == 0)
                entry = tabled_;
        }
    }

    /// A capital stands in for a small letter that the font lacks.
    Long frame_for(const char* character) const {
        const Long frame = find(character);
        if (frame != no_frame || *character < 'a' || *character > 'z')
            return frame;
        const std::array capital{static_cast<char>(*character - 'a' + 'A'), '\0'};
        return find(capital.data());
    }

private:
    [[gnu::always_inline]] Long find(const char* character) const {
        if (const auto code = static_cast<std::uint8_t>(*character); code < ascii_.size() && ascii_[code] != 0)
            return ascii_[code] - 1;
        return *rest_ != '\0' ? search_rest(character) : no_frame;
    }

    Long search_rest(const char* character) const {
        const char* const end = character + length_of(character);
        Long frame = tabled_;
        for (const char* glyph = rest_; *glyph != '\0'; glyph += length_of(glyph)) {
            if (std::mismatch(character, end, glyph).first == end)
                return frame;
            ++frame;
        }
        return no_frame;
    }

    alignas(2) std::array<std::uint8_t, 128> ascii_{}; ///< Each character's frame plus 1, or 0.
    std::uint8_t tabled_ = 0;
    const char* rest_; ///< The glyphs after those.
};

/// One bitplane that holds a run of glyphs.
class Strip {
public:
    static bool suits(const WildPicture& font) { return font.width <= 16 && font.height <= most_rows; }

    Strip(WildPainter& painter, const WildPicture& font, Long x, Long y, Long slot)
        : painter_(painter), x_(x), y_(y), slot_(slot), glyph_width_(word(font.width)), rows_(word(font.height)),
          row_words_(divide(word_count, std::max<Word>(rows_, 1))), first_glyph_(shape_of(font, 0, 0)),
          glyph_words_(word(static_cast<Long>(shape_of(font, 1, 0).first - first_glyph_.first))),
          glyph_bits_(static_cast<std::uint16_t>(0xffff0000U >> font.width)) {}

    /// With no_frame, this leaves a gap.
    void add(Long frame) {
        // A glyph may reach into the word after the one that it starts in.
        if ((column_ >> 4) + 1 >= row_words_)
            draw();
        if (frame != no_frame)
            add_glyph(first_glyph_.first + multiply(word(frame), glyph_words_));
        column_ = word(column_ + glyph_width_);
    }

    /// Draws the glyphs, and empties the strip.
    void draw() {
        const WildPicture picture{.pixels = reinterpret_cast<const WildU8*>(words_.data()),
                                  .mask = nullptr,
                                  .glyphs = nullptr,
                                  .width = static_cast<WildU16>(16 * row_words_),
                                  .height = static_cast<WildU16>(rows_),
                                  .depth = 1,
                                  .layout = WILD_LAYOUT_PLANES};
        draw_frame(painter_, picture, {.frame = 0, .x = x_, .y = y_, .columns = column_, .slot = slot_});
        x_ += column_;
        column_ = 0;
        words_ = {};
    }

private:
    static constexpr Word word_count = 128;
    static constexpr Word most_rows = 32;

    void add_glyph(const format::U16* glyph) {
        format::U16* out = &words_[static_cast<std::size_t>(column_ >> 4)];
        const int shift = 16 - (column_ & 15);
        for (Word row = rows_; row != 0; --row) {
            const std::uint32_t bits = static_cast<std::uint32_t>(*glyph & glyph_bits_) << shift;
            out[0] = static_cast<std::uint16_t>(out[0] | bits >> 16U);
            out[1] = static_cast<std::uint16_t>(bits);
            glyph += first_glyph_.to_row;
            out += row_words_;
        }
    }

    WildPainter& painter_;
    Long x_, y_, slot_;
    Word glyph_width_;
    Word rows_;
    Word row_words_;
    PictureRows first_glyph_;
    Word glyph_words_;         ///< From one glyph to the next.
    std::uint16_t glyph_bits_; ///< Those of a row's word that belong to the glyph.
    Word column_ = 0;
    std::array<format::U16, word_count> words_{};
};

} // namespace
} // namespace wild::engine

using namespace wild;
using namespace wild::engine;

void wild_draw_text(WildPainter* painter, const WildPicture* font, const char* text, long x, long y, long slot) {
    const GlyphIndex glyphs(font->glyphs);
    Placement place{0, static_cast<Long>(x), static_cast<Long>(y), font->width, static_cast<Long>(slot)};
    if (slot != PictureCut::own_colors && Strip::suits(*font)) {
        Strip strip(*painter, *font, place.x, place.y, place.slot);
        for (; *text != '\0'; text += length_of(text))
            strip.add(glyphs.frame_for(text));
        strip.draw();
        return;
    }
    for (; *text != '\0'; text += length_of(text)) {
        place.frame = glyphs.frame_for(text);
        if (place.frame != no_frame)
            draw_frame(*painter, *font, place);
        place.x += font->width;
    }
}

// Pictures and text by the blitter. Channel B shifts the picture into place, and channel A says which pixels of the
// bitmap get it. A is a row of ones as wide as the target, which is used for every row, or else a stencil that is made
// from that and the picture's mask.
#include "amiga/blitter.hpp"

#include <algorithm>

namespace wild::amiga {
namespace {

using engine::PictureCut;
using engine::PictureRows;

/// No Amiga has chip memory from here on, or any other memory below.
constexpr std::uintptr_t chip_memory_end = 0x200000;

constexpr std::uint16_t copy_by_a =
    use_a | use_b | use_c | use_d | (minterm::a & minterm::b) | (minterm::not_a & minterm::c);
constexpr std::uint16_t a_and_b = use_a | use_b | use_d | (minterm::a & minterm::b);

bool is_in_chip_memory(const void* address) {
    return reinterpret_cast<std::uintptr_t>(address) < chip_memory_end;
}

class PictureBlit {
public:
    PictureBlit(Blitter& blitter, const PictureCut& cut)
        : blitter_(blitter), cut_(cut), rows_(word(cut.target.bottom - cut.target.top)),
          source_word_(word(cut.column >> 4)), shift_(word((cut.target.left - cut.column) & 15)),
          // The blitter shifts to the right. To move a picture left within a word, it starts a word earlier.
          first_word_(word((cut.target.left - (cut.column & 15)) >> 4)),
          words_(word(((cut.target.right + 15) >> 4) - first_word_)) {}

    /// The blit must not start before the bitmap, and no two of its rows may share a word. The stencils' room must hold
    /// a mask and a copy of it.
    bool is_possible() const {
        const bool starts_in_bitmap = first_word_ >= 0 || cut_.target.top > 0;
        const bool can_read = cut_.slot != PictureCut::own_colors || is_in_chip_memory(cut_.pixels.first);
        const bool fits = 2 * stencil_bytes() <= blitter_.job.stencils_end - blitter_.stencils;
        const bool is_narrow = 2 * words_ <= blitter_.pitch() && words_ <= std::ssize(blitter_.row_mask);
        return starts_in_bitmap && can_read && fits && is_narrow;
    }

    void run() {
        chips_.wait_for_blitter();
        make_row_mask();
        const void* shape = blitter_.row_mask.data();
        Word shape_modulo = word(-2 * words_);
        if (cut_.mask.first != nullptr) {
            shape = make_stencil();
            shape_modulo = 0;
        }
        cut_planes(shape, shape_modulo);
        chips_.wait_for_blitter();
    }

private:
    Long stencil_bytes() const { return 2 * multiply(rows_, words_); }

    void make_row_mask() const {
        std::uint16_t* const mask = blitter_.row_mask.data();
        const WildRect& target = cut_.target;
        for (Word i = 0; i < words_; ++i)
            mask[i] = UINT16_MAX;
        const Long left_word = (target.left >> 4) - first_word_;
        if (left_word != 0)
            mask[0] = 0;
        mask[left_word] &= static_cast<std::uint16_t>(0xffffU >> (target.left & 15));
        mask[words_ - 1] &= static_cast<std::uint16_t>(0xffffU << (-target.right & 15));
    }

    /// Takes room from the stencils. The painter clears it again before it next paints polygons.
    std::uint8_t* take_stencil() const {
        std::uint8_t* const stencil = blitter_.job.next_stencil;
        blitter_.job.next_stencil += stencil_bytes();
        return stencil;
    }

    /// Copies a mask that the blitter cannot reach, such as that of the built-in font.
    PictureRows copy_to_chip_memory(const PictureRows& mask) const {
        auto* const first = reinterpret_cast<format::U16*>(take_stencil());
        const Word count = std::min(words_, word(cut_.row_words - source_word_));
        const format::U16* from = mask.first + source_word_;
        format::U16* to = first;
        for (Word row = 0; row < rows_; ++row) {
            for (Word i = 0; i < count; ++i)
                to[i] = from[i];
            from += mask.to_row;
            to += words_;
        }
        return {first - source_word_, 0, words_};
    }

    const void* make_stencil() const {
        if (2 * stencil_bytes() > blitter_.job.stencils_end - blitter_.job.next_stencil) {
            blitter_.clear_stencils();
            chips_.wait_for_blitter();
        }
        const PictureRows mask = is_in_chip_memory(cut_.mask.first) ? cut_.mask : copy_to_chip_memory(cut_.mask);
        std::uint8_t* const stencil = take_stencil();
        chips_.set_two(Bltcon0, std::uint32_t{a_and_b} << 16U | static_cast<std::uint32_t>(shift_) << 12U);
        chips_.set_two(Bltafwm, UINT32_MAX);
        chips_.set(Bltamod, -2 * words_);
        chips_.set(Bltbmod, 2 * (mask.to_row - words_));
        chips_.set(Bltdmod, 0);
        chips_.set(Bltapt, blitter_.row_mask.data());
        chips_.set(Bltbpt, mask.first + source_word_);
        chips_.set(Bltdpt, stencil);
        chips_.set(Bltsize, blit_size(rows_, words_));
        return stencil;
    }

    void cut_planes(const void* shape, Word shape_modulo) const {
        const Word row_bytes = blitter_.row_bytes();
        const Word pitch = blitter_.pitch();
        const std::int32_t size = blit_size(rows_, words_);
        const WildU8* target = blitter_.bitmap.planes + multiply(cut_.target.top, pitch) + 2 * first_word_;
        const format::U16* source = cut_.pixels.first + source_word_;
        const bool has_own_colors = cut_.slot == PictureCut::own_colors;
        // A bit for each plane that gets the picture's own pixels, or else the slot's ones.
        auto inked = static_cast<std::uint16_t>(has_own_colors ? (1 << cut_.depth) - 1 : cut_.slot);
        const std::uint16_t ink = has_own_colors ? copy_by_a : set_by_a;

        chips_.wait_for_blitter();
        chips_.set(Bltcon1, shift_ << 12);
        chips_.set_two(Bltafwm, UINT32_MAX);
        chips_.set(Bltamod, shape_modulo);
        chips_.set(Bltbmod, 2 * (cut_.pixels.to_row - words_));
        chips_.set(Bltcmod, pitch - 2 * words_);
        chips_.set(Bltdmod, pitch - 2 * words_);
        for (std::uint16_t planes = blitter_.bitmap.depth; planes != 0; --planes) {
            chips_.wait_for_blitter();
            chips_.set(Bltcon0, (inked & 1U) != 0 ? ink : clear_by_a);
            chips_.set(Bltapt, shape);
            chips_.set(Bltbpt, source);
            chips_.set(Bltcpt, target);
            chips_.set(Bltdpt, target);
            chips_.set(Bltsize, size);
            inked >>= 1U;
            target += row_bytes;
            source += cut_.pixels.to_plane;
        }
    }

    const Chips chips_;
    Blitter& blitter_;
    const PictureCut& cut_;
    Word rows_;
    Word source_word_;
    Word shift_;
    Word first_word_; ///< In the bitmap's rows.
    Word words_;
};

} // namespace

bool blit_picture(WildPainter& painter, const PictureCut& cut) {
    auto& blitter = static_cast<Blitter&>(painter);
    // The game owns the blitter only within wild_render, where the engine sets the flags.
    if (painter.flags == 0)
        return false;
    painter.finish(&painter);
    PictureBlit blit(blitter, cut);
    if (!blit.is_possible())
        return false;
    blit.run();
    return true;
}

} // namespace wild::amiga

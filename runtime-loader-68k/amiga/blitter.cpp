// Polygons by the blitter: outlines with one pixel on each row, and then its fill between them.
#include "hardware.hpp"

#include <wild/core/fixed.hpp>
#include <wild/core/format.hpp>

#include <wild_engine.h>

#include <algorithm>
#include <span>
#include <utility>

namespace wild::amiga {
namespace {

enum Minterm : std::uint16_t { Erase = 0x0a, Toggle = 0x4a, Paint = 0xfa };

/// The stencil has a word to the left of the screen, for the outline of what starts in its first column.
constexpr Word margin = 2;
constexpr Word most_rows = 1000;
constexpr WildRect nothing{INT16_MAX, INT16_MAX, 0, 0};

void include(WildRect& box, const WildRect& more) {
    box = {std::min(box.left, more.left), std::min(box.top, more.top), std::max(box.right, more.right),
           std::max(box.bottom, more.bottom)};
}

WildRect whole_words(const WildRect& box) {
    return {word(box.left & ~15), box.top, word((box.right + 15) & ~15), box.bottom};
}

WildRect common(const WildRect& a, const WildRect& b) {
    return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right), std::min(a.bottom, b.bottom)};
}

bool is_empty(const WildRect& box) {
    return box.left >= box.right || box.top >= box.bottom;
}

/// A line from its upper end, ready for the blitter.
struct Line {
    [[gnu::always_inline]] Line(WildSpot a, WildSpot b, Word shift, Word pitch, std::uint16_t mode) {
        if (a.y > b.y)
            std::swap(a, b);
        const bool leftwards = b.x < a.x;
        major = word(leftwards ? a.x - b.x : b.x - a.x);
        minor = word(b.y - a.y);
        std::uint32_t octant = leftwards ? 0x14 : 0x10;
        if (major <= minor) {
            std::swap(major, minor);
            octant = leftwards ? 0x08 : 0;
        }
        const Word x = word(a.x - shift);
        offset = multiply(word(a.y - shift), pitch) + word(x >> 3 & ~1);
        control = std::uint32_t{static_cast<std::uint16_t>(x << 12U | 0x0b00)} << 16U | octant | mode |
                  (word(2 * minor) < major ? 0x40U : 0);
    }

    /// The blitter writes a line's first pixel to `first`.
    [[gnu::always_inline]] void draw(const Chips& chips, std::uint32_t minterm, const WildU8* start,
                                     const void* first) const {
        chips.wait_for_blitter();
        chips.set_two(Bltcon0, control | minterm << 16U);
        chips.set(Bltbmod, 4 * minor);
        chips.set(Bltamod, 4 * (minor - major));
        chips.set(Bltaptl, 4 * minor - 2 * major);
        chips.set(Bltcpt, start);
        chips.set(Bltdpt, first);
        chips.set(Bltsize, major * 64 + 66);
    }

    Word major, minor;
    Long offset;
    std::uint32_t control;
};

struct Blitter : WildPainter {
    /// Within a convex sector, an edge is drawn once, in the planes where its two faces differ.
    struct Edge {
        WildSpot a, b;
        std::uint16_t planes;
        std::uint16_t listed;
        Edge* next;
    };

    Word row_bytes() const { return word(bitmap.width / 8); }
    Word pitch() const { return word(multiply(row_bytes(), word(bitmap.depth))); }
    WildU8* stencil() { return reinterpret_cast<WildU8*>(this + 1); }
    WildRect& used() { return used_by_buffer[bitmap.number & 7U]; }

    static void prepare_lines(const Chips& chips, Word pitch) {
        chips.wait_for_blitter();
        chips.set_two(Bltafwm, 0xffffffff);
        chips.set_two(Bltbdat, 0xffff8000);
        chips.set(Bltcmod, pitch);
        chips.set(Bltdmod, pitch);
    }

    /// Blits a box of whole words in all planes, with each channel on the same words.
    void blit_box(const WildRect& box, std::uint32_t control, std::uint32_t masks) const {
        const Chips chips;
        const Word bytes = word((box.right - box.left) >> 3);
        const bool descends = (control & 2U) != 0;
        const WildU8* start = bitmap.planes + multiply(box.top, pitch()) + (box.left >> 3);
        for (Word rows = word(multiply(word(box.bottom - box.top), word(bitmap.depth))); rows > 0;
             rows = word(rows - most_rows), start += multiply(most_rows, row_bytes())) {
            const Word now = std::min(rows, most_rows);
            const WildU8* const first = descends ? start + multiply(word(now - 1), row_bytes()) + bytes - 2 : start;
            chips.wait_for_blitter();
            chips.set_two(Bltcon0, control);
            chips.set_two(Bltafwm, masks);
            chips.set(Bltadat, control >> 24U == 1 ? 0 : -1);
            for (const Register modulo : {Bltamod, Bltcmod, Bltdmod})
                chips.set(modulo, row_bytes() - bytes);
            for (const Register pointer : {Bltapt, Bltcpt, Bltdpt})
                chips.set(pointer, first);
            chips.set(Bltsize, now * 64 + (bytes / 2 & 63));
        }
    }

    /// Only what has been drawn on needs it.
    void erase(const WildRect& window) {
        const WildRect box = common(whole_words(used()), window);
        if (is_empty(box))
            return;
        const std::uint32_t masks = (0xffffU >> (box.left & 15)) << 16U | (0xffffU << (-box.right & 15) & 0xffffU);
        blit_box(whole_words(box), masks == 0xffffffff ? 0x01000000 : (0x0300U | Erase) << 16U, masks);
        if (box.left <= used().left && box.top == used().top && box.right >= used().right &&
            box.bottom == used().bottom)
            used() = nothing;
    }

    [[gnu::noinline]] void toggle_edge(const WildSpot& a, const WildSpot& b, std::uint32_t planes) {
        if (a.y == b.y)
            return;
        const Chips chips;
        const Line line(a, b, 1, screen_pitch, 3);
        for (const WildU8* start = bitmap.planes + line.offset; planes != 0; planes >>= 1U, start += row_bytes())
            if ((planes & 1U) != 0)
                line.draw(chips, Toggle, start, &spare);
    }

    void add_to_convex(const WildPolygon& shape) {
        const auto* corner = reinterpret_cast<const format::Corner*>(shape.corners);
        const WildSpot* const end = shape.spots + shape.count;
        for (const WildSpot* spot = shape.spots; spot != end; ++spot) {
            const WildSpot& next = spot + 1 != end ? spot[1] : shape.spots[0];
            Edge* edge = corner != nullptr && corner->edge < edges.size() * format::index_scale
                             ? &edges[corner->edge / format::index_scale]
                         : loose_count < loose.size() ? &loose[loose_count++]
                                                      : nullptr;
            if (corner != nullptr)
                ++corner;
            if (edge == nullptr) {
                draw_listed();
                edge = &loose[loose_count++];
            }
            if (edge->listed == 0)
                listed = &(*edge = {*spot, next, 0, 1, listed});
            edge->planes ^= shape.slot;
        }
    }

    void draw_listed() {
        prepare_lines(Chips(), screen_pitch);
        WildRect box = convex_box;
        for (Edge* edge = std::exchange(listed, nullptr); edge != nullptr; edge = edge->next) {
            edge->listed = 0;
            edge->a.x = std::max<Word>(edge->a.x, 1);
            edge->b.x = std::max<Word>(edge->b.x, 1);
            include(box, {std::min(edge->a.x, edge->b.x), std::min(edge->a.y, edge->b.y),
                          std::max(edge->a.x, edge->b.x), std::max(edge->a.y, edge->b.y)});
            if (edge->planes != 0)
                toggle_edge(edge->a, edge->b, edge->planes);
        }
        convex_box = box;
        loose_count = 0;
    }

    /// Where nothing is drawn yet, a convex sector needs only its edges and one fill.
    void set_convex(const WildRect* box) {
        if (box != nullptr) {
            is_convex = (flags & WILD_WINDOW_WIREFRAME) == 0 && box->left > 0 &&
                        is_empty(common(whole_words({word(box->left - 1), box->top, box->right, box->bottom}), used()));
            convex_box = nothing;
            screen_pitch = pitch();
        } else if (std::exchange(is_convex, false)) {
            draw_listed();
            --convex_box.left;
            if (!is_empty(convex_box))
                blit_box(whole_words(convex_box), 0x09f00012, 0xffffffff);
            include(used(), convex_box);
        }
    }

    void outline(const WildPolygon& shape) {
        const Chips chips;
        const auto inside = [&](WildSpot spot) {
            return WildSpot{std::min(spot.x, word(clip.right - 1)), std::min(spot.y, word(clip.bottom - 1))};
        };
        prepare_lines(chips, pitch());
        WildSpot before = shape.spots[shape.count - 1];
        for (const WildSpot spot : std::span(shape.spots, shape.count)) {
            const Line line(inside(std::exchange(before, spot)), inside(spot), 0, pitch(), 1);
            const WildU8* start = bitmap.planes + line.offset;
            for (std::uint32_t plane = 0; plane < bitmap.depth; ++plane, start += row_bytes())
                line.draw(chips, (shape.slot >> plane & 1U) != 0 ? Paint : Erase, start, start);
        }
        include(used(), clip);
    }

    /// Makes the polygon in the stencil, cuts it into each plane, and erases the stencil.
    void fill(const WildPolygon& shape) {
        const Chips chips;
        const Word stencil_pitch = word(row_bytes() + margin);
        WildU8* const origin = stencil() + stencil_pitch + margin;
        prepare_lines(chips, stencil_pitch);
        WildRect box = nothing;
        WildSpot before = shape.spots[shape.count - 1];
        for (const WildSpot spot : std::span(shape.spots, shape.count)) {
            include(box, {spot.x, spot.y, spot.x, spot.y});
            if (spot.y != before.y) {
                const Line line(before, spot, 1, stencil_pitch, 3);
                line.draw(chips, Toggle, origin + line.offset, &spare);
            }
            before = spot;
        }
        if (is_empty(box))
            return; // any outline has cancelled itself
        include(used(), box);
        const Word rows = word(box.bottom - box.top);
        const Word outer = word((box.left - 1) >> 3 & ~1);
        const Word left = word(box.left >> 3 & ~1);
        const Word right = word((box.right + 15) >> 3 & ~1);
        const WildU8* const first = origin + multiply(box.top, stencil_pitch) + left;
        const WildU8* const last = origin + multiply(word(box.bottom - 1), stencil_pitch) + right - 2;
        chips.wait_for_blitter();
        chips.set_two(Bltcon0, 0x09f00012);
        chips.set(Bltamod, stencil_pitch - (right - outer));
        chips.set(Bltdmod, stencil_pitch - (right - outer));
        chips.set(Bltapt, last);
        chips.set(Bltdpt, last);
        chips.set(Bltsize, rows * 64 + (right - outer) / 2);

        const Word size = word(rows * 64 + (right - left) / 2);
        const Word stencil_modulo = word(stencil_pitch - (right - left));
        const Word screen_modulo = word(pitch() - (right - left));
        const WildU8* screen = bitmap.planes + multiply(box.top, pitch()) + left;
        chips.wait_for_blitter();
        chips.set(Bltamod, stencil_modulo);
        chips.set(Bltcmod, screen_modulo);
        chips.set(Bltdmod, screen_modulo);
        for (std::uint32_t planes = shape.slot | 1U << bitmap.depth; planes != 1;
             planes >>= 1U, screen += row_bytes()) {
            chips.set_two(Bltcon0, (planes & 1U) != 0 ? (0x0b00U | Paint) << 16U : (0x0b00U | Erase) << 16U);
            chips.set(Bltapt, first);
            chips.set(Bltcpt, screen);
            chips.set(Bltdpt, screen);
            chips.set(Bltsize, size);
            chips.wait_for_blitter();
        }
        chips.set_two(Bltcon0, 0x01000000);
        chips.set(Bltdmod, stencil_modulo);
        chips.set(Bltdpt, first);
        chips.set(Bltsize, size);
    }

    std::array<WildRect, 8> used_by_buffer;
    WildRect convex_box;
    bool is_convex;
    Word screen_pitch;
    std::uint16_t spare;
    std::uint16_t loose_count;
    Edge* listed;
    std::array<Edge, 256> edges; ///< By their numbers.
    std::array<Edge, 32> loose;  ///< Those that are clipped, or have higher numbers.
};

} // namespace
} // namespace wild::amiga

using namespace wild;
using namespace wild::amiga;

long wild_blitter_size(long width, long height) {
    return static_cast<long>(sizeof(Blitter)) + multiply(word(width / 8 + margin), word(height + 1));
}

WildPainter* wild_blitter(void* chip_block, long width, long height) {
    auto& blitter = *static_cast<Blitter*>(chip_block);
    for (WildRect& used : blitter.used_by_buffer)
        used = {0, 0, word(width), word(height)};
    blitter.clear = [](WildPainter* self, const WildRect* rect) { static_cast<Blitter*>(self)->erase(*rect); };
    blitter.convex = [](WildPainter* self, const WildRect* box) { static_cast<Blitter*>(self)->set_convex(box); };
    blitter.polygon = [](WildPainter* painter, const WildPolygon* polygon) {
        auto& self = *static_cast<Blitter*>(painter);
        self.is_convex                              ? self.add_to_convex(*polygon)
        : (self.flags & WILD_WINDOW_WIREFRAME) != 0 ? self.outline(*polygon)
                                                    : self.fill(*polygon);
    };
    blitter.finish = [](WildPainter* self) {
        Chips().wait_for_blitter();
        if (self->flags != 0) // a window is about to draw in its own way
            include(static_cast<Blitter*>(self)->used(), self->clip);
    };
    return &blitter;
}

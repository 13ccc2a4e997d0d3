// A painter that paints nothing, and counts what the blitter would have to do.
#pragma once

#include "analyse/estimate/work.hpp"
#include "analyse/preview/viewing.hpp"

#include <wild_rects.hpp>

namespace wild {

class PaintCounter : public WildPainter {
public:
    explicit PaintCounter(Viewing& viewing);

    /// The work of painting all the polygons that it has been given, apart from clearing.
    Counts count_blits();

    /// After count_blits(), the words of the bitmap and of the painter's own memory that must be cleared.
    double cleared_words() const { return cleared_words_; }

private:
    struct Queued {
        ObjectIndex object;
        std::uint8_t slot;
        WildRect box = no_rect;
        int sides = 0;
        int side_pixels = 0;
        std::vector<PixelSpan> spans{};
    };

    void enqueue(const WildDrawing& drawing);
    /// Counts the base layer if there is one, and takes it out of the queue. Returns the planes that it paints.
    unsigned count_base_layer();
    /// The words that filling one plane of the base layer takes.
    static int words_in_bands(std::span<const Queued> base, const WildRect& box, unsigned plane);

    Viewing& viewing_;
    std::vector<Queued> queue_;
    std::size_t base_size_ = 0; ///< The polygons of the furthest drawing, if that is convex.
    Counts counts_;
    double cleared_words_ = 0;
};

} // namespace wild

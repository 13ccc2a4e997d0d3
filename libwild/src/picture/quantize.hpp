// Choosing a palette, and matching colours to one.
#pragma once

#include "picture/picture.hpp"

#include <map>

namespace wild {

/// How much each colour matters.
using Histogram = std::map<Rgb, double>;

/// At most `size` colours, and no more than the histogram needs. Slots that a lock skips are filled first.
std::vector<Rgb> choose_palette(const Histogram& wanted, const std::map<std::size_t, Rgb>& locks, std::size_t size,
                                bool twelve_bits);

class Matcher {
public:
    explicit Matcher(std::span<const Rgb> palette);

    std::uint8_t nearest(Rgb color) const;

    /// Sets the picture's slots; a clear pixel gets 0. Dithering is Floyd and Steinberg's, within each frame.
    void match(Picture& picture, std::size_t frame_height, bool dither) const;

private:
    std::span<const Rgb> palette_;
    std::vector<Lab> places_;
};

} // namespace wild

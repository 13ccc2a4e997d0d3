// Colour quantization: choosing a palette (quantize.cpp), and matching colours and pictures to one (match.cpp).
#pragma once

#include "picture/picture.hpp"

#include <map>

namespace wild {

/// The colours that a scene uses, each with a weight that says how much it matters.
using Histogram = std::map<Rgb, double>;

/// Chooses a palette of at most `size` colours for a histogram, and fewer if fewer are enough.
///
/// `locks` gives the slots whose colours are fixed, of which there must be at least one. The chosen colours fill the
/// other slots from the lowest up, from dark to light. With `twelve_bits`, they have four bits for each channel, as on
/// an Amiga 500.
std::vector<Rgb> choose_palette(const Histogram& wanted, const std::map<std::size_t, Rgb>& locks, std::size_t size,
                                bool twelve_bits);

/// Finds the slots of a palette that look most like given colours.
class PaletteMatcher {
public:
    /// The palette is not copied, so it must outlive the matcher.
    explicit PaletteMatcher(std::span<const Rgb> palette);

    /// The slot that is nearest to a colour. Of equally near slots, it is the lowest.
    std::uint8_t nearest(Rgb color) const;

    /// Sets the slot of each pixel of a picture. A transparent pixel gets slot 0. The picture may be a stack of frames,
    /// and dithering then starts afresh in each frame.
    void match(Picture& picture, std::size_t frame_height, bool dither) const;

private:
    std::span<const Rgb> palette_;
    std::vector<Lab> positions_; ///< Of each slot's colour, in weighted Oklab.
};

} // namespace wild

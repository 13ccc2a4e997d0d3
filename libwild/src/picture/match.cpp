// Matches colours to a palette by a linear nearest-neighbour search in Oklab. A picture can also be dithered by
// Floyd-Steinberg error diffusion, which passes each pixel's error on to the neighbours that are not yet matched.
#include "picture/quantize.hpp"
#include "picture/weighted_lab.hpp"

#include <algorithm>
#include <limits>
#include <unordered_map>

namespace wild {
namespace {

/// Remembers a matcher's answers, because a picture repeats its colours many times.
class SlotCache {
public:
    explicit SlotCache(const PaletteMatcher& matcher) : matcher_(matcher) {}

    std::uint8_t nearest(Rgb color) {
        const auto [entry, is_new] = slots_.try_emplace(color);
        if (is_new)
            entry->second = matcher_.nearest(color);
        return entry->second;
    }

private:
    const PaletteMatcher& matcher_;
    std::unordered_map<Rgb, std::uint8_t> slots_;
};

/// The errors, in sRGB channels, that have been passed to the pixels of the current row and of the next.
class DiffusedErrors {
public:
    explicit DiffusedErrors(std::size_t width) : this_row_(width + 2 * margin, glm::dvec3(0)), next_row_(this_row_) {}

    const glm::dvec3& at(std::size_t x) const { return this_row_[x + margin]; }

    /// Shares out the error of the pixel in column x by Floyd and Steinberg's weights.
    void spread(std::size_t x, const glm::dvec3& error) {
        const std::size_t column = x + margin;
        const glm::dvec3 sixteenth = error / 16.0;
        this_row_[column + 1] += 7.0 * sixteenth;
        next_row_[column - 1] += 3.0 * sixteenth;
        next_row_[column] += 5.0 * sixteenth;
        next_row_[column + 1] += sixteenth;
    }

    void move_to_next_row() {
        this_row_.swap(next_row_);
        std::ranges::fill(next_row_, glm::dvec3(0));
    }

    void discard_this_row() { std::ranges::fill(this_row_, glm::dvec3(0)); }

private:
    /// A spare column at each end takes the errors that fall outside the picture.
    static constexpr std::size_t margin = 1;

    std::vector<glm::dvec3> this_row_;
    std::vector<glm::dvec3> next_row_;
};

void match_plainly(Picture& picture, SlotCache& cache) {
    for (std::size_t i = 0; i < picture.pixels.size(); ++i) {
        if (is_opaque(picture.pixels[i]))
            picture.slots[i] = cache.nearest(picture.pixels[i]);
    }
}

void match_with_dithering(Picture& picture, std::size_t frame_height, std::span<const Rgb> palette, SlotCache& cache) {
    DiffusedErrors errors(picture.width);
    for (std::size_t y = 0; y < picture.height; ++y) {
        const bool starts_frame = y % frame_height == 0;
        if (starts_frame)
            errors.discard_this_row();
        for (std::size_t x = 0; x < picture.width; ++x) {
            const std::size_t i = y * picture.width + x;
            if (!is_opaque(picture.pixels[i]))
                continue;
            const Rgb wanted = from_channels(channels_of(picture.pixels[i]) + errors.at(x));
            const std::uint8_t slot = cache.nearest(wanted);
            picture.slots[i] = slot;
            errors.spread(x, channels_of(wanted) - channels_of(palette[slot]));
        }
        errors.move_to_next_row();
    }
}

} // namespace

PaletteMatcher::PaletteMatcher(std::span<const Rgb> palette) : palette_(palette) {
    for (const Rgb color : palette)
        positions_.push_back(to_weighted_lab(color));
}

std::uint8_t PaletteMatcher::nearest(Rgb color) const {
    const Lab position = to_weighted_lab(color);
    std::size_t best_slot = 0;
    double least_distance = std::numeric_limits<double>::infinity();
    for (std::size_t slot = 0; slot < positions_.size(); ++slot) {
        const double distance = distance_squared(positions_[slot], position);
        if (distance < least_distance) {
            best_slot = slot;
            least_distance = distance;
        }
    }
    return static_cast<std::uint8_t>(best_slot);
}

void PaletteMatcher::match(Picture& picture, std::size_t frame_height, bool dither) const {
    picture.slots.assign(picture.pixels.size(), 0);
    SlotCache cache(*this);
    if (dither)
        match_with_dithering(picture, frame_height, palette_, cache);
    else
        match_plainly(picture, cache);
}

} // namespace wild

// Finds the row of a window's horizon, and lays the sky's shades out above it.
#include "amiga/sky.hpp"

#include "core/frames.hpp"
#include "render/view.hpp"

#include <algorithm>

namespace wild::amiga {
namespace {

/// The sky's shades reach half a focal length above the horizon, which is about 27 degrees.
constexpr int shades_in_focal_length = 2 * sky_shades;

/// Further from the window's middle than this, all is sky or all is ground.
constexpr Word furthest_horizon = 0x2000;

std::uint16_t blend(std::uint32_t from, std::uint32_t to, Word step) {
    std::uint32_t color = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        const auto channel = [=](std::uint32_t whole) { return word(static_cast<Long>(whole >> shift & 0xffU)); };
        const Word change = divide(multiply(word(channel(to) - channel(from)), step), sky_shades - 1);
        color |= static_cast<std::uint32_t>(channel(from) + change) << shift;
    }
    return to_12_bits(color);
}

/// How many rows below the window's middle its middle column meets the horizon.
Word horizon_offset(const engine::Axes& camera, Word focal_length) {
    const Long rise = multiply(word(-camera[2][1]), focal_length);
    const Word upright = camera[1][1];
    if (magnitude(rise) >= multiply(upright, furthest_horizon))
        return rise > 0 ? furthest_horizon : word(-furthest_horizon);
    return divide(rise, upright);
}

} // namespace

void Sky::set(const WildWindow* window, std::uint32_t zenith, std::uint32_t horizon, std::uint32_t ground,
              std::uint32_t background) {
    window_ = window;
    for (std::size_t i = 0; i < sky_shades; ++i)
        shades_[i] = blend(zenith, horizon, word(static_cast<Long>(i)));
    ground_ = to_12_bits(ground);
    background_ = to_12_bits(background);
}

std::span<const Band> Sky::bands(const Raster& raster, bool has_doubled_rows) {
    if (window_ == nullptr || window_->camera == nullptr || (window_->flags & WILD_WINDOW_HIDDEN) != 0)
        return {};
    const WildRect& rect = window_->rect;
    const Word focal_length = word(engine::focal_length_of(*window_) >> (has_doubled_rows ? 1 : 0));
    const Long horizon =
        ((rect.top + rect.bottom) >> 1) + horizon_offset(engine::world_pose(*window_->camera).axes, focal_length);
    const Long top = std::clamp<Long>(rect.top, 0, raster.height);
    const Long bottom = std::clamp<Long>(rect.bottom, top, raster.height);

    Band* end = bands_.data();
    const auto add = [&](Long row, std::uint16_t color) {
        const Word line = raster.line_of(word(std::clamp(row, top, bottom)));
        if (end != bands_.data() && end[-1].line == line)
            --end;
        *end++ = {line, color};
    };
    add(top, shades_[0]);
    for (std::size_t i = 1; i < sky_shades; ++i) {
        const Word above = word(static_cast<Long>(sky_shades - i));
        add(horizon - multiply(above, focal_length) / shades_in_focal_length, shades_[i]);
    }
    add(horizon, ground_);
    add(bottom, background_);
    return {bands_.data(), end};
}

} // namespace wild::amiga

// Converts DXF colours to RGB. Most are given by the AutoCAD Color Index, a fixed palette of 255 entries that is
// regular enough to be computed: 9 standard colours, then 24 hues with 10 shades each, then 6 greys.
#include "import/dxf_color.hpp"

#include "picture/color.hpp"

#include <array>

namespace wild {
namespace {

constexpr int first_hue_index = 10;
constexpr int first_grey_index = 250;
constexpr int last_grey_index = 255;

Rgb standard_dxf_color(int index) {
    constexpr std::array<Rgb, first_hue_index> colors{
        0x000000, // Index 0 is not a colour.
        0xff0000, // Red
        0xffff00, // Yellow
        0x00ff00, // Green
        0x00ffff, // Cyan
        0x0000ff, // Blue
        0xff00ff, // Magenta
        0xffffff, // White
        0x808080, // Dark grey
        0xc0c0c0, // Light grey
    };
    return colors.at(static_cast<std::size_t>(index));
}

/// The greys rise in equal steps to white.
Rgb grey_dxf_color(int index) {
    constexpr double darkest = 0.2;
    constexpr double step = 0.16;
    const int level = std::min(index, last_grey_index) - first_grey_index;
    return from_channels(glm::dvec3(darkest + step * level));
}

/// Converts from HSV at full saturation and value. The hue is in sixths of a turn, starting from red.
glm::dvec3 channels_of_hue(double hue) {
    // Each channel is the same trapezoidal wave, at a different phase.
    const glm::dvec3 phase = glm::mod(hue + glm::dvec3(0, 4, 2), 6.0);
    return glm::clamp(glm::abs(phase - 3.0) - 1.0, 0.0, 1.0);
}

/// Each hue comes in five brightnesses, and each of those is followed by a pale version that is half white.
Rgb hue_dxf_color(int index) {
    constexpr int shades_per_hue = 10;
    constexpr double hues_per_sixth = 4;
    constexpr std::array brightnesses{1.0, 0.8, 0.6, 0.5, 0.3};
    const int hue = (index - first_hue_index) / shades_per_hue;
    const auto shade = static_cast<std::size_t>(index % shades_per_hue);

    glm::dvec3 channels = channels_of_hue(hue / hues_per_sixth);
    const bool is_pale = shade % 2 != 0;
    if (is_pale)
        channels = (channels + 1.0) / 2.0;
    return from_channels(channels * brightnesses.at(shade / 2));
}

} // namespace

std::optional<Rgb> stated_dxf_color(const DxfRecord& record) {
    constexpr Rgb rgb_mask = 0xffffff;
    if (record.has(dxf_code::true_color))
        return static_cast<Rgb>(record.integer(dxf_code::true_color)) & rgb_mask;

    // A layer that is switched off has its index negated.
    const int index = std::abs(record.integer(dxf_code::color_index));
    if (index == dxf_color_by_block)
        return std::nullopt;
    if (index < first_hue_index)
        return standard_dxf_color(index);
    if (index < first_grey_index)
        return hue_dxf_color(index);
    return grey_dxf_color(index);
}

} // namespace wild

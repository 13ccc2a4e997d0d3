// Converts colours with the transfer function of the sRGB standard, and with the two matrices that define Oklab. Oklab
// takes linear RGB to the responses of the eye's three kinds of cone (LMS), takes their cube roots, and mixes those.
#include "picture/color.hpp"

#include "picture/packed.hpp"

#include <glm/common.hpp>
#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace wild {
namespace {

// glm takes a matrix column by column, so each line here is a column.
const glm::dmat3 linear_to_lms(0.4122214708, 0.2119034982, 0.0883024619, //
                               0.5363325363, 0.6806995451, 0.2817188376, //
                               0.0514459929, 0.1073969566, 0.6299787005);
const glm::dmat3 lms_roots_to_lab(0.2104542553, 1.9779984951, 0.0259040371,  //
                                  0.7936177850, -2.4285922050, 0.7827717662, //
                                  -0.0040720468, 0.4505937099, -0.8086757660);

// The sRGB transfer function is a straight line near black, called the toe, and a power curve above that.
constexpr double toe_slope = 12.92;
constexpr double toe_end_encoded = 0.04045;
constexpr double toe_end_linear = 0.0031308;
constexpr double curve_exponent = 2.4;
constexpr double curve_scale = 1.055;
constexpr double curve_offset = 0.055;

/// The byte for a channel at full brightness.
constexpr double full_channel = 255;

double decode_gamma(double encoded) {
    if (encoded <= toe_end_encoded)
        return encoded / toe_slope;
    return std::pow((encoded + curve_offset) / curve_scale, curve_exponent);
}

double encode_gamma(double linear) {
    if (linear <= toe_end_linear)
        return linear * toe_slope;
    return curve_scale * std::pow(linear, 1 / curve_exponent) - curve_offset;
}

/// The linear value for each byte that a channel can hold.
std::array<double, 256> make_gamma_table() {
    std::array<double, 256> table{};
    for (std::size_t byte = 0; byte < table.size(); ++byte)
        table[byte] = decode_gamma(static_cast<double>(byte) / full_channel);
    return table;
}

/// Rounds a channel to a byte. A negative value, or NaN, becomes 0.
std::uint32_t channel_to_byte(double channel) {
    if (channel > 0)
        return static_cast<std::uint32_t>(std::round(std::min(channel, 1.0) * full_channel));
    return 0;
}

} // namespace

glm::dvec3 channels_of(Rgb color) {
    return glm::dvec3(red_of(color), green_of(color), blue_of(color)) / full_channel;
}

Rgb from_channels(const glm::dvec3& channels) {
    return pack_rgb(channel_to_byte(channels.r), channel_to_byte(channels.g), channel_to_byte(channels.b));
}

Linear to_linear(const glm::dvec3& channels) {
    return {decode_gamma(channels.r), decode_gamma(channels.g), decode_gamma(channels.b)};
}

Linear to_linear(Rgb color) {
    static const auto table = make_gamma_table();
    return {table[red_of(color)], table[green_of(color)], table[blue_of(color)]};
}

Rgb from_linear(const Linear& light) {
    return from_channels({encode_gamma(light.r), encode_gamma(light.g), encode_gamma(light.b)});
}

Lab to_lab(Rgb color) {
    const glm::dvec3 lms = linear_to_lms * to_linear(color);
    const glm::dvec3 roots(std::cbrt(lms.x), std::cbrt(lms.y), std::cbrt(lms.z));
    return lms_roots_to_lab * roots;
}

Rgb from_lab(const Lab& color) {
    const glm::dvec3 roots = glm::inverse(lms_roots_to_lab) * color;
    const glm::dvec3 lms = roots * roots * roots;
    return from_linear(glm::inverse(linear_to_lms) * lms);
}

} // namespace wild

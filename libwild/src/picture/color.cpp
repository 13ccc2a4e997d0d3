#include "picture/color.hpp"

#include <glm/common.hpp>
#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include <cmath>

namespace wild {
namespace {

// Each line is a column.
const glm::dmat3 to_cones(0.4122214708, 0.2119034982, 0.0883024619, //
                          0.5363325363, 0.6806995451, 0.2817188376, //
                          0.0514459929, 0.1073969566, 0.6299787005);
const glm::dmat3 from_cones(0.2104542553, 1.9779984951, 0.0259040371,  //
                            0.7936177850, -2.4285922050, 0.7827717662, //
                            -0.0040720468, 0.4505937099, -0.8086757660);

template <class Change>
glm::dvec3 each_of(const glm::dvec3& values, const Change& change) {
    return {change(values.x), change(values.y), change(values.z)};
}

double linear_of(double value) {
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
}

} // namespace

glm::dvec3 channels_of(Rgb color) {
    return glm::dvec3(color >> 16U & 0xffU, color >> 8U & 0xffU, color & 0xffU) / 255.0;
}

Rgb from_channels(const glm::dvec3& channels) {
    const glm::uvec3 bytes(
        each_of(channels, [](double value) { return value > 0 ? std::round(std::min(value, 1.0) * 255) : 0; }));
    return bytes.r << 16U | bytes.g << 8U | bytes.b;
}

Linear to_linear(const glm::dvec3& channels) {
    return each_of(channels, linear_of);
}

Linear to_linear(Rgb color) {
    static const auto table = [] {
        std::array<double, 256> values{};
        for (std::size_t i = 0; i < values.size(); ++i)
            values[i] = linear_of(static_cast<double>(i) / 255);
        return values;
    }();
    return {table[color >> 16U & 0xffU], table[color >> 8U & 0xffU], table[color & 0xffU]};
}

Rgb from_linear(const Linear& light) {
    return from_channels(each_of(light, [](double value) {
        return value <= 0.0031308 ? value * 12.92 : 1.055 * std::pow(value, 1 / 2.4) - 0.055;
    }));
}

Lab to_lab(Rgb color) {
    return from_cones * each_of(to_cones * to_linear(color), [](double value) { return std::cbrt(value); });
}

Rgb from_lab(const Lab& color) {
    const glm::dvec3 roots = glm::inverse(from_cones) * color;
    return from_linear(glm::inverse(to_cones) * (roots * roots * roots));
}

} // namespace wild

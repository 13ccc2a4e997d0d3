// Makes blank and placeholder pictures, and samples pictures. The mean colour of a polygon is estimated by point
// sampling on a regular grid in each triangle of a fan.
#include "picture/picture.hpp"

#include "picture/packed.hpp"

#include <wild/problem.hpp>

#include <fmt/core.h>
#include <glm/common.hpp>

#include <bitset>
#include <cmath>

namespace wild {
namespace {

/// The row or column at a coordinate, in a picture that repeats every `size` pixels. An absurd coordinate, or NaN,
/// gives 0.
std::size_t wrap_coordinate(double coordinate, std::uint32_t size) {
    constexpr double largest_coordinate = 1e9;
    if (std::abs(coordinate) < largest_coordinate)
        return static_cast<std::size_t>(glm::mod(std::floor(coordinate), static_cast<double>(size)));
    return 0;
}

} // namespace

std::uint32_t Picture::at(const glm::dvec2& position) const {
    const std::size_t x = wrap_coordinate(position.x, width);
    const std::size_t y = wrap_coordinate(position.y, height);
    return pixels[y * width + x];
}

Picture blank_picture(std::size_t width, std::size_t height) {
    constexpr std::size_t most_pixels = std::size_t{8192} * 8192;
    if (std::min(width, height) == 0 || std::max(width, height) > UINT16_MAX || width * height > most_pixels)
        throw Problem(fmt::format("{} by {} pixels are outside the limits of 1 to 65535 a side and {} in all", width,
                                  height, most_pixels));
    return {.width = static_cast<std::uint32_t>(width),
            .height = static_cast<std::uint32_t>(height),
            .pixels = std::vector<std::uint32_t>(width * height)};
}

Picture placeholder_picture(std::uint32_t width, std::uint32_t height) {
    constexpr std::uint32_t square_size = 32;
    constexpr std::uint32_t default_size = 2 * square_size;
    constexpr std::uint32_t light_grey = 0xffdddddd;
    constexpr std::uint32_t dark_grey = 0xff999999;
    if (width == 0)
        width = default_size;
    if (height == 0)
        height = default_size;

    Picture picture = blank_picture(width, height);
    for (std::size_t y = 0; y < height; ++y) {
        for (std::size_t x = 0; x < width; ++x) {
            const bool is_light = (x / square_size + y / square_size) % 2 == 0;
            picture.pixels[y * width + x] = is_light ? light_grey : dark_grey;
        }
    }
    return picture;
}

std::vector<Rgb> placeholder_palette() {
    constexpr std::uint32_t step = 0x11; // Sixteen levels go from black to white.
    std::vector<Rgb> greys;
    for (std::uint32_t level = 0; level <= UINT8_MAX; level += step)
        greys.push_back(pack_rgb(level, level, level));
    return greys;
}

Linear mean_color(const Picture& picture, std::span<const glm::dvec2> polygon) {
    // Each triangle is divided into a grid of small triangles, which are sampled at their centroids.
    constexpr int grid_size = 8;
    constexpr double centroid_offset = 1.0 / 3;
    // A polygon that has no area still gets the colour that it lies on.
    constexpr double least_weight = 1e-9;

    Linear sum(0);
    double total_weight = 0;
    for (std::size_t i = 2; i < polygon.size(); ++i) {
        const glm::dvec2 u = polygon[i - 1] - polygon[0];
        const glm::dvec2 v = polygon[i] - polygon[0];
        const double twice_area = std::abs(u.x * v.y - u.y * v.x);
        const double weight = twice_area + least_weight;
        for (int along_u = 0; along_u < grid_size; ++along_u) {
            for (int along_v = 0; along_u + along_v < grid_size; ++along_v) {
                const glm::dvec2 offset = u * (along_u + centroid_offset) + v * (along_v + centroid_offset);
                const glm::dvec2 position = polygon[0] + offset / double{grid_size};
                sum += weight * to_linear(picture.at(position));
                total_weight += weight;
            }
        }
    }
    return sum / total_weight;
}

bool has_alpha_by_slot(const Picture& picture) {
    std::bitset<palette_slot_limit> opaque_slots;
    std::bitset<palette_slot_limit> transparent_slots;
    for (std::size_t i = 0; i < picture.slots.size(); ++i) {
        if (is_opaque(picture.pixels[i]))
            opaque_slots.set(picture.slots[i]);
        else
            transparent_slots.set(picture.slots[i]);
    }
    return (opaque_slots & transparent_slots).none();
}

} // namespace wild

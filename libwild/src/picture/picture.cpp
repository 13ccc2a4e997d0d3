#include "picture.hpp"

#include "../base/problem.hpp"

#include <glm/common.hpp>

#include <cmath>

namespace wild {

Picture read_chu24(ByteSpan bytes, std::uint32_t width, std::uint32_t height) {
    const auto pixels = records<format::U32>(bytes);
    const auto count = static_cast<std::uint32_t>(pixels.size());
    if (width == 0)
        width = height != 0 ? count / height : static_cast<std::uint32_t>(std::sqrt(count));
    if (height == 0 && width != 0)
        height = count / width;
    if (count == 0 || std::size_t{width} * height * sizeof(format::U32) != bytes.size())
        throw Problem(fmt::format("the file has {} bytes, but {} by {} pixels of 4 bytes take {}", bytes.size(), width,
                                  height, std::size_t{width} * height * sizeof(format::U32)),
                      "give the picture's width and height");
    return {width, height, {pixels.begin(), pixels.end()}};
}

std::vector<Rgb> read_pal(ByteSpan bytes) {
    const auto entries = records<format::U32>(bytes);
    if (entries.empty() || entries.size() > 256 || entries.size_bytes() != bytes.size())
        throw Problem(fmt::format("the file has {} bytes, but a palette is 1 to 256 colours of 4 bytes", bytes.size()));
    std::vector<Rgb> colors;
    for (const std::uint32_t entry : entries)
        colors.push_back(entry & 0xffffffU);
    return colors;
}

Picture placeholder_picture(std::uint32_t width, std::uint32_t height) {
    constexpr std::uint32_t square = 32;
    Picture picture{width != 0 ? width : 2 * square, height != 0 ? height : 2 * square};
    if (std::size_t{picture.width} * picture.height * sizeof(format::U32) > format::max_image)
        throw Problem(fmt::format("{} by {} pixels are over the limit of 16 MiB for an image", width, height));
    for (std::uint32_t y = 0; y < picture.height; ++y)
        for (std::uint32_t x = 0; x < picture.width; ++x)
            picture.pixels.push_back((x / square + y / square) % 2 == 0 ? 0xffdddddd : 0xff999999);
    return picture;
}

std::vector<Rgb> placeholder_palette() {
    std::vector<Rgb> greys;
    for (Rgb level = 0; level < 16; ++level)
        greys.push_back(level * 0x111111);
    return greys;
}

Rgb mean_color(const Picture& picture, std::span<const glm::dvec2> polygon) {
    constexpr int steps = 8;
    glm::dvec3 sum(0);
    double weight = 0;
    for (std::size_t i = 2; i < polygon.size(); ++i) {
        const glm::dvec2 u = polygon[i - 1] - polygon[0];
        const glm::dvec2 v = polygon[i] - polygon[0];
        const double area = std::abs(u.x * v.y - u.y * v.x) + 1e-9;
        for (int a = 0; a < steps; ++a) {
            for (int b = 0; a + b < steps; ++b) {
                const glm::dvec2 at = polygon[0] + (u * (a + 1.0 / 3) + v * (b + 1.0 / 3)) / double{steps};
                const glm::uvec2 cell(glm::mod(glm::floor(at), glm::dvec2(picture.width, picture.height)));
                const std::uint32_t pixel = picture.pixels[std::size_t{cell.y} * picture.width + cell.x];
                sum += area * glm::dvec3(pixel >> 16U & 0xffU, pixel >> 8U & 0xffU, pixel & 0xffU);
                weight += area;
            }
        }
    }
    const glm::uvec3 mean(glm::round(sum / weight));
    return mean.r << 16U | mean.g << 8U | mean.b;
}

} // namespace wild

#include "picture/picture.hpp"

#include "base/iff.hpp"

#include <glm/common.hpp>
#include <stb/stb_image.h>

#include <cmath>
#include <memory>

namespace wild {

std::uint32_t Picture::at(const glm::dvec2& place) const {
    const auto wrap = [](double value, std::uint32_t size) {
        return std::abs(value) < 1e9 ? static_cast<std::size_t>(glm::mod(std::floor(value), static_cast<double>(size)))
                                     : 0;
    };
    return pixels[wrap(place.y, height) * width + wrap(place.x, width)];
}

Picture blank_picture(std::size_t width, std::size_t height) {
    constexpr std::size_t most_pixels = std::size_t{8192} * 8192;
    if (std::min(width, height) == 0 || std::max(width, height) > UINT16_MAX || width * height > most_pixels)
        throw Problem(fmt::format("{} by {} pixels are outside the limits of 1 to 65535 a side and {} in all", width,
                                  height, most_pixels));
    return {static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height),
            std::vector<std::uint32_t>(width * height)};
}

Picture read_picture(ByteSpan bytes) {
    if (as_text(bytes).starts_with("\x89PNG"))
        return read_png(bytes);
    if (!IffReader::form_of(bytes).empty())
        return read_ilbm(bytes);
    const auto size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(bytes.data(), size, &width, &height, nullptr) == 0)
        throw Problem("the file is not a picture in PNG, JPEG or IFF ILBM", "save it as one of those");
    Picture picture = blank_picture(static_cast<std::size_t>(width), static_cast<std::size_t>(std::abs(height)));
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> rgba(
        stbi_load_from_memory(bytes.data(), size, &width, &height, nullptr, 4), stbi_image_free);
    if (!rgba)
        throw Problem("the picture is cut short or damaged");
    std::ranges::transform(records<format::U32>({rgba.get(), 4 * picture.pixels.size()}), picture.pixels.begin(),
                           [](std::uint32_t pixel) { return std::rotr(pixel, 8); });
    return picture;
}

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
    Picture picture = blank_picture(width, height);
    std::ranges::copy(pixels, picture.pixels.begin());
    return picture;
}

Picture placeholder_picture(std::uint32_t width, std::uint32_t height) {
    constexpr std::uint32_t square = 32;
    Picture picture = blank_picture(width != 0 ? width : 2 * square, height != 0 ? height : 2 * square);
    for (std::uint32_t y = 0; y < picture.height; ++y)
        for (std::uint32_t x = 0; x < picture.width; ++x)
            picture.pixels[std::size_t{y} * picture.width + x] =
                (x / square + y / square) % 2 == 0 ? 0xffdddddd : 0xff999999;
    return picture;
}

Linear mean_color(const Picture& picture, std::span<const glm::dvec2> polygon) {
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
                sum += area * to_linear(picture.at(at));
                weight += area;
            }
        }
    }
    return sum / weight;
}

} // namespace wild

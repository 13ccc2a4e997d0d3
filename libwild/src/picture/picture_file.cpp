// Recognises the format of a picture file and reads it. PNG and ILBM have readers of their own, which keep an indexed
// picture's slots. The other formats go to stb_image, except for the headerless .chu24.
#include "base/iff.hpp"
#include "picture/packed.hpp"
#include "picture/picture.hpp"

#include <stb/stb_image.h>

#include <cmath>
#include <memory>

namespace wild {
namespace {

Picture read_with_stb(ByteSpan bytes) {
    // The size is checked before anything is decoded, so that a bad header cannot ask for a huge amount of memory.
    const auto size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(bytes.data(), size, &width, &height, nullptr) == 0)
        throw Problem("the file is not a picture in PNG, JPEG or IFF ILBM", "save it as one of those");
    // A BMP file whose rows go from the top down has a negative height.
    Picture picture = blank_picture(static_cast<std::size_t>(width), static_cast<std::size_t>(std::abs(height)));

    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded(
        stbi_load_from_memory(bytes.data(), size, &width, &height, nullptr, STBI_rgb_alpha), stbi_image_free);
    if (!decoded)
        throw Problem("the picture is cut short or damaged");
    const ByteSpan rgba(decoded.get(), picture.pixels.size() * sizeof(format::U32));
    std::ranges::transform(records<format::U32>(rgba), picture.pixels.begin(), argb_from_rgba);
    return picture;
}

} // namespace

Picture read_picture(ByteSpan bytes) {
    if (has_png_signature(bytes))
        return read_png(bytes);
    const bool is_iff = !IffReader::form_of(bytes).empty();
    if (is_iff)
        return read_ilbm(bytes);
    return read_with_stb(bytes);
}

Picture read_chu24(ByteSpan bytes, std::uint32_t width, std::uint32_t height) {
    const auto pixels = records<format::U32>(bytes);
    const auto pixel_count = static_cast<std::uint32_t>(pixels.size());
    if (width == 0 && height == 0)
        width = static_cast<std::uint32_t>(std::sqrt(pixel_count));
    else if (width == 0)
        width = pixel_count / height;
    if (height == 0 && width != 0)
        height = pixel_count / width;

    const std::size_t expected_size = std::size_t{width} * height * sizeof(format::U32);
    if (pixel_count == 0 || bytes.size() != expected_size)
        throw Problem(fmt::format("the file has {} bytes, but {} by {} pixels of 4 bytes take {}", bytes.size(), width,
                                  height, expected_size),
                      "give the picture's width and height");
    Picture picture = blank_picture(width, height);
    std::ranges::copy(pixels, picture.pixels.begin());
    return picture;
}

} // namespace wild

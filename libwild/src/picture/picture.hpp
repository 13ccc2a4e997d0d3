// Pictures and palettes, as they come from files. Each reader throws a Problem for bytes that are not what it reads.
#pragma once

#include "../geometry/mesh.hpp"

#include <wild/bytes.hpp>

#include <glm/vec2.hpp>

namespace wild {

struct Picture {
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    std::vector<std::uint32_t> pixels{}; ///< $AARRGGBB, rows from the top.
};

/// The 1999 engine's texture: four bytes a pixel and no header. A size of 0 is worked out; both, as a square.
Picture read_chu24(ByteSpan bytes, std::uint32_t width, std::uint32_t height);

/// The 1999 engine's palette: up to 256 longs $00RRGGBB.
std::vector<Rgb> read_pal(ByteSpan bytes);

/// What stands in for a missing file.
Picture placeholder_picture(std::uint32_t width, std::uint32_t height);
std::vector<Rgb> placeholder_palette();

/// The mean colour within a polygon, whose corners are in pixels. The picture repeats.
Rgb mean_color(const Picture& picture, std::span<const glm::dvec2> polygon);

} // namespace wild

// Recognises the swatches of a palette texture. Low-polygon models are often coloured by a texture that is a grid of
// blocks, each with a gradient from light to dark that imitates shading. Wild does its own shading, so all the faces in
// one such block should get the same colour.
#pragma once

#include "picture/picture.hpp"

#include <optional>

namespace wild {

/// If an outline, in pixels, lies within one swatch, this returns the colour at the middle of that swatch's gradient.
std::optional<Linear> swatch_color(const Picture& texture, std::span<const glm::dvec2> outline);

} // namespace wild

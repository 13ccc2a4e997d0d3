// Moves pictures into and out of the Texture objects of a graph.
//
// A texture starts with a TRUE_IMAGE attribute, which is ARGB. Once each pixel has a slot in a palette, that is
// replaced by PIXELS in the texture's LAYOUT: a byte for each pixel (chunky), or bitplanes. The frames of an animated
// texture are stacked one below another. "Pictures" in docs/format.md describes the bytes.
#pragma once

#include "picture/picture.hpp"

#include <wild/graph.hpp>

namespace wild {

/// Cuts a sprite sheet into frames of this size, from left to right and then downwards, and stacks them in one column.
/// Throws a Problem if the frames do not fill the sheet exactly, or if there are too many.
Picture stack_frames(const Picture& sheet, std::uint32_t frame_width, std::uint32_t frame_height);

/// Replaces a texture's TRUE_IMAGE by PIXELS in `bank`, and fills in its MASK if it has that attribute. The picture
/// must have slots, and its frames must be stacked. A texture with no DEPTH gets enough planes for `color_count`
/// colours. Throws a Problem if the picture uses a slot that the depth cannot hold.
void store_pixels(Graph& graph, ObjectIndex texture, const Picture& picture, std::size_t color_count, Bank bank);

/// Whether a texture has as many bytes of pixels and of mask as its dimensions and layout call for.
bool has_valid_pixels(const Graph& graph, ObjectIndex texture);

/// Decodes a texture into a picture with its frames stacked. has_valid_pixels() must be true of the texture.
Picture load_pixels(const Graph& graph, ObjectIndex texture);

} // namespace wild

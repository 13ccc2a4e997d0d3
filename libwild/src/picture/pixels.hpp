// A texture's pixels as the Amiga takes them.
#pragma once

#include "picture.hpp"

#include <wild/graph.hpp>

namespace wild {

/// Cuts a picture into frames, row by row, and stacks them.
Picture stack_frames(const Picture& picture, std::uint32_t width, std::uint32_t height);

/// Replaces TRUE_IMAGE by PIXELS, as the texture's LAYOUT, HEIGHT and DEPTH say, and fills in a MASK that it has.
/// The picture's frames are stacked, and its slots are in a palette of so many colours.
void store_pixels(Graph& graph, ObjectIndex texture, const Picture& picture, std::size_t colors, Bank bank);

} // namespace wild

// A texture's pixels as the Amiga takes them.
#pragma once

#include "picture/picture.hpp"

#include <wild/graph.hpp>

#include <functional>

namespace wild {

/// Cuts a picture into frames, row by row, and stacks them.
Picture stack_frames(const Picture& picture, std::uint32_t width, std::uint32_t height);

/// Replaces TRUE_IMAGE by PIXELS, as the texture's LAYOUT, HEIGHT and DEPTH say, and fills in a MASK that it has.
/// The picture's frames are stacked, and its slots are in a palette of so many colours.
void store_pixels(Graph& graph, ObjectIndex texture, const Picture& picture, std::size_t colors, Bank bank);

/// Whether a texture's sizes fit its pixels.
bool has_sound_pixels(const Graph& graph, ObjectIndex texture);
/// Of such a texture, with its frames stacked.
Picture load_pixels(const Graph& graph, ObjectIndex texture);

/// `bits` gives a pixel's bit for each plane. Rows are whole words, as the blitter needs.
Bytes to_planes(const Picture& picture, std::size_t frame_height, std::size_t depth, bool interleaved,
                const std::function<std::uint32_t(std::size_t)>& bits);

} // namespace wild

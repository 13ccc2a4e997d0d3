// Reads what a source says about palettes. A palette is either given whole in a file, or computed by the link stage
// around the slots that the source locks.
#pragma once

#include "front/resolve/context.hpp"

namespace wild {

/// Stores the Scene's palette file, or its locked slots.
void read_scene_palette(ResolveContext& context, const SceneObject& scene, const FieldSet& fields);

/// Stores an arena's palette file, if it has one, and marks the arena as having its own palette.
void read_arena_palette(ResolveContext& context, const SceneObject& arena, const FieldSet& fields);

/// Stores colours as an object's PALETTE attribute.
void set_palette_attribute(Graph& graph, ObjectIndex object, std::span<const Rgb> colors);

} // namespace wild

// Reads a Texture: its picture, its frames, and the layout of its pixels. docs/pictures.md describes the fields.
#pragma once

#include "front/resolve/context.hpp"

namespace wild {

/// Returns a texture's picture, from its model or from the file that it names. Returns null after an error.
const Picture* read_texture_picture(Assets& assets, const SceneObject& texture, const FieldSet& fields);

/// Stores a texture's size and pixels. A picture that is to be matched to the scene's palette is stored in true colour,
/// and the link stage converts it once that palette is known.
void read_texture(ResolveContext& context, const SceneObject& texture, const FieldSet& fields);

} // namespace wild

// Reads an inline mesh, which is one that a source spells out in a sector: its points in a <nebula>, its edges in a
// <wire> and its faces in a <shell>.
#pragma once

#include "front/tree/field_set.hpp"
#include "picture/picture.hpp"

#include <functional>

namespace wild {

/// The texture that a face names.
struct FaceTexture {
    std::uint8_t number = 0;          ///< Counts the textures of the mesh from 1. It is 0 after an error.
    const Picture* picture = nullptr; ///< Null after an error.
};

/// Returns the texture that a face's `texture` field names, or throws a Problem.
using FaceTextureFinder = std::function<FaceTexture(const FieldValue&)>;

/// What a sector's own fields say about its inline mesh.
struct InlineMeshOptions {
    bool two_sided; ///< The default for faces that do not say.
    bool bake;      ///< Baking needs simple polygons. Without it, a face's outline may touch or cross itself.
};

/// Reads the mesh of a sector's node. `find_texture` may be empty if no face names a texture. read_inline_mesh() may
/// then run in any thread, with a report of its own.
Mesh read_inline_mesh(const Node& sector, InlineMeshOptions options, const FaceTextureFinder& find_texture,
                      const Schema& schema, Report& report);

/// Whether any face of a sector's node has a `texture` field.
bool has_textured_face(const Node& sector);

/// Reads the `position` of a point, which is the origin if it is absent or has an error.
glm::ivec3 read_point_position(const FieldSet& point);

} // namespace wild

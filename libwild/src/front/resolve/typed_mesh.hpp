// Geometry that a source spells out as points, edges and faces.
#pragma once

#include "front/resolve/record.hpp"
#include "geometry/mesh.hpp"

#include <functional>

namespace wild {

struct FaceTexture {
    std::uint8_t number = 0; ///< As in Look.
    /// The colour that stands for the part of the texture within these corners.
    std::function<Rgb(const Corners&)> color;
};

/// Finds the texture that a face names. Throws a Problem if there is none.
using TextureFinder = std::function<FaceTexture(const Given&)>;

struct MeshDefaults {
    bool two_sided;
    bool baked; ///< If not, faces stay as they are, so an outline may meet itself.
};

Mesh read_typed_mesh(const Node& sector, MeshDefaults defaults, const TextureFinder& textures, const Schema& schema,
                     Report& report);

/// Calls `visit` with the name of each of a sector's points, and its node.
void for_each_point(const Node& sector, const std::function<void(std::string_view, const Node&)>& visit);

} // namespace wild

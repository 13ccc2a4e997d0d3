// Shaping turns meshes that were made for a GPU, with many small triangles and floating-point positions, into meshes
// that suit a 68000, with few large convex faces and points on the grid of whole units.
#pragma once

#include "import/model.hpp"

namespace wild {

/// The fields with which a scene says how a model is to be imported. docs/models.md describes them.
struct ModelOptions {
    double scale = 1;                       ///< Wild's units for each unit of the model.
    bool z_up = false;                      ///< Whether the model's +Z is up, instead of its +Y.
    std::optional<std::size_t> max_faces{}; ///< The limit for the whole model.
    std::optional<bool> two_sided{};        ///< If this is set, it overrides what the materials say.
    bool bake = true;                       ///< If this is false, the model keeps its own points and faces.
    bool keep_texels = false;               ///< Whether faces keep their textures and texture coordinates.

    auto operator<=>(const ModelOptions&) const = default;

    /// Returns the transform that scales the model to Wild's units and turns it upright.
    Frame frame() const;
};

/// A mesh that is to be shaped. It has already been scaled to Wild's units.
struct ScaledMesh {
    ModelMesh mesh;
    std::string name;     ///< What messages call the mesh.
    std::size_t uses = 1; ///< The number of nodes that show the mesh.
};

/// Rounds a position to whole units. The threshold is a little below one half, so that coordinates which are meant to
/// be exact halves all go up, whatever rounding errors they carry.
inline Vec to_grid(const Vec& position) {
    return glm::floor(position + 0.51);
}

/// Returns a shaped mesh for each of the meshes of one model. `has_file_points` is that model's Model::has_file_points.
/// Throws a Problem if a point does not fit 16 bits, or if `max_faces` leaves nothing.
std::vector<Mesh> shape_meshes(std::span<const ScaledMesh> sources, const ModelOptions& options, bool has_file_points,
                               std::vector<Problem>& warnings);

/// Returns a round scale that makes a model at least 600 units long, or larger if its detail needs that, provided that
/// its points then fit 16 bits.
double pick_scale(const Model& model);

/// Returns the greatest magnitude of any coordinate of a model, in the model's own units. With `per_node`, it returns
/// the greatest distance of a point from the origin of its own node, which holds however that node is turned.
double model_reach(const Model& model, bool per_node);

} // namespace wild

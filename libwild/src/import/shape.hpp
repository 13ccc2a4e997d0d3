// From meshes that were shaped for a GPU to few, large, convex faces on the grid of whole units.
#pragma once

#include "import/model.hpp"

namespace wild {

struct ModelOptions {
    double scale = 1;
    bool z_up = false;
    std::optional<std::size_t> max_faces{};
    std::optional<bool> two_sided{};
    bool bake = true;
    bool keep_texels = false;

    auto operator<=>(const ModelOptions&) const = default;

    /// From the model's world to whole units.
    Frame frame() const { return {Vec(0), rotation_from_degrees({z_up ? -90 : 0, 0, 0}) * scale}; }
};

/// A mesh in units, and how it is used.
struct Part {
    ModelMesh mesh;
    std::string name;
    std::size_t uses = 1;
};

/// Halves go up, and float noise around them goes the same way.
inline Vec to_grid(const Vec& position) {
    return glm::floor(position + 0.51);
}

/// A mesh for each part. Throws a Problem if one does not fit 16 bits.
std::vector<Mesh> shape(std::span<const Part> parts, const ModelOptions& options, bool own_points,
                        std::vector<Problem>& warnings);

/// Clears the two-sided flag of the faces whose backs are enclosed.
void drop_hidden_backs(ModelMesh& mesh);

/// Fewer triangles. `coarseness` runs from 0, which changes nothing, to most_coarseness, which leaves none.
/// Up to 1, the borders between colours stay; up to 2, the mesh's pieces and holes.
/// It stops early once only that share of the triangles is left.
inline constexpr int most_coarseness = 3;
ModelMesh simplify(const ModelMesh& mesh, double coarseness, double share, double model_size);

/// A round scale that makes the model about 1,000 units large, or larger if its detail needs that.
double pick_scale(const Model& model);
/// The furthest that a coordinate is from the model's origin, or with `per_node` from its own node's.
double reach_of(const Model& model, bool per_node);

} // namespace wild

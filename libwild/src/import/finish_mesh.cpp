// Merges the coplanar faces of a mesh and rounds its points. Merging comes first, because rounding bends flat surfaces.
#include "import/finish_mesh.hpp"

#include "geometry/bake/renumber.hpp"
#include "geometry/merge.hpp"

namespace wild {
namespace {

// In units. A polygon that is more bent or more concave than this is split into triangles before merging.
constexpr double max_unsplit_thickness = 1;
constexpr double max_unsplit_concavity = 0.25;

bool is_flat_and_convex(const Polygon& polygon) {
    if (polygon.size() == 3)
        return true;
    return thickness(polygon) <= max_unsplit_thickness && is_convex(polygon, max_unsplit_concavity);
}

/// Textured faces are not merged, since that would change how their texture is mapped. They end up after the others.
void merge_coplanar_faces(ModelMesh& mesh) {
    std::vector<Face> untextured;
    std::vector<Face> textured;
    for (Face& face : mesh.faces) {
        std::vector<Face>& group = face.appearance.texture != 0 ? textured : untextured;
        if (is_flat_and_convex(polygon_of(face.corners, mesh.positions))) {
            group.push_back(std::move(face));
        } else {
            for (Face& triangle : triangulate(face, mesh.positions))
                group.push_back(std::move(triangle));
        }
    }
    mesh.faces = merge_faces(std::move(untextured), mesh.positions);
    // Removing a point along an edge would open a crack if a textured face still used that point.
    if (textured.empty())
        remove_collinear_corners(mesh.faces, mesh.positions);
    mesh.faces.insert(mesh.faces.end(), textured.begin(), textured.end());
}

/// Drops the slivers that rounding has turned over or has left with no area.
void drop_flipped_faces(Mesh& mesh, std::span<const Vec> unrounded_positions) {
    std::erase_if(mesh.faces, [&](const Face& face) {
        const Vec rounded = area_vector(polygon_of(face.corners, mesh));
        const Vec unrounded = area_vector(polygon_of(face.corners, unrounded_positions));
        return glm::dot(rounded, unrounded) <= 0;
    });
}

} // namespace

Mesh finish_mesh(ModelMesh mesh, const ModelOptions& options) {
    if (options.bake)
        merge_coplanar_faces(mesh);

    Mesh rounded;
    rounded.edges = std::move(mesh.lines);
    rounded.faces = std::move(mesh.faces);
    for (const Vec& position : mesh.positions)
        rounded.points.push_back({.position = to_grid(position)});

    if (options.bake) {
        drop_flipped_faces(rounded, mesh.positions);
        drop_unused_points(rounded, mesh.loose_points);
    }
    return rounded;
}

} // namespace wild

// Convex decomposition of faces: a concave or bent face is triangulated, and its triangles are then merged again as
// far as they stay flat and convex.
#include "geometry/bake/convex.hpp"

#include "geometry/arrays.hpp"
#include "geometry/merge.hpp"

namespace wild {
namespace {

bool is_flat_and_convex(const Polygon& polygon) {
    if (polygon.size() <= 3)
        return true;
    return thickness(polygon) <= flatness_tolerance && is_convex(polygon, convexity_tolerance);
}

/// Splits a concave or bent face into two or more fragments.
std::vector<Face> decompose(const Face& face, std::span<const Vec> positions) {
    std::vector<Face> triangles = triangulate(face, positions);
    std::vector<Face> merged = merge_faces(triangles, positions);
    // If merging puts the whole face together again, then splitting it the same way would never end.
    if (merged.size() <= 1)
        return triangles;
    return merged;
}

/// Splits a convex face along the diagonal from its first corner to its middle one.
std::vector<Face> split_at_diagonal(const Face& face) {
    const Corners& corners = face.corners;
    const auto middle = corners.nth(corners.size() / 2);
    const Face first{.corners = Corners(corners.begin(), middle + 1), .appearance = face.appearance};
    Face second{.corners = Corners(middle, corners.end()), .appearance = face.appearance};
    second.corners.push_back(corners.front());
    return {first, second};
}

/// Appends a face to `convex_faces`, or its fragments if it has to be split.
void add_convex(std::vector<Face>& convex_faces, Face face, std::span<const Vec> positions) {
    const Polygon polygon = polygon_of(face.corners, positions);
    if (area_vector(polygon) == Vec(0))
        return;

    std::vector<Face> fragments;
    if (!is_flat_and_convex(polygon))
        fragments = decompose(face, positions);
    else if (polygon.size() > most_face_corners)
        fragments = split_at_diagonal(face);
    else
        convex_faces.push_back(std::move(face));

    for (Face& fragment : fragments)
        add_convex(convex_faces, std::move(fragment), positions);
}

} // namespace

void make_convex(Mesh& mesh) {
    const std::vector<Vec> positions = positions_of(mesh);
    std::vector<Face> convex_faces;
    convex_faces.reserve(mesh.faces.size());
    for (Face& face : mesh.faces)
        add_convex(convex_faces, std::move(face), positions);
    mesh.faces = std::move(convex_faces);
}

} // namespace wild

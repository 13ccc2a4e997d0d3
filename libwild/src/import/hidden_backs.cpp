// Decides whether the backs of faces can be seen. The back of a face shows only through the holes of its mesh, so this
// measures the solid angle that the boundary of the mesh spans from just behind the face, as in the generalized winding
// number. The faces of one connected component are decided together, from a sample of them.
#include "import/hidden_backs.hpp"

#include <boost/pending/disjoint_sets.hpp>

#include <map>
#include <numbers>

namespace wild {
namespace {

/// In steradians.
constexpr double hemisphere = 2 * std::numbers::pi;
/// A component becomes one-sided if, on average, holes fill no more than this share of the view from its backs.
constexpr double max_hidden_exposure = 0.1;
/// Each sample costs a pass over the boundary, so this bounds the time that a large component takes.
constexpr std::size_t max_sampled_faces = 32;
/// The view is taken from this many units behind a face, so that the face itself is not seen edge on.
constexpr double viewpoint_depth = 0.01;

/// A side of a face, in the direction of the face's winding.
struct DirectedEdge {
    std::uint32_t from;
    std::uint32_t to;

    auto operator<=>(const DirectedEdge&) const = default;
};

/// Returns the edges around the holes of a mesh, which are those that no edge in the opposite direction cancels.
std::vector<DirectedEdge> boundary_edges(const ModelMesh& mesh) {
    std::vector<DirectedEdge> edges;
    std::vector<DirectedEdge> opposites;
    for (const Face& face : mesh.faces) {
        std::uint32_t previous = face.corners.back().point;
        for (const Corner& corner : face.corners) {
            edges.push_back({.from = previous, .to = corner.point});
            opposites.push_back({.from = corner.point, .to = previous});
            previous = corner.point;
        }
    }
    std::ranges::sort(edges);
    std::ranges::sort(opposites);
    std::vector<DirectedEdge> boundary;
    std::ranges::set_difference(edges, opposites, std::back_inserter(boundary));
    return boundary;
}

/// The signed solid angle of the spherical triangle between three unit vectors, by Van Oosterom and Strackee's formula.
double solid_angle(const Vec& a, const Vec& b, const Vec& c) {
    const double triple_product = glm::dot(c, glm::cross(a, b));
    return 2 * std::atan2(triple_product, 1 + glm::dot(a, b) + glm::dot(a + b, c));
}

/// Returns the share of the view from the back of a face that holes fill, from 0 to 1. The solid angle of the holes is
/// the sum of a fan of triangles, each of which joins a boundary edge to the face's normal.
double back_exposure(const Polygon& face, std::span<const DirectedEdge> boundary, std::span<const Vec> positions) {
    const Vec normal = glm::normalize(area_vector(face));
    const Vec viewpoint = centre_of(face) - viewpoint_depth * normal;
    double angle = 0;
    for (const DirectedEdge& edge : boundary) {
        const Vec towards_start = glm::normalize(positions[edge.from] - viewpoint);
        const Vec towards_end = glm::normalize(positions[edge.to] - viewpoint);
        angle += solid_angle(towards_start, towards_end, normal);
    }
    // The sum is determined only up to a multiple of the whole sphere.
    return std::abs(std::remainder(angle, 2 * hemisphere)) / hemisphere;
}

/// Groups the two-sided faces by connected component, using union-find. The key is one point of the component.
std::map<std::size_t, std::vector<Face*>> two_sided_faces_by_component(ModelMesh& mesh) {
    boost::disjoint_sets_with_storage<> connected_points(mesh.positions.size());
    for (const Face& face : mesh.faces)
        for (const Corner& corner : face.corners)
            connected_points.union_set(std::size_t{corner.point}, std::size_t{face.corners[0].point});

    std::map<std::size_t, std::vector<Face*>> components;
    for (Face& face : mesh.faces) {
        if (!face.appearance.is_two_sided())
            continue;
        const std::size_t representative = connected_points.find_set(std::size_t{face.corners[0].point});
        components[representative].push_back(&face);
    }
    return components;
}

/// Judges by the exposure of an evenly spaced sample of the faces, weighted by their areas.
bool are_backs_hidden(std::span<Face* const> faces, std::span<const DirectedEdge> boundary,
                      std::span<const Vec> positions) {
    const std::size_t stride = faces.size() / max_sampled_faces + 1;
    double total_area = 0;
    double exposed_area = 0;
    for (std::size_t i = 0; i < faces.size(); i += stride) {
        const Polygon polygon = polygon_of(faces[i]->corners, positions);
        const double area = glm::length(area_vector(polygon));
        total_area += area;
        if (area > 0)
            exposed_area += area * back_exposure(polygon, boundary, positions);
    }
    return exposed_area <= max_hidden_exposure * total_area;
}

} // namespace

void drop_hidden_backs(ModelMesh& mesh) {
    if (std::ranges::none_of(mesh.faces, &Appearance::is_two_sided, &Face::appearance))
        return;
    const std::vector<DirectedEdge> boundary = boundary_edges(mesh);
    for (const auto& [representative, faces] : two_sided_faces_by_component(mesh)) {
        if (!are_backs_hidden(faces, boundary, mesh.positions))
            continue;
        for (Face* face : faces)
            face->appearance.set_two_sided(false);
    }
}

} // namespace wild

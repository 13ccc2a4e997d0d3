// Most faces belong to a closed solid, which is quick to tell. Only for the others is the air around the mesh flooded.
#include "import/hidden_backs.hpp"

#include "geometry/air.hpp"

#include <boost/pending/disjoint_sets.hpp>

namespace wild {
namespace {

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

/// For each face, whether its connected component has no hole and faces outwards.
std::vector<bool> find_solid_faces(const ModelMesh& mesh) {
    boost::disjoint_sets_with_storage<> components(mesh.positions.size());
    for (const Face& face : mesh.faces)
        for (const Corner& corner : face.corners)
            components.union_set(std::size_t{corner.point}, std::size_t{face.corners[0].point});
    const auto component_of = [&](const Face& face) { return components.find_set(std::size_t{face.corners[0].point}); };

    // By the divergence theorem, these sums are three times the volumes.
    std::vector<double> volumes(mesh.positions.size());
    for (const Face& face : mesh.faces) {
        const Polygon polygon = polygon_of(face.corners, mesh.positions);
        volumes[component_of(face)] += glm::dot(area_vector(polygon), polygon[0]);
    }
    for (const DirectedEdge& edge : boundary_edges(mesh))
        volumes[components.find_set(std::size_t{edge.from})] = 0;

    std::vector<bool> is_solid;
    is_solid.reserve(mesh.faces.size());
    for (const Face& face : mesh.faces)
        is_solid.push_back(volumes[component_of(face)] > 0);
    return is_solid;
}

/// A mesh as convex polygons, and the face that each is from.
struct ConvexPolygons {
    std::vector<Polygon> polygons;
    std::vector<std::size_t> faces;
};

ConvexPolygons convex_polygons(const ModelMesh& mesh) {
    ConvexPolygons result;
    for (std::size_t i = 0; i < mesh.faces.size(); ++i) {
        for (const Face& triangle : triangulate(mesh.faces[i], mesh.positions)) {
            result.polygons.push_back(polygon_of(triangle.corners, mesh.positions));
            result.faces.push_back(i);
        }
    }
    return result;
}

} // namespace

void drop_hidden_backs(ModelMesh& mesh) {
    if (std::ranges::none_of(mesh.faces, &Appearance::is_two_sided, &Face::appearance))
        return;
    for (Face& face : mesh.faces) {
        face.appearance.is_back_optional = face.appearance.is_two_sided();
        face.appearance.set_two_sided(false);
    }
    const std::vector<bool> is_solid = find_solid_faces(mesh);
    if (!std::ranges::contains(is_solid, false))
        return;

    const auto [polygons, faces] = convex_polygons(mesh);
    const Air air(polygons, {});
    for (std::size_t i = 0; i < polygons.size(); ++i) {
        Appearance& appearance = mesh.faces[faces[i]].appearance;
        if (appearance.is_back_optional && !is_solid[faces[i]] && !appearance.is_two_sided())
            appearance.set_two_sided(air.reaches_back_of(i));
    }
}

} // namespace wild

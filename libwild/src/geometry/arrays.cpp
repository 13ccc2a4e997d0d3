// What a file records about a mesh besides its arrays, such as its bounding sphere, and whether the mesh fits a sector.
// The arrays themselves are in arrays_write.cpp and arrays_read.cpp.
#include "geometry/arrays.hpp"

#include "geometry/edge_table.hpp"
#include "geometry/frame.hpp"
#include "geometry/ring.hpp"

#include <wild/problem.hpp>

#include <fmt/core.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>

namespace wild {

bool fits_one_sector(const Mesh& mesh) {
    if (mesh.points.size() > most_points || mesh.faces.size() > most_faces)
        return false;
    std::size_t corner_count = 0;
    for (const Face& face : mesh.faces)
        corner_count += face.corners.size();
    return corner_count <= most_corners && corner_count + mesh.edges.size() <= most_edges;
}

bool is_plain(const Graph& graph, ObjectIndex sector) {
    constexpr std::size_t geometry_children = 3; // The Nebula, the Wire and the Shell, in that order.
    const std::vector<ObjectIndex>& children = graph[sector].children;
    if (children.size() != geometry_children)
        return false;
    const ObjectIndex shell = children.back();
    if (graph[shell].type != type::Shell)
        return false;
    const auto faces = graph.attribute(shell, tag::Faces);
    return faces && !faces->empty();
}

std::vector<Edge> explicit_edges(const Mesh& mesh) {
    if (mesh.edges.empty())
        return {};

    EdgeTable edges_of_faces(mesh.points.size());
    for (const Face& face : mesh.faces) {
        const Corners& corners = face.corners;
        for (std::size_t i = 0; i < corners.size(); ++i)
            edges_of_faces.add(corners[i].point, corners[next_in_ring(i, corners.size())].point);
    }

    std::vector<Edge> named;
    for (const Edge& edge : mesh.edges) {
        if (edge.flags != 0 || !edges_of_faces.find(edge.a, edge.b))
            named.push_back(edge);
    }
    return named;
}

format::Sphere bounds_of(const Mesh& mesh) {
    glm::ivec3 low(INT16_MAX);
    glm::ivec3 high(INT16_MIN);
    for (const Point& point : mesh.points) {
        low = glm::min(low, point.position);
        high = glm::max(high, point.position);
    }
    const glm::ivec3 centre = (low + high) / 2;
    return widened({.centre = to_vector(centre), .radius = 0}, mesh);
}

format::Sphere widened(const format::Sphere& sphere, const Mesh& mesh) {
    constexpr int largest_radius = 1 << 20;
    const glm::dvec3 centre = from_vector(sphere.centre);
    double radius = sphere.radius;
    for (const Point& point : mesh.points)
        radius = std::max(radius, glm::distance(centre, glm::dvec3(point.position)));
    if (radius > largest_radius)
        throw Problem(fmt::format("its bounds reach {:.0f} units, over the limit of {}", radius, largest_radius),
                      "leave them out");
    return {.centre = sphere.centre, .radius = static_cast<std::int32_t>(std::ceil(radius))};
}

} // namespace wild

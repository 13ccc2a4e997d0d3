// Tests a segment or a point against every triangle in turn.
#include "triangles.hpp"

#include "geometry/arrays.hpp"
#include "geometry/frame.hpp"

#include <glm/glm.hpp>

namespace wild::test {
namespace {

using Triangle = Triangles::Triangle;

/// The normal is not of unit length.
Vec normal_of_triangle(const Triangle& triangle) {
    return glm::cross(triangle.b - triangle.a, triangle.c - triangle.a);
}

bool is_inside_edge(const Vec& start, const Vec& end, const Vec& normal, const Vec& point) {
    // A point on an edge that two triangles share must be in at least one of them, whatever the rounding.
    constexpr double tolerance = 1e-6;
    return glm::dot(glm::cross(end - start, point - start), normal) >= -tolerance;
}

/// Whether the point's projection on the triangle's plane is within the triangle.
bool projects_into(const Triangle& triangle, const Vec& point) {
    const auto& [a, b, c] = triangle;
    const Vec normal = normal_of_triangle(triangle);
    return is_inside_edge(a, b, normal, point) && is_inside_edge(b, c, normal, point) &&
           is_inside_edge(c, a, normal, point);
}

double distance_to_edge(const Vec& start, const Vec& end, const Vec& point) {
    const Vec edge = end - start;
    const double fraction = glm::dot(point - start, edge) / glm::dot(edge, edge);
    const Vec nearest = glm::mix(start, end, std::clamp(fraction, 0.0, 1.0));
    return glm::distance(point, nearest);
}

double distance_to_triangle(const Triangle& triangle, const Vec& point) {
    const auto& [a, b, c] = triangle;
    const double to_edges =
        std::min({distance_to_edge(a, b, point), distance_to_edge(b, c, point), distance_to_edge(c, a, point)});
    if (!projects_into(triangle, point))
        return to_edges;
    const double to_plane = std::abs(glm::dot(point - a, glm::normalize(normal_of_triangle(triangle))));
    return std::min(to_edges, to_plane);
}

} // namespace

Triangles::Triangles(const Graph& graph) {
    const std::vector<Frame> frames = world_frames(graph);
    for (const ObjectIndex sector : placed_objects(graph)) {
        if (graph[sector].type != type::Sector)
            continue;
        const Mesh mesh = read_mesh(graph, sector);
        const Frame& to_world = frames[raw(sector)];
        for (const Face& face : mesh.faces) {
            // A face is convex, so a fan from its first corner covers it.
            const Polygon polygon = polygon_of(face.corners, mesh);
            for (std::size_t i = 2; i < polygon.size(); ++i)
                triangles_.push_back({to_world(polygon[0]), to_world(polygon[i - 1]), to_world(polygon[i])});
        }
    }
}

double Triangles::cast(const Vec& from, const Vec& to) const {
    double first_fraction = 1;
    for (const Triangle& triangle : triangles_) {
        const Vec normal = normal_of_triangle(triangle);
        const double from_height = glm::dot(from - triangle.a, normal);
        const double to_height = glm::dot(to - triangle.a, normal);
        const bool enters_plane = from_height > 0 && to_height <= 0;
        if (!enters_plane)
            continue;
        const double fraction = from_height / (from_height - to_height);
        if (projects_into(triangle, glm::mix(from, to, fraction)))
            first_fraction = std::min(first_fraction, fraction);
    }
    return first_fraction;
}

double Triangles::distance(const Vec& point) const {
    double least = std::numeric_limits<double>::infinity();
    for (const Triangle& triangle : triangles_)
        least = std::min(least, distance_to_triangle(triangle, point));
    return least;
}

} // namespace wild::test

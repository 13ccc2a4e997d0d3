// Puts a mesh's corners and points in a canonical order. Numbering points by first use makes the file pack well. The
// choice of a face's first corner matters because the runtime derives the face's plane from only four corners, which
// it picks by counting from the first.
#include "geometry/bake/renumber.hpp"

#include "geometry/edge_table.hpp"
#include "geometry/polygon.hpp"
#include "geometry/ring.hpp"

#include <wild/format/plane.hpp>

namespace wild {
namespace {

/// How good a corner would be as the first of its face. The members are compared in order, and greater is better.
struct StartMerit {
    /// The squared length of the cross product that gives the face its normal. A longer one is more accurate.
    double normal_strength = 0;
    /// The number of the edge that leaves the corner, if an earlier face has that edge. The newest edge packs best.
    std::optional<std::size_t> known_edge;
    /// The corner's position settles any tie, so that the choice does not depend on how the face came.
    double x = 0;
    double y = 0;
    double z = 0;

    auto operator<=>(const StartMerit&) const = default;
};

StartMerit merit_of_start(const Mesh& mesh, const Corners& corners, std::size_t start, const EdgeTable& known_edges) {
    const std::size_t count = corners.size();
    const auto position_after = [&](std::size_t steps) {
        const Corner& corner = corners[(start + steps) % count];
        return Vec(mesh.points[corner.point].position);
    };
    // The runtime takes the cross product of the diagonals of the quad that these four corners form.
    const auto [a, b, c, d] = plane_corners(count);
    const Vec normal = glm::cross(position_after(c) - position_after(a), position_after(d) - position_after(b));
    const Vec position = position_after(0);
    return {.normal_strength = glm::dot(normal, normal),
            .known_edge = known_edges.find(corners[start].point, corners[next_in_ring(start, count)].point),
            .x = position.x,
            .y = position.y,
            .z = position.z};
}

std::size_t best_start(const Mesh& mesh, const Corners& corners, const EdgeTable& known_edges) {
    std::size_t best = 0;
    StartMerit best_merit;
    for (std::size_t start = 0; start < corners.size(); ++start) {
        const StartMerit merit = merit_of_start(mesh, corners, start, known_edges);
        if (start == 0 || merit > best_merit) {
            best = start;
            best_merit = merit;
        }
    }
    return best;
}

void choose_first_corners(Mesh& mesh) {
    EdgeTable known_edges(mesh.points.size());
    for (Face& face : mesh.faces) {
        Corners& corners = face.corners;
        const std::size_t start = best_start(mesh, corners, known_edges);
        std::rotate(corners.begin(), corners.nth(start), corners.end());
        for (std::size_t i = 0; i < corners.size(); ++i)
            known_edges.add(corners[i].point, corners[next_in_ring(i, corners.size())].point);
    }
}

/// Builds a new list of points from an old one, in the order in which they are first asked for.
class PointCollector {
public:
    explicit PointCollector(std::span<const Point> old_points)
        : old_points_(old_points), new_indices_(old_points.size(), not_collected) {}

    /// Adds a point to the new list unless it is there already, and returns its index in that list.
    std::uint32_t collect(std::uint32_t old_index) {
        if (new_indices_[old_index] == not_collected) {
            new_indices_[old_index] = static_cast<std::uint32_t>(new_points_.size());
            new_points_.push_back(old_points_[old_index]);
        }
        return new_indices_[old_index];
    }

    std::vector<Point> take_points() { return std::move(new_points_); }

private:
    static constexpr std::uint32_t not_collected = UINT32_MAX;

    std::span<const Point> old_points_;
    std::vector<std::uint32_t> new_indices_; ///< By a point's old index.
    std::vector<Point> new_points_;
};

} // namespace

void renumber(Mesh& mesh) {
    choose_first_corners(mesh);
    // A point of no face and no edge is still part of the model, so all such points are kept.
    const std::vector<std::uint32_t> loose_points = find_unused_points(mesh);
    drop_unused_points(mesh, loose_points);
}

void drop_unused_points(Mesh& mesh, std::span<const std::uint32_t> kept) {
    PointCollector collector(mesh.points);
    for (Face& face : mesh.faces) {
        for (Corner& corner : face.corners)
            corner.point = collector.collect(corner.point);
    }
    for (Edge& edge : mesh.edges) {
        edge.a = collector.collect(edge.a);
        edge.b = collector.collect(edge.b);
    }
    for (const std::uint32_t point : kept)
        collector.collect(point);
    mesh.points = collector.take_points();
}

std::vector<std::uint32_t> find_unused_points(const Mesh& mesh) {
    std::vector<bool> is_used(mesh.points.size());
    for (const Face& face : mesh.faces) {
        for (const Corner& corner : face.corners)
            is_used[corner.point] = true;
    }
    for (const Edge& edge : mesh.edges) {
        is_used[edge.a] = true;
        is_used[edge.b] = true;
    }

    std::vector<std::uint32_t> unused;
    for (std::uint32_t point = 0; point < mesh.points.size(); ++point) {
        if (!is_used[point])
            unused.push_back(point);
    }
    return unused;
}

} // namespace wild

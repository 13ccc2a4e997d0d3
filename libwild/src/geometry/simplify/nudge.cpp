// This is coordinate descent, with a step that shrinks from one round to the next.
#include "geometry/simplify/nudge.hpp"

#include <map>

namespace wild::simplifier {
namespace {

/// As shares of the mesh's size.
constexpr std::array nudge_steps{0.04, 0.015};
constexpr int most_steps_in_a_row = 4;

bool has_flat_convex_faces(const Mesh& mesh) {
    return std::ranges::all_of(mesh.faces, [&](const Face& face) {
        const Polygon polygon = polygon_of(face.corners, mesh);
        return thickness(polygon) <= flatness_tolerance && is_convex(polygon, convexity_tolerance);
    });
}

/// The points that faces use, by their coordinate along an axis.
std::map<int, std::set<std::uint32_t>> points_by_coordinate(const Mesh& mesh, int axis) {
    std::map<int, std::set<std::uint32_t>> points;
    for (const Face& face : mesh.faces)
        for (const Corner& corner : face.corners)
            points[mesh.points[corner.point].position[axis]].insert(corner.point);
    return points;
}

class Nudger {
public:
    Nudger(Mesh& mesh, const Probe& probe) : mesh_(mesh), probe_(probe), error_(probe.wrong_area(mesh)) {}

    /// Moves the points as far as that helps. Returns whether it did at all.
    bool push(const std::set<std::uint32_t>& points, int axis, int step) {
        int steps = 0;
        while (steps < most_steps_in_a_row && try_moving(points, axis, step))
            ++steps;
        return steps > 0;
    }

private:
    bool try_moving(const std::set<std::uint32_t>& points, int axis, int step) {
        Mesh moved = mesh_;
        for (const std::uint32_t point : points) {
            int& coordinate = moved.points[point].position[axis];
            coordinate += step;
            if (!probe_.holds(moved.points[point].position))
                return false;
        }
        if (!has_flat_convex_faces(moved))
            return false;
        const double error = probe_.wrong_area(moved);
        if (error >= error_)
            return false;
        error_ = error;
        mesh_ = std::move(moved);
        return true;
    }

    Mesh& mesh_;
    const Probe& probe_;
    double error_;
};

} // namespace

void nudge_points(Mesh& mesh, const Probe& probe, const Borders& borders) {
    Nudger nudger(mesh, probe);
    for (const double share : nudge_steps) {
        const int step = std::max(static_cast<int>(share * probe.mesh_size()), 1);
        for (int axis = 0; axis < 3; ++axis) {
            for (const auto& [coordinate, points] : points_by_coordinate(mesh, axis)) {
                if (borders.at(static_cast<std::size_t>(axis)).contains(coordinate))
                    continue;
                if (!nudger.push(points, axis, step))
                    nudger.push(points, axis, -step);
            }
        }
    }
}

} // namespace wild::simplifier

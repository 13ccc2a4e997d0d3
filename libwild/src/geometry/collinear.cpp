// Removes collinear corners from faces. A point goes only if, in every face that uses it, it lies on the straight line
// between the same two neighbours. Removing it from some faces and not from others would leave a T-junction.
#include "geometry/merge.hpp"
#include "geometry/ring.hpp"

#include <algorithm>
#include <optional>

namespace wild {
namespace {

/// A point counts as on a line if it is off it by no more than this fraction of the line's length.
constexpr double collinear_tolerance = 1e-4;

/// The two points on either side of a corner, sorted by index so that the face's direction does not matter.
struct Neighbours {
    std::uint32_t lower = 0;
    std::uint32_t higher = 0;

    bool operator==(const Neighbours&) const = default;
};

Neighbours neighbours_of(const Corners& corners, std::size_t corner) {
    const std::uint32_t previous = corners[previous_in_ring(corner, corners.size())].point;
    const std::uint32_t next = corners[next_in_ring(corner, corners.size())].point;
    return {.lower = std::min(previous, next), .higher = std::max(previous, next)};
}

bool is_bend(const Vec& point, const Vec& a, const Vec& b) {
    return distance_to_line(point, a, b) > collinear_tolerance * glm::distance(a, b);
}

/// For each point, whether it must stay.
std::vector<bool> find_needed_points(std::span<const Face> faces, std::span<const Vec> positions) {
    std::vector<bool> is_needed(positions.size());
    std::vector<std::optional<Neighbours>> last_neighbours(positions.size());
    for (const Face& face : faces) {
        const bool is_triangle = face.corners.size() == 3;
        for (std::size_t i = 0; i < face.corners.size(); ++i) {
            const std::uint32_t point = face.corners[i].point;
            const Neighbours neighbours = neighbours_of(face.corners, i);
            const bool is_junction = last_neighbours[point] && *last_neighbours[point] != neighbours;
            if (is_triangle || is_junction ||
                is_bend(positions[point], positions[neighbours.lower], positions[neighbours.higher]))
                is_needed[point] = true;
            last_neighbours[point] = neighbours;
        }
    }
    return is_needed;
}

} // namespace

void remove_collinear_corners(std::vector<Face>& faces, std::span<const Vec> positions) {
    const std::vector<bool> is_needed = find_needed_points(faces, positions);
    const auto is_redundant = [&](const Corner& corner) { return !is_needed[corner.point]; };
    for (Face& face : faces) {
        const auto new_end = std::remove_if(face.corners.begin(), face.corners.end(), is_redundant);
        face.corners.erase(new_end, face.corners.end());
    }
    std::erase_if(faces, [](const Face& face) { return face.corners.size() < 3; });
}

} // namespace wild

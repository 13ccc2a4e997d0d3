// Probes the floors at a few points in each square of the grid, and floods the boxes above them from the camera's.
// Roofs and the tops of walls are left out, since no chain of boxes leads to them.
#include "link/level/walkable.hpp"

#include <bit>
#include <cmath>
#include <map>

namespace wild {
namespace {

/// A floor slopes by at most 45 degrees.
constexpr double least_upward_normal = 0.7;

constexpr int probes_across = 4;
/// A box that has a floor at fewer probes is the rim of a floor, or a ledge. No walk leads on from it.
constexpr int fewest_probes_to_stand = 6;

// As shares of the eye's height: how high a box is, and how far the eye may bob up and down.
constexpr double box_height = 0.5;
constexpr double bobbing = 0.125;

/// For each box that has a floor, a bit for each of its probes that has.
using ProbedBoxes = std::map<GridIndex, unsigned>;

/// +Y points down.
bool is_floor(const LevelFace& face) {
    const double upward = -face.plane.normal.y;
    return (face.appearance.is_two_sided() ? std::abs(upward) : upward) >= least_upward_normal;
}

/// The point of a floor that is straight above or below a position, if there is one.
std::optional<Vec> point_on_floor(const LevelFace& floor, Vec position) {
    position.y -= floor.plane.signed_distance(position) / floor.plane.normal.y;
    if (!covers(floor.corners, area_vector(floor.corners), position))
        return std::nullopt;
    return position;
}

/// The points of the floors at the middles of a lattice of squares.
std::vector<Vec> probe_floors(const Level& level, double spacing) {
    std::vector<Vec> points;
    for (const LevelFace& face : level.faces) {
        if (!is_floor(face))
            continue;
        Box box;
        for (const Vec& corner : face.corners)
            box.add(corner / spacing - 0.5);
        const glm::ivec3 first(glm::ceil(box.low));
        const glm::ivec3 last(glm::floor(box.high));
        for (int z = first.z; z <= last.z; ++z)
            for (int x = first.x; x <= last.x; ++x)
                if (const auto point = point_on_floor(face, Vec(x + 0.5, 0, z + 0.5) * spacing))
                    points.push_back(*point);
    }
    return points;
}

double commonest_height(std::span<const Vec> points) {
    std::map<double, int> counts{{0, 0}};
    for (const Vec& point : points)
        ++counts[std::round(point.y)];
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

ProbedBoxes boxes_above(std::span<const Vec> floor_points, const Grid& grid, double eye_height) {
    ProbedBoxes boxes;
    for (const Vec& point : floor_points) {
        const glm::ivec3 probe(glm::fract((point - grid.origin) / grid.step) * double{probes_across});
        for (const double share : {1 - bobbing, 1 + bobbing})
            boxes[grid.box_around(point - Vec(0, share * eye_height, 0))] |= 1U << (probe.z * probes_across + probe.x);
    }
    return boxes;
}

bool can_stand_in(const ProbedBoxes::value_type& box) {
    return std::popcount(box.second) >= fewest_probes_to_stand;
}

/// Takes the boxes that can be reached from those in `open` out of `unvisited`, and returns them.
std::set<GridIndex> flood(ProbedBoxes& unvisited, std::vector<GridIndex> open) {
    std::set<GridIndex> reached;
    constexpr int neighbours = 3 * 3 * 3;
    while (!open.empty()) {
        const auto [x, y, z] = open.back();
        open.pop_back();
        for (int i = 0; i < neighbours; ++i) {
            const auto box = unvisited.find({x + i % 3 - 1, y + i / 3 % 3 - 1, z + i / 9 - 1});
            if (box == unvisited.end() || (box->first[1] != y && !can_stand_in(*box)))
                continue;
            reached.insert(box->first);
            if (can_stand_in(*box))
                open.push_back(box->first);
            unvisited.erase(box);
        }
    }
    return reached;
}

} // namespace

std::array<GridIndex, 6> neighbours_of(const GridIndex& box) {
    const auto [x, y, z] = box;
    return {{{x - 1, y, z}, {x + 1, y, z}, {x, y - 1, z}, {x, y + 1, z}, {x, y, z - 1}, {x, y, z + 1}}};
}

GridIndex Grid::box_around(const Vec& position) const {
    const glm::ivec3 index(glm::floor((position - origin) / step));
    return {index.x, index.y, index.z};
}

std::optional<double> height_above_floor(const Level& level, const Vec& position) {
    std::optional<double> least;
    for (const LevelFace& face : level.faces) {
        const std::optional<Vec> point = is_floor(face) ? point_on_floor(face, position) : std::nullopt;
        if (point && point->y > position.y && (!least || point->y - position.y < *least))
            least = point->y - position.y;
    }
    return least;
}

double floor_area(const Level& level) {
    double area = 0;
    for (const LevelFace& face : level.faces)
        if (is_floor(face))
            area += std::abs(area_vector(face.corners).y);
    return area;
}

WalkableSpace find_walkable_space(const Level& level, const Walker& walker, int side) {
    const std::vector<Vec> floor_points = probe_floors(level, static_cast<double>(side) / probes_across);
    // Over most of the floors, the eye is in the middle of a box.
    const double height = std::ceil(box_height * walker.eye_height);
    const double top = std::round(commonest_height(floor_points) - walker.eye_height - height / 2);
    const Grid grid{.origin = {0, top, 0}, .step = {side, height, side}};

    ProbedBoxes boxes = boxes_above(floor_points, grid, walker.eye_height);
    std::vector<GridIndex> starts;
    if (walker.start) {
        starts.push_back(grid.box_around(*walker.start));
    } else {
        for (const auto& box : boxes)
            if (can_stand_in(box))
                starts.push_back(box.first);
    }
    return {grid, flood(boxes, std::move(starts))};
}

} // namespace wild

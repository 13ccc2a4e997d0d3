// The boxes that are clear of all faces fall into connected components. One that sees mostly the backs of faces is the
// inside of a solid.
#include "link/level/open_space.hpp"

#include <cmath>

namespace wild {
namespace {

/// No box need be narrower than this share of the eye's height.
constexpr double finest_box_share = 0.35;

/// Each may come to take two bytes of VISIBILITY.
constexpr double most_boxes_in_layer = 4000;
/// A layer at the top or the bottom with a smaller share of the boxes has only ledges and awnings.
constexpr double least_layer_share = 0.08;

constexpr int level_rays = 8;
/// A component that is nowhere three boxes wide is a ledge or a gap.
constexpr int sides_of_box = 4;

void drop_outer_ledges(std::set<GridIndex>& boxes) {
    std::map<int, double> counts;
    double most = 0;
    for (const GridIndex& box : boxes)
        most = std::max(most, ++counts[box[1]]);
    std::erase_if(counts, [&](const auto& layer) { return layer.second < least_layer_share * most; });
    std::erase_if(
        boxes, [&](const GridIndex& box) { return box[1] < counts.begin()->first || box[1] > counts.rbegin()->first; });
}

std::set<GridIndex> boxes_clear_of_faces(const Level& level, const WalkableSpace& space) {
    std::set<GridIndex> clear = space.boxes;
    const Vec reach = space.grid.step / 2.0;
    for (const LevelFace& face : level.faces) {
        const Box box = box_of(face.corners);
        const GridIndex first = space.grid.box_around(box.low);
        const GridIndex last = space.grid.box_around(box.high);
        for (int x = first[0]; x <= last[0]; ++x) {
            const auto end = clear.upper_bound({x, last[1], last[2]});
            for (auto each = clear.lower_bound({x, first[1], first[2]}); each != end;) {
                const bool is_in_range = (*each)[2] >= first[2] && (*each)[2] <= last[2];
                const double distance = std::abs(face.plane.signed_distance(space.grid.middle(*each)));
                const bool is_touched = is_in_range && distance <= glm::dot(reach, glm::abs(face.plane.normal));
                each = is_touched ? clear.erase(each) : std::next(each);
            }
        }
    }
    return clear;
}

/// Takes the boxes that are connected to the first out of the set, and returns them.
std::set<GridIndex> take_component(std::set<GridIndex>& boxes) {
    std::vector<GridIndex> found{boxes.extract(boxes.begin()).value()};
    for (std::size_t i = 0; i < found.size(); ++i)
        for (const GridIndex& next : neighbours_of(found[i]))
            if (boxes.erase(next) != 0)
                found.push_back(next);
    return {found.begin(), found.end()};
}

/// Whether the first face along a ray is met from behind.
bool meets_backface(const Level& level, const Vec& start, const Vec& direction) {
    double nearest = std::numeric_limits<double>::infinity();
    bool is_back = false;
    for (const LevelFace& face : level.faces) {
        const double approach = glm::dot(face.plane.normal, direction);
        const double distance = approach == 0 ? 0 : -face.plane.signed_distance(start) / approach;
        if (distance <= 0 || distance >= nearest ||
            !covers(face.corners, area_vector(face.corners), start + distance * direction))
            continue;
        nearest = distance;
        is_back = approach > 0 && !face.appearance.is_two_sided();
    }
    return is_back;
}

bool is_in_the_open(const Level& level, const Grid& grid, const std::set<GridIndex>& component) {
    const auto is_inner = [&](const GridIndex& box) {
        const auto is_beside = [&](const GridIndex& next) { return next[1] == box[1] && component.contains(next); };
        return std::ranges::count_if(neighbours_of(box), is_beside) == sides_of_box;
    };
    const auto inner = std::ranges::find_if(component, is_inner);
    if (inner == component.end())
        return false;
    int backs = 0;
    for (int ray = 0; ray < level_rays; ++ray)
        if (meets_backface(level, grid.middle(*inner),
                           rotation_from_degrees({0, (ray + 0.3) * 360 / level_rays, 0})[2]))
            ++backs;
    return 2 * backs < level_rays;
}

} // namespace

std::set<GridIndex> find_open_boxes(const Level& level, const WalkableSpace& space) {
    std::set<GridIndex> clear = boxes_clear_of_faces(level, space);
    std::set<GridIndex> open;
    while (!clear.empty()) {
        std::set<GridIndex> component = take_component(clear);
        if (is_in_the_open(level, space.grid, component))
            open.merge(component);
    }
    return open;
}

WalkableSpace fine_walkable_space(const Level& level, const Walker& walker) {
    const Vec size = level.bounds.size();
    const double side =
        std::max(std::sqrt(size.x * size.z / most_boxes_in_layer), finest_box_share * walker.eye_height);
    WalkableSpace space = find_walkable_space(level, walker, static_cast<int>(std::ceil(side)));
    drop_outer_ledges(space.boxes);
    return space;
}

std::vector<Vec> spread_out(std::span<const Vec> points, std::size_t count) {
    std::vector<Vec> chosen;
    std::vector<double> distances(points.size(), std::numeric_limits<double>::infinity());
    while (chosen.size() < std::min(count, points.size())) {
        chosen.push_back(points[static_cast<std::size_t>(std::ranges::max_element(distances) - distances.begin())]);
        for (std::size_t i = 0; i < points.size(); ++i)
            distances[i] = std::min(distances[i], glm::distance(points[i], chosen.back()));
    }
    return chosen;
}

} // namespace wild

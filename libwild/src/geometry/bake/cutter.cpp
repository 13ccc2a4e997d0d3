// Splits a convex polygon by a plane, as in Sutherland-Hodgman clipping but keeping both sides. Rounding can make a
// face slightly concave, so that it crosses the plane more than twice. To get exactly two fragments even then, the
// cutter starts at the corner furthest in front, and takes only the first crossing in each direction from there.
#include "geometry/bake/cutter.hpp"

#include "geometry/ring.hpp"

#include <algorithm>

namespace wild {
namespace {

/// A key for the edge between two corners, which is the same in both directions.
std::uint64_t edge_key(const Corner& a, const Corner& b) {
    const std::uint64_t lower = std::min(a.point, b.point);
    const std::uint64_t higher = std::max(a.point, b.point);
    return (lower << 32U) | higher;
}

/// Removes each corner that equals its neighbour, as happens where a cut passes through a corner.
void remove_repeated_corners(Corners& corners) {
    const auto new_end = std::unique(corners.begin(), corners.end());
    corners.erase(new_end, corners.end());
    if (corners.size() > 1 && corners.front() == corners.back())
        corners.pop_back();
}

} // namespace

Face Cutter::cut(Face& face, const Plane3d& plane, double tolerance) {
    // If a neighbour has been cut along the same plane, the face must reuse the points of that cut.
    fix_t_junctions(face);

    // The path goes round the face from the corner that is furthest in front, and ends at that corner again.
    const auto distance_of = [&](const Corner& corner) { return plane.signed_distance(position_of(corner)); };
    Corners path = face.corners;
    std::rotate(path.begin(), std::ranges::max_element(path, {}, distance_of), path.end());
    path.push_back(path.front());

    // The corners from `first` to `last`, inclusive, belong to the back fragment.
    const auto is_not_in_front = [&](const Corner& corner) { return distance_of(corner) <= tolerance; };
    const auto first = std::find_if(path.begin(), path.end(), is_not_in_front);
    const auto last = std::prev(std::find_if(path.rbegin(), path.rend(), is_not_in_front).base());

    // The cut runs between these two corners. Each is new, unless the face already has a corner on the plane there.
    Corner cut_start = *first;
    if (distance_of(*first) < -tolerance)
        cut_start = split_edge(*std::prev(first), *first, plane);
    Corner cut_end = *last;
    if (distance_of(*last) < -tolerance)
        cut_end = split_edge(*std::next(last), *last, plane);

    Face front_fragment{.corners = Corners(path.begin(), first), .appearance = face.appearance};
    Corners& front = front_fragment.corners;
    front.push_back(cut_start);
    front.push_back(cut_end);
    front.insert(front.end(), std::next(last), std::prev(path.end()));
    remove_repeated_corners(front);

    Corners& back = face.corners;
    back.clear();
    back.push_back(cut_start);
    back.insert(back.end(), first, std::next(last));
    back.push_back(cut_end);
    remove_repeated_corners(back);

    return front_fragment;
}

void Cutter::fix_t_junctions(Face& face) const {
    if (split_points_.empty())
        return;
    const std::size_t count = face.corners.size();
    Corners mended;
    for (std::size_t i = 0; i < count; ++i)
        append_edge(mended, face.corners[i], face.corners[next_in_ring(i, count)]);
    face.corners = std::move(mended);
}

Corner Cutter::corner_between(const Corner& a, const Corner& b, std::uint32_t point) const {
    const Vec start = position_of(a);
    const double edge_length = glm::distance(start, position_of(b));
    const double distance_along = glm::distance(start, Vec(mesh_.points[point].position));
    const double fraction = std::min(distance_along / edge_length, 1.0);
    const glm::dvec2 texel = glm::mix(glm::dvec2(a.texel), glm::dvec2(b.texel), fraction);
    return {.point = point, .texel = glm::round(texel)};
}

void Cutter::append_edge(Corners& corners, const Corner& a, const Corner& b) const {
    const auto split = split_points_.find(edge_key(a, b));
    if (split == split_points_.end()) {
        corners.push_back(a);
        return;
    }
    // Later cuts may have split either half again.
    const Corner middle = corner_between(a, b, split->second);
    append_edge(corners, a, middle);
    append_edge(corners, middle, b);
}

Corner Cutter::split_edge(const Corner& front, const Corner& back, const Plane3d& plane) {
    const Vec from = position_of(front);
    const Vec to = position_of(back);
    const double fraction = plane.signed_distance(from) / (plane.signed_distance(from) - plane.signed_distance(to));
    const Vec crossing = glm::round(glm::mix(from, to, fraction));
    if (crossing == from)
        return front;
    if (crossing == to)
        return back;

    const auto point = static_cast<std::uint32_t>(mesh_.points.size());
    mesh_.points.push_back({.position = crossing, .color = mesh_.points[front.point].color});
    split_points_.emplace(edge_key(front, back), point);
    return corner_between(front, back, point);
}

} // namespace wild

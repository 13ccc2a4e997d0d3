// The hull is found by Andrew's monotone chain.
#include "geometry/hull.hpp"

#include "geometry/frame.hpp"
#include "geometry/ring.hpp"

#include <numeric>

namespace wild {
namespace {

constexpr double coplanar_cosine = 0.995;
constexpr double coplanar_distance = 0.75;
constexpr double straight_distance = 0.75;

/// The half of the hull that leads from the first corner up to the last, which is left out.
Corners half_hull(std::span<const Corner> sorted, std::span<const Vec> positions, const Vec& normal) {
    Corners chain;
    const auto turns_at_end = [&](const Corner& next) {
        const Vec& before = positions[chain[chain.size() - 2].point];
        return signed_turn(normal, before, positions[chain.back().point], positions[next.point]) > 0;
    };
    for (const Corner& corner : sorted) {
        while (chain.size() >= 2 && !turns_at_end(corner))
            chain.pop_back();
        chain.push_back(corner);
    }
    chain.pop_back();
    return chain;
}

} // namespace

std::vector<CoplanarFaces> group_by_plane(std::span<const Face> faces, std::span<const Vec> positions) {
    std::vector<Polygon> polygons;
    std::vector<double> areas;
    for (const Face& face : faces) {
        polygons.push_back(polygon_of(face.corners, positions));
        areas.push_back(glm::length(area_vector(polygons.back())));
    }
    std::vector<std::size_t> largest_first(faces.size());
    std::ranges::iota(largest_first, 0);
    std::ranges::stable_sort(largest_first, std::greater(), [&](std::size_t face) { return areas[face]; });

    std::vector<CoplanarFaces> groups;
    for (const std::size_t face : largest_first) {
        if (areas[face] == 0)
            break;
        const Plane3d own = plane_of(polygons[face]);
        const auto holds_face = [&](const CoplanarFaces& group) {
            const auto is_near = [&](const Vec& corner) {
                return std::abs(group.plane.signed_distance(corner)) <= coplanar_distance;
            };
            return glm::dot(group.plane.normal, own.normal) >= coplanar_cosine &&
                   std::ranges::all_of(polygons[face], is_near);
        };
        const auto group = std::ranges::find_if(groups, holds_face);
        if (group != groups.end())
            group->faces.push_back(face);
        else
            groups.push_back({.plane = own, .faces = {face}});
    }
    return groups;
}

void drop_straight_corners(Corners& corners, std::span<const Vec> positions) {
    for (std::size_t i = 0; i < corners.size() && corners.size() > 3;) {
        const Vec& before = positions[corners[previous_in_ring(i, corners.size())].point];
        const Vec& after = positions[corners[next_in_ring(i, corners.size())].point];
        if (distance_to_line(positions[corners[i].point], before, after) <= straight_distance)
            corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(i));
        else
            ++i;
    }
}

Corners convex_hull(std::vector<Corner> corners, std::span<const Vec> positions, const Vec& normal) {
    const glm::dmat3 axes = looking_along(normal);
    std::ranges::sort(corners, {}, [&](const Corner& corner) {
        const Vec& position = positions[corner.point];
        return std::tuple(glm::dot(position, axes[0]), glm::dot(position, axes[1]), corner.point);
    });
    Corners hull = half_hull(corners, positions, normal);
    std::ranges::reverse(corners);
    const Corners way_back = half_hull(corners, positions, normal);
    hull.insert(hull.end(), way_back.begin(), way_back.end());
    drop_straight_corners(hull, positions);
    return hull;
}

} // namespace wild

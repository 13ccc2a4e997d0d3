// Finds the points on a side by a range search along whichever axis leaves the fewest candidates.
#include "geometry/junctions.hpp"

#include "geometry/edge_table.hpp"
#include "geometry/ring.hpp"

#include <glm/matrix.hpp>

#include <ranges>

namespace wild {
namespace {

/// Rounding to whole units can move a point so far off a side.
constexpr double on_side_tolerance = 0.9;

/// The cosine of the largest angle between two sides that run along each other.
constexpr double least_alignment = 0.98;

/// The cosine of the least angle between two faces' normals that makes a sharp edge.
constexpr double sharp_edge = 0.5;

/// Whether a crack could show between two sides: they run along each other, and either both are the rims of their
/// meshes, or a face of one carries on the plane of a face of the other, as where two boxes stand side by side.
bool form_seam(const OpenSide& a, const OpenSide& b) {
    if (std::abs(glm::dot(glm::normalize(a.to - a.from), glm::normalize(b.to - b.from))) < least_alignment)
        return false;
    if (a.normals[1] == Vec(0) && b.normals[1] == Vec(0))
        return true;
    return std::ranges::any_of(a.normals, [&](const Vec& normal) {
        return std::max(glm::dot(normal, b.normals[0]), glm::dot(normal, b.normals[1])) >= least_alignment;
    });
}

/// The number of the point at a position, which is added if the mesh has none there.
std::uint32_t point_at(Mesh& mesh, const glm::ivec3& position, Rgb color) {
    const auto found = std::ranges::find(mesh.points, position, &Point::position);
    const auto number = static_cast<std::uint32_t>(found - mesh.points.begin());
    if (found == mesh.points.end())
        mesh.points.push_back({.position = position, .color = color});
    return number;
}

} // namespace

std::vector<OpenSide> open_sides(const Mesh& mesh, const Frame& frame) {
    struct EdgeUse {
        std::size_t faces = 0;
        Vec normals{0}; ///< Their sum.
    };
    EdgeTable edges(mesh.points.size());
    std::vector<EdgeUse> uses;
    std::vector<std::size_t> edge_of_side;
    std::vector<Vec> normals;
    for (const Face& face : mesh.faces) {
        const Vec area = frame.axes * area_vector(polygon_of(face.corners, mesh));
        normals.push_back(area == Vec(0) ? area : glm::normalize(area));
        for (std::size_t i = 0; i < face.corners.size(); ++i) {
            const std::size_t edge =
                edges.add(face.corners[i].point, face.corners[next_in_ring(i, face.corners.size())].point);
            uses.resize(edges.edges().size());
            ++uses[edge].faces;
            uses[edge].normals += normals.back();
            edge_of_side.push_back(edge);
        }
    }

    std::vector<OpenSide> sides;
    auto edge = edge_of_side.begin();
    for (std::size_t face = 0; face < mesh.faces.size(); ++face) {
        const Corners& corners = mesh.faces[face].corners;
        for (std::size_t i = 0; i < corners.size(); ++i, ++edge) {
            const Vec other_normal = uses[*edge].normals - normals[face];
            if (uses[*edge].faces > 2 || glm::dot(normals[face], other_normal) > sharp_edge)
                continue;
            const Vec from = frame(mesh.points[corners[i].point].position);
            const Vec to = frame(mesh.points[corners[next_in_ring(i, corners.size())].point].position);
            if (from != to)
                sides.push_back(
                    {.from = from, .to = to, .normals = {normals[face], other_normal}, .face = face, .corner = i});
        }
    }
    return sides;
}

Junctions::Junctions(std::span<const OpenSide> sides) {
    std::vector<End> ends;
    ends.reserve(2 * sides.size());
    for (const OpenSide& side : sides) {
        // The other face of a sharp edge has the same side the other way round, and so adds its other end.
        ends.push_back({side.from, &side});
        if (side.normals[1] == Vec(0))
            ends.push_back({side.to, &side});
    }
    for (int axis = 0; axis < 3; ++axis) {
        std::vector<End>& sorted = by_axis_.at(static_cast<std::size_t>(axis));
        sorted = ends;
        std::ranges::sort(sorted, {}, [=](const End& end) { return end.point[axis]; });
    }
}

std::vector<Vec> Junctions::along(const OpenSide& side) const {
    const Vec low = glm::min(side.from, side.to) - on_side_tolerance;
    const Vec high = glm::max(side.from, side.to) + on_side_tolerance;
    std::span<const End> candidates = by_axis_[0];
    for (int axis = 0; axis < 3; ++axis) {
        const std::vector<End>& sorted = by_axis_.at(static_cast<std::size_t>(axis));
        const auto coordinate = [=](const End& end) { return end.point[axis]; };
        const std::span<const End> range(std::ranges::lower_bound(sorted, low[axis], {}, coordinate),
                                         std::ranges::upper_bound(sorted, high[axis], {}, coordinate));
        if (range.size() < candidates.size())
            candidates = range;
    }

    const double length = glm::distance(side.from, side.to);
    const Vec direction = (side.to - side.from) / length;
    const auto distance_along = [&](const Vec& point) { return glm::dot(point - side.from, direction); };
    std::vector<Vec> points;
    for (const End& end : candidates) {
        const double distance = distance_along(end.point);
        const bool is_between_ends = distance > 2 * on_side_tolerance && distance < length - 2 * on_side_tolerance;
        if (is_between_ends && glm::distance(end.point, side.from + distance * direction) <= on_side_tolerance &&
            form_seam(side, *end.side))
            points.push_back(end.point);
    }
    std::ranges::sort(points, {},
                      [&](const Vec& point) { return std::tuple(distance_along(point), point.x, point.y, point.z); });
    const auto repeats = std::ranges::unique(
        points, [&](const Vec& a, const Vec& b) { return distance_along(b) - distance_along(a) <= on_side_tolerance; });
    points.erase(repeats.begin(), repeats.end());
    return points;
}

bool close_junctions(Mesh& mesh, std::span<const OpenSide> sides, const Junctions& junctions, const Frame& frame) {
    const glm::dmat3 to_mesh = glm::inverse(frame.axes);
    bool has_changed = false;
    // Going backwards keeps the numbers of a face's earlier corners right.
    for (const OpenSide& side : std::views::reverse(sides)) {
        Corners& corners = mesh.faces[side.face].corners;
        const Corner start = corners[side.corner];
        const Corner end = corners[next_in_ring(side.corner, corners.size())];
        std::size_t place = side.corner;
        for (const Vec& junction : junctions.along(side)) {
            const glm::ivec3 position(glm::round(to_mesh * (junction - frame.origin)));
            const std::uint32_t point = point_at(mesh, position, mesh.points[start.point].color);
            // A sliver of a face can have one of its own corners on its longest side.
            if (std::ranges::count(corners, point, &Corner::point) != 0)
                continue;
            const double fraction = glm::distance(side.from, junction) / glm::distance(side.from, side.to);
            const glm::dvec2 texel = glm::mix(glm::dvec2(start.texel), glm::dvec2(end.texel), fraction);
            ++place;
            corners.insert(corners.nth(place), {.point = point, .texel = glm::round(texel)});
            has_changed = true;
        }
    }
    return has_changed;
}

void close_own_junctions(Mesh& mesh) {
    const std::vector<OpenSide> sides = open_sides(mesh);
    close_junctions(mesh, sides, Junctions(sides));
}

} // namespace wild

// Each axis is treated alone. Its planes are chosen greedily, the heaviest first, and each coordinate goes to the
// nearest of them.
#include "geometry/simplify/snap.hpp"

#include "geometry/merge.hpp"

#include <map>

namespace wild::simplifier {
namespace {

/// For each coordinate that some point has along an axis, how much of the surface would move with it.
using CoordinateWeights = std::map<int, double>;

/// A face that runs along the axis moves only within its own plane, which shows less.
constexpr double weight_along_axis = 0.15;

/// A plane is heavy if it has this share of the weight of the heaviest.
constexpr double heavy_share = 0.12;

// In units. A face that snapping has bent or folded more than this is split into triangles.
constexpr double most_snapped_thickness = 1;
constexpr double most_snapped_concavity = 0.25;

std::array<CoordinateWeights, 3> weigh_coordinates(const Mesh& mesh) {
    std::array<CoordinateWeights, 3> weights;
    for (const Face& face : mesh.faces) {
        const Vec area = area_vector(polygon_of(face.corners, mesh));
        const Vec each =
            (glm::abs(area) + weight_along_axis * glm::length(area)) / static_cast<double>(face.corners.size());
        for (const Corner& corner : face.corners)
            for (int axis = 0; axis < 3; ++axis)
                weights.at(static_cast<std::size_t>(axis))[mesh.points[corner.point].position[axis]] += each[axis];
    }
    return weights;
}

int nearest_plane(const std::set<int>& planes, int coordinate) {
    const auto above = planes.lower_bound(coordinate);
    if (above == planes.begin())
        return *above;
    const int below = *std::prev(above);
    return above == planes.end() || coordinate - below <= *above - coordinate ? below : *above;
}

/// Where each coordinate of one axis goes. Those in `borders` stay.
std::map<int, int> snap_axis(const CoordinateWeights& weights, const std::set<int>& borders,
                             const SnapSettings& settings) {
    std::vector<std::pair<int, double>> heaviest_first(weights.begin(), weights.end());
    std::ranges::stable_sort(heaviest_first, std::greater(), &std::pair<int, double>::second);

    const auto is_near = [](const std::set<int>& planes, int coordinate, int tolerance) {
        return !planes.empty() && std::abs(nearest_plane(planes, coordinate) - coordinate) <= tolerance;
    };
    std::set<int> heavy_planes;
    if (settings.prefers_borders)
        heavy_planes = borders;
    std::set<int> light_planes;
    for (const auto& [coordinate, weight] : heaviest_first) {
        if (is_near(heavy_planes, coordinate, settings.tolerance))
            continue;
        if (weight >= heavy_share * heaviest_first.front().second)
            heavy_planes.insert(coordinate);
        else if (!is_near(light_planes, coordinate, settings.fine_tolerance))
            light_planes.insert(coordinate);
    }
    heavy_planes.insert_range(borders);

    std::map<int, int> moves;
    for (const auto& [coordinate, weight] : weights) {
        const bool is_drawn_to_heavy = is_near(heavy_planes, coordinate, settings.tolerance);
        moves[coordinate] = nearest_plane(is_drawn_to_heavy ? heavy_planes : light_planes, coordinate);
    }
    return moves;
}

/// Adds what is left of a face whose corners have moved.
void add_snapped_face(std::vector<Face>& faces, Face face, std::span<const Vec> positions) {
    const auto [last, end] = std::ranges::unique(face.corners, {}, &Corner::point);
    face.corners.erase(last, end);
    if (face.corners.size() > 1 && face.corners.front().point == face.corners.back().point)
        face.corners.pop_back();
    if (face.corners.size() < 3)
        return;

    const Polygon polygon = polygon_of(face.corners, positions);
    if (area_vector(polygon) == Vec(0))
        return;
    if (thickness(polygon) <= most_snapped_thickness && is_convex(polygon, most_snapped_concavity)) {
        faces.push_back(std::move(face));
        return;
    }
    for (Face& triangle : triangulate(face, positions))
        if (area_vector(polygon_of(triangle.corners, positions)) != Vec(0))
            faces.push_back(std::move(triangle));
}

} // namespace

Borders borders_of(const Mesh& mesh) {
    Box box;
    for (const Face& face : mesh.faces)
        box.add(box_of(polygon_of(face.corners, mesh)));
    const glm::ivec3 low(box.low);
    const glm::ivec3 high(box.high);
    std::set<std::pair<int, int>> corners;
    for (const Point& point : mesh.points) {
        const glm::ivec3& at = point.position;
        if ((at.x == low.x || at.x == high.x) && (at.z == low.z || at.z == high.z))
            corners.emplace(at.x, at.z);
    }

    // +Y points down.
    Borders borders;
    borders[1] = {high.y};
    if (corners.size() == 4) {
        borders[0] = {low.x, high.x};
        borders[2] = {low.z, high.z};
    }
    return borders;
}

Mesh snap(const Mesh& mesh, const SnapSettings& settings, const std::vector<bool>& seam_points) {
    const std::array<CoordinateWeights, 3> weights = weigh_coordinates(mesh);
    const Borders borders = borders_of(mesh);
    const std::map<int, int> x_moves = snap_axis(weights[0], borders[0], settings);
    const std::map<int, int> y_moves = snap_axis(weights[1], borders[1], settings);
    const std::map<int, int> z_moves = snap_axis(weights[2], borders[2], settings);

    Mesh result{.points = mesh.points, .edges = mesh.edges, .faces = {}};
    std::map<std::array<int, 3>, std::uint32_t> point_at;
    std::vector<Face> moved = mesh.faces;
    for (Face& face : moved) {
        for (Corner& corner : face.corners) {
            if (corner.point < seam_points.size() && seam_points[corner.point])
                continue;
            const glm::ivec3& from = mesh.points[corner.point].position;
            const std::array<int, 3> to{x_moves.at(from.x), y_moves.at(from.y), z_moves.at(from.z)};
            const auto [entry, is_new] = point_at.try_emplace(to, static_cast<std::uint32_t>(result.points.size()));
            if (is_new)
                result.points.push_back({.position = {to[0], to[1], to[2]}});
            corner.point = entry->second;
        }
    }

    const std::vector<Vec> positions = positions_of(result);
    for (Face& face : moved)
        add_snapped_face(result.faces, std::move(face), positions);
    return result;
}

} // namespace wild::simplifier

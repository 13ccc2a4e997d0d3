// This is edge collapse, the shortest edge first. A point of an axis-aligned face is *pinned* along that axis, and two
// points join only if their pins agree.
#include "geometry/simplify/bevels.hpp"

#include "geometry/polygon.hpp"

#include <boost/pending/disjoint_sets.hpp>

#include <optional>
#include <ranges>

namespace wild::simplifier {
namespace {

/// Points that have been joined.
struct PointCluster {
    Box box;
    std::array<std::optional<int>, 3> pins{};

    glm::ivec3 position() const {
        const glm::ivec3 middle(glm::round(box.centre()));
        return {pins[0].value_or(middle.x), pins[1].value_or(middle.y), pins[2].value_or(middle.z)};
    }
};

struct MeasuredEdge {
    double length;
    std::size_t from;
    std::size_t to;

    auto operator<=>(const MeasuredEdge&) const = default;
};

/// Returns nothing if the pins disagree, or if there are none.
std::optional<PointCluster> join_clusters(PointCluster first, const PointCluster& second) {
    bool is_pinned = false;
    for (auto [pin, other] : std::views::zip(first.pins, second.pins)) {
        if (pin && other && pin != other)
            return std::nullopt;
        if (other)
            pin = other;
        is_pinned = is_pinned || pin.has_value();
    }
    first.box.add(second.box);
    return is_pinned ? std::optional(first) : std::nullopt;
}

std::vector<PointCluster> pin_points(const Mesh& mesh) {
    std::vector<PointCluster> clusters(mesh.points.size());
    for (std::size_t i = 0; i < clusters.size(); ++i)
        clusters[i].box.add(Vec(mesh.points[i].position));
    for (const Face& face : mesh.faces) {
        const Box box = box_of(polygon_of(face.corners, mesh));
        for (int axis = 0; axis < 3; ++axis) {
            if (box.size()[axis] != 0)
                continue;
            for (const Corner& corner : face.corners)
                clusters[corner.point].pins.at(static_cast<std::size_t>(axis)) = static_cast<int>(box.low[axis]);
        }
    }
    return clusters;
}

/// The short sides of the faces that are not axis-aligned, from the shortest on.
std::vector<MeasuredEdge> bevel_edges(const Mesh& mesh, double width, const std::vector<bool>& seam_points) {
    std::vector<MeasuredEdge> edges;
    for (const Face& face : mesh.faces) {
        const Vec size = box_of(polygon_of(face.corners, mesh)).size();
        if (size.x == 0 || size.y == 0 || size.z == 0)
            continue;
        std::uint32_t last = face.corners.back().point;
        for (const Corner& corner : face.corners) {
            const double length =
                glm::distance(Vec(mesh.points[last].position), Vec(mesh.points[corner.point].position));
            if (length <= width && !seam_points[last] && !seam_points[corner.point])
                edges.push_back({.length = length, .from = last, .to = corner.point});
            last = corner.point;
        }
    }
    std::ranges::sort(edges);
    return edges;
}

} // namespace

Mesh square_bevels(Mesh mesh, double width, const std::vector<bool>& seam_points) {
    std::vector<PointCluster> clusters = pin_points(mesh);
    boost::disjoint_sets_with_storage<> sets(mesh.points.size());
    for (const MeasuredEdge& edge : bevel_edges(mesh, width, seam_points)) {
        const auto joined = join_clusters(clusters[sets.find_set(edge.from)], clusters[sets.find_set(edge.to)]);
        if (!joined || max_component(joined->box.size()) > width)
            continue;
        sets.union_set(edge.from, edge.to);
        clusters[sets.find_set(edge.from)] = *joined;
    }

    // The points themselves stay, since lines may use them.
    std::vector<std::optional<std::uint32_t>> point_of_cluster(clusters.size());
    for (Face& face : mesh.faces) {
        for (Corner& corner : face.corners) {
            if (seam_points[corner.point])
                continue;
            const std::size_t cluster = sets.find_set(std::size_t{corner.point});
            if (!point_of_cluster[cluster]) {
                point_of_cluster[cluster] = static_cast<std::uint32_t>(mesh.points.size());
                mesh.points.push_back({.position = clusters[cluster].position()});
            }
            corner.point = *point_of_cluster[cluster];
        }
    }
    return mesh;
}

} // namespace wild::simplifier

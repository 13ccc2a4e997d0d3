// Two sectors meet where they have the same holder, and an end of an open edge at the same place in the world.
#include "link/detail/seams.hpp"

#include "geometry/arrays.hpp"
#include "link/attributes.hpp"

#include <map>

namespace wild {
namespace {

/// The ends of the sides that only one face has.
std::set<std::uint32_t> ends_of_open_edges(const Mesh& mesh, bool skips_bottom) {
    std::map<std::pair<std::uint32_t, std::uint32_t>, int> face_counts;
    int bottom = INT32_MIN;
    for (const Face& face : mesh.faces) {
        std::uint32_t last = face.corners.back().point;
        for (const Corner& corner : face.corners) {
            ++face_counts[std::minmax(last, corner.point)];
            bottom = std::max(bottom, mesh.points[last].position.y);
            last = corner.point;
        }
    }
    const auto is_at_bottom = [&](std::uint32_t point) { return mesh.points[point].position.y == bottom; };
    std::set<std::uint32_t> ends;
    for (const auto& [edge, count] : face_counts)
        if (count == 1 && !(skips_bottom && is_at_bottom(edge.first) && is_at_bottom(edge.second)))
            ends.insert({edge.first, edge.second});
    return ends;
}

struct OpenPoint {
    ObjectIndex sector;
    std::size_t mesh;
    std::uint32_t point;
};

} // namespace

std::vector<std::vector<bool>> find_seam_points(const Graph& graph, std::span<const std::vector<ObjectIndex>> users,
                                                std::span<const Frame> frames, const std::set<ObjectIndex>& grounded) {
    std::vector<std::vector<bool>> is_on_seam;
    std::map<std::tuple<ObjectIndex, double, double, double>, std::vector<OpenPoint>> by_place;
    for (std::size_t i = 0; i < users.size(); ++i) {
        const Mesh mesh = read_mesh(graph, users[i].front());
        is_on_seam.emplace_back(mesh.points.size());
        const bool is_grounded =
            std::ranges::all_of(users[i], [&](ObjectIndex user) { return grounded.contains(user); });
        for (const std::uint32_t point : ends_of_open_edges(mesh, is_grounded)) {
            for (const ObjectIndex sector : users[i]) {
                const Vec place = glm::round(frames[raw(sector)](mesh.points[point].position));
                by_place[{holder_or_root(graph, sector), place.x, place.y, place.z}].push_back({sector, i, point});
            }
        }
    }
    for (const auto& [place, points] : by_place) {
        if (std::ranges::all_of(points, [&](const OpenPoint& each) { return each.sector == points.front().sector; }))
            continue;
        for (const OpenPoint& each : points)
            is_on_seam[each.mesh][each.point] = true;
    }
    return is_on_seam;
}

} // namespace wild

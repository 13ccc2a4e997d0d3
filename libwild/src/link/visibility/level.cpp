// Takes each sector's faces into the arena's frame.
#include "link/visibility/level.hpp"

#include "geometry/arrays.hpp"

#include <glm/matrix.hpp>

namespace wild::visibility {

Vec position_within(const Frame& frame, const Vec& position) {
    return (position - frame.origin) * frame.axes;
}

Level read_level(const Graph& graph, ObjectIndex arena, std::span<const std::uint16_t> children,
                 std::span<const Frame> frames) {
    const Frame& arena_frame = frames[raw(arena)];
    Level level;
    for (const std::uint16_t child : children) {
        const ObjectIndex sector = graph[arena].children[child];
        const Frame frame{.origin = position_within(arena_frame, frames[raw(sector)].origin),
                          .axes = glm::transpose(arena_frame.axes) * frames[raw(sector)].axes};
        const Mesh mesh = read_mesh(graph, sector);
        level.sectors.push_back(
            {.child = child, .first_face = level.faces.size(), .face_count = mesh.faces.size(), .box = {}});
        for (const Face& face : mesh.faces) {
            LevelFace& added = level.faces.emplace_back();
            added.corners = polygon_of(face.corners, mesh);
            added.is_two_sided = face.appearance.is_two_sided();
            // The front is that of the sector's own frame, even if that is mirrored.
            const Vec area = frame.axes * area_vector(added.corners);
            const Vec normal = area == Vec(0) ? area : glm::normalize(area);
            for (Vec& corner : added.corners) {
                corner = frame(corner);
                level.sectors.back().box.add(corner);
                level.bounds.add(corner);
            }
            added.plane = {.normal = normal, .distance = glm::dot(normal, centre_of(added.corners))};
        }
    }
    return level;
}

} // namespace wild::visibility

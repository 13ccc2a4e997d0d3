// Takes each sector's faces into the arena's frame.
#include "link/level/level.hpp"

#include "geometry/arrays.hpp"

namespace wild {

Level read_level(const Graph& graph, ObjectIndex arena, std::span<const ObjectIndex> sectors,
                 std::span<const Frame> frames) {
    Level level;
    std::uint16_t child = 0;
    for (const ObjectIndex sector : sectors) {
        while (graph[arena].children[child] != sector)
            ++child;
        const Frame frame = relative_to(frames[raw(arena)], frames[raw(sector)]);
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

} // namespace wild

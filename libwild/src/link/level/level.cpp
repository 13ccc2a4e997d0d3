// Takes each sector's faces into the arena's frame.
#include "link/level/level.hpp"

#include "geometry/details.hpp"

#include <wild/format/detail.hpp>
#include <wild/format/order.hpp>

namespace wild {
namespace {

void add_run(Level& level, LevelSector& sector, const MeshDetail& detail) {
    sector.runs.push_back({.first_face = level.faces.size(),
                           .face_count = detail.mesh.faces.size(),
                           .distance = static_cast<double>(detail.distance)});
    for (const Face& face : detail.mesh.faces) {
        LevelFace& added = level.faces.emplace_back();
        added.corners = polygon_of(face.corners, detail.mesh);
        added.appearance = face.appearance;
        // The front is that of the sector's own frame, even if that is mirrored.
        const Vec area = sector.frame.axes * area_vector(added.corners);
        const Vec normal = area == Vec(0) ? area : glm::normalize(area);
        for (Vec& corner : added.corners) {
            corner = sector.frame(corner);
            sector.box.add(corner);
        }
        added.plane = {.normal = normal, .distance = glm::dot(normal, centre_of(added.corners))};
    }
}

} // namespace

const DetailRun& LevelSector::run_for(const Vec& eye) const {
    if (runs.size() == 1)
        return runs.front();
    const glm::vec<3, Long> local(glm::clamp((eye - frame.origin) * frame.axes, double{INT32_MIN}, double{INT32_MAX}));
    const double distance = distance_from_box(local_box, Eye(Longs{local.x, local.y, local.z}).at);
    return *std::ranges::find_if(runs, [&](const DetailRun& run) { return distance >= run.distance; });
}

Level read_level(const Graph& graph, ObjectIndex arena, std::span<const ObjectIndex> sectors,
                 std::span<const Frame> frames, const DetailsBySector& details) {
    Level level;
    std::uint16_t child = 0;
    for (const ObjectIndex object : sectors) {
        while (graph[arena].children[child] != object)
            ++child;
        const MeshDetail full{.mesh = read_mesh(graph, object)};
        std::span<const MeshDetail> simpler;
        if (details.contains(object))
            simpler = *details.at(object);
        LevelSector sector{.runs = {},
                           .object = object,
                           .child = child,
                           .frame = relative_to(frames[raw(arena)], frames[raw(object)]),
                           .box = {},
                           .local_box = details_header(full.mesh, simpler)};
        for (const MeshDetail& detail : simpler)
            add_run(level, sector, detail);
        add_run(level, sector, full);
        level.bounds.add(sector.box);
        level.sectors.push_back(std::move(sector));
    }
    return level;
}

} // namespace wild

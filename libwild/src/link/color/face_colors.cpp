// Adds up the area that each colour covers in a scene.
#include "link/color/face_colors.hpp"

#include "base/parallel.hpp"
#include "geometry/arrays.hpp"
#include "geometry/polygon.hpp"
#include "link/attributes.hpp"
#include "link/meshes.hpp"

namespace wild {
namespace {

/// A terrain has no faces until it is drawn, and fills much of the view. Each of its colours counts as this area.
constexpr double terrain_color_area = 1e6;
/// Added to the area of every face, so that no colour has a weight of 0.
constexpr double face_area_bonus = 1;

void add_usage(ColorUsage& total, const ColorUsage& more) {
    total.area += more.area;
    total.is_shaded = total.is_shaded || more.is_shaded;
}

FaceColors mesh_colors(const Mesh& mesh) {
    constexpr std::uint32_t unshaded_flags = format::face_no_shading | format::face_full_bright;
    FaceColors colors;
    for (const Face& face : mesh.faces) {
        const double area = glm::length(area_vector(polygon_of(face.corners, mesh)));
        const bool is_shaded = (face.appearance.flags & unshaded_flags) == 0;
        add_usage(colors[face.appearance.color], {.area = area + face_area_bonus, .is_shaded = is_shaded});
    }
    return colors;
}

FaceColors terrain_colors(const Graph& graph, std::span<const ObjectIndex> objects) {
    FaceColors colors;
    for (const ObjectIndex object : objects) {
        if (graph[object].type != type::Terrain)
            continue;
        for (const std::uint32_t entry : array_attribute<format::U32>(graph, object, tag::Colors))
            colors[NumberedColor::unpack(entry).color] = {.area = terrain_color_area, .is_shaded = true};
    }
    return colors;
}

} // namespace

FaceColors collect_face_colors(const Graph& graph, std::span<const ObjectIndex> objects) {
    const std::vector<std::vector<ObjectIndex>> sectors = group_by_mesh(graph, sectors_with_faces(graph, objects));
    std::vector<FaceColors> colors_by_sector(sectors.size());
    for_each_job(sectors.size(), mesh_parallel_threshold,
                 [&](std::size_t i) { colors_by_sector[i] = mesh_colors(read_mesh(graph, sectors[i].front())); });

    // The sums are made in one thread, so that their rounding is always the same.
    FaceColors colors = terrain_colors(graph, objects);
    for (const FaceColors& sector_colors : colors_by_sector)
        for (const auto& [color, usage] : sector_colors)
            add_usage(colors[color], usage);
    return colors;
}

} // namespace wild

// The cells' meshes are stored as the levels of detail of one sector. "Stand-ins" in docs/format.md has the layout.
#include "base/parallel.hpp"
#include "geometry/bake/bake.hpp"
#include "geometry/store.hpp"
#include "link/attributes.hpp"
#include "link/stand_in/stand_in.hpp"
#include "link/visibility/encode.hpp"

#include <wild/problem.hpp>

#include <ranges>

namespace wild {
namespace {

/// The most that the places in VISIBILITY can count.
constexpr std::size_t most_visibility_bytes = 127 << 10;

/// An engine that knows no stand-ins takes the sector for one that is neither drawn nor solid.
ObjectIndex add_stand_in_sector(Graph& graph, const StandIns& stand_ins) {
    std::string name = "stand-in";
    while (std::ranges::any_of(graph[stand_ins.arena].children,
                               [&](ObjectIndex child) { return graph.name(child) == name; }))
        name += '_';
    const ObjectIndex sector = graph.add(stand_ins.arena, type::Sector);
    graph.set_name(sector, name);
    graph.set(sector, tag::Ref, bytes_of(to_ref({.origin = stand_ins.origin})));
    graph.set_friend(sector, tag::Parent, stand_ins.arena);
    graph.set(sector, tag::Solid, bytes_of(std::uint8_t{0}));
    graph.set(sector, tag::CollisionOnly, bytes_of(std::uint8_t{1}));
    graph.set(sector, tag::StandIn, bytes_of(std::uint8_t{1}));
    for (const TypeId part : {type::Nebula, type::Wire, type::Shell})
        graph.add(sector, part);
    return sector;
}

/// The sector's own mesh is never drawn. It is one face, but has the colours of all the levels.
void store_meshes(Graph& graph, ObjectIndex sector, std::span<const MeshDetail> levels) {
    Mesh own{.points = levels.front().mesh.points, .edges = {}, .faces = {levels.front().mesh.faces.front()}};
    store_mesh(graph, bake_mesh(std::move(own)).front(), std::span(&sector, 1));

    const ObjectIndex shell = graph.child_of_type(sector, type::Shell).value();
    std::vector<format::U32> colors(std::from_range, array_attribute<format::U32>(graph, shell, tag::Colors));
    for (const MeshDetail& level : levels)
        for (const Face& face : level.mesh.faces)
            if (std::ranges::none_of(colors, [&](std::uint32_t color) { return color == face.appearance.color; }))
                colors.emplace_back(face.appearance.color);
    graph.set(shell, tag::Colors, bytes_of(colors));
    store_details(graph, levels, std::span(&sector, 1));
}

ShownFaces shown_faces_of(const StandIns& stand_ins, std::span<const MeshDetail> levels, ObjectIndex sector,
                          const Frame& frame) {
    ShownFaces shown;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const StandInCell& cell = stand_ins.cells[i];
        for (const Face& face : levels[i].mesh.faces) {
            const Polygon polygon = polygon_of(face.corners, levels[i].mesh);
            const LevelFace measured{.corners = polygon, .plane = plane_of(polygon), .appearance = face.appearance};
            double share = 0;
            for (const Vec& eye : cell.eyes)
                share += visibility::screen_share(measured, eye - stand_ins.origin);
            shown.push_back(
                {.sector = sector,
                 .appearance = face.appearance,
                 .centre = frame(centre_of(polygon)),
                 .normal = frame.axes * measured.plane.normal,
                 .share = share * static_cast<double>(cell.cell.boxes.size()) / static_cast<double>(cell.eyes.size())});
        }
    }
    return shown;
}

std::vector<MeshDetail> bake_chosen_meshes(const StandIns& stand_ins) {
    std::vector<MeshDetail> levels(stand_ins.cells.size());
    for_each_job(levels.size(), 2, [&](std::size_t i) {
        const StandInCell& cell = stand_ins.cells[i];
        levels[i].mesh = std::move(bake_mesh(cell.choices[cell.chosen]).front());
    });
    return levels;
}

} // namespace

void shrink_to_fit(StandIns& stand_ins) {
    std::vector<MeshDetail> levels = bake_chosen_meshes(stand_ins);
    const auto face_count = [](const MeshDetail& level) { return level.mesh.faces.size(); };
    for (;;) {
        const std::size_t faces = std::ranges::fold_left(std::views::transform(levels, face_count), 0UZ, std::plus());
        if (faces <= most_stand_in_faces && fit_one_sector(levels))
            return;
        const auto largest = std::ranges::max_element(levels, {}, face_count);
        StandInCell& cell = stand_ins.cells[static_cast<std::size_t>(largest - levels.begin())];
        if (cell.chosen == 0)
            throw Problem("the level cannot be simplified enough to be fitted to a frame rate", "split the arena");
        --cell.chosen;
        largest->mesh = std::move(bake_mesh(cell.choices[cell.chosen]).front());
    }
}

ShownFaces store_stand_ins(Graph& graph, const StandIns& stand_ins) {
    const std::vector<MeshDetail> levels = bake_chosen_meshes(stand_ins);
    std::vector<visibility::Cell> cells;
    cells.reserve(stand_ins.cells.size());
    for (const StandInCell& cell : stand_ins.cells)
        cells.push_back(cell.cell);
    const auto child = static_cast<std::uint16_t>(graph[stand_ins.arena].children.size());
    const std::optional<Bytes> bytes = encode(cells, stand_ins.grid, stand_ins.level, most_visibility_bytes, child);
    if (!bytes)
        throw Problem("the level has too many floors above each other to be fitted to a frame rate", "split the arena");

    const ObjectIndex sector = add_stand_in_sector(graph, stand_ins);
    store_meshes(graph, sector, levels);
    graph.set(stand_ins.arena, tag::Visibility, *bytes);
    return shown_faces_of(stand_ins, levels, sector, world_frames(graph)[raw(sector)]);
}

} // namespace wild

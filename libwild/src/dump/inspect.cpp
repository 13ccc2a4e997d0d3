#include <wild/dump.hpp>

#include "../base/problem.hpp"
#include "../base/text.hpp"
#include "../geometry/arrays.hpp"
#include "../geometry/frame.hpp"
#include "../link/files.hpp"

#include <wild/core/order.hpp>
#include <wild/file.hpp>

namespace wild {
namespace {

void check_sizes(const Inspection& file, ObjectIndex object) {
    const TypeSpec* type = file.schema.find(file.graph[object].type);
    for (const Attribute& attribute : file.graph[object].attributes) {
        const FieldSpec* spec = type != nullptr ? type->field(attribute.tag) : nullptr;
        const std::size_t size = file.graph[attribute.value].bytes.size();
        if (spec != nullptr && kind_size(spec->kind) != 0 && kind_size(spec->kind) != size)
            throw Problem(fmt::format("{} of {} has {} bytes, not {}", printable(spec->symbol),
                                      quote(file.graph.path(object)), size, kind_size(spec->kind)));
    }
}

/// The engine follows these numbers without a check.
bool is_drawable(const Graph& graph, ObjectIndex object, const Mesh& mesh) {
    const auto array = [&](ObjectIndex owner, Tag tag) { return graph.attribute(owner, tag).value_or(ByteSpan()); };
    if (graph[object].type == type::Arena) {
        const auto branches = records<format::Branch>(array(object, tag::Branches));
        const auto has_plane = [&](const format::Branch& branch) {
            return branch.plane != format::plane_between &&
                   (branch.plane != format::plane_listed ||
                    static_cast<std::uint32_t>(branch.position) <
                        array(object, tag::Planes).size() / sizeof(format::Plane));
        };
        return branches_fit(branches, array(object, tag::Statics).size() / sizeof(format::Static)) &&
               std::ranges::all_of(branches, has_plane);
    }
    const auto bounds = graph.attribute_as<format::Sphere>(object, tag::Bounds);
    const auto shades = graph.attribute(Graph::root, tag::Shades);
    const auto has_ramp = [&](std::uint32_t color) {
        return !shades || color >> 24U < shades->size() / format::shade_levels;
    };
    return mesh.points.size() <= most_points && mesh.faces.size() <= most_faces &&
           (!bounds || widened(*bounds, mesh).radius == bounds->radius) &&
           (!graph.attribute(object, tag::Parts) || array(object, tag::Parts).size() == mesh.faces.size()) &&
           std::ranges::none_of(mesh.branches,
                                [](const Branch& branch) { return branch.plane == format::plane_listed; }) &&
           std::ranges::all_of(
               records<format::U32>(array(graph.child_of_type(object, type::Shell).value_or(object), tag::Colors)),
               has_ramp);
}

void check_and_count(Inspection& file) {
    const Graph& graph = file.graph;
    std::vector<bool> placed(graph.size());
    for (const ObjectIndex object : placed_objects(graph))
        placed[raw(object)] = true;
    for (const ObjectIndex object : graph.walk()) {
        check_sizes(file, object);
        if (graph[object].type != type::Sector && graph[object].type != type::Arena)
            continue;
        const Mesh mesh = read_mesh(graph, object);
        if (!is_drawable(graph, object, mesh))
            throw Problem(
                fmt::format("the bounds, colours or draw order of {} are damaged", quote(graph.path(object))));
        if (placed[raw(object)] && graph[object].type == type::Sector) {
            ++file.totals.sectors;
            file.totals.points += mesh.points.size();
            file.totals.edges += mesh.edges.size();
            file.totals.faces += mesh.faces.size();
        }
    }
    world_frames(graph);
}

Inspection finish(Graph graph, Totals totals, std::string packing, std::uint32_t hash) {
    totals.objects = graph.size();
    Schema schema = or_throw(Schema::from_chunks(graph.chunks()));
    Inspection result{std::move(graph), std::move(schema), totals, std::move(packing), hash};
    check_and_count(result);
    return result;
}

} // namespace

Result<Inspection> inspect(Bytes file) {
    return guarded([&] {
        const Unit unit({}, std::move(file), nullptr);
        return finish(
            unit.graph,
            {.image_bytes = unit.image.size(), .chip_bytes = unit.view.chip.size(), .file_bytes = unit.file_bytes},
            unit.packing, unit.view.header().hash);
    });
}

Result<Inspection> inspect_file(const std::filesystem::path& path) {
    const auto work = [&] {
        Bytes file = or_throw(read_file(path));
        std::optional<Unit> main;
        if (const auto name = main_file_of(path, file))
            main.emplace(*name, nullptr);
        const Unit top(path, std::move(file), main ? &*main : nullptr);
        Totals totals;
        const auto count = [&](const Unit& unit) {
            totals.image_bytes += unit.view.image.size() + unit.view.chip.size();
            totals.chip_bytes += unit.view.chip.size();
            totals.file_bytes += unit.file_bytes;
        };
        count(top);
        Graph graph = top.graph.is_part ? top.graph : join_pieces(top, main ? *main : top, count).graph;
        return finish(std::move(graph), totals, top.packing, top.view.header().hash);
    };
    return guarded(work, path.string());
}

} // namespace wild

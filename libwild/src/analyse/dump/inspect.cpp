#include "analyse/dump/values.hpp"
#include "base/text.hpp"
#include "geometry/arrays.hpp"
#include "geometry/frame.hpp"
#include "graph/files.hpp"
#include "picture/pixels.hpp"

#include <wild/dump.hpp>
#include <wild/file.hpp>
#include <wild/format/order.hpp>
#include <wild/problem.hpp>

#include <fmt/core.h>

namespace wild {
namespace {

bool is_built_in(Tag tag) {
    constexpr std::array all{
#define WILD_ATTRIBUTE(name, ...) tag::name,
#include <wild/format/schema.def>
    };
    return std::ranges::count(all, tag) != 0;
}

void check_sizes(const Inspection& file, ObjectIndex object) {
    const TypeSpec* type = file.schema.find(file.graph[object].type);
    const std::vector<Attribute>& attributes = file.graph[object].attributes;
    for (const Attribute& attribute : attributes) {
        const FieldSpec* spec = type != nullptr ? type->field(attribute.tag) : nullptr;
        if (file.graph[object].type == type::Link)
            continue;
        if ((spec == nullptr && is_built_in(attribute.tag)) ||
            (spec != nullptr && &*std::ranges::find(attributes, attribute.tag, &Attribute::tag) != &attribute))
            throw Problem(fmt::format("{} has the attribute {} twice, or should not have it",
                                      quote(file.graph.path(object)), field_word(spec, attribute.tag)));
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
    const std::vector<ObjectIndex>& children = graph[object].children;
    for (std::size_t i = 0; i < children.size(); ++i) // they come first, and in order
        if (const TypeId part = graph[children[i]].type;
            part >= type::Nebula && part <= type::Shell &&
            (!graph[children[i]].children.empty() ||
             (i != 0 && (graph[children[i - 1]].type < type::Nebula || graph[children[i - 1]].type >= part))))
            return false;
    const auto bounds = graph.attribute_as<format::Sphere>(object, tag::Bounds);
    const bool says_plain =
        (graph.attribute_as<std::uint8_t>(object, tag::Flags).value_or(0) & format::sector_plain) != 0;
    return (!says_plain || is_plain(graph, object)) && mesh.points.size() <= most_points &&
           mesh.faces.size() <= most_faces && (!bounds || widened(*bounds, mesh).radius == bounds->radius) &&
           (!graph.attribute(object, tag::Parts) || array(object, tag::Parts).size() == mesh.faces.size()) &&
           std::ranges::none_of(mesh.branches,
                                [](const Branch& branch) { return branch.plane == format::plane_listed; });
}

/// Whether each colour of a shell or a terrain has its shades. A part has none yet.
bool has_ramps(const Graph& graph, ObjectIndex object, bool is_whole) {
    const auto shades = graph.attribute(Graph::root, tag::Shades);
    if (!shades)
        return !is_whole || graph[object].type != type::Terrain;
    return std::ranges::all_of(
        records<format::U32>(graph.attribute(object, tag::Colors).value_or(ByteSpan())),
        [&](std::uint32_t color) { return color >> 24U < shades->size() / format::shade_levels; });
}

/// What the layers follow without a check.
bool has_sound_layers(const Graph& graph, ObjectIndex object) {
    const auto size = [&](ObjectIndex owner, Tag tag) {
        return graph.attribute(owner, tag).value_or(ByteSpan()).size();
    };
    const ObjectIndex holder = graph[object].parent.value_or(object);
    const ObjectIndex world = graph.child_of_type(Graph::root, type::World).value_or(Graph::root);
    const std::size_t piece_size = graph.attribute_as<format::U16>(world, tag::PieceSize).value_or(0);
    const std::size_t hexes = graph.attribute_as<std::uint8_t>(world, tag::HexCells).value_or(0);
    if (graph[object].type != type::Terrain)
        return (graph[object].type != type::Trigger || size(object, tag::Size) != 0) &&
               (!graph.attribute(object, tag::Box) || size(object, tag::Box) == sizeof(format::Box)) &&
               (!graph.attribute(object, tag::Shades) || size(object, tag::Shades) == size(Graph::root, tag::Shades)) &&
               (!graph.attribute(object, tag::Blocked) ||
                (hexes != 0 && size(object, tag::Blocked) == (hexes * hexes + 7) / 8));
    const std::size_t cells = graph.attribute_as<std::uint8_t>(object, tag::Cells).value_or(0);
    const auto is_low = [](std::int16_t y) { return std::abs(y) < 8192; };
    return cells >= 2 && std::has_single_bit(cells) && piece_size >= 4 * cells && piece_size % (4 * cells) == 0 &&
           piece_size <= 8192 && graph[holder].parent == world &&
           size(object, tag::Heights) == 2 * (cells + 1) * (cells + 1) &&
           std::ranges::all_of(records<format::S16>(graph.attribute(object, tag::Heights).value_or(ByteSpan())),
                               is_low) &&
           size(object, tag::Reaches) == size(object, tag::Heights) &&
           size(object, tag::Colors) == 2 * size(object, tag::Bands) + sizeof(format::U32);
}

void check(const Inspection& file) {
    const Graph& graph = file.graph;
    const bool is_whole = !graph.is_part && graph[Graph::root].type == type::Scene;
    for (const ObjectIndex object : graph.walk()) {
        check_sizes(file, object);
        const TypeId id = graph[object].type;
        if (((id == type::Sector || id == type::Arena) && !is_drawable(graph, object, read_mesh(graph, object))) ||
            !has_ramps(graph, object, is_whole) || (id == type::Texture && !has_sound_pixels(graph, object)) ||
            (is_whole && !has_sound_layers(graph, object)))
            throw Problem(fmt::format("the sizes, colours or draw order of {} are damaged", quote(graph.path(object))));
    }
    world_frames(graph);
}

void count(Inspection& file) {
    const Graph& graph = file.graph;
    Totals& totals = file.totals;
    totals.objects = graph.walk(file.top).size();
    totals.sectors = totals.points = totals.edges = totals.faces = 0;
    for (const ObjectIndex object : placed_objects(graph, file.top)) {
        const auto entries = [&](Tag tag) {
            return entry_count(tag, graph.attribute(object, tag).value_or(ByteSpan()).size()).value_or(0);
        };
        totals.sectors += graph[object].type == type::Sector ? 1U : 0U;
        totals.points += entries(tag::Points);
        totals.edges += entries(tag::Edges);
        totals.faces += entries(tag::Faces);
    }
}

Inspection finish(Graph graph, Totals totals, std::string packing, std::uint32_t hash) {
    Schema schema = or_throw(Schema::from_chunks(graph.chunks()));
    Inspection result{std::move(graph), std::move(schema), totals, std::move(packing), hash};
    check(result);
    count(result);
    return result;
}

} // namespace

Result<Inspection> inspect(Bytes file) {
    return guarded([&] {
        Unit unit({}, Unpacked(std::move(file)), nullptr);
        return finish(std::move(unit.graph),
                      {.image_bytes = unit.image.size(),
                       .chip_bytes = unit.view.chip.size(),
                       .file_bytes = unit.file_bytes,
                       .stored_bytes = unit.stored_bytes},
                      unit.packing, unit.view.header().hash);
    });
}

Result<Inspection> inspect_file(const std::filesystem::path& path) {
    const auto work = [&] {
        Unpacked file = read_unpacked(path);
        std::optional<Unit> main;
        if (const auto name = main_file_of(path, file.bytes))
            main.emplace(*name, nullptr);
        Unit top(path, std::move(file), main ? &*main : nullptr);
        Totals totals;
        std::vector<std::filesystem::path> inputs{main ? main->path : path};
        const auto add = [&](const Unit& unit) {
            inputs.push_back(unit.path);
            totals.stored_bytes += unit.stored_bytes;
            totals.image_bytes += unit.view.image.size() + unit.view.chip.size();
            totals.chip_bytes += unit.view.chip.size();
            totals.file_bytes += unit.file_bytes;
        };
        add(top);
        const bool is_split = main || std::ranges::count(top.graph.chunks(), format::key_link, &Chunk::key) != 0;
        Graph graph =
            top.graph.is_part || !is_split ? std::move(top.graph) : join_pieces(top, main ? *main : top, add).graph;
        Inspection result = finish(std::move(graph), totals, top.packing, top.view.header().hash);
        result.inputs = std::move(inputs);
        return result;
    };
    return guarded(work, path.string());
}

Diagnostics select(Inspection& file, std::string_view path) {
    Suggestion suggestion(path);
    for (const ObjectIndex object : file.graph.walk()) {
        if (const std::string own = file.graph.path(object); own != path) {
            suggestion.consider(own);
            suggestion.consider(file.graph.name(object), own);
            continue;
        }
        file.top = object;
        count(file);
        return {};
    }
    return {{.message = fmt::format("there is no object {}", quote(path)),
             .fix = suggestion.fix("a path starts with an arena's name, like Room.Ship.Hull")}};
}

} // namespace wild

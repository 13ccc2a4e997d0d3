// Checks that each value has the size that the schema gives it, and that the arrays of meshes, draw orders, colours
// and terrains agree with each other. docs/format.md describes those arrays.
#include "analyse/validate.hpp"

#include "analyse/dump/values.hpp"
#include "analyse/queries.hpp"
#include "base/text.hpp"
#include "geometry/arrays.hpp"
#include "geometry/frame.hpp"
#include "picture/pixels.hpp"

#include <wild/format/order.hpp>
#include <wild/problem.hpp>

#include <fmt/format.h>

#include <bit>
#include <climits>

namespace wild {
namespace {

/// An entry of COLORS has the number of its shade ramp in its top byte.
constexpr unsigned color_ramp_shift = 24;

// The limits within which the terrain layer works.
constexpr std::size_t min_terrain_cells = 2;
constexpr std::size_t terrain_cell_multiple = 4; ///< The side of a cell is a multiple of this many units.
constexpr std::size_t max_terrain_side = 8192;
constexpr int terrain_height_limit = 8192;

bool is_built_in_attribute(Tag tag) {
    constexpr std::array built_in_tags{
#define WILD_ATTRIBUTE(name, ...) tag::name,
#include <wild/format/schema.def>
    };
    return std::ranges::count(built_in_tags, tag) != 0;
}

/// Returns whether an earlier attribute of the object has the same tag. `attribute` must be one of the object's own.
bool repeats_earlier_tag(const Object& object, const Attribute& attribute) {
    const auto first = std::ranges::find(object.attributes, attribute.tag, &Attribute::tag);
    return &*first != &attribute;
}

/// Throws a Problem if the object repeats an attribute, has a built-in one that its type lacks, or has a value of the
/// wrong size. A tag that Wild does not know is allowed.
void validate_attributes(const Graph& graph, const Schema& schema, ObjectIndex index) {
    const Object& object = graph[index];
    // A link has attributes of the object that it stands for, which may be of any type.
    if (object.type == type::Link)
        return;

    const TypeSpec* const type = schema.find(object.type);
    for (const Attribute& attribute : object.attributes) {
        const FieldSpec* const spec = field_of_type(type, attribute.tag);
        const bool is_misplaced = spec == nullptr && is_built_in_attribute(attribute.tag);
        const bool is_repeated = spec != nullptr && repeats_earlier_tag(object, attribute);
        if (is_misplaced || is_repeated) {
            throw Problem(fmt::format("{} has the attribute {} twice, or should not have it", quote(graph.path(index)),
                                      field_word(spec, attribute.tag)));
        }
        if (spec == nullptr)
            continue;

        const std::size_t size = graph[attribute.value].bytes.size();
        const std::size_t expected_size = kind_size(spec->kind);
        const bool has_fixed_size = expected_size != 0;
        if (has_fixed_size && size != expected_size) {
            throw Problem(fmt::format("{} of {} has {} bytes, not {}", printable(spec->symbol),
                                      quote(graph.path(index)), size, expected_size));
        }
    }
}

/// Returns whether the object either lacks the attribute, or has it with exactly `size` bytes.
bool is_absent_or_sized(const Graph& graph, ObjectIndex object, Tag tag, std::size_t size) {
    const auto bytes = graph.attribute(object, tag);
    return !bytes || bytes->size() == size;
}

/// Checks the BSP tree that orders an arena's static sectors.
bool has_valid_static_order(const Graph& graph, ObjectIndex arena) {
    const auto branches = attribute_entries<format::Branch>(graph, arena, tag::Branches);
    const std::size_t static_count = attribute_entries<format::Static>(graph, arena, tag::Statics).size();
    const std::size_t plane_count = attribute_entries<format::Plane>(graph, arena, tag::Planes).size();
    if (!branches_fit(branches, static_count) || !has_valid_box_tree(graph, arena, static_count))
        return false;

    for (const format::Branch& branch : branches) {
        // Only a sector has faces whose planes a branch can use.
        if (branch.plane == format::plane_between)
            return false;
        if (branch.plane == format::plane_listed && static_cast<std::uint32_t>(branch.position) >= plane_count)
            return false;
    }
    return true;
}

/// A sector's nebula, wire and shell must be its first children, in that order, and must have no children themselves.
bool has_mesh_children_first(const Graph& graph, ObjectIndex sector) {
    const std::vector<ObjectIndex>& children = graph[sector].children;
    for (std::size_t i = 0; i < children.size(); ++i) {
        const Object& child = graph[children[i]];
        if (!holds_mesh_arrays(child.type))
            continue;
        if (!child.children.empty())
            return false;
        if (i == 0)
            continue;
        const TypeId previous_type = graph[children[i - 1]].type;
        if (!holds_mesh_arrays(previous_type) || previous_type >= child.type)
            return false;
    }
    return true;
}

bool is_valid_sector(const Graph& graph, ObjectIndex sector, const Mesh& mesh) {
    if (!has_mesh_children_first(graph, sector))
        return false;

    const std::uint8_t flags = graph.attribute_as<std::uint8_t>(sector, tag::Flags).value_or(0);
    const bool claims_to_be_plain = (flags & format::sector_plain) != 0;
    if (claims_to_be_plain && !is_plain(graph, sector))
        return false;

    if (mesh.points.size() > most_points || mesh.faces.size() > most_faces)
        return false;

    const auto bounds = graph.attribute_as<format::Sphere>(sector, tag::Bounds);
    const bool has_point_out_of_bounds = bounds && widened(*bounds, mesh).radius != bounds->radius;
    if (has_point_out_of_bounds)
        return false;

    const ObjectIndex shell = graph.child_of_type(sector, type::Shell).value_or(sector);
    if (!has_valid_details(graph, sector, mesh) || !has_valid_box_tree(graph, shell, mesh.faces.size()))
        return false;

    // Only an arena has a list of planes that a branch can use.
    return std::ranges::count(mesh.branches, format::plane_listed, &Branch::plane) == 0;
}

/// Checks the mesh and the draw order of a sector or an arena. Throws a Problem if a mesh cannot even be read.
bool has_valid_geometry(const Graph& graph, ObjectIndex object) {
    const TypeId type = graph[object].type;
    if (type != type::Sector && type != type::Arena)
        return true;
    const Mesh mesh = read_mesh(graph, object);
    if (type == type::Arena)
        return has_valid_static_order(graph, object) && has_valid_visibility(graph, object);
    return is_valid_sector(graph, object, mesh);
}

/// Returns whether the scene has a shade ramp for each colour of a shell or a terrain.
bool has_shade_ramps(const Graph& graph, ObjectIndex object) {
    const auto shades = graph.attribute(Graph::root, tag::Shades);
    // A part has no ramps yet, and those of a piece are in its main file. A terrain cannot be drawn without them.
    if (!shades)
        return graph[object].type != type::Terrain || !is_whole_linked_scene(graph);

    const std::size_t ramp_count = shades->size() / format::shade_levels;
    const auto colors = attribute_entries<format::U32>(graph, object, tag::Colors);
    return std::ranges::all_of(colors, [&](std::uint32_t color) { return (color >> color_ramp_shift) < ramp_count; });
}

/// Checks that a terrain lies in an arena of the world, and that its grid divides that arena's square evenly.
bool terrain_fits_square(const Graph& graph, ObjectIndex terrain, ObjectIndex world, std::size_t cells) {
    const ObjectIndex arena = graph[terrain].parent.value_or(terrain);
    if (graph[arena].parent != world)
        return false;
    if (cells < min_terrain_cells || !std::has_single_bit(cells))
        return false;
    const std::size_t side = graph.attribute_as<format::U16>(world, tag::PieceSize).value_or(0);
    return side != 0 && side <= max_terrain_side && side % (terrain_cell_multiple * cells) == 0;
}

bool is_valid_terrain(const Graph& graph, ObjectIndex terrain, ObjectIndex world) {
    const std::size_t cells = graph.attribute_as<std::uint8_t>(terrain, tag::Cells).value_or(0);
    if (!terrain_fits_square(graph, terrain, world, cells))
        return false;

    // HEIGHTS and REACHES each have a word for every corner of the grid.
    const auto size_of_array = [&](Tag tag) { return attribute_or_empty(graph, terrain, tag).size(); };
    const std::size_t grid_bytes = (cells + 1) * (cells + 1) * sizeof(format::S16);
    if (size_of_array(tag::Heights) != grid_bytes || size_of_array(tag::Reaches) != grid_bytes)
        return false;

    for (const std::int16_t height : attribute_entries<format::S16>(graph, terrain, tag::Heights)) {
        if (std::abs(height) >= terrain_height_limit)
            return false;
    }

    // BANDS has a word for each colour but the first.
    constexpr std::size_t color_bytes_per_band_byte = sizeof(format::U32) / sizeof(format::S16);
    return size_of_array(tag::Colors) == sizeof(format::U32) + color_bytes_per_band_byte * size_of_array(tag::Bands);
}

/// BLOCKED has a bit for each hex cell of an arena's square.
bool has_valid_blocked_cells(const Graph& graph, ObjectIndex object, ObjectIndex world) {
    const auto blocked = graph.attribute(object, tag::Blocked);
    if (!blocked)
        return true;
    const std::size_t cells = graph.attribute_as<std::uint8_t>(world, tag::HexCells).value_or(0);
    return cells != 0 && blocked->size() == round_up(cells * cells, CHAR_BIT) / CHAR_BIT;
}

/// Checks the values that the runtime's layers read. The graph must be a whole scene.
bool has_valid_layer_values(const Graph& graph, ObjectIndex object) {
    const ObjectIndex world = graph.child_of_type(Graph::root, type::World).value_or(Graph::root);
    if (graph[object].type == type::Terrain)
        return is_valid_terrain(graph, object, world);
    if (graph[object].type == type::Trigger && attribute_or_empty(graph, object, tag::Size).empty())
        return false;
    if (!is_absent_or_sized(graph, object, tag::Box, sizeof(format::Box)))
        return false;

    // An arena's own shade ramps stand in for the scene's, so there must be as many.
    const std::size_t scene_shades_size = attribute_or_empty(graph, Graph::root, tag::Shades).size();
    if (!is_absent_or_sized(graph, object, tag::Shades, scene_shades_size) || !has_valid_fog(graph, object))
        return false;
    return has_valid_blocked_cells(graph, object, world);
}

bool has_consistent_arrays(const Graph& graph, ObjectIndex object) {
    if (!has_valid_geometry(graph, object) || !has_shade_ramps(graph, object))
        return false;
    if (graph[object].type == type::Texture && !has_valid_pixels(graph, object))
        return false;
    return !is_whole_linked_scene(graph) || has_valid_layer_values(graph, object);
}

} // namespace

void validate_values(const Graph& graph, const Schema& schema) {
    for (const ObjectIndex object : graph.walk()) {
        validate_attributes(graph, schema, object);
        if (!has_consistent_arrays(graph, object))
            throw Problem(fmt::format("the sizes, colours or draw order of {} are damaged", quote(graph.path(object))));
    }
    // Placing the objects throws a Problem if their Parent friends form a cycle.
    world_frames(graph);
}

} // namespace wild

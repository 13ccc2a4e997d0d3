// Finds the point that a `spot` names: either a sector's path and the point's name, as in `Room.Ship.Hull.tip`, or
// `Point|tip` for the nearest point of that name in the same file. Points are not objects, so NameLookup cannot.
#include "front/resolve/light.hpp"

#include "front/resolve/inline_mesh.hpp"
#include "geometry/frame.hpp"

namespace wild {
namespace {

constexpr std::string_view typed_point_prefix = "point|";

/// The name of the point that a `spot` gives, and the objects in which to look for that point.
struct PointQuery {
    std::string_view name;
    std::vector<SceneObject*> objects;
};

/// A point of a sector's mesh.
struct SectorPoint {
    const SceneObject* sector;
    glm::ivec3 position;
};

/// Returns nothing if the path leads into an object whose error has been reported.
std::optional<PointQuery> parse_point_query(NameLookup& lookup, const FieldValue& spot) {
    const std::string_view text = spot.trimmed();
    if (same_word(text.substr(0, typed_point_prefix.size()), typed_point_prefix))
        return PointQuery{.name = text.substr(typed_point_prefix.size()), .objects = lookup.objects_in_scope_of(spot)};

    const std::size_t last_dot = text.rfind('.');
    if (last_dot == std::string_view::npos)
        throw Problem(fmt::format("{} names no point", quote(text)), "write it like Room.Ship.Hull.tip or Point|tip");
    SceneObject* holder = lookup.resolve(text.substr(0, last_dot), spot).object;
    if (holder == nullptr)
        return std::nullopt;
    if (holder->is(type::Nebula))
        holder = holder->parent;
    return PointQuery{.name = text.substr(last_dot + 1), .objects = {holder}};
}

/// Returns the node of the sector's first point with this name, or null. A point with no name goes by its number. The
/// names of the other points are offered to `suggestion`.
const Node* find_point_node(const SceneObject& sector, std::string_view name, Suggestion& suggestion) {
    std::size_t number = 0;
    for (const Node& child : sector.base().node->children) {
        if (!child.is("nebula"))
            continue;
        for (const Node& point : child.children) {
            const std::string point_name = point.name.empty() ? std::to_string(number) : std::string(point.name);
            if (point_name == name)
                return &point;
            suggestion.consider(point_name);
            ++number;
        }
    }
    return nullptr;
}

/// Throws a Problem if none of the query's sectors has the point, or if two that are equally near have it.
SectorPoint find_nearest_point(ResolveContext& context, const PointQuery& query, const FieldValue& spot) {
    Suggestion suggestion(query.name);
    std::vector<SceneObject*> sectors;
    std::map<const SceneObject*, const Node*> point_nodes;
    for (SceneObject* const object : query.objects) {
        if (!object->is(type::Sector))
            continue;
        if (const Node* const point = find_point_node(*object, query.name, suggestion)) {
            sectors.push_back(object);
            point_nodes.emplace(object, point);
        }
    }
    if (sectors.empty())
        throw Problem(fmt::format("there is no point {}", quote(spot.trimmed())), suggestion.fix());

    const SceneObject& sector = nearest_object(sectors, *spot.written_on, fmt::format("point {}", quote(query.name)));
    const FieldSet point(*context.schema.find("point"), *point_nodes.at(&sector), context.report);
    return {.sector = &sector, .position = read_point_position(point)};
}

} // namespace

void read_light_spot(ResolveContext& context, const SceneObject& light, const FieldSet& fields) {
    const FieldValue* const spot = fields.find("spot");
    fields.process(spot, [&](Text) {
        const std::optional<PointQuery> query = parse_point_query(context.lookup, *spot);
        if (!query)
            return;
        const SectorPoint point = find_nearest_point(context, *query, *spot);
        const SceneObject& parent = redirect_into_copy(light, *spot->written_on, *point.sector);
        context.graph.set(light.index, tag::Position, bytes_of(to_vector(point.position)));
        context.graph.set_friend(light.index, tag::Parent, parent.index);
    });
}

} // namespace wild

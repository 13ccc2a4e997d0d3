// Checks the optional data that is baked for a level: trees of boxes, fog, and what has a byte for each face.
#include "analyse/queries.hpp"
#include "analyse/validate.hpp"
#include "geometry/details.hpp"

namespace wild {

bool has_valid_box_tree(const Graph& graph, ObjectIndex owner, std::size_t item_count) {
    const auto bytes = graph.attribute(owner, tag::BoxTree);
    if (!bytes)
        return true;
    if (bytes->size() < sizeof(format::BoxTree))
        return false;
    const format::BoxTree& tree = records<format::BoxTree>(*bytes).front();
    const auto nodes = records<format::BoxNode>(bytes->subspan(sizeof tree));
    if (tree.nodes > nodes.size() || tree.shift >= std::numeric_limits<std::int32_t>::digits)
        return false;
    for (std::size_t i = 0; i < tree.nodes; ++i) {
        const int item = nodes[i].item;
        const auto size = static_cast<std::size_t>(std::abs(item));
        if (item < 0 ? i + size >= tree.nodes : size >= item_count)
            return false;
    }
    return true;
}

bool has_valid_details(const Graph& graph, ObjectIndex sector, const Mesh& mesh) {
    std::size_t faces = mesh.faces.size();
    for (const MeshDetail& level : read_details(graph, sector))
        faces += level.mesh.faces.size();
    const auto parts = graph.attribute(sector, tag::Parts);
    return !parts || parts->size() == faces;
}

bool has_valid_fog(const Graph& graph, ObjectIndex owner) {
    const bool has_shades = graph.attribute(owner, tag::Shades).has_value();
    const auto slots = graph.attribute(owner, tag::FogSlots);
    if (!slots)
        return !has_shades || !graph.attribute(Graph::root, tag::FogSlots);
    if (owner == Graph::root && !graph.attribute(owner, tag::Fog))
        return false;
    const std::size_t colors = slots->size() / format::fog_steps;
    const auto is_slot = [&](std::uint8_t slot) { return slot < colors; };
    return has_shades && std::ranges::all_of(*slots, is_slot) &&
           std::ranges::all_of(attribute_or_empty(graph, owner, tag::Shades), is_slot);
}

} // namespace wild

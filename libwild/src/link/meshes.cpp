// Tells meshes apart, and counts their faces.
#include "link/meshes.hpp"

#include "link/attributes.hpp"

#include <map>

namespace wild {

MeshKey mesh_key(const Graph& graph, ObjectIndex sector) {
    const auto address = [&](TypeId owner, Tag tag) {
        return array_attribute<std::uint8_t>(graph, graph.child_of_type(sector, owner).value_or(sector), tag).data();
    };
    return {address(type::Nebula, tag::Points),      address(type::Shell, tag::Faces),
            address(type::Shell, tag::Corners),      address(type::Shell, tag::Colors),
            address(type::Shell, tag::Texels),       address(type::Wire, tag::Edges),
            address(type::Shell, tag::FaceTextures), address(type::Shell, tag::OptionalBacks)};
}

std::span<const format::Face> faces_of(const Graph& graph, ObjectIndex sector) {
    return array_attribute<format::Face>(graph, graph.child_of_type(sector, type::Shell).value_or(sector), tag::Faces);
}

Box box_of_points(const Graph& graph, ObjectIndex sector, const Frame& frame) {
    const ObjectIndex nebula = graph.child_of_type(sector, type::Nebula).value_or(sector);
    Box box;
    for (const format::Point& point : array_attribute<format::Point>(graph, nebula, tag::Points))
        box.add(frame(stored_position(point)));
    return box;
}

std::vector<ObjectIndex> sectors_with_faces(const Graph& graph, std::span<const ObjectIndex> objects) {
    std::vector<ObjectIndex> sectors;
    for (const ObjectIndex shell : objects)
        if (graph.attribute(shell, tag::Faces))
            sectors.push_back(holder_or_root(graph, shell));
    return sectors;
}

std::vector<std::vector<ObjectIndex>> group_by_mesh(const Graph& graph, std::span<const ObjectIndex> sectors) {
    std::vector<std::vector<ObjectIndex>> groups;
    std::map<MeshKey, std::size_t> group_of_key;
    for (const ObjectIndex sector : sectors) {
        const auto [entry, is_new] = group_of_key.try_emplace(mesh_key(graph, sector), groups.size());
        if (is_new)
            groups.emplace_back();
        groups[entry->second].push_back(sector);
    }
    return groups;
}

FaceCounts count_faces(const Graph& graph, std::span<const ObjectIndex> sectors) {
    FaceCounts counts;
    for (const std::vector<ObjectIndex>& users : group_by_mesh(graph, sectors)) {
        const std::size_t faces = faces_of(graph, users.front()).size();
        counts.placed += users.size() * faces;
        counts.stored += faces;
    }
    return counts;
}

} // namespace wild

// Sets a mesh's arrays as attributes of sectors. Each array is stored in the graph once, and the sectors share it.
#include "geometry/store.hpp"

namespace wild {
namespace {

/// Sets one array of a sector to `value`. A bounding sphere that the sector already has is not replaced, since the
/// source may have chosen it. It only grows to hold the mesh.
void set_array(Graph& graph, ObjectIndex sector, const Mesh& mesh, const MeshArray& array, ValueIndex value) {
    const ObjectIndex owner = graph.child_of_type(sector, array.owner).value_or(sector);
    if (array.tag == tag::Bounds) {
        if (const auto sphere = graph.attribute_as<format::Sphere>(owner, tag::Bounds)) {
            graph.set(owner, tag::Bounds, bytes_of(widened(*sphere, mesh)));
            return;
        }
    }
    graph.set(owner, array.tag, value);
}

/// The bits of a sector's FLAGS that follow from its mesh.
std::uint32_t flags_of_mesh(const Mesh& mesh) {
    if (mesh.faces.empty())
        return 0;
    std::uint32_t flags = mesh.order_flags;
    if (std::ranges::none_of(mesh.faces, [](const Face& face) { return face.appearance.is_two_sided(); }))
        flags |= format::sector_one_sided;
    return flags;
}

/// Replaces the derived bits of a sector's FLAGS, and keeps those that the source gave.
void set_derived_flags(Graph& graph, ObjectIndex sector, std::uint32_t derived) {
    const std::uint32_t old_flags = graph.attribute_as<std::uint8_t>(sector, tag::Flags).value_or(0);
    const auto flags = static_cast<std::uint8_t>((old_flags & ~derived_flags) | derived);
    graph.remove(sector, tag::Flags);
    if (flags != 0)
        graph.set(sector, tag::Flags, bytes_of(flags));
}

} // namespace

void store_mesh(Graph& graph, const Mesh& mesh, std::span<const ObjectIndex> sectors) {
    store_arrays(graph, mesh, to_arrays(mesh), sectors);
}

void store_arrays(Graph& graph, const Mesh& mesh, std::span<const MeshArray> arrays,
                  std::span<const ObjectIndex> sectors) {
    // The new mesh may lack these arrays, and would then not replace those of the old one.
    for (const ObjectIndex sector : sectors) {
        if (const auto shell = graph.child_of_type(sector, type::Shell)) {
            graph.remove(*shell, tag::Branches);
            graph.remove(*shell, tag::OptionalBacks);
        }
    }

    for (const MeshArray& array : arrays) {
        const ValueIndex value = graph.store(array.bytes);
        for (const ObjectIndex sector : sectors)
            set_array(graph, sector, mesh, array, value);
    }

    const std::uint32_t flags = flags_of_mesh(mesh);
    for (const ObjectIndex sector : sectors)
        set_derived_flags(graph, sector, flags);
}

} // namespace wild

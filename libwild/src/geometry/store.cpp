#include "geometry/store.hpp"

#include "geometry/frame.hpp"

namespace wild {

void store_arrays(Graph& graph, const Mesh& mesh, std::span<const MeshArray> arrays,
                  std::span<const ObjectIndex> sectors) {
    for (const ObjectIndex sector : sectors)
        if (const auto shell = graph.child_of_type(sector, type::Shell))
            graph.remove(*shell, tag::Branches);
    for (const MeshArray& array : arrays) {
        const ValueIndex value = graph.store(array.bytes);
        for (const ObjectIndex sector : sectors) {
            const ObjectIndex owner = graph.child_of_type(sector, array.owner).value_or(sector);
            if (const auto given =
                    array.tag == tag::Bounds ? graph.attribute_as<format::Sphere>(owner, tag::Bounds) : std::nullopt)
                graph.set(owner, tag::Bounds, bytes_of(widened(*given, mesh)));
            else
                graph.set(owner, array.tag, value);
        }
    }
    const bool two_sided = std::ranges::any_of(mesh.faces, [](const Face& face) { return face.look.is_two_sided(); });
    for (const ObjectIndex sector : sectors) {
        const std::uint32_t given = graph.attribute_as<std::uint8_t>(sector, tag::Flags).value_or(0) & ~derived_flags;
        const auto flags = static_cast<std::uint8_t>(
            given | (mesh.faces.empty() ? 0 : mesh.order | (two_sided ? 0 : format::sector_one_sided)));
        graph.remove(sector, tag::Flags);
        if (flags != 0)
            graph.set(sector, tag::Flags, bytes_of(flags));
    }
}

void store_mesh(Graph& graph, const Mesh& mesh, std::span<const ObjectIndex> sectors) {
    store_arrays(graph, mesh, to_arrays(mesh), sectors);
}

} // namespace wild

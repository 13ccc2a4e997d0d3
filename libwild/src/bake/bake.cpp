#include "bake.hpp"

#include "../geometry/arrays.hpp"

namespace wild {

Graph bake(Scene scene, Report& report) {
    Graph& graph = scene.graph;
    for (const SceneMesh& entry : scene.meshes) {
        report.attempt(entry.at, [&] {
            for (const MeshArray& array : to_arrays(entry.mesh)) {
                const ValueIndex value = graph.store(array.bytes);
                for (const ObjectIndex sector : entry.sectors) {
                    const ObjectIndex owner = graph.child_of_type(sector, array.owner).value_or(sector);
                    if (!graph.attribute(owner, array.tag)) // the source may have given bounds
                        graph.set(owner, array.tag, value);
                }
            }
        });
    }
    return std::move(graph);
}

} // namespace wild

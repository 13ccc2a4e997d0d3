// The result of resolving, which is the input of baking: a graph without geometry, and the meshes that are to go in it.
#pragma once

#include "base/source.hpp"
#include "geometry/mesh.hpp"

#include <wild/graph.hpp>

namespace wild {

/// A mesh as its source gives it, and the sectors that share it.
struct SceneMesh {
    Mesh mesh;
    Location at;
    std::vector<ObjectIndex> sectors{};
    bool bake = true; ///< False if the source asks for the points and faces to be stored as they are.
};

/// A scene whose fields have all been read and checked.
struct ResolvedScene {
    Graph graph;
    std::vector<SceneMesh> meshes;
    std::vector<Location> locations; ///< Where each object of the graph is written, by its index.
};

} // namespace wild

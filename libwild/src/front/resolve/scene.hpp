// What resolving gives and baking takes: the graph without its geometry, and the meshes that are still to go in.
#pragma once

#include "front/parse/document.hpp"
#include "geometry/mesh.hpp"

#include <wild/graph.hpp>

namespace wild {

struct SceneMesh {
    Mesh mesh;
    Location at;
    std::vector<ObjectIndex> sectors; ///< Those that have it.
    bool baked = true;
};

struct Scene {
    Graph graph;
    std::vector<SceneMesh> meshes;
    std::vector<Location> places; ///< By object.
};

} // namespace wild

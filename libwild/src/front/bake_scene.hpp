// The last step of the front end, which bakes the meshes of a scene and stores them in its graph. Baking a mesh makes
// its faces convex and gives them a draw order.
#pragma once

#include "base/report.hpp"
#include "front/resolve/scene.hpp"

namespace wild {

/// Returns the scene's graph with all its geometry. The graph is complete only if the report has no errors.
Graph bake_scene(ResolvedScene scene, Report& report);

} // namespace wild

// The last step of the front end: bakes the meshes of a scene, and puts them in its graph.
#pragma once

#include "base/report.hpp"
#include "front/resolve/scene.hpp"

namespace wild {

Graph bake(Scene scene, Report& report);

} // namespace wild

// Does ahead what the 68000 would do with geometry, and puts it in the graph.
#pragma once

#include "../parse/report.hpp"
#include "../resolve/scene.hpp"

namespace wild {

Graph bake(Scene scene, Report& report);

} // namespace wild

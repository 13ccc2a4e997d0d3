// The simplifier judges a mesh from outside, and so gives up whatever is within it.
#pragma once

#include "geometry/mesh.hpp"

namespace wild {

/// Whether much of a baked mesh hardly shows from afar, but can be seen through an opening such as a door.
bool has_open_interior(const Mesh& mesh);

} // namespace wild

// Divides a mesh that is too large for one sector.
#pragma once

#include "geometry/mesh.hpp"

namespace wild {

/// What lies behind a dividing plane, and what lies in front of it.
template <class Contents>
struct Halves {
    Contents back;
    Contents front;
};

/// Divides a mesh into two. Where it is practical, an axis-aligned plane separates the two exactly, so that they can
/// be drawn in the right order from anywhere. Either half may be empty.
Halves<Mesh> halve(Mesh mesh);

} // namespace wild

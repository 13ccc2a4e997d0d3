// Improves a simplified mesh without changing its faces. Simplifying leaves points where the original had some, though
// a place between two of those often looks better.
#pragma once

#include "geometry/simplify/probe.hpp"
#include "geometry/simplify/snap.hpp"

namespace wild::simplifier {

/// Moves all the points that share a coordinate together, so that walls stay flat, wherever that lessens the error.
/// Those on `borders` stay. The draw order may then be wrong.
void nudge_points(Mesh& mesh, const Probe& probe, const Borders& borders);

} // namespace wild::simplifier

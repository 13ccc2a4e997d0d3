// Simplifies all that can be seen from a small part of a level, as one mesh. It is judged in perspective from that part
// alone, so what is hidden costs nothing to remove, and what is far away costs little.
#pragma once

#include "geometry/simplify/probe.hpp"

namespace wild {

/// `original` is the scenery as it should look, and `rough` is a coarser form of it to start from. Returns meshes from
/// the fewest faces to at most `most_faces`, each of which looks better than the one before. They are not baked.
std::vector<Mesh> simplify_scenery(const Mesh& original, Mesh rough, const simplifier::Surroundings& surroundings,
                                   std::size_t most_faces);

} // namespace wild

// Takes faces out of a mesh one step at a time, always by the step that changes the probe's pictures least. A step
// deletes a face, or replaces faces that share a plane with their convex hull. Smaller faces in that plane then lie on
// top as decals, so a wall with four windows needs five faces.
#pragma once

#include "geometry/simplify/probe.hpp"

namespace wild::simplifier {

/// The faces that were left at one stage of pruning, with each decal after what it lies on.
struct PrunedFaces {
    std::vector<Face> faces;
    double wrong_area;
};

struct PruneSettings {
    double step;        ///< A stage is kept whenever the faces have fallen to this share of the last one's.
    std::size_t fewest; ///< Pruning stops at so many faces.
};

/// Whether two of a face's corners are `seam_points`. Points beyond the end of that list are on no seam.
bool is_on_seam(const Face& face, const std::vector<bool>& seam_points);

/// The mesh's faces must be convex. One that is on a seam is never deleted.
std::vector<PrunedFaces> prune(const Mesh& mesh, const Probe& probe, const std::vector<bool>& seam_points,
                               const PruneSettings& settings);

} // namespace wild::simplifier

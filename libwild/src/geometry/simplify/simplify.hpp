// Simplifies a mesh down to very few faces. No one method suits every shape, so several are tried, and the results are
// judged by how they look.
//
// 1. Snapping (snap.hpp) and edge collapse (collapse.hpp) each make rough meshes, at many strengths. Snapping suits
//    buildings, once their bevels are gone (bevels.hpp), and edge collapse suits what is round.
// 2. Pruning (prune.hpp) takes each of those further, by deleting faces and joining those that share a plane.
// 3. A probe (probe.hpp) draws them all from many sides, and compares the pictures with those of the original.
#pragma once

#include "geometry/mesh.hpp"

namespace wild {

struct SimplifyOptions {
    std::size_t most_faces = 0;
    /// Each result has at least about this share of the faces of the next larger one.
    double step = 0.9;
    /// From 0 to 1. It sets the size of the pictures and the number of strengths that are tried.
    double effort = 1;
    /// The mesh is judged only from above and from the sides.
    bool is_grounded = false;
    /// Whether the results are baked. Baking may cut faces, and those then count.
    bool bake = true;
    /// For each point, whether it is on a seam with another mesh and must stay as it is. This may be empty.
    std::vector<bool> seam_points{};
};

struct SimplerMesh {
    /// It is baked, unless the options say not to or it is too large for one sector.
    Mesh mesh;
    std::size_t faces = 0; ///< After baking.
    /// The area that looks wrong in the mean view, in square units. A slight change of shade counts in part.
    double wrong_area = 0;
    /// The radius of the largest disc that looks wrong in any view, in units.
    double wrong_radius = 0;
};

/// The best meshes that were found, from the fewest faces to the most. Each looks better than the one before. The first
/// has no faces, and every other still shows most of the original's outline. All keep its lines and loose points.
std::vector<SimplerMesh> simplify(const Mesh& mesh, const SimplifyOptions& options);

/// Moves the points of a baked result of `simplify` to where it looks most like the original. This takes about as long
/// again, so it is for a result that has been chosen. The mesh gains no face.
Mesh polish(Mesh simpler, const Mesh& original, const SimplifyOptions& options);

} // namespace wild

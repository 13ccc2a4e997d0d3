// Does ahead what the 68000 would do with geometry, and puts it in the graph.
#pragma once

#include "../parse/report.hpp"
#include "../resolve/scene.hpp"

namespace wild {

/// The mesh with convex faces in draw order: in one piece, or in several if it is too large for a sector.
/// A mesh that is baked already comes back as it is.
std::vector<Mesh> bake_mesh(Mesh mesh);

/// Replaces the arrays of these sectors.
void store_mesh(Graph& graph, const Mesh& mesh, std::span<const ObjectIndex> sectors);

Graph bake(Scene scene, Report& report);

} // namespace wild

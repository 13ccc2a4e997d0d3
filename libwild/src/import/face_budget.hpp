// Simplifies a model until it has no more faces than the user allows.
#pragma once

#include "import/shape.hpp"

namespace wild {

/// `meshes` are those of `sources`, finished. Returns them with at most `options.max_faces` in all, counting each as
/// often as it is used. A warning names any of which nothing is left. Throws a Problem if that is all of them.
std::vector<Mesh> fit_face_budget(std::vector<Mesh> meshes, std::span<const ScaledMesh> sources,
                                  const ModelOptions& options, std::vector<Problem>& warnings);

} // namespace wild

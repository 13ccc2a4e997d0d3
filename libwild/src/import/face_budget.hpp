// Simplifies a model until it meets its `max-faces`.
#pragma once

#include "import/shape.hpp"

namespace wild {

/// Returns a finished mesh for each of `sources`, simplified as little as is needed for the whole model to have no more
/// than `options.max_faces`, which must be set. A mesh counts once for each of its uses, and as it will be when baked.
std::vector<Mesh> fit_face_budget(std::span<const ScaledMesh> sources, const ModelOptions& options);

} // namespace wild

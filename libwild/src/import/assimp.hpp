// Reads the formats that Wild has no reader of its own for: glTF, OBJ, FBX, 3DS, STL and LightWave's LWO2.
#pragma once

#include "import/model.hpp"
#include "import/model_format.hpp"

namespace wild {

/// Reads a model through the assimp library. Throws a Problem for a file that it cannot read whole.
Model read_with_assimp(const std::filesystem::path& path, ModelFormat model_format, const ModelFiles& files);

} // namespace wild

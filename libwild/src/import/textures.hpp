// Adds textures to a model. Each function returns the new picture, or throws a Problem that names the texture.
#pragma once

#include "import/model.hpp"

namespace wild {

/// Adds the texture in a file. `name` is the file's path as it is written in the model at `model_path`.
const Picture& add_texture_file(Model& model, const std::string& name, const std::filesystem::path& model_path,
                                const ModelFiles& files);

/// Adds a texture whose picture file, such as a PNG, is stored inside the model's own file.
const Picture& add_embedded_texture(Model& model, const std::string& name, ByteSpan bytes);

} // namespace wild

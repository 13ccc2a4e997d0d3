// What the glTF and OBJ readers find out about a material, because assimp leaves it out or gets it wrong.
#pragma once

#include <glm/mat2x2.hpp>
#include <glm/vec2.hpp>

#include <map>
#include <string>

namespace wild {

/// Corrections to one material. The defaults change nothing.
struct MaterialNote {
    /// Texture coordinates, with their origin at the top left, are transformed to `offset + axes * uv`.
    glm::dmat2 axes{1};
    glm::dvec2 offset{0};
    double glow = 1; ///< Multiplies the emissive colour.
};

/// The notes on a model's materials, by the names that assimp gives those materials.
using MaterialNotes = std::map<std::string, MaterialNote>;

} // namespace wild

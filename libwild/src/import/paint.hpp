// Gives each face of a model one flat colour, from its material, the colours of its vertices and its texture.
#pragma once

#include "import/model.hpp"

namespace wild {

/// What a model's material contributes to a face.
struct Material {
    Linear color{1};                  ///< Multiplies the vertex colours and the texture.
    const Picture* picture = nullptr; ///< The texture, or null if there is none.
    Appearance appearance{};          ///< The flags and the texture number of the face. Its colour is not used.
};

/// The colour and the texture coordinates at one corner of a face.
struct VertexAttributes {
    Linear color{1};
    glm::dvec2 texel{0}; ///< In pixels from the top left. It may lie outside the texture, which repeats.
};

/// Paints the faces of one model. It remembers the colours that it has got by averaging, and reuses one for any later
/// average that looks the same, because only faces of exactly the same colour can be merged.
class FacePainter {
public:
    /// Sets the appearance of a face and the texels of its corners. `vertices` has an entry for each corner.
    void paint(Face& face, const Material& material, std::span<const VertexAttributes> vertices);

private:
    struct AveragedColor {
        Rgb rgb;
        Lab lab;
    };

    Rgb reuse_similar_color(Rgb color);

    std::vector<AveragedColor> averaged_colors_;
};

} // namespace wild

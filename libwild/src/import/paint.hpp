// One colour for each face, from its material, its corners' colours and its part of a picture.
#pragma once

#include "import/model.hpp"

#include <glm/mat2x2.hpp>

#include <map>

namespace wild {

struct Material {
    Linear color{1};
    const Picture* picture = nullptr;
    Look look{}; ///< Without its colour.
};

/// What assimp leaves out of a material, or gets wrong.
struct MaterialNote {
    glm::dmat2 axes{1}; ///< Of its texture's transform, with the origin at the top left.
    glm::dvec2 offset{0};
    double glow = 1;
};

using MaterialNotes = std::map<std::string, MaterialNote>;

/// A corner of a face, as far as painting goes.
struct Dab {
    Linear color{1};
    glm::dvec2 texel{0}; ///< In pixels from the top left; the picture repeats.
};

class Painter {
public:
    /// Sets the face's look and its corners' texels.
    void paint(Face& face, const Material& material, std::span<const Dab> dabs);

private:
    Rgb blend(Rgb color);

    std::vector<std::pair<Lab, Rgb>> blends_;
};

} // namespace wild

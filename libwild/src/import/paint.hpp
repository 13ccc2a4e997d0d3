// One colour for each face, from its material, its corners' colours and its part of a picture.
#pragma once

#include "model.hpp"

namespace wild {

struct Material {
    Linear color{1};
    const Picture* picture = nullptr;
    Look look{}; ///< Without its colour.
};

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

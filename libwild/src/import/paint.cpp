// Computes a face's flat colour in linear light, as the product of its material's colour, the mean of its vertex
// colours, and the mean of the texture within its outline.
#include "import/paint.hpp"

#include "import/swatch.hpp"

namespace wild {
namespace {

/// Colours that are nearer than this in Oklab can hardly be told apart.
constexpr double just_noticeable_difference = 0.03;

/// A texture coordinate beyond this many pixels can only come from a damaged file.
constexpr double max_texel_coordinate = 1e7;

/// The colour that a face gets from its texture.
struct TextureSample {
    Linear color;
    bool is_averaged; ///< Whether the colour is a mixture of different pixels.
};

/// Returns the outline of a face in its texture. A corner whose coordinates are absurd or NaN goes to the origin.
std::vector<glm::dvec2> outline_in_texture(std::span<const VertexAttributes> vertices) {
    std::vector<glm::dvec2> outline;
    outline.reserve(vertices.size());
    for (const VertexAttributes& vertex : vertices) {
        const glm::dvec2 magnitude = glm::abs(vertex.texel);
        const bool is_valid = magnitude.x < max_texel_coordinate && magnitude.y < max_texel_coordinate;
        outline.push_back(is_valid ? vertex.texel : glm::dvec2(0));
    }
    return outline;
}

TextureSample sample_texture(const Picture& texture, std::span<const glm::dvec2> outline) {
    const std::optional<Linear> swatch = swatch_color(texture, outline);
    if (swatch)
        return {.color = *swatch, .is_averaged = false};
    const Linear mean = mean_color(texture, outline);
    const Rgb at_first_corner = texture.at(outline[0]) & ~opaque_alpha;
    return {.color = mean, .is_averaged = from_linear(mean) != at_first_corner};
}

/// Stores a face's outline in its corners, as unsigned whole pixels. The outline is first moved by whole repeats of the
/// texture, so that it starts within the first repeat.
void set_texels(Face& face, const Picture& texture, std::span<const glm::dvec2> outline) {
    constexpr double half_pixel = 0.5;
    // This makes a coordinate that is within rounding error of a half go up.
    constexpr double rounding_bias = 1e-6;

    glm::dvec2 lowest = outline[0];
    for (const glm::dvec2& texel : outline)
        lowest = glm::min(lowest, texel);
    const glm::dvec2 size(texture.width, texture.height);
    const glm::dvec2 shift = glm::floor((lowest + half_pixel) / size) * size;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const glm::dvec2 rounded = glm::round(outline[i] - shift + rounding_bias);
        face.corners[i].texel = glm::min(rounded, glm::dvec2(UINT16_MAX));
    }
}

} // namespace

/// Returns the first remembered colour that looks the same as `color`. If there is none, `color` is remembered.
Rgb FacePainter::reuse_similar_color(Rgb color) {
    const Lab lab = to_lab(color);
    for (const AveragedColor& known : averaged_colors_)
        if (distance_squared(known.lab, lab) < just_noticeable_difference * just_noticeable_difference)
            return known.rgb;
    averaged_colors_.push_back({.rgb = color, .lab = lab});
    return color;
}

void FacePainter::paint(Face& face, const Material& material, std::span<const VertexAttributes> vertices) {
    Linear color(0);
    bool is_averaged = false;
    for (const VertexAttributes& vertex : vertices) {
        color += material.color * vertex.color / static_cast<double>(vertices.size());
        if (vertex.color != vertices[0].color)
            is_averaged = true;
    }

    if (material.picture != nullptr) {
        const std::vector<glm::dvec2> outline = outline_in_texture(vertices);
        const TextureSample sample = sample_texture(*material.picture, outline);
        color *= sample.color;
        is_averaged = is_averaged || sample.is_averaged;
        set_texels(face, *material.picture, outline);
    }

    face.appearance = material.appearance;
    face.appearance.color = from_linear(color);
    // A colour that the artist chose is kept exactly.
    if (is_averaged)
        face.appearance.color = reuse_similar_color(face.appearance.color);
}

} // namespace wild

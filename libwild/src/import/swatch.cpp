// Finds the swatch under a face by walking along a column or a row of pixels, in both directions, until the colour
// jumps. The face is within one swatch if the walks from its centre and from all its corners end at the same colours.
#include "import/swatch.hpp"

#include "geometry/polygon.hpp"

namespace wild {
namespace {

/// Neighbouring pixels belong to one gradient if no channel differs by more than 8 levels of 255.
constexpr double max_gradient_step = 8.5 / 255;
/// In pixels. A shorter gradient is more likely to be a detail of an ordinary texture.
constexpr double min_swatch_length = 8;
/// A corner often lies on the very edge of its swatch, so it is tested this far along the way to the face's centre.
constexpr double corner_inset = 0.1;

constexpr int along_row = 0;
constexpr int along_column = 1;

/// A run of pixels in a row or a column, along which the colour changes only slowly.
struct Gradient {
    glm::dvec2 start;
    glm::dvec2 end;
    std::uint32_t start_color;
    std::uint32_t end_color;
};

double texture_size_along(const Picture& texture, int axis) {
    return axis == along_row ? texture.width : texture.height;
}

/// Walks from a texel in steps of 1 or -1, and returns the last texel before a jump in colour or the texture's edge.
glm::dvec2 walk_gradient(const Picture& texture, const glm::dvec2& from, int axis, double step) {
    const double size = texture_size_along(texture, axis);
    const double repeat = std::floor(from[axis] / size);
    glm::dvec2 current = from;
    while (true) {
        glm::dvec2 next = current;
        next[axis] += step;
        const bool crosses_edge = std::floor(next[axis] / size) != repeat;
        if (crosses_edge)
            return current;
        const glm::dvec3 change = channels_of(texture.at(next)) - channels_of(texture.at(current));
        if (max_component(glm::abs(change)) > max_gradient_step)
            return current;
        current = next;
    }
}

Gradient gradient_through(const Picture& texture, const glm::dvec2& texel, int axis) {
    const glm::dvec2 start = walk_gradient(texture, texel, axis, -1);
    const glm::dvec2 end = walk_gradient(texture, texel, axis, 1);
    return {.start = start, .end = end, .start_color = texture.at(start), .end_color = texture.at(end)};
}

/// A block of one flat colour does not count, since its mean colour is already the same for every face. A gradient
/// across more than half of the texture does not count either, since it is not one of a grid.
bool could_be_swatch(const Picture& texture, const Gradient& gradient, int axis) {
    const double length = gradient.end[axis] - gradient.start[axis];
    return gradient.start_color != gradient.end_color && length >= min_swatch_length &&
           2 * length <= texture_size_along(texture, axis);
}

} // namespace

std::optional<Linear> swatch_color(const Picture& texture, std::span<const glm::dvec2> outline) {
    glm::dvec2 sum(0);
    for (const glm::dvec2& corner : outline)
        sum += corner;
    const glm::dvec2 centre = sum / static_cast<double>(outline.size());

    for (const int axis : {along_column, along_row}) {
        const Gradient gradient = gradient_through(texture, centre, axis);
        const auto is_in_same_swatch = [&](const glm::dvec2& corner) {
            const Gradient other = gradient_through(texture, glm::mix(corner, centre, corner_inset), axis);
            return other.start_color == gradient.start_color && other.end_color == gradient.end_color;
        };
        if (could_be_swatch(texture, gradient, axis) && std::ranges::all_of(outline, is_in_same_swatch)) {
            const glm::dvec2 middle = (glm::floor(gradient.start) + glm::floor(gradient.end)) / 2.0;
            return to_linear(texture.at(middle));
        }
    }
    return std::nullopt;
}

} // namespace wild

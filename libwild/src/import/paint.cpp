#include "import/paint.hpp"

#include <numeric>

namespace wild {
namespace {

/// In Oklab: about what can just be told apart. Faces whose mean colours are this near get one, so they can merge.
constexpr double same_blend = 0.03;
constexpr double smooth_step = 8.5 / 255;
constexpr double shortest_swatch = 8;

/// A stretch of a column or a row of pixels in which the colour changes only slowly.
struct Stretch {
    glm::dvec2 from, to;
    std::pair<Rgb, Rgb> ends;
};

Stretch stretch_at(const Picture& picture, const glm::dvec2& place, int axis) {
    const double size = axis == 0 ? picture.width : picture.height;
    const auto reach = [&](double way) {
        glm::dvec2 end = place;
        for (glm::dvec2 next = end;; end = next) {
            next[axis] += way;
            if (std::floor(next[axis] / size) != std::floor(place[axis] / size) ||
                largest(glm::abs(channels_of(picture.at(next)) - channels_of(picture.at(end)))) > smooth_step)
                return end;
        }
    };
    const glm::dvec2 from = reach(-1);
    const glm::dvec2 to = reach(1);
    return {from, to, {picture.at(from), picture.at(to)}};
}

/// The colour of the swatch that holds a face, if one does: a block whose colour is flat, or runs smoothly one way.
std::optional<Linear> swatch_color(const Picture& picture, std::span<const glm::dvec2> polygon) {
    const glm::dvec2 centre =
        std::accumulate(polygon.begin(), polygon.end(), glm::dvec2(0)) / static_cast<double>(polygon.size());
    for (const int axis : {1, 0}) {
        const Stretch middle = stretch_at(picture, centre, axis);
        const double length = middle.to[axis] - middle.from[axis];
        const auto is_inside = [&](const glm::dvec2& corner) {
            return stretch_at(picture, glm::mix(corner, centre, 0.1), axis).ends == middle.ends;
        };
        if (middle.ends.first != middle.ends.second && length >= shortest_swatch &&
            2 * length <= (axis == 0 ? picture.width : picture.height) && std::ranges::all_of(polygon, is_inside))
            return to_linear(picture.at((glm::floor(middle.from) + glm::floor(middle.to)) / 2.0));
    }
    return std::nullopt;
}

} // namespace

Rgb Painter::blend(Rgb color) {
    const Lab lab = to_lab(color);
    const auto near = std::ranges::find_if(
        blends_, [&](const auto& known) { return distance_squared(known.first, lab) < same_blend * same_blend; });
    return near != blends_.end() ? near->second : blends_.emplace_back(lab, color).second;
}

void Painter::paint(Face& face, const Material& material, std::span<const Dab> dabs) {
    Linear color(0);
    bool blended = false;
    std::vector<glm::dvec2> polygon;
    for (const Dab& dab : dabs) {
        color += material.color * dab.color / static_cast<double>(dabs.size());
        blended = blended || dab.color != dabs[0].color;
        if (material.picture != nullptr)
            polygon.push_back(glm::all(glm::lessThan(glm::abs(dab.texel), glm::dvec2(1e7))) ? dab.texel
                                                                                            : glm::dvec2(0));
    }
    if (const Picture* picture = material.picture) {
        const auto swatch = swatch_color(*picture, polygon);
        const Linear mean = swatch ? *swatch : mean_color(*picture, polygon);
        blended = blended || (!swatch && from_linear(mean) != (picture->at(polygon[0]) & ~opaque));
        color *= mean;
        // Moved by whole repeats of the picture, no texel is negative.
        const glm::dvec2 size(picture->width, picture->height);
        const glm::dvec2 low =
            std::accumulate(polygon.begin(), polygon.end(), polygon[0], [](auto a, auto b) { return glm::min(a, b); });
        for (std::size_t i = 0; i < polygon.size(); ++i)
            face.corners[i].texel =
                glm::min(glm::round(polygon[i] - glm::floor((low + 0.5) / size) * size + 1e-6), glm::dvec2(UINT16_MAX));
    }
    face.look = material.look;
    face.look.color = blended ? blend(from_linear(color)) : from_linear(color);
}

} // namespace wild

// The colours of a scene's faces, and how much of the scene each one covers.
#pragma once

#include "geometry/mesh.hpp"

#include <wild/graph.hpp>

#include <map>

namespace wild {

/// An entry of COLORS or LOCKS is a long. It has an RGB colour, and above that the number of a ramp or of a slot.
struct NumberedColor {
    std::uint32_t number = 0;
    Rgb color = 0;

    static constexpr unsigned rgb_bits = 24;
    static constexpr std::uint32_t rgb_mask = 0xffffff;

    static NumberedColor unpack(std::uint32_t entry) { return {entry >> rgb_bits, entry & rgb_mask}; }
    std::uint32_t pack() const { return number << rgb_bits | color; }
};

/// How the faces of a scene use one colour.
struct ColorUsage {
    double area = 0;
    bool is_shaded = false; ///< Whether light can darken any of those faces.
};

using FaceColors = std::map<Rgb, ColorUsage>;

/// The colours of the shells and terrains among `objects`. A mesh that several sectors share counts once.
FaceColors collect_face_colors(const Graph& graph, std::span<const ObjectIndex> objects);

} // namespace wild

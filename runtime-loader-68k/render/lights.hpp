// Flat shading by a group's ambient light and its point lights.
#pragma once

#include "render/groups.hpp"
#include "render/kernels.hpp"

namespace wild::engine {

struct Renderer;

/// The last direction that was worked out for a far light, which mostly serves the next sector too.
struct LightDirection {
    Words rough; ///< The way to the light, of any length.
    Word strength;
    Words scaled; ///< The same, `strength` long.
};

struct LightValues {
    Word strength;       ///< The intensity times the brightest channel of the colour. Negative for ambient light.
    std::uint16_t range; ///< Where a lamp has half of that. 0 if it does not fall off.
};

LightValues read_light(const WildNode& light);

/// The lights that shine on a group, as they are in this frame.
struct GroupLights {
    /// Stands for shades that hold for one frame only.
    static constexpr std::uint32_t passing = UINT32_MAX;

    const Lighting* lighting;
    std::uint32_t stamp; ///< Changes with all that the lights depend on.
};

/// The lights for a group that has these of its own.
GroupLights lights_of(const Lighting& own, const Renderer& renderer);

/// Sets the level and the slot of a sector's polygons whose faces are not yet shaded, and notes those in `states`.
void shade_polygons(std::span<ListedPolygon> polygons, FaceState* states, Shape& shape, const Lighting& lighting);

} // namespace wild::engine

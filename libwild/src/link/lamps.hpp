// The engine's lighting in floating point, for the stages that must know how bright a face will be.
#pragma once

#include "geometry/frame.hpp"
#include "geometry/polygon.hpp"

namespace wild {

struct SceneLamp {
    Vec position;    ///< In the world's frame.
    double strength; ///< Negative for ambient light.
    double range;    ///< 0 if it does not fall off.

    /// The intensity that it sheds on a face at a place. `normal` is one unit long.
    double light_on(const Vec& place, const Vec& normal) const;
};

/// `frames` are the scene's `world_frames`.
SceneLamp read_lamp(const Graph& graph, ObjectIndex light, std::span<const Frame> frames);

} // namespace wild

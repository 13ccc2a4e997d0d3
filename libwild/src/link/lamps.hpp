// The engine's lighting in floating point, for the stages that must know how bright a face will be.
#pragma once

#include "geometry/frame.hpp"
#include "geometry/polygon.hpp"

#include <map>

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

class SceneLighting {
public:
    /// The graph must outlive this.
    SceneLighting(const Graph& graph, std::span<const Frame> frames);

    /// The level of light of a shaded face of an object. Its place and its normal are in the world's frame.
    std::size_t level_at(ObjectIndex object, const Vec& place, const Vec& normal) const;

private:
    const Graph& graph_;
    std::map<ObjectIndex, std::vector<SceneLamp>> lamps_by_group_;
    std::optional<ObjectIndex> first_lit_;
};

} // namespace wild

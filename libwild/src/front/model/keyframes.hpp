// Reduces an animation track, which has a frame for every tick, to a few keyframes.
#pragma once

#include "front/model/rigid.hpp"

#include <glm/gtc/quaternion.hpp>

namespace wild {

/// The value of a position or a rotation at one tick.
template <class Value>
struct ReducedKey {
    std::size_t tick;
    Value value;
};

/// The keyframes of one node, within its parent's rigid frame. A list is empty if the node keeps its rest value.
struct ReducedTrack {
    std::vector<ReducedKey<Vec>> positions;
    std::vector<ReducedKey<glm::dquat>> rotations;
    bool changes_scale = false; ///< The track also scales the node, which the keyframes cannot express.
};

/// Returns keyframes whose interpolation stays within one unit and half a degree of the track.
ReducedTrack reduce_track(const Track& track, const Model& model, const RigidModel& rigid, const ModelOptions& options);

} // namespace wild

// Keyframe reduction by the Douglas-Peucker algorithm: a span between two keyframes is split at the sample that is
// furthest from their interpolation, until every sample is close enough. Positions and rotations are reduced apart.
#include "front/model/keyframes.hpp"

namespace wild {
namespace {

/// In Wild's units.
constexpr double position_tolerance = 1;
/// The distance between two unit quaternions that are half a degree apart.
constexpr double rotation_tolerance = 0.0044;
/// An axis whose length changes by more than this fraction counts as scaled.
constexpr double scale_tolerance = 0.01;

Vec interpolate_keys(const Vec& from, const Vec& to, double fraction) {
    return glm::mix(from, to, fraction);
}

/// Normalised linear interpolation.
glm::dquat interpolate_keys(const glm::dquat& from, const glm::dquat& to, double fraction) {
    return glm::normalize(from * (1 - fraction) + to * fraction);
}

template <class Value>
bool stays_near(const std::vector<Value>& samples, const Value& value, double tolerance) {
    return std::ranges::all_of(samples, [&](const Value& sample) { return glm::length(sample - value) <= tolerance; });
}

/// Returns the tick between `from` and `to` that interpolation misses most, or nothing if all are within tolerance.
template <class Value>
std::optional<std::size_t> find_worst_tick(const std::vector<Value>& samples, std::size_t from, std::size_t to,
                                           double tolerance) {
    std::optional<std::size_t> worst_tick;
    double worst_error = tolerance;
    for (std::size_t tick = from + 1; tick < to; ++tick) {
        const double fraction = static_cast<double>(tick - from) / static_cast<double>(to - from);
        const double error = glm::length(samples[tick] - interpolate_keys(samples[from], samples[to], fraction));
        if (error > worst_error) {
            worst_tick = tick;
            worst_error = error;
        }
    }
    return worst_tick;
}

/// `samples` has a value for each tick, and `rest` is the node's value when it is not animated.
template <class Value>
std::vector<ReducedKey<Value>> reduce_samples(const std::vector<Value>& samples, const Value& rest, double tolerance) {
    std::vector<ReducedKey<Value>> keys;
    if (stays_near(samples, rest, tolerance))
        return keys;
    keys.push_back({.tick = 0, .value = samples[0]});
    if (stays_near(samples, samples[0], tolerance))
        return keys;

    // This stack holds the ticks that are still to become keyframes, with the earliest on top.
    std::vector<std::size_t> pending_ticks{samples.size() - 1};
    while (!pending_ticks.empty()) {
        const std::size_t from = keys.back().tick;
        const std::size_t to = pending_ticks.back();
        if (const auto worst_tick = find_worst_tick(samples, from, to, tolerance)) {
            pending_ticks.push_back(*worst_tick);
        } else {
            keys.push_back({.tick = to, .value = samples[to]});
            pending_ticks.pop_back();
        }
    }
    return keys;
}

bool differs_in_scale(const Frame& animated, const Frame& rest) {
    for (int axis = 0; axis < 3; ++axis) {
        const double ratio = glm::length(animated.axes[axis]) / glm::length(rest.axes[axis]);
        if (std::abs(ratio - 1) > scale_tolerance)
            return true;
    }
    return false;
}

} // namespace

ReducedTrack reduce_track(const Track& track, const Model& model, const RigidModel& rigid,
                          const ModelOptions& options) {
    const RigidNode& node = rigid.nodes[track.node];
    const RigidNode parent = rigid_parent(model.nodes[track.node], rigid, options);
    const glm::dquat rest_rotation = glm::quat_cast(node.local.axes);

    ReducedTrack reduced;
    std::vector<Vec> positions;
    std::vector<glm::dquat> rotations;
    for (const Frame& frame : track.frames) {
        const Frame exact = parent.exact * frame;
        const Frame local = relative_to(parent.world, rigid_frame(exact));
        positions.push_back(local.origin);

        // A quaternion and its negation are the same rotation. The one nearer to the last sample keeps the path smooth.
        const glm::dquat last_rotation = rotations.empty() ? rest_rotation : rotations.back();
        glm::dquat rotation = glm::quat_cast(local.axes);
        if (glm::dot(rotation, last_rotation) < 0)
            rotation = -rotation;
        rotations.push_back(rotation);

        if (differs_in_scale(exact, node.exact))
            reduced.changes_scale = true;
    }
    reduced.positions = reduce_samples(positions, node.local.origin, position_tolerance);
    reduced.rotations = reduce_samples(rotations, rest_rotation, rotation_tolerance);
    return reduced;
}

} // namespace wild

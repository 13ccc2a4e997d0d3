// Samples the keyframes of an assimp animation at each of Wild's ticks. Scale and translation are interpolated
// linearly, and rotation spherically.
#include "import/assimp_scene.hpp"

namespace wild {
namespace {

constexpr double wild_ticks_per_second = 50;
/// assimp measures time in units that each file chooses. This is how many make a second if the file does not say.
constexpr double default_time_units_per_second = 25;
/// Each sample is taken this share of a tick late. A stepped key that is meant to fall on a tick then takes effect on
/// that tick, even if rounding has made its time a little too great.
constexpr double sample_delay = 1e-4;

/// Returns the value that a list of keys has at a time. It is constant before the first key and after the last, and
/// it is `rest_value` if there are no keys.
template <class Key, class Value>
Value value_at_time(std::span<const Key> keys, double time, bool is_stepped, const Value& rest_value) {
    if (keys.empty())
        return rest_value;
    const auto next = std::ranges::upper_bound(keys, time, {}, &Key::mTime);
    if (next == keys.begin())
        return next->mValue;
    const Key& previous = *std::prev(next);
    if (next == keys.end() || is_stepped)
        return previous.mValue;

    const auto fraction = static_cast<ai_real>((time - previous.mTime) / (next->mTime - previous.mTime));
    const Assimp::Interpolator<Value> interpolate;
    Value value;
    interpolate(value, previous.mValue, next->mValue, fraction);
    return value;
}

} // namespace

std::vector<Frame> sample_channel(const aiAnimation& animation, const aiNodeAnim& channel, const aiNode& node,
                                  const SteppedComponents& stepped) {
    const double time_units_per_second =
        animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : default_time_units_per_second;
    const double time_per_tick = time_units_per_second / wild_ticks_per_second;
    const double duration_in_ticks = std::max(std::round(animation.mDuration / time_per_tick), 1.0);
    if (std::isnan(duration_in_ticks) || duration_in_ticks > UINT16_MAX)
        throw Problem(fmt::format("an animation lasts {:.0f} ticks, over the limit of 65535", duration_in_ticks));
    const int last_tick = static_cast<int>(duration_in_ticks);

    aiVector3D rest_scale;
    aiQuaternion rest_rotation;
    aiVector3D rest_position;
    node.mTransformation.Decompose(rest_scale, rest_rotation, rest_position);
    const std::span<const aiVectorKey> scale_keys(channel.mScalingKeys, channel.mNumScalingKeys);
    const std::span<const aiQuatKey> rotation_keys(channel.mRotationKeys, channel.mNumRotationKeys);
    const std::span<const aiVectorKey> position_keys(channel.mPositionKeys, channel.mNumPositionKeys);

    std::vector<Frame> frames;
    for (int tick = 0; tick <= last_tick; ++tick) {
        // The duration has been rounded to whole ticks, but the last sample must show the very end.
        const double time = tick == last_tick ? animation.mDuration : (tick + sample_delay) * time_per_tick;
        const aiVector3D scale = value_at_time(scale_keys, time, stepped.scale, rest_scale);
        aiQuaternion rotation = value_at_time(rotation_keys, time, stepped.rotation, rest_rotation);
        rotation.Normalize();
        const aiVector3D position = value_at_time(position_keys, time, stepped.translation, rest_position);
        frames.push_back(from_assimp(aiMatrix4x4(scale, rotation, position)));
    }
    return frames;
}

} // namespace wild

#include "import/assimp.hpp"

namespace wild {
namespace {

constexpr double ticks_a_second = 50;

template <class Key, class Value>
Value value_at(std::span<const Key> keys, double time, bool stepped, Value rest) {
    const auto next = std::ranges::upper_bound(keys, time, {}, &Key::mTime);
    if (next == keys.begin())
        return keys.empty() ? rest : next->mValue;
    if (next == keys.end() || stepped)
        return next[-1].mValue;
    Assimp::Interpolator<Value>()(rest, next[-1].mValue, next->mValue,
                                  static_cast<ai_real>((time - next[-1].mTime) / (next->mTime - next[-1].mTime)));
    return rest;
}

} // namespace

std::vector<Frame> sample_channel(const aiAnimation& animation, const aiNodeAnim& channel, const aiNode& node,
                                  const std::function<bool(const char*)>& is_stepped) {
    const double step = (animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : 25) / ticks_a_second;
    const double ticks = std::max(std::round(animation.mDuration / step), 1.0);
    if (!(ticks <= UINT16_MAX))
        throw Problem(fmt::format("an animation lasts {:.0f} ticks, over the limit of 65535", ticks));
    aiVector3D scale;
    aiQuaternion rotation;
    aiVector3D position;
    node.mTransformation.Decompose(scale, rotation, position);
    const std::array stepped{is_stepped("scale"), is_stepped("rotation"), is_stepped("translation")};
    std::vector<Frame> frames;
    for (int tick = 0; tick <= ticks; ++tick) {
        const double time = tick == ticks ? animation.mDuration : (tick + 1e-4) * step;
        frames.push_back(to_wild(aiMatrix4x4(
            value_at<aiVectorKey>({channel.mScalingKeys, channel.mNumScalingKeys}, time, stepped[0], scale),
            value_at<aiQuatKey>({channel.mRotationKeys, channel.mNumRotationKeys}, time, stepped[1], rotation)
                .Normalize(),
            value_at<aiVectorKey>({channel.mPositionKeys, channel.mNumPositionKeys}, time, stepped[2], position))));
    }
    return frames;
}

} // namespace wild

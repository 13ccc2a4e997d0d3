// Transfers longs, and frames them in sections with a checksum.
#include "layers/streaming/serializer.hpp"

#include <bit>

namespace wild::engine {
namespace {

/// Like Fletcher's checksum, it keeps a sum and a sum of the sums, so that the order of the longs matters.
std::uint32_t checksum_of(std::span<const format::U32> longs) {
    std::uint32_t sum = 1;
    std::uint32_t sum_of_sums = 0;
    for (const std::uint32_t value : longs) {
        sum = std::rotl(sum, 1) + value;
        sum_of_sums += sum;
    }
    return sum ^ std::rotl(sum_of_sums, 16);
}

} // namespace

void Serializer::fail(long status) {
    if (!failed())
        status_ = status;
}

std::span<format::U32> Serializer::take(std::size_t longs) {
    if (longs > longs_left())
        fail(is_writing() ? WILD_ERROR_MEMORY : WILD_ERROR_SAVE);
    if (failed())
        return {};
    const std::span taken(next_, longs);
    next_ += longs;
    return taken;
}

std::uint32_t Serializer::transfer(std::uint32_t value) {
    const std::span<format::U32> place = take(1);
    if (place.empty())
        return 0;
    if (is_writing())
        place[0] = value;
    return place[0];
}

void Serializer::transfer_longs(std::uint32_t* longs, std::size_t count) {
    for (std::uint32_t& value : std::span(longs, count)) {
        const std::uint32_t transferred = transfer(value);
        if (!is_writing())
            value = transferred;
    }
}

void Serializer::transfer_pose(Pose& pose) {
    transfer_all(pose.origin);
    for (Words& axis : pose.axes) {
        for (Word& entry : axis) {
            const std::uint32_t transferred = transfer(static_cast<std::uint16_t>(entry));
            if (!is_writing())
                entry = static_cast<Word>(transferred);
        }
    }
}

SectionHeader* Serializer::begin_section(std::uint32_t kind, std::uint32_t scene_hash) {
    auto* const header = reinterpret_cast<SectionHeader*>(next_);
    const bool is_right_kind = transfer(kind) == kind;
    const bool is_known_version = transfer(WILD_SAVE_VERSION) == WILD_SAVE_VERSION;
    const bool is_this_scene = transfer(scene_hash) == scene_hash;
    const std::uint32_t longs = transfer();
    const std::uint32_t checksum = transfer();
    if (is_writing())
        return header;

    if (is_right_kind && !is_known_version)
        status_ = WILD_ERROR_VERSION;
    else if (!is_right_kind || !is_this_scene || longs > longs_left() || checksum_of({next_, longs}) != checksum)
        status_ = WILD_ERROR_SAVE;
    return header;
}

void Serializer::end_section(SectionHeader* header) {
    if (!is_writing() || failed())
        return;
    const std::span<const format::U32> contents(reinterpret_cast<format::U32*>(header + 1), next_);
    header->longs = static_cast<std::uint32_t>(contents.size());
    header->checksum = checksum_of(contents);
}

} // namespace wild::engine

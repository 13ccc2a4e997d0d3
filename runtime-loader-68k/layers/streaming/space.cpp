// Distances and places in a world, computed with 16-bit division wherever the numbers allow it.
#include "layers/streaming/space.hpp"

#include "core/frames.hpp"
#include "core/objects.hpp"
#include "layers/streaming/world.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

/// The low byte of a piece's address counts the interiors of its square.
constexpr WildU32 interior_mask = 0xff;

/// A node that stands on an interior's floor may be a little outside its box.
constexpr Long box_margin = 2;

/// Takes a place from the world's frame into that of a node.
Longs to_frame_of(WildNode& node, const Longs& place) {
    const Pose& pose = world_pose(node);
    const Longs offset = difference(place, pose.origin);
    return is_unturned(pose.axes) ? offset : rotate_into(pose.axes, offset);
}

bool is_in_box_of(WildNode& arena, const Longs& place) {
    const auto* const box = value_of<format::Box>(arena.object, tag::Box);
    if (box == nullptr)
        return false;
    const auto [x, y, z] = to_frame_of(arena, place);
    const auto is_between = [](Long value, Long low, Long high) {
        return value >= low - box_margin && value <= high + box_margin;
    };
    return is_between(x, box->low.x, box->high.x) && is_between(y, box->low.y, box->high.y) &&
           is_between(z, box->low.z, box->high.z);
}

} // namespace

Long length_of(const Longs& vector) {
    int shift = 0;
    while (magnitude_bits(vector) >> shift >= 0x4000)
        ++shift;
    const Words parts{word(vector[0] >> shift), word(vector[1] >> shift), word(vector[2] >> shift)};
    const Long x = magnitude(parts[0]);
    const Long y = magnitude(parts[1]);
    const Long z = magnitude(parts[2]);
    // Two steps of Newton's method find the square root, from a guess that is never too small.
    Long root = (x + y + z + std::max({x, y, z}) + 1) >> 1;
    for (int step = 0; step < 2 && root != 0; ++step)
        root = (root + divide(dot(parts, parts), word(root))) >> 1;
    return static_cast<Long>(std::min<std::uint32_t>(static_cast<std::uint32_t>(root) << shift, INT32_MAX));
}

Long floor_divide(Long value, Long by) {
    // Inverting the bits of a negative value, and then those of its quotient, rounds down.
    const Long sign = value >> 31;
    const auto dividend = static_cast<std::uint32_t>(value ^ sign);
    const auto divisor = static_cast<std::uint32_t>(by);
    const bool quotient_fits_word = by <= INT16_MAX && dividend >> 15U < divisor;
    if (quotient_fits_word)
        return divide(static_cast<Long>(dividend), word(by)) ^ sign;
    return static_cast<Long>(dividend / divisor) ^ sign;
}

void place_in_world(WildNode& node, const Longs& place) {
    node.local.origin = to_frame_of(*node.parent, place);
    note_move(node);
}

Long interior_of(WildNode& node) {
    const World& world = world_of(node);
    const Piece* const own = piece_with(world, node.handle);
    if (own != nullptr && own->has_address)
        return static_cast<Long>(own->address & interior_mask);
    for (WildNode* arena = node.engine->world->child; arena != nullptr; arena = arena->next) {
        const Piece* const piece = piece_with(world, arena->handle);
        const WildU32 interior = piece != nullptr ? piece->address & interior_mask : 0;
        if (interior != 0 && is_in_box_of(*arena, world_pose(node).origin))
            return static_cast<Long>(interior);
    }
    return 0;
}

} // namespace wild::engine

// Where in the draw order a sector goes that has no baked place.
#include "render/scene_view.hpp"

#include <wild/format/order.hpp>

#include <algorithm>
#include <utility>

namespace wild::engine {
namespace {

/// The pixels from the middle between which a sphere shows along one axis, as seen through its cube.
std::pair<Word, Word> extent(Long centre, Long depth, Long radius) {
    int shift = 0;
    while ((magnitude(centre) + depth + radius) >> shift >= 0x4000)
        ++shift;
    const Word nearest = word((depth - radius) >> shift);
    const Word furthest = word(((depth + radius) >> shift) + 1);
    const auto project = [&](Long side) {
        const Word z = side < 0 ? nearest : furthest;
        if (z <= 0 || magnitude(side) > 32 * z)
            return word(side < 0 ? -0x2000 : 0x2000);
        return divide(side * WILD_FOCAL_LENGTH, z);
    };
    return {word(project((centre - radius) >> shift) - 1), word(2 - project((-centre - radius) >> shift))};
}

const WildRect& box_of(const Sight& sight) {
    Seen& seen = sight.shape->seen;
    if (!std::exchange(seen.has_box, true)) {
        const auto [left, right] = extent(seen.centre[0], seen.centre[2], sight.shape->radius);
        const auto [top, bottom] = extent(seen.centre[1], seen.centre[2], sight.shape->radius);
        seen.box = {left, top, right, bottom};
    }
    return seen.box;
}

/// Whether the plane of a face that the eye sees the front of also has the place in front.
bool is_clear_of(Shape& convex, const Longs& place, const Longs& eye) {
    const Pose& pose = world_pose(*convex.node);
    const Eye one_end(rotate_into(pose.axes, difference(place, pose.origin)));
    const Eye other_end(rotate_into(pose.axes, difference(eye, pose.origin)));
    return std::ranges::any_of(with_arrays(convex).faces, [&](const format::Face& face) {
        const bool front = other_end.sees_front(face);
        return (front || (face.flags & format::face_two_sided) != 0) && one_end.sees_front(face) == front;
    });
}

/// Spheres that are apart go by their distance. Otherwise a convex sector's planes say on which side the smaller one
/// is, and what is within a static sector's sphere is taken to stand on it.
bool may_hide(const Sight& sight, const Sight& other, const View& view) {
    const Shape& own = *sight.shape;
    const Shape& others = *other.shape;
    if (const Long apart = magnitude_bits(difference(own.seen.centre, others.seen.centre));
        apart / 2 < own.radius + others.radius) {
        if (others.is_convex && (others.shows_static || others.radius >= own.radius))
            return is_clear_of(*other.shape, own.centre, view.camera.origin);
        if (own.is_convex && own.radius > others.radius)
            return !is_clear_of(*sight.shape, others.centre, view.camera.origin);
        if (others.shows_static && apart < others.radius)
            return true;
    }
    return distance_of(others.seen.centre) >= distance_of(own.seen.centre);
}

} // namespace

Long distance_of(const Longs& centre) {
    const auto [x, y, z] = centre;
    return (std::max({magnitude(x), magnitude(y), magnitude(z)}) + magnitude(x) + magnitude(y) + magnitude(z)) >> 1;
}

Sight* add_moving(Sight* first, Sight& sight, const View& view) {
    Sight** link = &first;
    for (Sight* each = first; each != nullptr; each = each->next)
        if (overlap(box_of(*each), box_of(sight)) && may_hide(sight, *each, view))
            link = &each->next;
    sight.next = *link;
    *link = &sight;
    return first;
}

} // namespace wild::engine

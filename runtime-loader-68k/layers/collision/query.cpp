// The broad phase of collision. It rejects arenas by their bounding boxes, and then sectors by their bounding radii. A
// level has a tree of its static sectors' boxes.
#include "layers/collision/query.hpp"

#include "core/frames.hpp"
#include "layers/streaming/world.hpp"

#include <algorithm>

namespace wild::engine::collision {
namespace {

/// The longest local vector that the narrow phase works with. It leaves a word some room for rounding.
constexpr Long longest_local_vector = 0x6000;

bool is_sky(const WildEngine& engine, const WildNode& arena) {
    const Piece* const sky = is_world(engine) ? world_of(engine).sky : nullptr;
    return sky != nullptr && sky->node == &arena;
}

/// The size of a vector's largest coordinate, to within 1. Setting each low bit keeps INT32_MIN from being negated.
Long largest_coordinate(const Longs& vector) {
    const Long larger_of_x_and_y = std::max(magnitude(vector[0] | 1), magnitude(vector[1] | 1));
    return std::max(larger_of_x_and_y, magnitude(vector[2] | 1));
}

/// How often a length must be halved to be a local vector.
int shift_to_fit(Long length) {
    int shift = 0;
    while (length >> shift > longest_local_vector)
        ++shift;
    return shift;
}

} // namespace

bool is_within(const WildNode& node, const WildNode* ancestor) {
    for (const WildNode* holder = &node; holder != nullptr; holder = holder->holder)
        if (holder == ancestor)
            return true;
    return false;
}

void Query::consider_sector(Shape& shape) {
    WildNode& sector = *shape.node;
    const Pose& pose = world_pose(sector);
    if (!shape.is_solid)
        return;
    if (largest_coordinate(difference(centre, pose.origin)) > shape.outer + reach + 1)
        return;
    if (is_within(sector, obstacles_.ignored))
        return;

    const FullMesh& mesh = with_arrays(shape).full;
    visit({.node = &sector,
           .pose = &pose,
           .faces = mesh.faces,
           .corners = mesh.corners,
           .points = mesh.points,
           .tree = mesh.tree,
           .shift = shift_to_fit(2 * (shape.outer + 2 * reach))});
}

/// `middle` is the query's centre in the arena's frame.
void Query::search_static_sectors(const Group& group, const Longs& middle) {
    const Longs half_size = is_unturned(group.node->local.axes) ? extent : Longs{reach, reach, reach};
    const Longs high{plus(middle[0], half_size[0]), plus(middle[1], half_size[1]), plus(middle[2], half_size[2])};
    BoxSearch search(*group.statics->tree, difference(middle, half_size), high);
    for (Long entry = search.next(); entry != BoxSearch::no_item; entry = search.next()) {
        Shape* const shape = group.statics->shapes[entry];
        if (shape != nullptr && shape->shows_static)
            consider_sector(*shape);
    }
}

[[gnu::always_inline]] inline void Query::consider_static_sectors(const Group& group) {
    const WildNode& arena = *group.node;
    const Longs middle = to_frame(arena.local, centre);
    if (group.statics->tree != nullptr) {
        search_static_sectors(group, middle);
        return;
    }
    // The query's bounding rectangle on the ground, in the arena's frame.
    const Longs low{minus(middle[0], reach), 0, minus(middle[2], reach)};
    const Longs high{plus(middle[0], reach), 0, plus(middle[2], reach)};
    if (is_beside(group.statics->box, low, high))
        return;
    for (const WildNode* child = arena.child; child != nullptr; child = child->next) {
        Shape* const shape = child->has_faces ? known_shape(*child) : nullptr;
        if (shape != nullptr && shape->shows_static && !is_beside(*shape, low, high))
            consider_sector(*shape);
    }
}

void Query::run() {
    WildEngine& engine = *obstacles_.engine;
    for (const Group& group : current_groups(engine)) {
        if (is_sky(engine, *group.node))
            continue;
        if (group.statics != nullptr)
            consider_static_sectors(group);
        for (Shape* mover = group.movers; mover != nullptr; mover = mover->next)
            consider_sector(*mover);
    }
}

} // namespace wild::engine::collision

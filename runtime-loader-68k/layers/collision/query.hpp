// The broad phase of collision, which finds the sectors that a cast or a sphere may meet.
#pragma once

#include "layers/collision/solid.hpp"
#include "render/groups.hpp"

namespace wild::engine::collision {

/// A cast or a step that is longer than this is halved, so that its arithmetic fits 16 bits.
inline constexpr Long longest_step = 4096;
/// The smallest radius of a sphere. The largest is `longest_step`.
inline constexpr Long smallest_radius = 8;
/// How deep a sphere may stay in a face, since all positions are rounded.
inline constexpr Long skin_depth = 2;

/// What a query looks through: all solid sectors of an engine, except `ignored` and those that it holds.
struct Obstacles {
    WildEngine* engine;
    const WildNode* ignored; ///< May be null.
};

/// Whether `node` is `ancestor`, or lies below it in the tree.
bool is_within(const WildNode& node, const WildNode* ancestor);

/// Calls `visit` for each obstacle whose bounds come within `reach` of `centre`. A subclass supplies the narrow phase.
class Query {
public:
    /// Copies the centre by its coordinates, because for the 68000 GCC makes a slow call to memcpy otherwise.
    [[gnu::always_inline]] Query(const Obstacles& obstacles, const Longs& world_centre, Long radius)
        : centre{world_centre[0], world_centre[1], world_centre[2]}, reach(radius), extent{radius, radius, radius},
          obstacles_(obstacles) {}

    void run();

    Longs centre; ///< In the world's frame. A visit may move it.
    Long reach;
    Longs extent; ///< How far it reaches along each of the world's axes, which may be less.

protected:
    ~Query() = default;

private:
    virtual void visit(const Solid& solid) = 0;

    void consider_static_sectors(const Group& group);
    void search_static_sectors(const Group& group, const Longs& middle);
    void consider_sector(Shape& shape);

    const Obstacles& obstacles_;
};

} // namespace wild::engine::collision

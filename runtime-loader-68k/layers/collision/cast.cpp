// Segment casts and floor heights. A cast intersects the segment with each face's baked plane, and keeps the nearest
// intersection that lies inside its face. A long segment is bisected, and the nearer half is tried first.
#include "layers/collision/cast.hpp"

#include "layers/collision/vectors.hpp"
#include "layers/streaming/space.hpp"
#include "layers/terrain/terrain_layer.hpp"

namespace wild::engine::collision {
namespace {

/// A proximity test over a segment of this length or more could overflow.
constexpr Long longest_proximity_test = 1 << 27;

/// Only finds out whether any obstacle's bounds are within reach.
class ProximityQuery final : public Query {
public:
    using Query::Query;

    bool has_found = false;

private:
    void visit(const Solid& /*solid*/) override { has_found = true; }
};

/// Finds the first face along a segment that is shorter than `longest_step`. It fills in all of a hit but its point.
class SegmentQuery final : public Query {
public:
    static constexpr Long no_hit = INT32_MAX;

    SegmentQuery(const Obstacles& obstacles, const Longs& middle, Long radius, const Longs& from, const Longs& to,
                 WildHit& hit)
        : Query(obstacles, middle, radius), from_(from), to_(to), hit_(hit) {
        for (std::size_t axis = 0; axis < 3; ++axis)
            extent[axis] = magnitude(to[axis] - from[axis]) / 2 + skin_depth;
    }

    Long nearest_fraction = no_hit; ///< How far along the segment the hit is, as a 1.15 number.

private:
    void visit(const Solid& solid) override {
        const Words start = solid.to_local(from_);
        const Words end = solid.to_local(to_);
        BoxSearch search = solid.faces_near(start, end, skin_depth);
        for (Long number = search.next(); number != BoxSearch::no_item; number = search.next()) {
            const format::Face& face = solid.faces[static_cast<std::size_t>(number)];
            const Long start_distance = solid.plane_distance(face, start);
            const bool starts_in_front = start_distance > 0;
            if (!starts_in_front && !is_two_sided(face))
                continue;
            const Long end_distance = solid.plane_distance(face, end);
            const bool ends_in_front = end_distance > 0;
            if (starts_in_front == ends_in_front)
                continue;

            const Word fraction = fraction_of(magnitude(start_distance), magnitude(start_distance - end_distance));
            if (fraction >= nearest_fraction)
                continue;
            if (!solid.face_contains(face, point_along(start, subtract(end, start), fraction)))
                continue;
            nearest_fraction = fraction;
            record_hit(solid, face, start_distance);
        }
    }

    /// The hit's normal points to the side of the face on which the segment starts.
    void record_hit(const Solid& solid, const format::Face& face, Long start_distance) {
        Longs normal{face.normal.x, face.normal.y, face.normal.z};
        if (start_distance <= 0)
            normal = difference({}, normal);
        const Longs world_normal = solid.rotate_to_world(normal);
        hit_.node = solid.node;
        hit_.face = static_cast<WildU32>(&face - solid.faces.data());
        hit_.normal = {word(world_normal[0]), word(world_normal[1]), word(world_normal[2])};
    }

    const Longs& from_;
    const Longs& to_;
    WildHit& hit_;
};

/// This is not inlined, to keep its query out of each stack frame of the recursion in `cast`.
[[gnu::noinline]] bool has_obstacle_near(const Obstacles& obstacles, const Longs& centre, Long reach) {
    ProximityQuery query(obstacles, centre, reach);
    query.run();
    return query.has_found;
}

/// Gives the terrain's height below a point, if there is terrain no further down than `bottom`. Y points down.
bool find_terrain_below(WildEngine& engine, const WildVector& point, Long bottom, WildS32& ground) {
    if (!find_terrain_height(engine, point.x, point.z, ground))
        return false;
    return ground >= point.y && ground <= bottom;
}

} // namespace

bool cast(const Obstacles& obstacles, const Longs& from, const Longs& to, WildHit& hit) {
    const Longs direction = difference(to, from);
    const Longs middle = sum(from, half_of(direction));
    const Long rough_length = magnitude_bits(direction);

    // One test can show that a long segment is in empty space, which saves bisecting it. The test reaches a quarter
    // further than the segment does, because lengths are approximate.
    if (rough_length >= long_cast && rough_length < longest_proximity_test) {
        const Long half_length = length_of(direction) / 2;
        if (!has_obstacle_near(obstacles, middle, half_length + half_length / 4))
            return false;
    }
    if (rough_length >= longest_step)
        return cast(obstacles, from, middle, hit) || cast(obstacles, middle, to, hit);

    SegmentQuery query(obstacles, middle, length_of(direction) / 2 + skin_depth, from, to, hit);
    query.run();
    if (query.nearest_fraction == SegmentQuery::no_hit)
        return false;
    const Words offset = point_along({}, words_of(direction), word(query.nearest_fraction));
    hit.point = {plus(from[0], offset[0]), plus(from[1], offset[1]), plus(from[2], offset[2])};
    return true;
}

} // namespace wild::engine::collision

using namespace wild;
using namespace wild::engine::collision;

long wild_cast(WildEngine* engine, const WildVector* from, const WildVector* to, const WildNode* ignore, WildHit* hit) {
    return cast({engine, ignore}, longs_of(*from), longs_of(*to), *hit) ? 1 : 0;
}

long wild_floor(WildEngine* engine, const WildVector* from, long depth, const WildNode* ignore, WildS32* y) {
    WildVector end{from->x, plus(from->y, static_cast<Long>(depth)), from->z};
    WildS32 ground = 0;
    const bool has_terrain = find_terrain_below(*engine, *from, end.y, ground);
    if (has_terrain)
        end.y = ground;

    WildHit hit;
    if (wild_cast(engine, from, &end, ignore, &hit) != 0) {
        *y = hit.point.y;
        return 1;
    }
    if (!has_terrain)
        return 0;
    *y = ground;
    return 1;
}

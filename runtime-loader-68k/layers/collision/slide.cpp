// Moves a sphere so that it slides along faces, by substepping and depenetration. Near a face the sphere takes steps of
// at most half its radius, so its centre never reaches the face's plane. After each step it is pushed out of each face
// that it overlaps, away from the face's closest point.
#include "layers/collision/cast.hpp"
#include "layers/collision/vectors.hpp"
#include "layers/streaming/space.hpp"

#include <algorithm>

namespace wild::engine::collision {
namespace {

/// A sphere that still overlaps a face after this many rounds of pushes may be wedged in a corner.
constexpr int most_push_rounds = 3;

/// Whether a sphere lies wholly to one side of an edge along an axis.
[[gnu::always_inline]] inline bool is_apart_along(std::size_t axis, const Words& start, const Words& end,
                                                  const Words& centre, Word radius) {
    return centre[axis] + radius < std::min(start[axis], end[axis]) ||
           centre[axis] - radius > std::max(start[axis], end[axis]);
}

Words closest_point_on_edge(const Words& start, const Words& end, const Words& point) {
    const Words edge = subtract(end, start);
    const Long projection = dot(subtract(point, start), edge);
    if (projection <= 0)
        return start;
    const Long squared_length = dot(edge, edge);
    return point_along(start, edge, fraction_of(std::min(projection, squared_length), squared_length));
}

/// Whether a sphere overlaps one of a face's edges. If so, `offset` leads from the closest point to the centre.
bool overlaps_edges(const Solid& solid, const format::Face& face, const Words& centre, Word radius, Words& offset) {
    const Long squared_radius = multiply(radius, radius);
    Long least_squared_distance = squared_radius;
    Words start = solid.vertex(face, face.count - 1U);
    for (std::size_t i = 0; i < face.count; ++i) {
        const Words end = solid.vertex(face, i);
        // The horizontal axes come first, because they reject the most edges.
        const bool is_apart = is_apart_along(0, start, end, centre, radius) ||
                              is_apart_along(2, start, end, centre, radius) ||
                              is_apart_along(1, start, end, centre, radius);
        if (!is_apart) {
            const Words from_edge = subtract(centre, closest_point_on_edge(start, end, centre));
            const Long squared_distance = dot(from_edge, from_edge);
            if (squared_distance < least_squared_distance) {
                least_squared_distance = squared_distance;
                offset = from_edge;
            }
        }
        start = end;
    }
    return least_squared_distance < squared_radius;
}

/// Whether a sphere that cuts a face's plane overlaps the face. If so, `offset` leads from the closest point to the
/// centre. `height` is the centre's signed distance from the plane.
bool overlaps_face(const Solid& solid, const format::Face& face, const Words& centre, Word radius, Word height,
                   Words& offset) {
    const format::Point& normal = face.normal;
    offset = {round_2_14(multiply(normal.x, height)), round_2_14(multiply(normal.y, height)),
              round_2_14(multiply(normal.z, height))};
    if (!solid.face_contains(face, subtract(centre, offset)))
        return overlaps_edges(solid, face, centre, radius, offset);

    // A centre that is on the plane has no offset to be pushed along, so it gets a short one along the normal.
    if (height == 0) {
        constexpr Word half = one / 2;
        offset = {word(normal.x / half), word(normal.y / half), word(normal.z / half)};
    }
    return true;
}

/// Finds out whether a sphere overlaps any face. The query's centre and reach are the sphere's centre and radius.
class SphereQuery final : public Query {
public:
    enum class Response : std::uint8_t {
        Detect,  ///< Stops at the first overlap. The backs of faces count too.
        PushOut, ///< Moves the centre out of each face in turn, unless it is behind a one-sided face.
    };

    SphereQuery(const Obstacles& obstacles, const Longs& world_centre, Long radius, Response response)
        : Query(obstacles, world_centre, radius), pushes_(response == Response::PushOut) {}

    bool has_overlap = false;

private:
    void visit(const Solid& solid) override {
        if (has_overlap && !pushes_)
            return;
        const Word radius = word(reach >> solid.shift);
        // A push is rounded, so a sphere that is within a unit of being clear is not pushed again.
        const Word tested_radius = pushes_ ? word(radius - 1) : radius;
        const Words start = solid.to_local(centre);
        Words position = start;

        BoxSearch search = solid.faces_near(start, start, radius);
        for (Long number = search.next(); number != BoxSearch::no_item; number = search.next()) {
            const format::Face& face = solid.faces[static_cast<std::size_t>(number)];
            const Word height = round_2_14(solid.plane_distance(face, position));
            if (magnitude(height) >= tested_radius)
                continue;
            if (height < 0 && pushes_ && !is_two_sided(face))
                continue;
            Words offset;
            if (!overlaps_face(solid, face, position, tested_radius, height, offset))
                continue;
            has_overlap = true;
            if (!pushes_)
                return;
            const Words clear_offset = with_length({offset[0], offset[1], offset[2]}, radius);
            position = subtract(position, subtract(offset, clear_offset));
        }
        if (pushes_)
            centre = sum(centre, solid.to_world_offset(subtract(position, start)));
    }

    bool pushes_;
};

// The next two are not inlined, to keep their queries out of each stack frame of the recursion in `slide`.

[[gnu::noinline]] bool overlaps_anything(const Obstacles& obstacles, const Longs& centre, Long radius) {
    SphereQuery query(obstacles, centre, radius, SphereQuery::Response::Detect);
    query.run();
    return query.has_overlap;
}

/// Pushes a sphere once out of each face that it overlaps. Returns whether there was any.
[[gnu::noinline]] bool push_out(const Obstacles& obstacles, Longs& centre, Long radius) {
    SphereQuery query(obstacles, centre, radius, SphereQuery::Response::PushOut);
    query.run();
    centre = query.centre;
    return query.has_overlap;
}

/// Moves a sphere by at most half its radius. Returns whether it met a face.
bool take_short_step(const Obstacles& obstacles, Longs& centre, const Longs& step, Long radius) {
    Longs target = sum(centre, step);
    int rounds = 0;
    while (rounds < most_push_rounds && push_out(obstacles, target, radius))
        ++rounds;
    const bool has_met = rounds != 0;

    // In a corner that is too tight, one face may push the sphere into or through another. It then stays where it was.
    const Long core_radius = radius - skin_depth;
    if (rounds == most_push_rounds && overlaps_anything(obstacles, target, core_radius))
        return has_met;
    WildHit hit;
    if (length_of(difference(target, centre)) >= core_radius && cast(obstacles, centre, target, hit))
        return has_met;
    centre = target;
    return has_met;
}

/// Moves a sphere by a step of any length. Returns whether it met a face.
bool slide(const Obstacles& obstacles, Longs& centre, const Longs& step, Long radius) {
    const Long length = length_of(step);
    if (length <= radius / 2)
        return take_short_step(obstacles, centre, step, radius);

    // If a sphere around the whole movement is clear, there is no need for short steps.
    const Longs half_step = half_of(step);
    const Long swept_radius = radius + length / 2 + skin_depth;
    if (length < longest_step && !overlaps_anything(obstacles, sum(centre, half_step), swept_radius)) {
        centre = sum(centre, step);
        return false;
    }
    const bool first_half_has_met = slide(obstacles, centre, half_step, radius);
    const bool second_half_has_met = slide(obstacles, centre, difference(step, half_step), radius);
    return first_half_has_met || second_half_has_met;
}

} // namespace
} // namespace wild::engine::collision

using namespace wild;
using namespace wild::engine::collision;

long wild_slide(WildEngine* engine, WildVector* centre, const WildVector* step, long radius, const WildNode* ignore) {
    const auto valid_radius = static_cast<Long>(std::clamp<long>(radius, smallest_radius, longest_step));
    Longs position = longs_of(*centre);
    const bool has_met = slide({engine, ignore}, position, longs_of(*step), valid_radius);
    *centre = {position[0], position[1], position[2]};
    return has_met ? 1 : 0;
}

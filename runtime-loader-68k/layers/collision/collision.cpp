// Segments and spheres against the faces of sectors, each in its sector's own frame.
#include "layers/streaming/world.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

/// A query that reaches further is halved.
constexpr Long longest = 4096;
/// How deep a sphere may stay in a face, since all is rounded.
constexpr Long skin = 2;

Longs longs_of(const WildVector& vector) {
    return {vector.x, vector.y, vector.z};
}

Longs sum(const Longs& a, const Longs& b) {
    return {plus(a[0], b[0]), plus(a[1], b[1]), plus(a[2], b[2])};
}

Words less(const Words& a, const Words& b) {
    return {word(a[0] - b[0]), word(a[1] - b[1]), word(a[2] - b[2])};
}

/// `part` of `whole`, in 32768ths.
Word share(Long part, Long whole) {
    for (; whole > INT16_MAX; whole >>= 1)
        part >>= 1;
    return divide(std::min(part << 15, (whole << 15) - 1), word(whole));
}

Words between(const Words& from, const Words& way, Word part) {
    const auto axis = [&](std::size_t i) { return word(from[i] + ((multiply(way[i], part) + 0x4000) >> 15)); };
    return {axis(0), axis(1), axis(2)};
}

/// A sector that a query may meet. Its frame is halved as often as it takes for the line between any two points to fit
/// words.
struct Solid {
    Words inside(const Longs& place) const {
        const Longs way = difference(place, pose.origin);
        const Longs local = is_unturned(pose.axes) ? way : along(pose.axes, way);
        return {word(local[0] >> shift), word(local[1] >> shift), word(local[2] >> shift)};
    }

    Longs outside(const Words& way) const {
        return place_of({{}, pose.axes}, {way[0] << shift, way[1] << shift, way[2] << shift});
    }

    Words corner(const format::Face& face, std::size_t number) const {
        const std::size_t offset = (&at_offset(node.shape.corners, face.corners))[number].point;
        const format::Point& point = at_offset(node.shape.points.data(), offset + offset / 2);
        return {word(point.x >> shift), word(point.y >> shift), word(point.z >> shift)};
    }

    /// In 16384ths.
    Long height(const format::Face& face, const Words& place) const {
        return dot(place, face.normal) - (face.distance >> shift);
    }

    /// Whether a point of a face's plane is within it, or within a unit of that.
    bool covers(const format::Face& face, const Words& place) const {
        const Words normal{face.normal.x, face.normal.y, face.normal.z};
        const std::size_t steepest = size_of(normal[0]) > std::max(size_of(normal[1]), size_of(normal[2])) ? 0
                                     : size_of(normal[1]) > size_of(normal[2])                             ? 1
                                                                                                           : 2;
        const std::size_t u = steepest == 2 ? 0 : steepest + 1;
        const std::size_t v = steepest == 0 ? 2 : steepest - 1;
        Words a = corner(face, face.count - 1U);
        for (std::size_t i = 0; i < face.count; ++i) {
            const Words b = corner(face, i);
            const Word side_u = word(b[u] - a[u]);
            const Word side_v = word(b[v] - a[v]);
            const Long turn = multiply(side_u, word(place[v] - a[v])) - multiply(side_v, word(place[u] - a[u]));
            if ((normal[steepest] < 0 ? turn : -turn) > std::max(size_of(side_u), size_of(side_v)))
                return false;
            a = b;
        }
        return true;
    }

    /// From the nearest point of a face to a place, if that is shorter than `radius`.
    bool is_near(const format::Face& face, const Words& place, Word radius, bool from_behind, Words& way) const {
        const Word above = reduce(height(face, place));
        if (size_of(above) >= radius || (above < 0 && !from_behind && (face.flags & format::face_two_sided) == 0))
            return false;
        way = {reduce(multiply(face.normal.x, above)), reduce(multiply(face.normal.y, above)),
               reduce(multiply(face.normal.z, above))};
        if (covers(face, less(place, way))) {
            way = above == 0
                      ? Words{word(face.normal.x / 0x2000), word(face.normal.y / 0x2000), word(face.normal.z / 0x2000)}
                      : way;
            return true;
        }
        Long least = multiply(radius, radius);
        Words a = corner(face, face.count - 1U);
        for (std::size_t i = 0; i < face.count; ++i) {
            const Words b = corner(face, i);
            const auto is_apart = [&](std::size_t axis) {
                return place[axis] + radius < std::min(a[axis], b[axis]) ||
                       place[axis] - radius > std::max(a[axis], b[axis]);
            };
            if (!is_apart(0) && !is_apart(2) && !is_apart(1)) {
                const Words side = less(b, a);
                const Long ahead = dot(less(place, a), side);
                const Words off = less(
                    place, ahead <= 0 ? a : between(a, side, share(std::min(ahead, dot(side, side)), dot(side, side))));
                if (const Long square = dot(off, off); square < least) {
                    least = square;
                    way = off;
                }
            }
            a = b;
        }
        return least < multiply(radius, radius);
    }

    WildNode& node;
    const Pose& pose;
    int shift;
};

/// Something to do with each sector that comes within `reach` of a place.
struct Query {
    void run() {
        if (engine.lists_are_stale)
            list_stages(engine);
        for (WildNode* top = engine.world->child; top != nullptr; top = top->next) {
            const Stage& stage = top->stage;
            if (top->hidden ||
                (engine.layers != nullptr && engine.layers->sky != nullptr && engine.layers->sky->node == top))
                continue;
            if (stage.has_statics)
                consider_statics(*top);
            for (WildNode* node = stage.moving; node != nullptr; node = node->next_listed)
                consider(*node);
        }
    }

    void consider_statics(WildNode& arena) {
        const Pose& pose = arena.local;
        const Longs way = difference(centre, pose.origin);
        const auto [x, y, z] = is_unturned(pose.axes) ? way : along(pose.axes, way);
        const Longs low{minus(x, reach), 0, minus(z, reach)};
        const Longs high{plus(x, reach), 0, plus(z, reach)};
        if (is_beside(arena.stage.box, low, high))
            return;
        for (WildNode* node = arena.child; node != nullptr; node = node->next)
            if (node->shape.shows_static && !is_beside(*node, low, high))
                consider(*node);
    }

    void consider(WildNode& node) {
        const Shape& shape = node.shape;
        const Pose& pose = world_pose(node);
        const Longs way = difference(centre, pose.origin);
        if (!shape.is_solid ||
            std::max({size_of(way[0] | 1), size_of(way[1] | 1), size_of(way[2] | 1)}) > shape.outer + reach + 1)
            return;
        for (const WildNode* each = &node; each != nullptr; each = each->holder)
            if (each == ignore)
                return;
        shape_with_arrays(node);
        Solid solid{node, pose, 0};
        while (2 * (shape.outer + 2 * reach) >> solid.shift > 0x6000)
            ++solid.shift;
        meet(*this, solid);
    }

    WildEngine& engine;
    const WildNode* ignore;
    Longs centre;
    Long reach;
    void (*meet)(Query& query, const Solid& solid);
};

struct Cast : Query {
    static void meet_faces(Query& query, const Solid& solid) {
        auto& self = static_cast<Cast&>(query);
        const Words start = solid.inside(self.from);
        const Words end = solid.inside(self.to);
        for (const format::Face& face : solid.node.shape.faces) {
            const Long before = solid.height(face, start);
            if (before <= 0 && (face.flags & format::face_two_sided) == 0)
                continue;
            const Long after = solid.height(face, end);
            if ((before > 0) == (after > 0))
                continue;
            const Word part = share(size_of(before), size_of(before - after));
            if (part >= self.part || !solid.covers(face, between(start, less(end, start), part)))
                continue;
            self.part = part;
            const Long sign = before > 0 ? 1 : -1;
            const Longs normal =
                place_of({{}, solid.pose.axes}, {sign * face.normal.x, sign * face.normal.y, sign * face.normal.z});
            self.hit = {&solid.node,
                        static_cast<WildU32>(&face - solid.node.shape.faces.data()),
                        {},
                        {word(normal[0]), word(normal[1]), word(normal[2])}};
        }
    }

    Longs from, to;
    Long part;
    WildHit& hit;
};

Longs half_of(const Longs& vector) {
    return {vector[0] >> 1, vector[1] >> 1, vector[2] >> 1};
}

[[gnu::noinline]] bool has_solid_near(WildEngine& engine, const WildNode* ignore, const Longs& centre, Long reach) {
    struct Probe : Query {
        bool meets;
    } probe{
        {engine, ignore, centre, reach, [](Query& query, const Solid&) { static_cast<Probe&>(query).meets = true; }},
        false};
    probe.run();
    return probe.meets;
}

bool cast(WildEngine& engine, const Longs& from, const Longs& to, const WildNode* ignore, WildHit& hit) {
    const Longs way = difference(to, from);
    const Longs middle = sum(from, half_of(way));
    if (bits_of(way) >= 8 * longest && bits_of(way) < 1 << 27 &&
        !has_solid_near(engine, ignore, middle, length_of(way) / 2 * 5 / 4))
        return false;
    if (bits_of(way) >= longest)
        return cast(engine, from, middle, ignore, hit) || cast(engine, middle, to, ignore, hit);
    Cast query{{engine, ignore, middle, length_of(way) / 2 + skin, Cast::meet_faces}, from, to, INT32_MAX, hit};
    query.run();
    if (query.part == INT32_MAX)
        return false;
    const Words step = between({}, {word(way[0]), word(way[1]), word(way[2])}, word(query.part));
    hit.point = {plus(from[0], step[0]), plus(from[1], step[1]), plus(from[2], step[2])};
    return true;
}

/// Looks for faces within its reach, and may move its centre out of them.
struct Sphere : Query {
    static void meet_faces(Query& query, const Solid& solid) {
        auto& self = static_cast<Sphere&>(query);
        const Word radius = word(self.reach >> solid.shift);
        const Words start = solid.inside(self.centre);
        Words place = start;
        Words way;
        for (const format::Face& face : solid.node.shape.faces) {
            if (self.meets && !self.pushes)
                return;
            if (!solid.is_near(face, place, self.pushes ? word(radius - 1) : radius, !self.pushes, way))
                continue;
            self.meets = true;
            place = less(place, less(way, with_length({way[0], way[1], way[2]}, radius)));
        }
        if (self.pushes)
            self.centre = sum(self.centre, solid.outside(less(place, start)));
    }

    bool pushes, meets;
};

bool touch(WildEngine& engine, const WildNode* ignore, Longs& centre, Long radius, bool pushes) {
    Sphere sphere{{engine, ignore, centre, radius, Sphere::meet_faces}, pushes, false};
    sphere.run();
    centre = sphere.centre;
    return sphere.meets;
}

/// Near a face, steps are at most half the radius, so that the centre never gets to its plane.
bool slide(WildEngine& engine, const WildNode* ignore, Longs& centre, const Longs& step, Long radius) {
    const Long length = length_of(step);
    const Longs half = half_of(step);
    if (length > radius / 2) {
        if (Longs middle = sum(centre, half);
            length < longest && !touch(engine, ignore, middle, radius + length / 2 + skin, false)) {
            centre = sum(centre, step);
            return false;
        }
        const bool first = slide(engine, ignore, centre, half, radius);
        return slide(engine, ignore, centre, difference(step, half), radius) || first;
    }
    Longs place = sum(centre, step);
    int pushes = 0;
    while (pushes < 3 && touch(engine, ignore, place, radius, true))
        ++pushes;
    // In a corner that is too tight, one face may push it into or through another.
    WildHit hit;
    if ((pushes < 3 || !touch(engine, ignore, place, radius - skin, false)) &&
        (length_of(difference(place, centre)) < radius - skin || !cast(engine, centre, place, ignore, hit)))
        centre = place;
    return pushes != 0;
}

bool is_inside(WildNode& trigger, const Longs& place) {
    const Pose& pose = world_pose(trigger);
    const auto* size = value_of<format::Vector>(trigger.object, tag::Size);
    const auto [x, y, z] = along(pose.axes, difference(place, pose.origin));
    return size_of(x) <= size->x && size_of(y) <= size->y && size_of(z) <= size->z;
}

/// The node's origin is at its feet, and its sphere clears steps of half its radius.
bool walk(WildNode& node, Long distance, Long radius) {
    const Pose& pose = world_pose(node);
    const Long lift = radius + radius / 2;
    WildVector centre{pose.origin[0], pose.origin[1] - lift, pose.origin[2]};
    const WildVector step{reduce(multiply(pose.axes[2][0], word(distance))), 0,
                          reduce(multiply(pose.axes[2][2], word(distance)))};
    const bool meets = wild_slide(node.engine, &centre, &step, radius, &node) != 0;
    if (wild_floor(node.engine, &centre, 4 * radius + size_of(distance), &node, &centre.y) == 0)
        return true;
    place_in_world(node, longs_of(centre));
    wild_touch(&node);
    return meets;
}

Long native(script::Native which, WildNode& self, WildNode* const* nodes, const WildS32* arguments) {
    if (which == script::Native::Walk)
        return walk(*nodes[0], std::clamp<Long>(arguments[1], -longest, longest),
                    std::clamp<Long>(arguments[2], 8, longest))
                   ? 1
                   : 0;
    const Longs lift{0, arguments[2], 0};
    const Longs from = difference(world_pose(*nodes[0]).origin, lift);
    const Longs to = difference(world_pose(*nodes[1]).origin, lift);
    WildHit hit{};
    if (bits_of(difference(to, from)) >= 8 * longest)
        return 0;
    const WildNode* met = cast(*self.engine, from, to, nodes[0], hit) ? hit.node : nodes[1];
    while (met != nullptr && met != nodes[1])
        met = met->holder;
    return met != nullptr ? 1 : 0;
}

} // namespace
} // namespace wild::engine

using namespace wild;
using namespace wild::engine;

long wild_cast(WildEngine* engine, const WildVector* from, const WildVector* to, const WildNode* ignore, WildHit* hit) {
    return cast(*engine, longs_of(*from), longs_of(*to), ignore, *hit) ? 1 : 0;
}

long wild_slide(WildEngine* engine, WildVector* centre, const WildVector* step, long radius, const WildNode* ignore) {
    Longs place = longs_of(*centre);
    const bool meets =
        slide(*engine, ignore, place, longs_of(*step), static_cast<Long>(std::clamp<long>(radius, 8, longest)));
    *centre = {place[0], place[1], place[2]};
    return meets ? 1 : 0;
}

long wild_floor(WildEngine* engine, const WildVector* from, long depth, const WildNode* ignore, WildS32* y) {
    const WildS32 top = from->y;
    WildVector end{from->x, plus(top, static_cast<Long>(depth)), from->z};
    const World* const world = engine->layers;
    WildS32 ground = 0;
    const bool has_ground = world != nullptr && world->height != nullptr &&
                            world->height(engine, end.x, end.z, &ground) != 0 && ground >= top && ground <= end.y;
    end.y = has_ground ? ground : end.y;
    WildHit hit;
    const bool has_face = wild_cast(engine, from, &end, ignore, &hit) != 0;
    if (has_face || has_ground)
        *y = has_face ? hit.point.y : ground;
    return has_face || has_ground ? 1 : 0;
}

void wild_touch(WildNode* node) {
    WildEngine& engine = *node->engine;
    State* const state = state_of(*node);
    if (state == nullptr)
        return;
    const Longs place = world_pose(*node).origin;
    const auto notify = [&](Long trigger, Long message) {
        note_fault(*engine.layers,
                   tell(engine, static_cast<WildHandle>(trigger), 1, message, static_cast<Long>(node->handle)));
    };
    for (Long& handle : state->inside) {
        if (WildNode* const trigger = wild_node_of(&engine, static_cast<WildHandle>(handle));
            handle != 0 && (trigger == nullptr || trigger->hidden || !is_inside(*trigger, place))) {
            notify(handle, WILD_MESSAGE_LEAVE);
            handle = 0;
        }
    }
    if (engine.lists_are_stale)
        list_stages(engine);
    for (const WildNode* top = engine.world->child; top != nullptr; top = top->next) {
        for (WildNode* trigger = top->hidden ? nullptr : top->stage.triggers; trigger != nullptr;
             trigger = trigger->next_listed) {
            const auto handle = static_cast<Long>(trigger->handle);
            if (auto* const free = std::ranges::find(state->inside, 0);
                free != state->inside.end() && std::ranges::count(state->inside, handle) == 0 &&
                is_inside(*trigger, place))
                notify(*free = handle, WILD_MESSAGE_ENTER);
        }
    }
}

void wild_use_collision(WildEngine* engine) {
    engine->layers->natives[raw(script::Layer::Collision)] = native;
}

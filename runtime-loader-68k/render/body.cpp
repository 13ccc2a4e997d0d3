// Orders whole bodies by separating planes. What is on the eye's side of such a plane cannot be hidden by what is on
// the other side, and so is drawn later.
#include "render/body.hpp"

#include "core/kernels.hpp"
#include "render/statistics.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

/// A box may reach so many units through a plane, and still count as only touching it. That is for rounding.
constexpr Long contact = 1;

/// Turns a product with a normal into sixteenths of a unit.
constexpr int to_sixteenths = 10;

[[gnu::noinline]] void measure_tightly(Body& body, const Longs& eye) {
    note_work(RenderWork::merged_box, 1);
    const Shape& shape = with_box(*body.shape);
    const Pose& pose = *body.pose;
    body.has_box = true;
    body.is_box_tight = true;
    const Longs middle{shape.middle[0], shape.middle[1], shape.middle[2]};
    body.centre = difference(transform_point(pose, middle), eye);
    for (std::size_t i = 0; i < 3; ++i) {
        Long reach = 0;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            body.half_edges[axis][i] = round_2_14(multiply(pose.axes[axis][i], shape.half_size[axis]));
            reach += magnitude(body.half_edges[axis][i]);
        }
        body.reach[i] = word(std::min<Long>(reach, INT16_MAX));
    }
}

/// This takes no multiplication for a sector that is upright: its own box gives the height, and its sphere the rest.
[[gnu::noinline]] void measure_roughly(Body& body, const Longs& eye) {
    const Pose& pose = *body.pose;
    const Shape& shape = with_box(*body.shape);
    if (body.is_turned && (!is_upright(pose.axes) || shape.radius > INT16_MAX)) {
        measure_tightly(body, eye);
        return;
    }
    body.has_box = true;
    body.is_box_tight = !body.is_turned;
    body.reach = shape.half_size;
    Longs centre{pose.origin[0] + shape.middle[0], pose.origin[1] + shape.middle[1], pose.origin[2] + shape.middle[2]};
    if (body.is_turned) {
        const Longs& sphere = centre_of(*body.shape, pose);
        centre = {sphere[0], centre[1], sphere[2]};
        body.reach = {word(shape.radius), shape.half_size[1], word(shape.radius)};
    }
    body.centre = difference(centre, eye);
}

[[gnu::always_inline]] inline void ensure_box(Body& body, const Longs& eye) {
    if (!body.has_box)
        measure_roughly(body, eye);
}

/// How far a body's box reaches from its centre along a normal, in sixteenths of a unit.
Long reach_along(const Words& normal, const Body& body) {
    Long sum = 0;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const Long part =
            body.is_turned ? dot(normal, body.half_edges[axis]) : multiply(normal[axis], body.reach[axis]);
        sum += magnitude(part);
    }
    return sum >> to_sixteenths;
}

} // namespace

const ListedPolygon& with_plane(ListedPolygon& polygon) {
    if (polygon.has_plane)
        return polygon;
    polygon.has_plane = true;
    const Body& body = *polygon.body;
    const format::Face& face = at_offset(body.shape->faces.data(), polygon.drawn.face);
    const Long height = minus(dot(body.eye.at, face.normal), face.distance >> body.eye.shift);
    polygon.height = magnitude(height) >> to_sixteenths << body.eye.shift;
    polygon.normal = {face.normal.x, face.normal.y, face.normal.z};
    if (polygon.drawn.front == 0)
        for (Word& part : polygon.normal)
            part = word(-part);
    if (body.is_turned) {
        const Axes to_world = transposed(body.pose->axes);
        kernel_along(&polygon.normal, &to_world, &polygon.normal);
    }
    return polygon;
}

Verdict compare_boxes(Body& other, Body& body, const Longs& eye) {
    ensure_box(other, eye);
    ensure_box(body, eye);
    const Body& smaller = body.shape->radius <= other.shape->radius ? body : other;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const Long step = other.centre[axis] - body.centre[axis];
        // A flat body that touches a larger one's box may lie on its inside, as a rug does on the floor of a room.
        const Long least_gap = smaller.reach[axis] <= contact ? contact + 1 : -contact;
        if (magnitude(step) < other.reach[axis] + body.reach[axis] + least_gap)
            continue;
        // The plane is the side of the body's box that is towards the other one. The eye is at 0.
        const bool eye_is_with_other =
            step > 0 ? body.centre[axis] + body.reach[axis] < 0 : body.centre[axis] - body.reach[axis] > 0;
        return eye_is_with_other ? Verdict::After : Verdict::Before;
    }
    return Verdict::Unsure;
}

Verdict compare_with_plane(ListedPolygon& polygon, Body& body, const Longs& eye) {
    note_work(RenderWork::plane_test, 1);
    with_plane(polygon);
    ensure_box(body, eye);
    if (!body.is_box_tight)
        measure_tightly(body, eye);
    const Eye centre(body.centre);
    const Long height = (dot(centre.at, polygon.normal) >> to_sixteenths << centre.shift) + polygon.height;
    constexpr Long tolerance = 16 * contact;
    if (magnitude(height) < reach_along(polygon.normal, body) - tolerance)
        return Verdict::Unsure;
    // A flat body that lies in the plane is a decal: the smaller of the two is on top.
    if (magnitude(height) < tolerance / 2)
        return polygon.body->shape->radius >= body.shape->radius ? Verdict::Before : Verdict::After;
    return height > 0 ? Verdict::Before : Verdict::After;
}

} // namespace wild::engine

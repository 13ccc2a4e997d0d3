// Flat shading by a group's ambient light and its first point lights.
#include "render/memo.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

/// With no lights, the camera carries one.
constexpr Long usual_ambient = 90;
constexpr Word usual_strength = 166;

/// 16 of strength make a level, and it takes 24 to leave the darkest.
constexpr Long to_ambient(Long strength) {
    return std::clamp<Long>(strength - 8, 0, 256) << 12;
}

} // namespace

void place_beams(Memo& memo, const Lamps& lamps, const Shape& shape) {
    memo.lamps_stamp = lamps.stamp;
    memo.lit_centre = shape.centre;
    memo.beam_count = 0;
    memo.beams[0].outside = {};
    const auto add = [&](const Longs& place, Word full) {
        const Word strength = word((full + 2) >> 2);
        const Longs way = difference(place, shape.centre);
        // From far enough, a light has one direction for the whole sector.
        const bool is_near = magnitude_bits(way) / 2 < shape.radius;
        memo.beams[memo.beam_count++] = {place,    {},     {}, is_near ? Words{} : with_length(way, strength),
                                         strength, is_near};
    };
    const bool is_flat = lamps.stamp == Lamps::flat;
    const Lighting& lighting = *lamps.lighting;
    Long ambient = lighting.ambient;
    if (is_flat) {
        ambient = 256;
    } else if (!lighting.is_lit) {
        ambient = usual_ambient;
        add(renderer_of(*shape.node).view.camera.origin, usual_strength);
    } else {
        for (const Lighting::Lamp& lamp : std::span(lighting.lamps).first(lighting.lamp_count))
            add(world_pose(*lamp.node).origin, lamp.strength);
    }
    memo.shade.ambient = to_ambient(ambient);
    memo.has_one_way = memo.beam_count == 0 || (memo.beam_count == 1 && !memo.beams[0].is_near);
    memo.shade.light = {};
}

/// Gives the kernel each face with the sum of its lights as ambient light.
void shade_each(const Memo& memo, WildPolygon* const* polygons, Long count) {
    const Shape& shape = *memo.owner;
    ShadeJob job = memo.shade;
    for (WildPolygon* const& polygon : std::span(polygons, static_cast<std::size_t>(count))) {
        const format::Corner* const corners = &at_offset(shape.corners, polygon->corners);
        const format::Point& a = shape.points[corners[0].point / format::index_scale];
        const format::Point& b = shape.points[corners[polygon->count / 2].point / format::index_scale];
        job.ambient = memo.shade.ambient;
        for (const Beam& beam : std::span(memo.beams).first(memo.beam_count)) {
            const Words way =
                beam.is_near
                    ? with_length(difference(beam.inside, {(a.x + b.x) >> 1, (a.y + b.y) >> 1, (a.z + b.z) >> 1}),
                                  beam.strength)
                    : beam.way;
            const Long light = dot(way, at_offset(job.faces, polygon->face).normal);
            job.ambient += std::max<Long>(polygon->front != 0 ? light : -light, 0);
        }
        kernel_shade(&job, &polygon, 1);
    }
}

void aim_each(Memo& memo, const Pose& pose) {
    for (Beam& beam : std::span(memo.beams).first(memo.beam_count)) {
        if (beam.is_near)
            beam.inside = rotate_into(pose.axes, difference(beam.place, pose.origin));
        else
            kernel_along(&beam.way, &pose.axes, &beam.outside);
    }
}

} // namespace wild::engine

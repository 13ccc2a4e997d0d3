// Lights each face by the cosine law. A far light has one direction for a whole sector, and a near one is aimed at each
// face.
#include "render/lights.hpp"

#include "core/frames.hpp"
#include "core/kernels.hpp"
#include "render/renderer.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

/// With no lights, the camera carries one.
constexpr Long camera_ambient = 90;
constexpr Word camera_strength = 166;

constexpr Long full_light = 256;
constexpr Long top_level = format::shade_levels - 1;

/// A point light, in the frame of one sector.
struct SectorLamp {
    bool is_near;
    Word strength;
    Longs place;     ///< If it is near.
    Words direction; ///< If it is far. It is `strength` long.
};

/// The way to a far light, `strength` long. It is first rounded to nine bits, so that neighbours get the same.
const Words& direction_to(Longs way, Word strength, LightDirection& last) {
    constexpr Long rough_limit = 512;
    int shift = 0;
    for (Long bits = magnitude_bits(way); bits >= rough_limit; bits >>= 1)
        ++shift;
    for (Long& part : way)
        part = (part + (1 << shift >> 1)) >> shift;
    if (last.strength != strength || !same({last.rough[0], last.rough[1], last.rough[2]}, way))
        last = {{word(way[0]), word(way[1]), word(way[2])}, strength, with_length(way, strength)};
    return last.scaled;
}

/// All the lights that shine on one sector.
class SectorLights {
public:
    SectorLights(Shape& shape, const Lighting& lighting, Renderer& renderer)
        : shape_(shape), pose_(world_pose(*shape.node)), renderer_(renderer) {
        Long ambient = lighting.ambient;
        if (!renderer.view.is_shaded) {
            ambient = full_light;
        } else if (!lighting.is_lit) {
            ambient = camera_ambient;
            add_lamp(renderer.view.camera.origin, camera_strength);
        } else {
            for (const Lighting::Lamp& lamp : std::span(lighting.lamps).first(lighting.lamp_count))
                add_lamp(world_pose(*lamp.node).origin, lamp.strength);
        }
        // 16 of strength make a level, and it takes 24 to leave the darkest.
        ambient_ = std::clamp<Long>(ambient - 8, 0, full_light) << 12;
    }

    [[gnu::always_inline]] Long level_of(const format::Face& face, bool shows_front) const {
        if ((face.flags & (format::face_no_shading | format::face_full_bright)) != 0)
            return top_level;
        Long sum = ambient_;
        for (const SectorLamp* lamp = lamps_.data(); lamp != lamps_end_; ++lamp) {
            const Long light = lamp->is_near ? near_light(*lamp, face) : dot(lamp->direction, face.normal);
            sum += std::max<Long>(shows_front ? light : -light, 0);
        }
        return std::min(sum >> 16, top_level);
    }

private:
    void add_lamp(const Longs& place, Word full_strength) {
        LightDirection& last = renderer_.light_directions[static_cast<std::size_t>(lamps_end_ - lamps_.data())];
        SectorLamp& lamp = *lamps_end_;
        ++lamps_end_;
        const Longs way = difference(place, centre_of(shape_, pose_));
        lamp.strength = word((full_strength + 2) >> 2);
        lamp.is_near = magnitude_bits(way) / 2 < shape_.radius;
        if (lamp.is_near) {
            lamp.place = rotate_into(pose_.axes, difference(place, pose_.origin));
            return;
        }
        lamp.direction = direction_to(way, lamp.strength, last);
        if (!is_unturned(pose_.axes))
            kernel_along(&lamp.direction, &pose_.axes, &lamp.direction);
    }

    /// The light is aimed at the point halfway between two opposite corners.
    [[gnu::noinline]] Long near_light(const SectorLamp& lamp, const format::Face& face) const {
        note_work(RenderWork::near_light, 1);
        const format::Corner* const corners = &at_offset(shape_.corners, face.corners);
        const format::Point& a = point_of(shape_.points.data(), corners[0].point);
        const format::Point& b = point_of(shape_.points.data(), corners[face.count / 2].point);
        const Longs middle{(a.x + b.x) >> 1, (a.y + b.y) >> 1, (a.z + b.z) >> 1};
        return dot(with_length(difference(lamp.place, middle), lamp.strength), face.normal);
    }

    Shape& shape_;
    const Pose& pose_;
    Renderer& renderer_;
    Long ambient_; ///< In 65,536ths of a level.
    std::array<SectorLamp, Lighting::most_lamps> lamps_;
    SectorLamp* lamps_end_ = lamps_.data();
};

} // namespace

GroupLights lights_of(const Lighting& own, const Renderer& renderer) {
    const Lighting& lighting = own.is_lit ? own : renderer.first_lit.lighting;
    if (!lighting.is_lit || !renderer.view.is_shaded)
        return {&lighting, GroupLights::passing};
    std::uint32_t stamp = renderer.listed_stamp;
    for (const Lighting::Lamp& lamp : std::span(lighting.lamps).first(lighting.lamp_count)) {
        world_pose(*lamp.node);
        stamp = std::max(stamp, lamp.node->stamp);
    }
    return {&lighting, stamp};
}

void shade_polygons(std::span<ListedPolygon> polygons, FaceState* states, Shape& shape, const Lighting& lighting) {
    Renderer& renderer = renderer_of(*shape.node);
    const SectorLights lights(shape, lighting, renderer);
    note_work(RenderWork::lit_sector, 1);
    for (ListedPolygon& listed : polygons) {
        WildPolygon& polygon = listed.drawn;
        std::uint16_t& look = at_offset(states, polygon.face / (sizeof(format::Face) / sizeof(FaceState))).look;
        if ((look & FaceState::shaded) != 0)
            continue;
        const format::Face& face = at_offset(shape.faces.data(), polygon.face);
        const Long level = lights.level_of(face, polygon.front != 0);
        const std::uint8_t slot = renderer.shades[shape.colors[face.color] * Long{format::shade_levels} + level];
        look = static_cast<std::uint16_t>((look & FaceState::front) | FaceState::shaded | level << 8 | slot);
        set_shade(polygon, look);
        note_work(RenderWork::lit_face, 1);
    }
}

} // namespace wild::engine

// Lights each face by the cosine law. A far light has one direction for a whole sector, and a near one is aimed at each
// face.
#include "render/lights.hpp"

#include "core/frames.hpp"
#include "core/kernels.hpp"
#include "core/objects.hpp"
#include "render/renderer.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

/// With no lights, the camera carries one.
constexpr Long camera_ambient = 90;
constexpr Word camera_strength = 166;

/// More would overflow the sums of the shading.
constexpr Long strongest_lamp = 0x1fff;

constexpr Long full_light = 256;
constexpr Long top_level = format::shade_levels - 1;

/// A polygon's `light` has so many bits below the level.
constexpr int light_fraction_bits = 10;
constexpr Word most_light = top_level << light_fraction_bits;
/// The `light` of a polygon whose face has its shade already.
constexpr Word already_shaded = INT16_MAX;

/// A lamp's strength at the end of a way from it, which is range^2 / (range^2 + distance^2) of the whole.
Word strength_at(const Longs& way, Word strength, std::uint16_t range) {
    if (range == 0)
        return strength;
    // The sum of the four squares must fit 16 bits.
    constexpr Long limit = 127;
    int shift = 0;
    for (Long bits = magnitude_bits(way) | range; bits >= limit; bits >>= 1)
        ++shift;
    const Words near{word(way[0] >> shift), word(way[1] >> shift), word(way[2] >> shift)};
    const Word reach = word(range >> shift);
    const Word square = word(multiply(reach, reach));
    const auto sum = static_cast<std::uint16_t>(square + dot(near, near));
    return word(divide_unsigned(static_cast<std::uint32_t>(multiply(strength, square)), sum));
}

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

/// The point halfway between two opposite corners of one of a shape's faces.
Words middle_of(const Shape& shape, const format::Face& face) {
    const format::Corner* const corners = &at_offset(shape.corners, face.corners);
    const format::Point& a = point_of(shape.points.data(), corners[0].point);
    const format::Point& b = point_of(shape.points.data(), corners[face.count / 2].point);
    return {word((a.x + b.x) >> 1), word((a.y + b.y) >> 1), word((a.z + b.z) >> 1)};
}

/// Adds the light of one lamp after another to some polygons of a sector.
class SectorLights {
public:
    SectorLights(Shape& shape, std::span<ListedPolygon> polygons)
        : shape_(shape), pose_(world_pose(*shape.node)), polygons_(polygons) {}

    void add_lamp(const Longs& place, Word full_strength, std::uint16_t range, LightDirection& last) const {
        const Longs way = difference(place, centre_of(shape_, pose_));
        const Word strength = word((full_strength + 2) >> 2);
        if (magnitude_bits(way) / 2 < shape_.radius) {
            add_near_lamp(rotate_into(pose_.axes, difference(place, pose_.origin)), strength, range);
            return;
        }
        const Word here = strength_at(way, strength, range);
        if (here == 0)
            return;
        Words direction = direction_to(way, here, last);
        if (!is_unturned(pose_.axes))
            kernel_along(&direction, &pose_.axes, &direction);
        for (ListedPolygon& polygon : polygons_)
            if (polygon.light < most_light)
                add_light(polygon, direction);
    }

private:
    const format::Face& face_of(const ListedPolygon& polygon) const {
        return at_offset(shape_.faces.data(), polygon.drawn.face);
    }

    /// `direction` points to a lamp, and is as long as that is strong.
    [[gnu::always_inline]] void add_light(ListedPolygon& polygon, const Words& direction) const {
        const Long on_front = dot(direction, face_of(polygon).normal);
        const Long light = (polygon.drawn.front != 0 ? on_front : -on_front) >> (16 - light_fraction_bits);
        if (light > 0)
            polygon.light = word(std::min<Long>(polygon.light + light, most_light));
    }

    /// The lamp is aimed at the point halfway between two opposite corners of each face.
    [[gnu::noinline]] void add_near_lamp(const Longs& place, Word strength, std::uint16_t range) const {
        for (ListedPolygon& polygon : polygons_) {
            if (polygon.light >= most_light)
                continue;
            note_work(RenderWork::near_light, 1);
            const auto [x, y, z] = middle_of(shape_, face_of(polygon));
            const Longs way = difference(place, {x, y, z});
            const Word here = strength_at(way, strength, range);
            if (here != 0)
                add_light(polygon, with_length(way, here));
        }
    }

    Shape& shape_;
    const Pose& pose_;
    std::span<ListedPolygon> polygons_;
};

/// The `light` with which a shaded face starts.
Word ambient_light(const Lighting& lighting, const View& view) {
    if (!view.is_shaded)
        return most_light;
    // 16 of strength make a level, and it takes 24 to leave the darkest.
    const Long ambient = lighting.is_lit ? lighting.ambient : camera_ambient;
    return word(std::min<Long>(std::clamp<Long>(ambient - 8, 0, full_light) << (light_fraction_bits - 4), most_light));
}

/// Returns false, and adds nothing, if the shape has no baked light that holds.
bool add_baked_light(std::span<ListedPolygon> polygons, const Shape& shape, const Lighting& lighting) {
    if (lighting.first_baked_lamp == nullptr || !shape.shows_static ||
        shape.first_face + shape.faces.size() > shape.face_light.size())
        return false;
    const std::uint8_t* const intensities = shape.face_light.data() + shape.first_face;
    for (ListedPolygon& polygon : polygons) {
        if (polygon.light >= most_light)
            continue;
        const Long light = intensities[polygon.drawn.face / sizeof(format::Face)] << (light_fraction_bits - 4);
        polygon.light = word(std::min<Long>(polygon.light + light, most_light));
    }
    return true;
}

/// Adds the lamps that come before `end`, which may be null.
void add_lamps(const SectorLights& lights, const Lighting& lighting, const WildNode* end, Renderer& renderer) {
    auto& directions = renderer.light_directions;
    if (!lighting.is_lit)
        lights.add_lamp(renderer.view.camera.origin, camera_strength, 0, directions[0]);
    std::size_t turn = 0;
    for (WildNode* lamp = lighting.first_lamp; lamp != end; lamp = next_lamp(*lamp)) {
        const auto [strength, range] = read_light(*lamp);
        lights.add_lamp(world_pose(*lamp).origin, strength, range, directions[turn % directions.size()]);
        ++turn;
    }
}

[[gnu::always_inline]] inline std::uint16_t& look_of(FaceState* states, const WildPolygon& polygon) {
    return at_offset(states, polygon.face / (sizeof(format::Face) / sizeof(FaceState))).look;
}

} // namespace

LightValues read_light(const WildNode& light) {
    Word intensity = 0;
    Word brightest = 0;
    std::uint16_t range = 0;
    for (const format::Attribute* entry = attributes_of(light.object); entry->tag != 0; ++entry) {
        const Tag tag = format::as<Tag>(entry->tag);
        if (tag == tag::Intensity) {
            intensity = format::at<format::S16>(value_at(light.object, *entry));
        } else if (tag == tag::Color) {
            const std::uint8_t* const color = value_at(light.object, *entry);
            brightest = word(std::max({color[1], color[2], color[3]}) + 1);
        } else if (tag == tag::Range) {
            range = format::at<format::U16>(value_at(light.object, *entry));
        }
    }
    return {word(std::min(multiply(intensity, brightest) >> 8, strongest_lamp)), range};
}

GroupLights lights_of(const Lighting& own, const Renderer& renderer) {
    const Lighting& lighting = own.is_lit ? own : renderer.first_lit.lighting;
    if (!lighting.is_lit || !renderer.view.is_shaded)
        return {&lighting, GroupLights::passing};
    std::uint32_t stamp = renderer.listed_stamp;
    for (WildNode* lamp = lighting.first_lamp; lamp != nullptr; lamp = next_lamp(*lamp)) {
        world_pose(*lamp);
        stamp = std::max(stamp, lamp->stamp);
    }
    return {&lighting, stamp};
}

void shade_polygons(std::span<ListedPolygon> polygons, FaceState* states, Shape& shape, const Lighting& lighting) {
    Renderer& renderer = renderer_of(*shape.node);
    note_work(RenderWork::lit_sector, 1);
    const Word ambient = ambient_light(lighting, renderer.view);
    for (ListedPolygon& listed : polygons) {
        const std::uint8_t flags = at_offset(shape.faces.data(), listed.drawn.face).flags;
        if ((look_of(states, listed.drawn) & FaceState::shaded) != 0)
            listed.light = already_shaded;
        else
            listed.light = (flags & (format::face_no_shading | format::face_full_bright)) != 0 ? most_light : ambient;
    }
    const bool is_baked = add_baked_light(polygons, shape, lighting);
    add_lamps(SectorLights(shape, polygons), lighting, is_baked ? lighting.first_baked_lamp : nullptr, renderer);

    for (ListedPolygon& listed : polygons) {
        if (listed.light == already_shaded)
            continue;
        WildPolygon& polygon = listed.drawn;
        std::uint16_t& look = look_of(states, polygon);
        const format::Face& face = at_offset(shape.faces.data(), polygon.face);
        const Long level = listed.light >> light_fraction_bits;
        const std::uint8_t slot = renderer.shades[shape.colors[face.color] * Long{format::shade_levels} + level];
        look = static_cast<std::uint16_t>((look & FaceState::front) | FaceState::shaded | level << 8 | slot);
        set_shade(polygon, look);
        note_work(RenderWork::lit_face, 1);
    }
}

} // namespace wild::engine

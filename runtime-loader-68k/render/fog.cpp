// A whole polygon takes the step of fog that its nearest part is in, so that a large floor does not vanish underfoot.
#include "render/fog.hpp"

#include "render/statistics.hpp"

#include <wild/format/detail.hpp>

namespace wild::engine {
namespace {

/// Roughly how far the eye is from the box around a face.
Long distance_to_face(const Shape& shape, const format::Face& face, const Eye& eye) {
    Words low{INT16_MAX, INT16_MAX, INT16_MAX};
    Words high{INT16_MIN, INT16_MIN, INT16_MIN};
    for (const format::Corner& corner : std::span(&at_offset(shape.corners, face.corners), face.count))
        widen_box(low, high, point_of(shape.points.data(), corner.point));
    const auto beyond = [&](std::size_t axis) {
        const Long place = Long{eye.at[axis]} << eye.shift;
        return std::max<Long>({low[axis] - place, place - high[axis], 0});
    };
    return rough_length(beyond(0), beyond(1), beyond(2));
}

} // namespace

void add_fog(std::span<ListedPolygon> polygons, const Shape& shape, const Eye& eye, const Fog& fog) {
    constexpr std::uint32_t last_step = format::fog_steps - 1;
    note_work(RenderWork::near_light, polygons.size());
    for (ListedPolygon& listed : polygons) {
        WildPolygon& polygon = listed.drawn;
        const auto distance =
            static_cast<std::uint32_t>(distance_to_face(shape, at_offset(shape.faces.data(), polygon.face), eye));
        std::uint32_t step = last_step;
        if (distance < fog.distance)
            step = divide_unsigned(distance * last_step, fog.distance);
        polygon.slot = fog.slots[polygon.slot * format::fog_steps + step];
    }
}

} // namespace wild::engine

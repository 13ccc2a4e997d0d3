// A whole polygon takes the step of fog that its middle is in.
#include "render/fog.hpp"

#include "render/statistics.hpp"

#include <wild/format/detail.hpp>

namespace wild::engine {

void add_fog(std::span<ListedPolygon> polygons, const Shape& shape, const Eye& eye, const Fog& fog) {
    constexpr std::uint32_t last_step = format::fog_steps - 1;
    note_work(RenderWork::near_light, polygons.size());
    for (ListedPolygon& listed : polygons) {
        WildPolygon& polygon = listed.drawn;
        const Words middle = middle_of(shape, at_offset(shape.faces.data(), polygon.face));
        const auto along = [&](std::size_t axis) {
            return magnitude((Long{eye.at[axis]} << eye.shift) - middle[axis]);
        };
        const auto distance = static_cast<std::uint32_t>(rough_length(along(0), along(1), along(2)));
        std::uint32_t step = last_step;
        if (distance < fog.distance)
            step = divide_unsigned(distance * last_step, fog.distance);
        polygon.slot = fog.slots[polygon.slot * format::fog_steps + step];
    }
}

} // namespace wild::engine

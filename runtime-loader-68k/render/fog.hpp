// Fades polygons into the background by their distance from the eye.
#pragma once

#include "render/polygon.hpp"
#include "render/shape.hpp"

#include <wild/format/order.hpp>

namespace wild::engine {

struct Fog {
    std::uint16_t distance;    ///< Where everything has vanished, or 0 for no fog.
    const std::uint8_t* slots; ///< The FOG_SLOTS of the palette that is in use.
};

/// Changes the slots of a sector's shaded polygons. The eye is in its frame.
void add_fog(std::span<ListedPolygon> polygons, const Shape& shape, const Eye& eye, const Fog& fog);

} // namespace wild::engine

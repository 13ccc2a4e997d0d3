// A polygon on its way from the projection to the painter.
#pragma once

#include <wild/format/fixed.hpp>
#include <wild_engine.h>

namespace wild::engine {

struct Body;

/// Where a polygon must be drawn in relation to something else that overlaps it on the screen.
enum class Verdict : std::uint8_t { Before, After, Unsure };

struct ListedPolygon {
    WildPolygon drawn; ///< What the painter gets.
    Word light;        ///< Only for shading, which adds up the lamps here.

    // The rest is only for merging draw orders.
    WildRect box; ///< Around its spots.
    Body* body;
    Words normal; ///< Of the side that shows, in the world's frame.
    Long height;  ///< Of the eye above its plane, in sixteenths of a unit.
    bool has_plane;
    Verdict verdict; ///< In relation to the body that is being merged.
    bool is_after;   ///< In relation to the one polygon of that body which is being placed.
};

} // namespace wild::engine

// The polygons of a view that the painter has yet to get, from back to front.
#pragma once

#include "core/bump_allocator.hpp"
#include "render/body.hpp"
#include "render/clipper.hpp"
#include "render/painter_extras.hpp"

namespace wild::engine {

struct DrawList {
    /// The room for spots is for so many in the mean polygon.
    static constexpr std::size_t spots_each_polygon = 5;

    /// Lays out an empty list with room for `capacity` polygons.
    void start(BumpAllocator& allocator, std::size_t capacity);

    std::span<const WildSpot> spots_of(const ListedPolygon& polygon) const {
        return {&at_offset(job.first_spot, polygon.drawn.corners), polygon.drawn.count};
    }

    /// Lets the painter start work that it has put off. The renderer calls this every few thousand cycles.
    void keep_painter_busy() const {
        if (extras != nullptr)
            extras->keep_busy(painter);
    }

    /// Gives the painter the polygons of a list that holds one sector, and empties it.
    void paint_sector(const Shape& shape);

    /// The same for a list whose polygons have bodies, and have been merged.
    void paint_merged();

    /// Empties a list whose polygons have been merged.
    void discard();

    ListedPolygon* polygons;     ///< In the order in which they were made. They end at the job's `next_polygon`.
    ListedPolygon** order;       ///< From back to front. Until they are merged, that is the order of `polygons`.
    ListedPolygon** order_end;   ///< After the last that has been merged.
    ListedPolygon** spare_order; ///< Room for as many again, for merging to use.
    format::Corner* corners;     ///< Each names the spot of its own number, since polygons share no spots.
    WildSpot* spots;
    WildSpot* scratch_spots; ///< Room for most_clipped_spots.

    std::span<Body> bodies;
    Body* next_body;

    WildPainter* painter;
    const PainterExtras* extras; ///< That painter's, or null.
    WildU32 painted;             ///< Counts the polygons that the painter has got.

    ProjectJob job;
};

} // namespace wild::engine

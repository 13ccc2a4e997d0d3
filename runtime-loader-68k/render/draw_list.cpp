// Hands the list's polygons to the painter, with a drawing for each run of one sector's.
#include "render/draw_list.hpp"

#include "render/statistics.hpp"

namespace wild::engine {
namespace {

static_assert(offsetof(ListedPolygon, drawn) == 0, "a painter reads the order as a list of WildPolygons");

void paint(DrawList& list, const Shape& shape, std::span<ListedPolygon* const> run) {
    const WildDrawing drawing{.node = shape.node,
                              .spots = list.spots,
                              .corners = reinterpret_cast<const WildU8*>(list.corners),
                              .polygons = reinterpret_cast<const WildPolygon* const*>(run.data()),
                              .count = static_cast<WildU16>(run.size()),
                              .convex = shape.is_convex};
    list.painted += drawing.count;
    list.keep_painter_busy();
    list.painter->draw(list.painter, &drawing);
}

} // namespace

void DrawList::start(BumpAllocator& allocator, std::size_t capacity) {
    const std::size_t usual_spots = spots_each_polygon * capacity;
    const std::size_t all_spots = usual_spots + most_clipped_spots;
    polygons = allocator.take<ListedPolygon>(capacity).data();
    order = allocator.take<ListedPolygon*>(capacity).data();
    spare_order = allocator.take<ListedPolygon*>(capacity).data();
    corners = allocator.take<format::Corner>(all_spots).data();
    spots = allocator.take<WildSpot>(all_spots).data();
    scratch_spots = allocator.take<WildSpot>(most_clipped_spots).data();
    bodies = allocator.take<Body>(capacity / 2);
    for (std::size_t i = 0; i < all_spots; ++i)
        corners[i] = {format::scaled_index(i), WILD_NO_EDGE};

    job.first_spot = spots;
    job.spot_limit = spots + usual_spots;
    job.polygon_end = polygons + capacity;
    order_end = order + capacity;
    discard();
}

void DrawList::paint_sector(const Shape& shape) {
    if (job.next_polygon != polygons)
        paint(*this, shape, {order, static_cast<std::size_t>(job.next_polygon - polygons)});
    job.next_polygon = polygons;
    job.next_spot = spots;
}

void DrawList::paint_merged() {
    for (ListedPolygon** run = order; run != order_end;) {
        const Body* const body = (*run)->body;
        ListedPolygon** run_end = run + 1;
        while (run_end != order_end && (*run_end)->body == body)
            ++run_end;
        paint(*this, *body->shape, {run, run_end});
        run = run_end;
    }
    discard();
}

void DrawList::discard() {
    ListedPolygon* polygon = polygons;
    for (ListedPolygon*& entry : std::span(order, order_end)) {
        entry = polygon;
        ++polygon;
    }
    order_end = order;
    next_body = bodies.data();
    job.next_polygon = polygons;
    job.next_spot = spots;
}

} // namespace wild::engine

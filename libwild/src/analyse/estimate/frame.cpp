// Counts the work of a frame. The engine runs on the host and reports its own part, and a painter that draws nothing
// counts what the blitter's painter would do with each drawing.
#include "analyse/estimate/work.hpp"
#include "analyse/preview/viewing.hpp"

#include <wild_blitter_rules.hpp>
#include <wild_drawing.hpp>
#include <wild_inspection.hpp>

#include <bit>
#include <map>
#include <set>

namespace wild {

namespace {

using namespace amiga;

/// The 16-bit words of one bitplane that a rectangle touches.
double words_in(const WildRect& box) {
    if (is_empty(box))
        return 0;
    const WildRect words = whole_words(box);
    return (words.right - words.left) / 16.0 * (words.bottom - words.top);
}

/// The pixels of an outline's side. One that is level is not drawn.
int pixels_of(WildSpot from, WildSpot to) {
    return from.y != to.y ? std::max(std::abs(from.x - to.x), std::abs(from.y - to.y)) : 0;
}

WildRect box_around(const WildDrawing& drawing, const WildPolygon& polygon) {
    WildRect box = nothing;
    for_each_side(drawing, polygon, [&](WildSpot corner, WildSpot /*next*/, std::uint16_t /*edge*/) {
        include(box, {corner.x, corner.y, corner.x, corner.y});
    });
    return box;
}

/// An edge of a convex drawing, which is drawn in the bitplanes in which its two faces differ.
struct ConvexEdge {
    WildSpot from;
    WildSpot to;
    unsigned planes;
};

std::map<std::size_t, ConvexEdge> edges_of(const WildDrawing& drawing) {
    std::map<std::size_t, ConvexEdge> edges;
    for (const WildPolygon* const polygon : polygons_of(drawing)) {
        for_each_side(drawing, *polygon, [&](WildSpot from, WildSpot to, std::uint16_t number) {
            // The sides of clipped polygons are not shared, so each gets a number of its own.
            ConvexEdge& edge = edges[number == WILD_NO_EDGE ? number + edges.size() : number];
            edge = {from, to, edge.planes ^ polygon->slot};
        });
    }
    return edges;
}

class WorkCounter : public WildPainter {
public:
    explicit WorkCounter(Viewing& viewing) : WildPainter{}, viewing_(viewing) {
        bitmap.width = Viewing::width;
        bitmap.height = Viewing::height;
        bitmap.depth = static_cast<WildU16>(viewing.depth());
        draw = [](WildPainter* self, const WildDrawing* drawing) {
            static_cast<WorkCounter*>(self)->count_drawing(*drawing);
        };
    }

    Counts run() {
        viewing_.render(*this);
        const WildNode& world = *wild_world(&viewing_.engine());
        add(world, Work::frame, 1);
        // A lone convex drawing is filled over its last picture, which needs no clearing.
        if (drawings_ != 1 || !has_convex_)
            add(world, Work::cleared_word, words_in(used_) * bitmap.depth);
        for (const engine::GroupStatistics& group : engine::group_statistics(viewing_.engine())) {
            add(*group.node, Work::ordered_part, group.ordered_parts);
            for (const WildNode* const mover : group.movers_in_view)
                add(*mover, Work::moving_pair, sectors_.size());
            for (const WildNode* const sector : group.sectors)
                add(*sector, Work::tested_sector, 1);
        }
        return std::move(counts_);
    }

private:
    template <class Number>
    void add(const WildNode& node, Work work, Number count) {
        if (count != 0)
            counts_.push_back({viewing_.object_of(node), work, static_cast<double>(count)});
    }

    /// Counts what the engine has done for a sector, given the first of its drawings.
    void count_geometry(const WildDrawing& drawing) {
        const WildNode& node = *drawing.node;
        const engine::SectorStatistics sector = engine::sector_statistics(node);
        add(node, Work::shown_sector, 1);
        add(node, Work::face, sector.faces);
        add(node, Work::branch, sector.branches);
        add(node, sector.was_close ? Work::close_point : Work::shown_point, sector.projected_points);
        const bool was_clipped = drawing.spots != sector.unclipped->spots;
        for (const WildPolygon* const polygon : polygons_of(*sector.unclipped)) {
            if (was_clipped)
                add(node, Work::border_corner, polygon->count);
            const WildRect box = box_around(*sector.unclipped, *polygon);
            const bool is_outside =
                box.right < clip.left || box.left > clip.right || box.bottom < clip.top || box.top > clip.bottom;
            if (!is_outside && !holds(clip, box))
                add(node, Work::cut_corner, polygon->count);
        }
    }

    /// A convex drawing is outlined whole, and each band of rows of each bitplane is filled as far as its edges reach.
    /// Returns false, with nothing counted, if it has too many edges for that.
    bool count_convex(const WildDrawing& drawing) {
        const std::map<std::size_t, ConvexEdge> edges = edges_of(drawing);
        if (edges.size() > most_strokes)
            return false;
        std::map<std::pair<int, int>, WildRect> reach_by_top_and_plane;
        for (const auto& [number, edge] : edges) {
            const auto [from, to, planes] = edge;
            // The stencil keeps an edge from one bitplane to the next, so it is drawn only when it comes or goes.
            add(*drawing.node, Work::convex_pixel, pixels_of(from, to) * std::popcount(planes ^ planes << 1U));
            const WildRect box{std::min(from.x, to.x), std::min(from.y, to.y), std::max(from.x, to.x),
                               std::max(from.y, to.y)};
            for (int plane = 0; planes >> plane != 0; ++plane) {
                if ((planes >> plane & 1U) == 0)
                    continue;
                for (int top = box.top & -band_rows; top < box.bottom; top += band_rows) {
                    const WildRect band{0, word(top), INT16_MAX, word(top + band_rows)};
                    include(reach_by_top_and_plane.try_emplace({top, plane}, nothing).first->second, common(box, band));
                }
            }
        }
        for (const auto& [band, reach] : reach_by_top_and_plane)
            add(*drawing.node, Work::convex_word, words_in(reach));
        return true;
    }

    /// Any other polygon is outlined and filled in a stencil, and then cut from that into each bitplane.
    void count_stencilled(const WildDrawing& drawing) {
        const WildNode& node = *drawing.node;
        double pixels = 0;
        for (const WildPolygon* const polygon : polygons_of(drawing))
            for_each_side(drawing, *polygon,
                          [&](WildSpot from, WildSpot to, std::uint16_t /*edge*/) { pixels += pixels_of(from, to); });
        add(node, Work::line_pixel, pixels);
        add(node, Work::stencil_plane, drawing.count * bitmap.depth);
        for (const WildPolygon* const polygon : polygons_of(drawing)) {
            const WildRect box = box_around(drawing, *polygon);
            add(node, is_empty(box) ? Work::thin_polygon : Work::stencil_polygon, 1);
            add(node, Work::stencil_word, words_in(box) * (bitmap.depth + 1));
        }
    }

    void count_drawing(const WildDrawing& drawing) {
        const WildNode& node = *drawing.node;
        const bool is_first_of_sector = sectors_.insert(&node).second;
        if (is_first_of_sector)
            count_geometry(drawing);
        add(node, Work::drawing, 1);
        ++drawings_;

        WildRect box = nothing;
        std::size_t corners = 0;
        for (const WildPolygon* const polygon : polygons_of(drawing)) {
            include(box, box_around(drawing, *polygon));
            corners += polygon->count;
        }
        const bool may_be_filled_whole =
            drawing.convex != 0 && drawing.count <= most_convex_faces && can_fill_in_place(box, clip, used_);
        if (may_be_filled_whole && count_convex(drawing)) {
            add(node, Work::convex_corner, corners);
            has_convex_ = true;
        } else {
            count_stencilled(drawing);
            add(node, Work::stencil_corner, corners);
        }
        include(used_, box);
    }

    Viewing& viewing_;
    Counts counts_;
    std::set<const WildNode*> sectors_; ///< Those that have been drawn.
    WildRect used_ = nothing;           ///< Around all that has been drawn.
    std::size_t drawings_ = 0;
    bool has_convex_ = false;
};

} // namespace

Counts count_frame(Viewing& viewing) {
    return WorkCounter(viewing).run();
}

Counts count_memory(Viewing& viewing) {
    const engine::MemoryStatistics memory = engine::memory_statistics(viewing.engine());
    return {{Graph::root, Work::engine, 1},
            {Graph::root, Work::kept_node, static_cast<double>(memory.nodes)},
            {Graph::root, Work::kept_event, static_cast<double>(memory.events)},
            {Graph::root, Work::kept_motion, static_cast<double>(memory.motions)},
            {Graph::root, Work::workspace_byte, static_cast<double>(memory.workspace_bytes)}};
}

} // namespace wild

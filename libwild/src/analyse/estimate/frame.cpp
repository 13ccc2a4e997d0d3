// The work of a frame, from the engine's own run on the host.
#include "amiga/boxes.hpp"
#include "analyse/estimate/work.hpp"
#include "analyse/preview/viewing.hpp"
#include "render/drawing.hpp"
#include "render/memo.hpp"

#include <bit>
#include <map>
#include <set>

namespace wild {
namespace {

using namespace amiga;

double words_in(const WildRect& box) {
    const WildRect words = whole_words(box);
    return is_empty(box) ? 0 : (words.right - words.left) / 16.0 * (words.bottom - words.top);
}

/// Level lines are not drawn.
int pixels_of(WildSpot a, WildSpot b) {
    return a.y != b.y ? std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)) : 0;
}

/// Takes the way that the blitter's painter would.
class Counter : public WildPainter {
public:
    explicit Counter(Viewing& viewing) : WildPainter{}, viewing_(viewing) {
        bitmap = {nullptr, Viewing::width, Viewing::height, static_cast<WildU16>(viewing.depth()), 0};
        draw = [](WildPainter* self, const WildDrawing* drawing) {
            static_cast<Counter*>(self)->count_drawing(*drawing);
        };
    }

    Counts run() {
        viewing_.render(*this);
        const WildEngine& engine = viewing_.engine();
        add(*engine.world, Work::frame, 1);
        add(*engine.world, Work::cleared_word, drawings_ == 1 && has_convex_ ? 0 : words_in(used_) * bitmap.depth);
        for (const WildNode* stage = engine.stages; stage != nullptr; stage = stage->stage.next) {
            add(*stage, Work::ordered_part, stage->stage.statics.entries.size());
            for (const WildNode* node = stage->stage.moving; node != nullptr; node = node->next_listed)
                add(*node, Work::moving_pair, node->shape.seen.cover != engine::Cover::None ? sectors_.size() : 0);
            for (WildNode* node = stage->child; node != nullptr; node = engine::next_within(node, stage))
                add(*node, Work::tested_sector, node->shape.has_faces ? 1 : 0);
        }
        return std::move(counts_);
    }

private:
    template <class Number>
    void add(const WildNode& node, Work work, Number count) {
        if (count != 0)
            counts_.push_back({viewing_.object_of(node), work, static_cast<double>(count)});
    }

    void count_geometry(const WildNode& node, bool is_clipped) {
        const engine::Memo& memo = *node.shape.memo;
        add(node, Work::shown_sector, 1);
        add(node, Work::face, node.shape.faces.size());
        add(node, Work::branch, node.shape.branches.size());
        add(node, memo.kernel == engine::kernel_project ? Work::close_point : Work::shown_point, memo.project.count);
        for (const WildPolygon* const polygon : polygons_of(memo.drawing)) {
            WildRect box = nothing;
            for_each_side(memo.drawing, *polygon,
                          [&](WildSpot a, WildSpot, std::uint16_t) { include(box, {a.x, a.y, a.x, a.y}); });
            const bool is_apart =
                box.right < clip.left || box.left > clip.right || box.bottom < clip.top || box.top > clip.bottom;
            add(node, Work::border_corner, is_clipped ? polygon->count : 0);
            add(node, Work::cut_corner, !holds(clip, box) && !is_apart ? polygon->count : 0);
        }
    }

    /// An edge is in the planes in which its faces differ, and each band of a plane is filled as far as those reach.
    /// False if there are too many.
    bool count_convex(const WildDrawing& drawing) {
        std::map<std::size_t, std::tuple<WildSpot, WildSpot, unsigned>> edges;
        for (const WildPolygon* const polygon : polygons_of(drawing))
            for_each_side(drawing, *polygon, [&](WildSpot a, WildSpot b, std::uint16_t edge) {
                auto& line = edges[edge == WILD_NO_EDGE ? edge + edges.size() : edge];
                line = {a, b, std::get<2>(line) ^ polygon->slot};
            });
        if (edges.size() > most_strokes)
            return false;
        std::map<std::pair<int, unsigned>, WildRect> bands;
        for (const auto& [edge, line] : edges) {
            const auto [a, b, planes] = line;
            add(*drawing.node, Work::convex_pixel, pixels_of(a, b) * std::popcount(planes ^ planes << 1U));
            const WildRect box{std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
            for (unsigned rest = planes; rest != 0; rest &= rest - 1)
                for (int top = box.top & -band_rows; top < box.bottom; top += band_rows)
                    include(bands.try_emplace({top, rest & -rest}, nothing).first->second,
                            common(box, {0, word(top), INT16_MAX, word(top + band_rows)}));
        }
        for (const auto& [band, box] : bands)
            add(*drawing.node, Work::convex_word, words_in(box));
        return true;
    }

    void count_drawing(const WildDrawing& drawing) {
        const WildNode& node = *drawing.node;
        if (sectors_.insert(&node).second)
            count_geometry(node, drawing.spots != node.shape.memo->drawing.spots);
        add(node, Work::drawing, 1);
        ++drawings_;
        std::vector<WildRect> boxes;
        WildRect all = nothing;
        std::size_t corners = 0;
        double pixels = 0;
        for (const WildPolygon* const polygon : polygons_of(drawing)) {
            WildRect& box = boxes.emplace_back(nothing);
            for_each_side(drawing, *polygon, [&](WildSpot a, WildSpot b, std::uint16_t) {
                include(box, {a.x, a.y, a.x, a.y});
                pixels += pixels_of(a, b);
            });
            include(all, box);
            corners += polygon->count;
        }
        if (drawing.convex != 0 && drawing.count <= most_convex_faces && can_fill_in_place(all, clip, used_) &&
            count_convex(drawing)) {
            add(node, Work::convex_corner, corners);
            has_convex_ = true;
        } else {
            add(node, Work::line_pixel, pixels);
            add(node, Work::stencil_plane, boxes.size() * bitmap.depth);
            for (const WildRect& box : boxes) {
                add(node, is_empty(box) ? Work::thin_polygon : Work::stencil_polygon, 1);
                add(node, Work::stencil_word, words_in(box) * (bitmap.depth + 1));
            }
            add(node, Work::stencil_corner, corners);
        }
        include(used_, all);
    }

    Viewing& viewing_;
    Counts counts_;
    std::set<const WildNode*> sectors_;
    WildRect used_ = nothing;
    std::size_t drawings_ = 0;
    bool has_convex_ = false;
};

} // namespace

Counts count_frame(Viewing& viewing) {
    return Counter(viewing).run();
}

Counts count_memory(const Graph& graph, Viewing& viewing) {
    const auto needs = records<format::Needs>(graph.attribute(Graph::root, tag::Needs).value_or(ByteSpan()));
    std::size_t nodes = 0;
    for (const WildNode* node = viewing.engine().free_nodes.free; node != nullptr; node = node->next)
        ++nodes;
    for (WildNode* node = viewing.engine().world; node != nullptr;
         node = engine::next_within(node, viewing.engine().world))
        ++nodes;
    return {{Graph::root, Work::engine, 1},
            {Graph::root, Work::kept_node, static_cast<double>(nodes)},
            {Graph::root, Work::kept_move, static_cast<double>(needs[0].moves)},
            {Graph::root, Work::kept_face, static_cast<double>(needs[0].most_ordered)},
            {Graph::root, Work::cache_byte, static_cast<double>(viewing.engine().memos.size())}};
}

} // namespace wild

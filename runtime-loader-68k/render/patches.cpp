// Each run of one sector's polygons gives a rectangle, which swallows those that it overlaps.
#include "render/patches.hpp"

#include <wild_rects.hpp>

namespace wild::engine {

Patches::Patches(const DrawList& list) {
    for (const ListedPolygon* polygon = list.polygons; polygon != list.job.next_polygon;) {
        const Body* const body = polygon->body;
        WildRect rect = no_rect;
        for (; polygon != list.job.next_polygon && polygon->body == body; ++polygon)
            include(rect, polygon->box);
        if (!is_empty(rect))
            add(rect);
    }
}

void Patches::add(WildRect rect) {
    for (std::size_t i = count_; i-- != 0;) {
        if (count_ < rects_.size() && !overlap(rects_[i], rect))
            continue;
        include(rect, rects_[i]);
        --count_;
        rects_[i] = rects_[count_];
        // Now that it has grown, it may overlap one that it did not.
        i = count_;
    }
    rects_[count_] = rect;
    ++count_;
}

bool Patches::are_small_in(const WildRect& whole) const {
    Long area = 0;
    for (const WildRect& rect : rects())
        area += area_of(rect);
    return area <= area_of(whole) / 2;
}

} // namespace wild::engine

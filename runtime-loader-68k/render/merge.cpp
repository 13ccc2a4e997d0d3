// This is a depth sort in the manner of Newell, Newell and Sancha, which makes use of the orders that are known.
//
// Only polygons whose boxes overlap the body on the screen matter. Mostly a separating plane tells whether each of
// those comes before the body or after it, and the body then goes in whole. Otherwise its polygons go in one by one, by
// exact tests. Each may need others to change places: a baked order can have a wall before a floor that it does not
// overlap, while a mover stands on that floor and behind that wall.
#include "render/merge.hpp"

#include "render/overlap.hpp"
#include "render/statistics.hpp"

#include <wild_rects.hpp>

#include <algorithm>

namespace wild::engine {
namespace {

using Entry = ListedPolygon**;

/// Moves the entries from `middle` to `end` so that they start at `first`. `room` takes those that they pass.
void move_back(Entry first, Entry middle, Entry end, Entry room) {
    Entry room_end = room;
    for (Entry entry = first; entry != middle; ++entry)
        *room_end++ = *entry;
    for (Entry entry = middle; entry != end; ++entry)
        *first++ = *entry;
    for (Entry entry = room; entry != room_end; ++entry)
        *first++ = *entry;
}

/// Where in the order the polygons lie that a newcomer must come before or after.
struct Constraints {
    void add(Entry entry, Verdict verdict) {
        if (verdict == Verdict::Before)
            last_before = entry;
        else if (first_after == nullptr)
            first_after = entry;
    }

    /// Whether there is a place that satisfies them all. It is then that of `first_after`.
    bool agree() const { return first_after == nullptr || last_before == nullptr || last_before < first_after; }

    Entry first_after = nullptr;
    Entry last_before = nullptr;
};

class Merger {
public:
    Merger(DrawList& list, const View& view, Body& body) : list_(list), view_(view), body_(body) {}

    /// The body's polygons are at the end of the order, from `own` on, and fill this box.
    void run(Entry own, const WildRect& box) {
        Constraints constraints;
        const bool is_sure = judge_earlier_polygons(own, box, constraints);
        if (is_sure && constraints.first_after == nullptr)
            return;
        if (is_sure && constraints.agree()) {
            move_back(constraints.first_after, own, list_.order_end, list_.spare_order);
            return;
        }
        for (Entry entry = own; entry != list_.order_end; ++entry)
            insert_polygon(entry);
    }

private:
    /// Sets the verdict of each earlier polygon that overlaps the box. Returns false if any is unsure.
    bool judge_earlier_polygons(Entry own, const WildRect box, Constraints& constraints) {
        note_work(RenderWork::merge_scan, static_cast<std::size_t>(own - list_.order));
        const Longs& eye = view_.camera.origin;
        const Body* judged_body = nullptr;
        Verdict body_verdict = Verdict::Unsure;
        bool is_sure = true;
        for (Entry entry = list_.order; entry != own; ++entry) {
            ListedPolygon& other = **entry;
            if (!overlap(other.box, box))
                continue;
            if (other.body != judged_body) {
                judged_body = other.body;
                const bool is_ordered = other.body->source == body_.source;
                body_verdict = is_ordered ? Verdict::Before : compare_boxes(*other.body, body_, eye);
            }
            other.verdict = body_verdict != Verdict::Unsure ? body_verdict : compare_with_plane(other, body_, eye);
            if (other.verdict == Verdict::Unsure)
                is_sure = false;
            else
                constraints.add(entry, other.verdict);
        }
        return is_sure;
    }

    /// Moves one of the body's polygons back to its place among the entries before it.
    void insert_polygon(Entry own) {
        note_work(RenderWork::merge_scan, static_cast<std::size_t>(own - list_.order));
        ListedPolygon& polygon = **own;
        const WildRect box = polygon.box;
        Constraints constraints;
        for (Entry entry = list_.order; entry != own; ++entry) {
            ListedPolygon& other = **entry;
            if (!overlap(other.box, box))
                continue;
            other.is_after = other.verdict == Verdict::After ||
                             (other.verdict == Verdict::Unsure && is_nearer(list_, view_, other, polygon));
            constraints.add(entry, other.is_after ? Verdict::After : Verdict::Before);
        }
        if (constraints.first_after == nullptr)
            return;
        const Entry place = constraints.agree() ? constraints.first_after : make_place(constraints, polygon);
        move_back(place, own, own + 1, list_.spare_order);
    }

    /// Reorders the entries between two constraints that disagree. Those that must come after the polygon are put off,
    /// and so are all that cover one of them. Returns the place between the others and those.
    Entry make_place(const Constraints& constraints, const ListedPolygon& polygon) {
        Entry kept_end = constraints.first_after;
        const Entry put_off = list_.spare_order;
        Entry put_off_end = put_off;
        for (Entry entry = constraints.first_after; entry <= constraints.last_before; ++entry) {
            ListedPolygon& other = **entry;
            const auto is_covered = [&](const ListedPolygon* earlier) { return share_pixels(list_, other, *earlier); };
            const bool covers_polygon = overlap(other.box, polygon.box) && other.is_after && is_covered(&polygon);
            if (covers_polygon || std::any_of(put_off, put_off_end, is_covered))
                *put_off_end++ = &other;
            else
                *kept_end++ = &other;
        }
        std::copy(put_off, put_off_end, kept_end);
        return kept_end;
    }

    DrawList& list_;
    const View& view_;
    Body& body_;
};

} // namespace

void merge_body(DrawList& list, const View& view, Body& body, ListedPolygon* first) {
    const std::span<ListedPolygon> polygons(first, list.job.next_polygon);
    note_work(RenderWork::merged_polygon, polygons.size());
    WildRect box;
    kernel_measure(first, static_cast<Long>(polygons.size()), list.spots, &box);
    for (ListedPolygon& polygon : polygons) {
        polygon.body = &body;
        polygon.has_plane = false;
        polygon.verdict = Verdict::Before; // For the body's later polygons.
    }
    const Entry own = list.order_end;
    list.order_end += polygons.size();
    // The bodies of one source are listed together, so while the first source lasts there is nothing to merge with.
    if (body.source != list.bodies[0].source)
        Merger(list, view, body).run(own, box);
}

} // namespace wild::engine

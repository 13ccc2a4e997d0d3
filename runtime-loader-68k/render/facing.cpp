// Which of a sector's faces show, and in what order.
#include "render/memo.hpp"

#include <wild/format/order.hpp>

#include <algorithm>

namespace wild::engine {
namespace {

bool is_two_sided(const Shape& shape, const WildPolygon& polygon) {
    return !shape.is_one_sided && (at_offset(shape.faces.data(), polygon.face).flags & format::face_two_sided) != 0;
}

/// True if the order has changed.
[[gnu::noinline]] bool follow_branches(Memo& memo, const Shape& shape) {
    const Renderer& renderer = renderer_of(*shape.node);
    const Eye eye(memo.facing.eye, memo.facing.shift);
    bool changed = memo.is_new;
    for (bool* behind = memo.behind; const format::Branch& branch : shape.branches) {
        const bool now = branch.plane == format::plane_between
                             ? memo.facing.polygons[branch.first + branch.back].front == 0
                             : eye.is_below(branch);
        changed = changed || now != *behind;
        *behind++ = now;
    }
    if (!changed)
        return false;
    const bool* behind = memo.behind;
    draw_order(shape.branches, renderer.places.first(shape.faces.size() + 1),
               [&](const format::Branch&) { return *behind++; });
    for (std::uint16_t offset = 0; const std::uint16_t place : renderer.places.first(shape.faces.size())) {
        memo.sequence[place] = offset;
        offset += sizeof(WildPolygon);
    }
    return true;
}

[[gnu::noinline]] void list_faces(Memo& memo, const Shape& shape) {
    WildPolygon** end = memo.shown;
    WildPolygon* const first = memo.facing.polygons;
    const std::size_t count = shape.faces.size();
    if (shape.is_one_sided && shape.branches.empty()) {
        for (WildPolygon& polygon : std::span(first, count))
            if (polygon.front != 0)
                *end++ = &polygon;
    } else {
        const bool one_sided = shape.is_one_sided;
        for (const std::uint16_t offset : std::span(memo.sequence, count))
            if (WildPolygon& polygon = at_offset(first, offset);
                polygon.front != 0 || (!one_sided && is_two_sided(shape, polygon)))
                *end++ = &polygon;
    }
    memo.drawing.count = static_cast<WildU16>(end - memo.shown);
}

} // namespace

void start_again(Memo& memo, const Shape& shape) {
    memo.facing.travelled = 0;
    std::fill_n(memo.facing.expiries, shape.faces.size() + 1, 0);
    for (WildPolygon& polygon :
         std::span(memo.facing.polygons, memo.is_new && !shape.is_one_sided ? shape.faces.size() : 0)) {
        if (WildPolygon* const list = &polygon; is_two_sided(shape, polygon)) {
            polygon.front = 1; // its points stay in use
            kernel_count(&memo.project, &list, &list + 1);
        }
    }
}

void follow_turns(Memo& memo, WildPolygon** turned, WildPolygon** end, bool is_lit) {
    const Shape& shape = *memo.owner;
    if (turned != end) {
        WildPolygon** const counted =
            shape.is_one_sided ? end : std::partition(turned, end, [&](const WildPolygon* polygon) {
                return !is_two_sided(shape, *polygon);
            });
        kernel_count(&memo.project, turned, counted);
        WildPolygon** const showing =
            is_lit ? std::partition(turned, counted, [](const WildPolygon* polygon) { return polygon->front == 0; })
                   : end;
        if (showing != end)
            shade(memo, showing, static_cast<Long>(end - showing));
    }
    if (((memo.is_new || !shape.branches.empty()) && follow_branches(memo, shape)) || turned != end)
        list_faces(memo, shape);
    memo.is_new = false;
}

} // namespace wild::engine

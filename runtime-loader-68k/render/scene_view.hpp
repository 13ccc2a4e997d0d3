// From the world to the polygons that a window shows.
#pragma once

#include "render/memo.hpp"

namespace wild::engine {

inline bool overlap(const WildRect& a, const WildRect& b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

inline WildRect clip_of(const WildWindow& window, const WildBitmap& bitmap) {
    const WildRect& rect = window.rect;
    return {std::max<Word>(rect.left, 0), std::max<Word>(rect.top, 0), std::min(rect.right, word(bitmap.width)),
            std::min(rect.bottom, word(bitmap.height))};
}

inline bool shows(const View& view, const WildWindow& window, const WildBitmap& bitmap) {
    return view.window == &window && view.width == bitmap.width && view.height == bitmap.height;
}

/// A sector, or a part of one, that may show.
struct Sight {
    Sight* next;
    WildNode* node;
    WildNode* stage;
    Long part; ///< Or -1 for all.
};

/// Clears the window too, and sets the painter's clip. Each returns how many polygons the painter got.
WildU32 draw_scene(WildEngine& engine, const WildWindow& window, WildPainter& painter);
WildU32 draw_sector(const View& view, const Sight& sight, const Lamps& lamps);
/// Of a sector whose spots are ready, but may be outside the window.
WildU32 draw_clipped(const Memo& memo, std::span<const WildPolygon* const> polygons, WildPainter& painter);

/// Brings up to date how a sector lies in the view.
void place_in_view(WildNode& sector, const Pose& pose, const View& view);
void set_view(View& view, const WildWindow& window, const WildBitmap& bitmap, const Pose& camera);

/// Null if nothing of the sector can show.
[[gnu::always_inline]] inline Sight* look_at(WildNode& node, WildNode& stage, Long part, const View& view,
                                             Sight*& room) {
    const Pose& pose = world_pose(node);
    const Shape& shape = node.shape;
    if (shape.seen.view_stamp != view.stamp ||
        (shape.seen.pose_stamp != node.stamp && !(shape.is_centred && same(shape.centre, pose.origin))))
        place_in_view(node, pose, view);
    return shape.seen.cover != Cover::None ? &(*room++ = {nullptr, &node, &stage, part}) : nullptr;
}

[[gnu::always_inline]] inline Lamps lamps_of(const WildNode& own, const View& view) {
    const WildNode& stage = own.stage.is_lit || own.engine->lit == nullptr ? own : *own.engine->lit;
    std::uint32_t stamp = stage.stage.is_lit ? stage.engine->listed_stamp : ~view.stamp;
    for (WildNode* lamp = stage.stage.lamps; lamp != nullptr; lamp = lamp->next_listed) {
        world_pose(*lamp);
        stamp = std::max(stamp, lamp->stamp);
    }
    return {&stage, (view.painter->flags & WILD_WINDOW_WIREFRAME) != 0 ? Lamps::flat : stamp};
}

/// Puts what moves among the sights that are in order already, and returns the first.
Sight* add_moving(Sight* first, Sight& sight, const View& view);
/// At least the distance from the camera, and less than 1.9 times it.
Long distance_of(const Longs& centre);

/// A corner while its polygon is being clipped.
struct Vertex {
    Words place;
    WildSpot spot;
    std::uint16_t state;
};

/// Room for the polygons of a sector that reaches out of its window.
struct ClipRoom {
    static constexpr std::size_t most_corners = UINT8_MAX;
    static constexpr std::size_t most_polygons = 48;
    static constexpr std::size_t most_spots = 384;

    std::array<std::array<Vertex, most_corners>, 2> vertices;
    std::array<WildSpot, most_spots> spots;
    std::array<format::Corner, most_spots> corners;
    std::array<WildPolygon, most_polygons> polygons;
    std::array<const WildPolygon*, most_polygons> list;
    bool is_ready;
};

} // namespace wild::engine

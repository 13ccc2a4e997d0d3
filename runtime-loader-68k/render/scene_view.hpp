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
    Shape* shape;
    const Group* group;
    Long part; ///< Or -1 for all.
};

/// Clears the window too, and sets the painter's clip. Each returns how many polygons the painter got.
WildU32 draw_scene(WildNode& window_node, WildPainter& painter);
WildU32 draw_sector(const View& view, const Sight& sight, const Lamps& lamps);
/// Of a sector whose spots are ready, but may be outside the window.
WildU32 draw_clipped(const Memo& memo, std::span<const WildPolygon* const> polygons, WildPainter& painter);

/// Brings up to date how a sector lies in the view.
void place_in_view(Shape& shape, const Pose& pose, const View& view);
void set_view(View& view, const WildWindow& window, const WildBitmap& bitmap, const Pose& camera);

/// Whether any of a sector's bounding sphere is in the view.
[[gnu::always_inline]] inline bool may_show(Shape& shape, const View& view) {
    WildNode& node = *shape.node;
    const Pose& pose = world_pose(node);
    if (shape.seen.view_stamp != view.stamp ||
        (shape.seen.pose_stamp != node.stamp && !(shape.is_centred && same(shape.centre, pose.origin))))
        place_in_view(shape, pose, view);
    return shape.seen.cover != Cover::None;
}

/// The lights of a group that has these of its own.
[[gnu::always_inline]] inline Lamps lamps_of(const Lighting& own, const Renderer& renderer, const View& view) {
    const Lighting& lighting = own.is_lit ? own : renderer.first_lit.lighting;
    std::uint32_t stamp = lighting.is_lit ? renderer.listed_stamp : ~view.stamp;
    for (const Lighting::Lamp& lamp : std::span(lighting.lamps).first(lighting.lamp_count)) {
        world_pose(*lamp.node);
        stamp = std::max(stamp, lamp.node->stamp);
    }
    return {&lighting, (view.painter->flags & WILD_WINDOW_WIREFRAME) != 0 ? Lamps::flat : stamp};
}

/// Draws a sector at once, outside of any order, for a backdrop. Returns how many polygons the painter got.
inline WildU32 draw_alone(Shape& shape, const Lighting& lighting, const View& view) {
    if (!may_show(shape, view))
        return 0;
    const Sight sight{nullptr, &shape, nullptr, -1};
    return draw_sector(view, sight, lamps_of(lighting, renderer_of(*shape.node), view));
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

// The state of the renderer. It lies at the start of the engine's workspace.
#pragma once

#include "core/engine.hpp"
#include "render/groups.hpp"
#include "render/view.hpp"

namespace wild::engine {

struct ClipRoom;
struct Product;
struct Sight;

/// Draws something behind all sectors, and returns how many polygons the painter got.
using BackdropHook = WildU32 (*)(WildEngine& engine);

struct Renderer {
    bool has_started; ///< This is the workspace's first byte, which the core has cleared.
    Listener listener;

    // These hooks are for the layers. Each may be null.
    BackdropHook draw_sky;
    BackdropHook draw_ground;
    /// Whether a child of the World is left out of the picture. Call note_structure_change() when its answer changes.
    bool (*is_excluded)(const WildNode& top);

    const std::uint8_t* shades; ///< The shade ramps of the palette that is in use.
    View view;                  ///< That of the window which was drawn last.
    std::uint32_t drawn_stamp;  ///< The engine's stamp at the last wild_render().
    std::uint32_t seen_stamp;   ///< The last stamp that a Seen record was given.

    Pool<Shape> free_shapes;
    std::uint32_t listed_stamp; ///< The structure stamp for which the groups were listed.
    std::span<Group> groups;    ///< There is room after them for as many as there can be.
    Group first_lit;            ///< Its lights serve the groups that have none. All zeros if no group has any.

    BakedOrder* orders;
    std::size_t orders_used;
    std::span<Shape*> static_shapes;
    std::size_t statics_used;

    std::span<std::uint8_t> memos; ///< A ring buffer.
    std::uint8_t* next_memo;

    // Room to work in during a frame.
    std::span<Sight> sights;           ///< The draw list.
    std::span<std::uint16_t> places;   ///< For each face or static sector, its position in a draw order.
    std::span<std::uint16_t> sequence; ///< The inverse of that: the static sectors' entries from back to front.
    WildPolygon** listed;              ///< A selection of one sector's polygons.
    Product* products;                 ///< One sector's coordinates times the axes of its projection.
    ClipRoom* clip_room;               ///< For clipped polygons.
};

/// Sets the renderer up unless that has been done, and returns it.
Renderer& start_renderer(WildEngine& engine);

/// For an engine whose renderer has been started.
inline Renderer& renderer_of(const WildEngine& engine) {
    return *reinterpret_cast<Renderer*>(engine.workspace.data());
}

inline Renderer& renderer_of(const WildNode& node) {
    return renderer_of(*node.engine);
}

} // namespace wild::engine

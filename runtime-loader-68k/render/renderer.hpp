// The state of the renderer. It lies at the start of the engine's workspace.
#pragma once

#include "core/engine.hpp"
#include "render/cache.hpp"
#include "render/draw_list.hpp"
#include "render/fog.hpp"
#include "render/sector.hpp"
#include "render/statistics.hpp"
#include "render/view.hpp"

namespace wild::engine {

struct Renderer {
    bool has_started; ///< This is the workspace's first byte, which the core has cleared.
    Listener listener;

    // These hooks are for the layers. Each may be null.
    /// Draws what is behind everything else, with draw_alone().
    void (*draw_sky)(WildEngine& engine);
    /// Returns a mesh of the ground for the renderer's view, with its faces from back to front, or null.
    Shape* (*make_ground)(WildEngine& engine);
    /// Whether a child of the World is left out of the picture. Call note_structure_change() when its answer changes.
    bool (*is_excluded)(const WildNode& top);

    const std::uint8_t* shades; ///< The shade ramps of the palette that is in use.
    Fog fog;
    std::uint32_t drawn_stamp; ///< The engine's stamp at the last wild_render().
    View view;                 ///< The one that is being drawn.

    Pool<Shape> free_shapes;
    std::uint32_t listed_stamp; ///< The structure stamp for which the groups were listed.
    std::span<Group> groups;    ///< There is room after them for as many as there can be.
    Group first_lit;            ///< Its lights serve the groups that have none. All zeros if no group has any.

    BakedOrder* orders;
    std::size_t orders_used;
    std::span<Shape*> static_shapes;
    std::size_t statics_used;

    CacheRing caches;
    std::array<LightDirection, 4> light_directions; ///< The lamps of a group take these in turn.

    // Room to work in during a frame.
    DrawItem* items;
    FaceState* uncached_states;
    WildSpot* point_spots; ///< This and the next are for the points of one level of detail. See ProjectJob.
    WildSpot* outside_spots;
    // These four are for the faces of one sector, or for the entries of one baked order.
    Word* listed;          ///< Those that may show, in their stored order.
    std::uint16_t* ranks;  ///< For each, how many of the listed ones come before it.
    std::uint16_t* places; ///< For each listed one, its position in the draw order.
    Word* ordered;         ///< The listed ones, from back to front.

    DrawList list;
};

/// The flags that the ready-made screen gives to every window, while it is open.
extern std::uint32_t screen_flags;

/// Sets the renderer up unless that has been done, and returns it.
Renderer& start_renderer(WildEngine& engine);

/// Shades and fogs for the palette of a scene or a level from here on.
void use_palette_of(Renderer& renderer, const WildObject& owner);

/// For an engine whose renderer has been started.
inline Renderer& renderer_of(const WildEngine& engine) {
    return *reinterpret_cast<Renderer*>(engine.workspace.data());
}

inline Renderer& renderer_of(const WildNode& node) {
    return renderer_of(*node.engine);
}

/// Returns the renderer's `listed` faces or entries from back to front. There is room for one more after them.
template <class IsBehind>
std::span<Word> put_in_draw_order(const Renderer& renderer, std::span<const format::Branch> branches,
                                  std::span<const Word> listed, const IsBehind& is_behind) {
    const std::uint16_t* const ranks = renderer.ranks;
    const std::uint16_t* place = renderer.places;
    Word* const ordered = renderer.ordered;
    draw_order(branches, {renderer.places, listed.size() + 1}, is_behind,
               [=](std::size_t item) { return ranks[item]; });
    for (const Word item : listed) {
        ordered[*place] = item;
        ++place;
    }
    return {ordered, listed.size()};
}

} // namespace wild::engine

// From the world to the polygons that a window shows.
#pragma once

#include "engine.hpp"

namespace wild::engine {

inline bool overlap(const WildRect& a, const WildRect& b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/// A sector, or a part of one, that may show.
struct Sight {
    Sight* next;
    WildNode* node;
    Longs centre; ///< As the camera sees it.
    WildRect box; ///< Around it on the screen.
    Long part;    ///< Or -1 for all.
};

struct Lighting {
    static constexpr std::size_t most = 4;

    Long ambient;
    std::size_t count;
    std::array<Longs, most> places; ///< In the world.
    std::array<Word, most> strengths;
};

struct View {
    Pose camera;
    WildSpot middle; ///< Of the window.
    WildRect clip;
    Long near;
    WildPainter* painter;
};

/// Each returns how many polygons the painter got.
WildU32 draw_scene(WildEngine& engine, const WildWindow& window, WildPainter& painter);
WildU32 draw_sector(const View& view, const Sight& sight, const Lighting& lighting);

/// What makes a Vertex, as a sector's points have been scaled to fit words.
struct Lens {
    static constexpr std::uint16_t unseen = 0;
    static constexpr std::uint16_t outside = 1;
    static constexpr std::uint16_t inside = 2;

    WildSpot middle;
    WildRect clip;
    Word near;
};

/// Cuts the polygon in the first half of `room` down to the window. Returns how many spots are left.
std::size_t clip_polygon(const Lens& lens, std::span<Vertex> room, std::size_t count, WildSpot* spots);

} // namespace wild::engine

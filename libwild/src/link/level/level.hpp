// The static faces of one arena, as one list in the arena's frame.
#pragma once

#include "geometry/frame.hpp"
#include "geometry/plane.hpp"

#include <wild/graph.hpp>

namespace wild {

struct LevelFace {
    Polygon corners;
    Plane3d plane; ///< Its normal is zero if the face has no area.
    bool is_two_sided;
};

/// A run of the level's faces.
struct LevelSector {
    std::uint16_t child; ///< Its number among the arena's children.
    std::size_t first_face;
    std::size_t face_count;
    Box box;
};

struct Level {
    std::vector<LevelFace> faces;
    std::vector<LevelSector> sectors;
    Box bounds;
};

/// Reads some of an arena's children, which must be in their order. `frames` are the scene's `world_frames`.
Level read_level(const Graph& graph, ObjectIndex arena, std::span<const ObjectIndex> sectors,
                 std::span<const Frame> frames);

} // namespace wild

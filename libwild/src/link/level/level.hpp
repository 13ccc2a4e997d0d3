// The static faces of one arena, as one list in the arena's frame.
#pragma once

#include "geometry/frame.hpp"
#include "geometry/plane.hpp"

#include <wild/graph.hpp>

#include <map>
#include <memory>

namespace wild {

struct MeshDetail;

/// The levels of detail of each sector that has some, from the coarsest on.
using DetailsBySector = std::map<ObjectIndex, std::shared_ptr<const std::vector<MeshDetail>>>;

struct LevelFace {
    Polygon corners;
    Plane3d plane; ///< Its normal is zero if the face has no area.
    Appearance appearance;
};

/// The run of the level's faces that is one sector at one level of detail.
struct DetailRun {
    std::size_t first_face;
    std::size_t face_count;
    double distance; ///< It is drawn from this far on.
};

struct LevelSector {
    /// The last is the full mesh. The runs follow each other.
    std::vector<DetailRun> runs;
    ObjectIndex object;
    std::uint16_t child; ///< Its number among the arena's children.
    Frame frame;
    Box box;
    format::Details local_box;

    std::size_t first_face() const { return runs.front().first_face; }
    std::size_t end_of_faces() const { return runs.back().first_face + runs.back().face_count; }

    /// The run that the engine draws for an eye.
    const DetailRun& run_for(const Vec& eye) const;
};

struct Level {
    std::vector<LevelFace> faces;
    std::vector<LevelSector> sectors;
    Box bounds;
};

/// A face that a walker sees. Its place is in the world's frame.
struct ShownFace {
    ObjectIndex sector;
    Appearance appearance;
    Vec centre;
    Vec normal;
    double share; ///< About how much of the screen it takes, in no special unit.
};

using ShownFaces = std::vector<ShownFace>;

/// Reads some of an arena's children, which must be in their order. `frames` are the scene's `world_frames`.
Level read_level(const Graph& graph, ObjectIndex arena, std::span<const ObjectIndex> sectors,
                 std::span<const Frame> frames, const DetailsBySector& details = {});

} // namespace wild

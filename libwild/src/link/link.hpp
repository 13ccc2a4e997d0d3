// The stages that need the whole scene. Each works on the scene's graph in place. A stage that takes a report adds
// to it the errors that it can carry on after, and any stage throws a Problem if it cannot go on.
#pragma once

#include "graph/object_report.hpp"
#include "link/detail/detail.hpp"
#include "link/lamps.hpp"
#include "link/level/walks.hpp"
#include "link/meshes.hpp"
#include "link/queries.hpp"
#include "link/stand_in/stand_in.hpp"

#include <wild/compiled.hpp>
#include <wild/problem.hpp>

#include <fmt/core.h>

#include <map>

namespace wild {

/// The part of CompileOptions that linking needs.
struct LinkOptions {
    std::optional<Target> target{};
    DetailOptions detail{};
    Progress progress{};

    void announce(const std::string& step) const {
        if (progress)
            progress(step);
    }
};

/// What the slow stages have found, which does not depend on how much detail is to be drawn.
struct PreparedScene {
    std::vector<WalkedArena> levels;
    PartFinders parts;
    std::vector<MeshLevels> meshes;
};

/// What fitting to a frame rate has given up.
struct DetailPlan {
    Coarsenings coarsenings;
    std::map<ObjectIndex, std::shared_ptr<const StandIns>> stand_ins; ///< By their arenas.
    std::set<ObjectIndex> without_visibility;                         ///< The levels that a quick trial leaves out.
};

// These two turn a graph whose parts are all joined into one that is ready to write. They run the stages below in the
// order in which they are declared, with those of detail/detail.hpp between. The second also gives the objects their
// IDs and compiles the scripts. It may be run on several copies of the graph, with different plans.
PreparedScene prepare_scene(Compiled& scene, const LinkOptions& options, ObjectReport& report);
void complete_scene(Graph& graph, const PreparedScene& prepared, const DetailPlan& plan, const LinkOptions& options,
                    ObjectReport& report);

/// Reports each object whose parent, target or player could be absent while the object itself is in the world.
void check_lifetimes(const Graph& graph, ObjectReport& report);

/// Gives the scene its CAMERA, unless the source has. It is the `view_of` the whole scene.
void set_default_camera(Graph& graph);

/// Gives the scene its STRETCHED attribute if `first_stretched` finds an object, so that the engine can refuse it.
void mark_stretched_scene(Graph& graph);

/// Makes the faces that have optional backs two-sided where an eye can get behind them, and one-sided elsewhere.
void settle_optional_backs(Graph& graph, std::span<const WalkedArena> levels);

/// Bakes the draw order of each arena's static sectors. This may cut the faces of sectors that intersect.
PartFinders order_static_sectors(Graph& graph);

/// For each object, whether it is a sector with faces that cannot move within its arena. The draw order may lack some.
std::vector<bool> find_static_sectors(const Graph& graph);

/// Gives each level, and each large mesh in it, a BOX_TREE.
void bake_box_trees(Graph& graph, std::span<const WalkedArena> levels);

/// Gives each level its VISIBILITY, if that pays.
ShownFaces bake_visibility(Graph& graph, std::span<const WalkedArena> levels, const DetailsBySector& details);

/// Gives the static sectors of each level their FACE_LIGHT, if that pays.
void bake_static_light(Graph& graph, std::span<const WalkedArena> levels);

/// Gives arenas what streaming and the world's squares need: spheres, boxes, addresses, levels of detail for their
/// terrains, and blocked hex cells.
void lay_out_arenas(Graph& graph, ObjectReport& report);

/// Chooses each palette that the source does not give, matches textures to their palettes, and makes the shade ramps.
/// With no target, palettes are chosen for the A500.
void assign_colors(Graph& graph, std::optional<Target> target, const ShownFaces& shown_faces);

/// Throws a Problem if the scene has a palette that the target cannot show. With no target, the limit is 256 colours.
/// This is the first step of `assign_colors`, and the only one that a finished scene goes through again.
void check_palettes(const Graph& graph, std::optional<Target> target);

} // namespace wild

// The stages that need the whole scene. Each works on the scene's graph in place. A stage that takes a report adds
// to it the errors that it can carry on after, and any stage throws a Problem if it cannot go on.
#pragma once

#include "graph/object_report.hpp"
#include "link/lamps.hpp"
#include "link/level/walks.hpp"
#include "link/meshes.hpp"
#include "link/queries.hpp"

#include <wild/compiled.hpp>
#include <wild/problem.hpp>

#include <fmt/core.h>

#include <map>

namespace wild {

/// Turns a graph whose parts are all joined into one that is ready to write. It runs the stages below in the order in
/// which they are declared, and also gives the objects their IDs and compiles the scripts.
void finish_scene(Compiled& scene, std::optional<Target> target, ObjectReport& report);

/// Reports each object whose parent, target or player could be absent while the object itself is in the world.
void check_lifetimes(const Graph& graph, ObjectReport& report);

/// Gives the scene its CAMERA, unless the source has. It is the `view_of` the whole scene.
void set_default_camera(Graph& graph);

/// Gives the scene its STRETCHED attribute if `first_stretched` finds an object, so that the engine can refuse it.
void mark_stretched_scene(Graph& graph);

/// Makes the faces that have optional backs two-sided where an eye can get behind them, and one-sided elsewhere.
void settle_optional_backs(Graph& graph, std::span<const WalkedArena> levels);

/// Bakes the draw order of each arena's static sectors. This may cut the faces of sectors that intersect.
void order_static_sectors(Graph& graph);

/// For each object, whether it is a sector with faces that cannot move within its arena. The draw order may lack some.
std::vector<bool> find_static_sectors(const Graph& graph);

/// For each sector that has baked visibility, about how much of the screen each of its faces takes, in no special unit.
using ScreenShares = std::map<ObjectIndex, std::vector<double>>;

/// Gives each arena in which a camera walks its VISIBILITY, if that pays.
ScreenShares bake_visibility(Graph& graph, std::span<const WalkedArena> levels);

/// Gives arenas what streaming and the world's squares need: spheres, boxes, addresses, levels of detail for their
/// terrains, and blocked hex cells.
void lay_out_arenas(Graph& graph, ObjectReport& report);

/// Chooses each palette that the source does not give, matches textures to their palettes, and makes the shade ramps.
/// With no target, palettes are chosen for the A500.
void assign_colors(Graph& graph, std::optional<Target> target, const ScreenShares& shares);

/// Throws a Problem if the scene has a palette that the target cannot show. With no target, the limit is 256 colours.
/// This is the first step of `assign_colors`, and the only one that a finished scene goes through again.
void check_palettes(const Graph& graph, std::optional<Target> target);

} // namespace wild

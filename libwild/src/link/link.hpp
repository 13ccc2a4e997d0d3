// The stages that need the whole scene. Each changes a graph.
#pragma once

#include "graph/object_report.hpp"

#include <wild/compiled.hpp>
#include <wild/problem.hpp>

#include <fmt/core.h>

namespace wild {

/// Runs all the stages below, and gives the objects their IDs. Throws a Problem if one cannot go on.
void finish_scene(Compiled& scene, std::optional<Target> target, ObjectReport& report);

/// That of the first camera within an object, or else one that sees all of it.
struct Frame view_of(const Graph& graph, std::span<const struct Frame> frames, ObjectIndex top);
/// Gives a scene that has no camera such a view.
void frame_scene(Graph& graph);

/// Chooses the palette unless it is given, makes the shade ramps, and matches pictures to the palette.
void settle_colors(Graph& graph, std::optional<Target> target);

/// Throws a Problem if the target cannot show a palette that the scene has.
void check_palettes(const Graph& graph, std::optional<Target> target);

/// Bakes the draw order of each arena's static sectors.
void order_statics(Graph& graph);

/// Complains of each parent, and each move's target, that may not be there.
void check_ties(const Graph& graph, ObjectReport& report);

/// The first object whose axes scale or shear it, which the engine cannot draw.
std::optional<ObjectIndex> first_stretched(const Graph& graph);
/// Gives the scene its STRETCHED attribute, if it needs one.
void note_stretching(Graph& graph);

/// Gives arenas their spheres, addresses, boxes and blocked cells, and bakes their terrains.
void lay_out_pieces(Graph& graph, ObjectReport& report);

/// What a scene's NEEDS are.
std::vector<format::Needs> needs_of(const Graph& graph);

} // namespace wild

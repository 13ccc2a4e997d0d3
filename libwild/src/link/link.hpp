// The stages that need the whole scene. Each changes a graph.
#pragma once

#include "../base/problem.hpp"

#include <wild/compile.hpp>

namespace wild {

/// A Problem with one object. Whoever knows where the object came from says where.
struct Complaint {
    ObjectIndex object;
    Problem problem;
    std::optional<Diagnostic> located{}; ///< Instead, if it is about a place in a script.
};

using Complaints = std::vector<Complaint>;

/// Runs all the stages below, and gives the objects their IDs.
void finish_scene(Compiled& scene, std::optional<Target> target, Complaints& complaints);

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

/// Also takes the budgets out of the graph.
void check_budgets(Graph& graph, Complaints& complaints);

/// Complains of each parent, and each move's target, that may not be there.
void check_ties(const Graph& graph, Complaints& complaints);

/// Gives the scene its STRETCHED attribute, if it needs one.
void note_stretching(Graph& graph);

/// Gives arenas their spheres, addresses, boxes and blocked cells, and bakes their terrains.
void lay_out_pieces(Graph& graph, Complaints& complaints);

/// Replaces the scripts' sources by their code. The objects must have their IDs.
void compile_scripts(Graph& graph, Complaints& complaints);

/// An object's name and path in a dumped source. Where a name is missing, as after --strip, the ID stands in.
std::string source_name(const Graph& graph, ObjectIndex object);
std::string source_path(const Graph& graph, ObjectIndex object);

/// CODE as a file that a source can name, with a check that the objects are still those that it was compiled for.
Bytes seal_code(const Graph& graph, ByteSpan code);

/// What a scene's NEEDS are.
std::vector<format::Needs> needs_of(const Graph& graph);

} // namespace wild

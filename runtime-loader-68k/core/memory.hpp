// How the block that a game gives to the engine is shared out. It holds the WildEngine, the pools of nodes, events and
// motions, and then the workspace.
//
// The *workspace* is for an extension that keeps records of the scene's meshes. A game sizes its block before it calls
// any extension, and must not link one that it never calls. So the core sets aside a fixed allowance for each mesh,
// point and face, and the extension moves in on its first call.
#pragma once

#include <wild/format/format.hpp>
#include <wild_engine.h>

namespace wild::engine {

/// The entries of a scene's NEEDS attribute, in which the compiler has counted what the engine must have room for.
struct SceneNeeds {
    format::Needs all;
    format::Needs resident;         ///< What is in no streamed arena.
    format::Needs largest_streamed; ///< The most that any one streamed arena has of each thing.
};

/// All zeros if `file` is null.
SceneNeeds needs_of(const WildFile* file);

/// What an engine has room for.
struct Capacity {
    /// The World, Windows, Player and Camera.
    static constexpr std::uint32_t own_nodes = 4;
    /// A move can have its beginning, its end and its action's repetition waiting at once.
    static constexpr std::uint32_t events_each = 3;

    format::Needs needs;
    std::uint32_t spare;       ///< How many more nodes the game may add.
    std::uint32_t meshes;      ///< How many of the nodes may have faces.
    std::uint32_t cache_limit; ///< The most bytes of the workspace that are for caches, or 0 for the default.

    std::uint32_t nodes() const { return own_nodes + needs.nodes + spare; }
    std::uint32_t events() const { return events_each * (needs.moves + needs.scripted + spare); }
    std::uint32_t motions() const { return needs.moves + spare; }
};

/// The workspace's allowances, in bytes on the 68000. The static_asserts in render/renderer.cpp show what each has to
/// hold.
namespace allowance {

inline constexpr std::uint32_t fixed = 8'500;
inline constexpr std::uint32_t each_mesh = 196;
inline constexpr std::uint32_t each_static = 52;  ///< For each entry in an arena's baked order.
inline constexpr std::uint32_t each_ordered = 12; ///< For each entry in the longest list of faces, branches or statics.
inline constexpr std::uint32_t each_point = 8;    ///< For each point of the largest mesh.

// Half of the limit for caches is for the polygons of one frame.
inline constexpr std::uint32_t default_cache_limit = 64 << 10;
inline constexpr std::uint32_t each_polygon = 116;
inline constexpr std::uint32_t fewest_polygons = 64;
inline constexpr std::uint32_t most_polygons = 1500;

// The other half is for what is kept of meshes from one frame to the next.
inline constexpr std::uint32_t cached_mesh = 68;
inline constexpr std::uint32_t cached_point = 8;
inline constexpr std::uint32_t cached_face = 8;

/// A host's pointers are longer, and so its allowances are this many times as large.
inline constexpr std::uint32_t scale = sizeof(void*) / 4;

} // namespace allowance

/// How many polygons of one frame the workspace has room for.
std::uint32_t listed_polygons(const Capacity& capacity);

/// The size of the workspace on the 68000. On the host it is `allowance::scale` times as large.
std::uint32_t workspace_bytes(const Capacity& capacity);

/// Starts an empty engine in a block, and returns how many bytes it takes. With a null block, it only measures.
/// Only the workspace's first byte is cleared, by which an extension can tell that it has yet to move in.
std::size_t lay_out_engine(WildEngine* block, const WildFile* file, const Capacity& capacity);

} // namespace wild::engine

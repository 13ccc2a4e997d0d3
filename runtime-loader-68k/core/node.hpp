// A node of the world tree: one object of the scene, or one that the game has added.
#pragma once

#include "core/pose.hpp"

#include <wild_engine.h>

/// A node is in two hierarchies. Its *holder* is above it in the tree of names, and deleting the holder deletes it.
/// Its *parent* is the node whose frame it moves with, which is its holder unless the scene says otherwise.
///
/// A test holds it to 160 bytes on the 68000. What only some nodes need belongs in the records of the extensions.
struct WildNode {
    // clear_node() sets the members from here to `last_handle` to zero.

    WildNode* next;    ///< Its next brother.
    WildNode* child;   ///< Its first child.
    WildObject object; ///< What it was made from. The head is null if the game added it empty.
    wild::TypeId type; ///< The type of that object, or 0.
    void* user;        ///< The game's own pointer.
    WildWindow* window;

    /// For the extension that handles nodes of this type. The core never reads it.
    void* type_record;
    /// For the engine's Manager, if it has one. The core never reads it.
    void* manager_record;

    std::uint32_t world_stamp;   ///< The value of `stamp` for which `world` was computed.
    std::uint16_t place_in_file; ///< How many brothers come before its object in the file.

    bool is_alive;
    bool is_added; ///< The game added or spawned it.
    bool is_hidden;
    bool has_moved;   ///< It has been moved since it was made.
    bool is_at_rest;  ///< Its frame is the world's, so its children need no composed pose.
    bool has_faces;   ///< Its object is a sector with a mesh.
    bool needs_start; ///< It has just been made, and has a parent to find or something to start.
    bool is_visited;  ///< Any walk over the tree may use this mark.

    /// A bit for each of the game's buffers that does not show the node's window as it is. wild_window_changed() sets
    /// them, and whoever shows the window clears them.
    std::uint8_t stale_buffers;

    /// Only of the World and of its arenas: the last handle that was given to a node within.
    WildHandle last_handle;

    WildNode* holder;
    WildNode* parent;
    WildNode* top; ///< The arena that it is in, or the World if it is in none.
    WildEngine* engine;
    WildHandle handle; ///< Names the node for good, whatever its address. It is 0 for a window.

    const char* name;                                 ///< In the file, or else `own_name`.
    std::array<char, WILD_LONGEST_NAME + 1> own_name; ///< A name that the game gave.

    wild::engine::Pose local; ///< In its parent's frame.
    wild::engine::Pose world; ///< A cache; read it through world_pose().
    std::uint32_t stamp;      ///< The engine's stamp when the node or one of its parents last moved.
};

namespace wild::engine {

/// The low bits of a handle are its *key*, which counts the nodes of one arena from 1.
inline constexpr std::uint32_t key_mask = (1U << format::key_bits) - 1;

/// The high bits of a handle: the number of the node's arena among the World's, from 1, or 0 if it is in none.
constexpr std::uint32_t arena_number(WildHandle handle) {
    return handle >> format::key_bits;
}

/// The handle of the arena with this number.
constexpr WildHandle arena_handle(std::uint32_t number) {
    return number << format::key_bits | 1U;
}

} // namespace wild::engine

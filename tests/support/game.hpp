// Runs a game with every layer, either on the host (HostGame) or on the 68000 (AmigaGame).
//
// Both start the engine through rig/play.cpp, and both have CALL, state(), save() and restore(). So one test can be
// written for either, or can play the same game on the two and compare their states.
#pragma once

#include "core/engine.hpp"
#include "engine.hpp"
#include "loader.hpp"
#include "rig/play.hpp"

#include <wild/link.hpp>

/// Calls a function of the engine in either kind of game, and gives its result as a long. The function's first
/// parameter is the engine, which the game supplies, and its others must be numbers. A HostGame calls through the
/// pointer, and an AmigaGame looks up the name.
#define CALL(game, function, ...) (game).call(function, #function __VA_OPT__(, ) __VA_ARGS__)

namespace wild::test {

using Longs = std::vector<WildS32>;

/// Reads big-endian longs, as the 68000 writes them.
Longs from_big_endian(ByteSpan bytes);

/// Compiles a scene's source. The scene may name the file code.script, which has the text `module`.
Compiled compile_game(std::string_view scene, std::string_view module = "");

/// The handle of a node. Arenas count from 1, as do the nodes of each, of which the first is the arena itself.
constexpr WildHandle handle_in(std::uint32_t arena, std::uint32_t node = 1) {
    return arena << format::key_bits | node;
}

/// How much room a game has.
struct Limits {
    long pieces = 8;             ///< How many streamed arenas may be loaded at once.
    long store_bytes = 32 << 10; ///< The size of the store for swap records.
    bool is_split = true;        ///< For an AmigaGame: each streamed arena is in a file of its own.
};

/// A new game on the host's build of the engine. Its whole scene is in memory.
class HostGame {
public:
    explicit HostGame(const Compiled& scene, Limits limits = {});

    /// Use CALL. A function with no result gives 0.
    template <class Result, class... Parameters, class... Arguments>
    long call(Result (*function)(Parameters...), const char* /*name*/, Arguments... arguments) {
        if constexpr (std::is_void_v<Result>) {
            function(get(), arguments...);
            return 0;
        } else {
            return function(get(), arguments...);
        }
    }

    WildEngine* get() { return block_.engine(); }
    WildNode* world() { return wild_world(get()); }
    /// The node at a path. Throws if there is none.
    WildNode* node(const std::string& path) { return node_at(get(), path); }
    /// One of a node's values. A script's properties are in these, in the order of their declarations.
    WildS32 value(const std::string& path, std::size_t slot = 0) { return wild_values(node(path))[slot]; }

    /// What test_state writes about the loaded nodes.
    Longs state();
    /// Returns a save, or no bytes after an error.
    Bytes save();
    long restore(ByteSpan save);

private:
    HostEngine loaded_; ///< Only holds the scene's image. The game's own engine is in `block_`.
    AlignedBlock block_;
};

/// A new game on the 68000. The loader reads each piece from `machine.files` when the engine needs it.
class AmigaGame {
public:
    explicit AmigaGame(const Compiled& scene, Limits limits = {});
    /// One of the files must be named main.wild.
    explicit AmigaGame(std::vector<OutputFile> files, Limits limits = {});

    /// Use CALL.
    template <class Function, class... Arguments>
    long call(Function /*function*/, const char* name, Arguments... arguments) {
        return machine.call(name, {engine, static_cast<std::uint32_t>(arguments)...});
    }

    // These are as in HostGame.
    Longs state();
    Bytes save();
    long restore(ByteSpan save);

    Loader machine{Loader::with_game, /*stack_bytes=*/4096};
    Address engine = 0;

private:
    Address buffer_ = 0; ///< States and saves pass through this block.
};

} // namespace wild::test

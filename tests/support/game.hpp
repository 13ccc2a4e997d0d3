// A game with every layer, behind the same calls on the host and on the 68000.
#pragma once

#include "core/engine.hpp"
#include "engine.hpp"
#include "loader.hpp"
#include "rig/play.hpp"

#include <wild/link.hpp>

/// Calls a function whose first parameter is the engine, and whose others are numbers.
#define CALL(game, function, ...) (game).call(function, #function __VA_OPT__(, ) __VA_ARGS__)

namespace wild::test {

using Longs = std::vector<WildS32>;

/// With the scripts in `module`, which the scene names as code.script.
Compiled compile_game(std::string_view scene, std::string_view module = "");

struct Limits {
    long pieces = 8;
    long store_bytes = 32 << 10;
    bool is_split = true; ///< On the 68000.
};

class HostGame {
public:
    explicit HostGame(const Compiled& scene, Limits limits = {});

    template <class Result, class... Parameters, class... Arguments>
    long call(Result (*function)(Parameters...), const char* /*name*/, Arguments... arguments) {
        if constexpr (std::is_void_v<Result>)
            return function(get(), arguments...), 0;
        else
            return function(get(), arguments...);
    }

    WildEngine* get() { return reinterpret_cast<WildEngine*>(block_.data()); }
    /// Throws if there is none.
    WildNode* node(const std::string& path);
    WildS32 value(const std::string& path, std::size_t slot = 0) { return wild_values(node(path))[slot]; }
    Longs state();
    /// Empty after an error.
    Bytes save();
    long restore(ByteSpan save);

private:
    HostEngine loaded_;
    std::vector<std::uint64_t> block_;
};

/// Its scene is split, and the loader reads the pieces.
class AmigaGame {
public:
    explicit AmigaGame(const Compiled& scene, Limits limits = {});
    /// One of the files is main.wild.
    explicit AmigaGame(std::vector<OutputFile> files, Limits limits = {});

    template <class Function, class... Arguments>
    long call(Function /*function*/, const char* name, Arguments... arguments) {
        return machine.call(name, {engine, static_cast<std::uint32_t>(arguments)...});
    }

    Longs state();
    Bytes save();
    long restore(ByteSpan save);

    Loader machine{"-game", 4096};
    Address engine = 0;

private:
    Address buffer_ = 0;
};

/// Of the nth arena's nth node, both from 1.
constexpr WildHandle handle_in(std::uint32_t piece, std::uint32_t node = 1) {
    return piece << format::key_bits | node;
}

} // namespace wild::test

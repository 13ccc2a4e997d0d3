// The options of a compilation, and its result.
#pragma once

#include <wild/graph.hpp>

#include <filesystem>
#include <functional>

namespace wild {

/// The machine that a scene is for, which decides its palette.
enum class Target : std::uint8_t {
    A500,  ///< Up to 32 colours of 12 bits.
    A1200, ///< Up to 256 colours of 24 bits.
};

constexpr const char* name_of(Target target) {
    return target == Target::A1200 ? "A1200" : "A500";
}

/// These take the place of the scene's fields of the same names. Those of an arena, alien or sector still hold.
struct DetailOptions {
    std::optional<std::uint8_t> pixel_error{};
    std::optional<std::uint8_t> fps{};
};

/// Is called with a few words about each step of the work as that step starts.
using Progress = std::function<void(const std::string&)>;

/// How to compile a source. Each member corresponds to an option of wildc.
struct CompileOptions {
    /// Uses a placeholder for each missing asset, instead of failing.
    bool placeholders = false;
    /// If this is not set, the target is the A500, except that a palette given by the source may have any size.
    std::optional<Target> target{};

    // These three apply to the models for which the source does not give a value.
    std::optional<double> scale{};          ///< Scene units for each unit of a model.
    std::optional<std::size_t> max_faces{}; ///< Models are simplified to at most this many faces.
    bool z_up = false;                      ///< Whether the models' up axis is Z.

    DetailOptions detail{};

    /// If this is set, the result is a part that is to be written in this folder. A part may have friends that are not
    /// found yet, and its links to other parts are left for the linker.
    std::optional<std::filesystem::path> part_folder{};
    /// This may be empty.
    Progress progress{};
};

/// A compiled or linked scene, with what is needed to write it out.
struct Compiled {
    Graph graph{};
    /// Every file that was read. No output may replace one of them.
    std::vector<std::filesystem::path> inputs{};
    /// The objects that a link brought in from another file. The scene can be split into pieces at these.
    std::vector<ObjectIndex> linked{};
    /// Whether the scene was read from a main file and pieces.
    bool was_split = false;
    /// A sentence for each arena that was fitted to a frame rate, which says what it reached.
    std::vector<std::string> frame_rates{};
};

} // namespace wild

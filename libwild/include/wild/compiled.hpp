// What a compilation takes and what it gives.
#pragma once

#include <wild/graph.hpp>

#include <filesystem>
#include <functional>

namespace wild {

/// Decides the palette: up to 32 colours of 12 bits, or 256 of 24.
enum class Target : std::uint8_t { A500, A1200 };

struct CompileOptions {
    bool placeholders = false;      ///< Stand in for assets that are missing.
    std::optional<Target> target{}; ///< By default the A500, but then a palette that is given may have any size.
    // For the models that do not say otherwise.
    std::optional<double> scale{};
    std::optional<std::size_t> max_faces{};
    bool z_up = false;
    /// Makes a part, to be written in this folder: friends may be missing, and links to parts stay links.
    std::optional<std::filesystem::path> part_folder{};
    /// Hears what is being worked on.
    std::function<void(const std::string&)> progress{};
};

struct Compiled {
    Graph graph{};
    std::vector<std::filesystem::path> inputs{}; ///< Every file that was read.
    std::vector<ObjectIndex> linked{};           ///< The objects that came by a link.
    bool was_split = false;
};

} // namespace wild

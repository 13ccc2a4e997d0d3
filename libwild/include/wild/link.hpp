// From parts to a scene, and from a scene to the files that a game ships.
#pragma once

#include <wild/compile.hpp>
#include <wild/drawable.hpp>
#include <wild/ship.hpp>

namespace wild {

/// Joins parts and all that they link, and finishes the scene. One finished scene is read as it is, with its pieces.
Result<Compiled> link(std::span<const std::filesystem::path> inputs, std::optional<Target> target = {});

} // namespace wild

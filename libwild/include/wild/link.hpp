// From parts to a scene. This header also brings in ship.hpp, which turns a scene into the files that a game ships.
#pragma once

#include <wild/compile.hpp>
#include <wild/drawable.hpp>
#include <wild/ship.hpp>

namespace wild {

/// Joins parts, the files that `wildc -c` makes, and all the parts that they link, into a finished scene. This is what
/// wildlink does, short of writing anything. An input that another part links is added only where it is linked.
///
/// The one input may instead be a finished scene. It is then read as it is, with its pieces if it was split.
///
/// `target` decides the palette, as in CompileOptions. A finished scene keeps its palette, which must suit the target.
/// Its detail cannot be changed either, so `detail` must then be empty.
/// The result has no value if there was an error.
Result<Compiled> link(std::span<const std::filesystem::path> inputs, std::optional<Target> target = {},
                      const DetailOptions& detail = {}, const Progress& progress = {});

} // namespace wild

// The colours of DXF entities and layers.
#pragma once

#include "import/dxf_records.hpp"

#include <optional>

namespace wild {

/// The colour index which says that an entity has the colour of the INSERT that places its block.
inline constexpr int dxf_color_by_block = 0;
/// The colour index which says that an entity has the colour of its layer.
inline constexpr int dxf_color_by_layer = 256;

/// Returns the colour that an entity or a layer states, as RGB or as an index. Returns nothing if it states none, or
/// if its colour is by block.
std::optional<Rgb> stated_dxf_color(const DxfRecord& record);

} // namespace wild

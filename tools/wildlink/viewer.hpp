// The two Amiga viewers, which are built into wildlink so that it can ship a scene with one.
#pragma once

#include <wild/graph.hpp>

namespace wild::cli {

/// Returns the executable of the smaller viewer that can show this scene. Fails if wildlink was built without them.
Result<Bytes> viewer_for(const Graph& scene);

/// The executables of the viewer without the layers and of the viewer with them. EmbedViewer.cmake generates these
/// functions, which return no bytes in a build without the m68k cross tools.
ByteSpan embedded_wildview();
ByteSpan embedded_wildworld();

} // namespace wild::cli

// What the viewer will show, drawn on the host by the same engine.
#pragma once

#include <wild/graph.hpp>

namespace wild {

struct PreviewOptions {
    std::string camera{}; ///< An object's path, or "x y z" for a position. By default the scene's own view.
    std::string target{}; ///< "x y z": what a position looks at. By default the origin.
    std::uint32_t tick = 0;
    bool wireframe = false;
    ObjectIndex top = Graph::root; ///< Only what this holds shows.
};

/// An indexed PNG file of 320 by 256 pixels.
Result<Bytes> preview_png(const Graph& graph, const PreviewOptions& options = {});

} // namespace wild

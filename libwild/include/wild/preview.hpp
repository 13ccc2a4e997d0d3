// Draws on the host what the Amiga viewer will show, with the same engine.
#pragma once

#include <wild/graph.hpp>

namespace wild {

/// The viewpoint, time and style of a preview. The defaults give the viewer's first frame.
struct PreviewOptions {
    /// The path of the object to look through, or a position in whole units as "x y z". If it is empty, the view is
    /// the scene's own, or one of `top` alone.
    std::string camera{};
    /// The point "x y z" that the camera looks at, by default the origin. It needs `camera` to be a position.
    std::string target{};
    /// How long the scene runs before it is drawn, in fiftieths of a second.
    std::uint32_t tick = 0;
    /// Whether to draw edges instead of filled faces.
    bool wireframe = false;
    /// Only this object and its descendants are drawn.
    ObjectIndex top = Graph::root;
};

/// Draws one frame of a whole, linked scene, and returns it as an indexed PNG file of 320 by 256 pixels.
/// Fails if the engine cannot draw the scene (see `check_drawable`), or if the camera or its target is not valid.
Result<Bytes> preview_png(const Graph& graph, const PreviewOptions& options = {});

} // namespace wild

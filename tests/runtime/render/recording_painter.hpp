// A painter through which tests can see the polygons that the renderer gave it, as well as the pixels.
#pragma once

#include "engine.hpp"
#include "geometry/polygon.hpp"

#include <map>

namespace wild::test {

/// Names one face of a scene.
struct FaceId {
    std::uint32_t sector_id;
    std::size_t number; ///< Within the sector, from 0.

    auto operator<=>(const FaceId&) const = default;
};

/// A face as it was drawn.
struct DrawnFace {
    WildPolygon polygon{};
    std::vector<WildSpot>
        vertices; ///< On the screen. Unless the face was clipped, they are in the order of its corners.
};

/// A triangle of the terrain, in the world's frame.
struct DrawnTriangle {
    Polygon corners;
    std::uint8_t slot;
};

/// Paints a full view in 8 planes, and keeps each polygon.
class RecordingPainter : public HostPainter {
public:
    RecordingPainter();

    /// All the bitplanes.
    ByteSpan pixels() const { return {bitmap.planes, std::size_t{view_width} * view_height}; }

    std::map<FaceId, DrawnFace> faces;
    std::vector<DrawnTriangle> terrain;

private:
    static void record_and_paint(WildPainter* painter, const WildDrawing* drawing);

    WildDrawingHook paint_; ///< The HostPainter's own draw hook.
};

} // namespace wild::test

// Records polygons by putting a hook of its own in front of the HostPainter's draw hook.
#include "recording_painter.hpp"

#include <wild_drawing.hpp>

namespace wild::test {

RecordingPainter::RecordingPainter() : HostPainter(view_width, view_height, /*depth=*/8), paint_(draw) {
    draw = record_and_paint;
}

void RecordingPainter::record_and_paint(WildPainter* painter, const WildDrawing* drawing) {
    auto& self = *static_cast<RecordingPainter*>(painter);
    const auto* const sector = reinterpret_cast<const format::Head*>(wild_node_object(drawing->node)->head);
    for (const WildPolygon* const polygon : polygons_of(*drawing)) {
        DrawnFace face;
        face.polygon = *polygon;
        for_each_side(*drawing, *polygon,
                      [&](WildSpot /*start*/, WildSpot end, std::uint16_t /*edge*/) { face.vertices.push_back(end); });
        const FaceId id{.sector_id = sector->id, .number = polygon->face / sizeof(format::Face)};
        self.faces[id] = std::move(face);
    }
    self.paint_(painter, drawing);
}

} // namespace wild::test

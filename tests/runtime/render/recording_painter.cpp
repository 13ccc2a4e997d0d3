// Records polygons by putting a hook of its own in front of the HostPainter's draw hook.
#include "recording_painter.hpp"

#include "render/shape.hpp"

#include <wild_drawing.hpp>

namespace wild::test {

namespace {

Polygon terrain_triangle(WildNode* terrain, const WildPolygon& polygon) {
    const engine::Shape& mesh = *engine::known_shape(*terrain);
    const format::Face& face = at_offset(mesh.faces.data(), polygon.face);
    Polygon triangle;
    for (const format::Corner& corner : std::span(&at_offset(mesh.corners, face.corners), face.count)) {
        const format::Point& point = mesh.points[corner.point / format::index_scale];
        triangle.push_back(as_real(origin_of(terrain)) + Vec(Word{point.x}, Word{point.y}, Word{point.z}));
    }
    return triangle;
}

} // namespace

RecordingPainter::RecordingPainter() : HostPainter(view_width, view_height, /*depth=*/8), paint_(draw) {
    draw = record_and_paint;
}

void RecordingPainter::record_and_paint(WildPainter* painter, const WildDrawing* drawing) {
    auto& self = *static_cast<RecordingPainter*>(painter);
    const WildObject* const object = wild_node_object(drawing->node);
    for (const WildPolygon* const polygon : polygons_of(*drawing)) {
        if (object == nullptr) {
            self.terrain.push_back({terrain_triangle(drawing->node, *polygon), polygon->slot});
            continue;
        }
        const auto* const sector = reinterpret_cast<const format::Head*>(object->head);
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

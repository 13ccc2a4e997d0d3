// Draws a scene's faces in a z-buffer, each in the palette slot that the renderer gave it. So the comparison tests
// projection, clipping, culling and order, and not light.
#include "reference.hpp"

#include "geometry/arrays.hpp"
#include "recording_painter.hpp"
#include "zbuffer.hpp"

namespace wild::test {
namespace {

/// The colour in the z-buffer of a face that the renderer left out. No pixel has it.
constexpr std::uint32_t undrawn_slot = 256;

Frame frame_of(WildNode* node) {
    constexpr double axis_length = 65536;
    WildRef ref;
    wild_node_ref(node, &ref);
    const glm::dmat3 axes(as_real(ref.i), as_real(ref.j), as_real(ref.k));
    return {as_real(ref.o), axes / axis_length};
}

WildVector to_native(const format::Vector& vector) {
    return {vector.x, vector.y, vector.z};
}

std::uint32_t slot_of(const RecordingPainter& painter, const FaceId& face) {
    const auto drawn = painter.faces.find(face);
    if (drawn == painter.faces.end())
        return undrawn_slot;
    return drawn->second.polygon.slot;
}

void draw_all_faces(ZBuffer& buffer, const Graph& graph, const RecordingPainter& painter) {
    const std::vector<Frame> frames = world_frames(graph);
    for (const ObjectIndex sector : placed_objects(graph)) {
        const Mesh mesh = read_mesh(graph, sector);
        const Frame& to_world = frames[raw(sector)];
        for (std::size_t number = 0; number < mesh.faces.size(); ++number) {
            const Face& face = mesh.faces[number];
            Polygon polygon = polygon_of(face.corners, mesh);
            for (Vec& corner : polygon)
                corner = to_world(corner);
            const FaceId id{.sector_id = raw(graph[sector].id), .number = number};
            buffer.draw(polygon, face.appearance.is_two_sided(), slot_of(painter, id));
        }
    }
}

/// Whether any sample of the pixel (x, y) or of its neighbours has this slot.
bool has_slot_near(const ZBuffer& buffer, int subsamples, int x, int y, std::uint32_t slot) {
    const int top = std::max(y - 1, 0) * subsamples;
    const int bottom = std::min(y + 2, view_height) * subsamples;
    const int left = std::max(x - 1, 0) * subsamples;
    const int right = std::min(x + 2, view_width) * subsamples;
    const long samples_in_row = long{view_width} * subsamples;
    for (int row = top; row < bottom; ++row) {
        for (int column = left; column < right; ++column) {
            const auto index = static_cast<std::size_t>(row * samples_in_row + column);
            if (buffer.pixels()[index].label == slot)
                return true;
        }
    }
    return false;
}

} // namespace

void set_frame(WildNode* node, const Frame& frame) {
    const format::Ref stored = to_ref(frame);
    const WildRef ref{
        .o = to_native(stored.o), .i = to_native(stored.i), .j = to_native(stored.j), .k = to_native(stored.k)};
    wild_node_set_ref(node, &ref);
}

double share_of_wrong_pixels(const Graph& graph, RunningScene& scene, int subsamples) {
    return share_of_wrong_pixels(graph, scene.get(), scene.view, subsamples);
}

double share_of_wrong_pixels(const Graph& graph, WildEngine* engine, WildNode* view, int subsamples) {
    RecordingPainter painter;
    wild_window_changed(view);
    wild_render(engine, &painter);

    const WildWindow& window = *wild_window(view);
    const auto focal_length = static_cast<double>(window.focal_length != 0 ? window.focal_length : WILD_FOCAL_LENGTH);
    ZBuffer buffer(frame_of(window.camera), subsamples * view_width, subsamples * view_height,
                   subsamples * focal_length, WILD_USUAL_NEAR);
    // The terrain comes first, since a decal on it is the later of two coplanar faces.
    for (const auto& [triangle, slot] : painter.terrain)
        buffer.draw(triangle, /*two_sided=*/false, slot);
    draw_all_faces(buffer, graph, painter);

    int wrong = 0;
    for (int y = 0; y < view_height; ++y) {
        for (int x = 0; x < view_width; ++x) {
            if (!has_slot_near(buffer, subsamples, x, y, painter.slot(x, y)))
                ++wrong;
        }
    }
    return wrong / double{view_width * view_height};
}

} // namespace wild::test

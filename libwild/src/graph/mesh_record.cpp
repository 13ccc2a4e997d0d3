// Encodes a mesh for the compact layout. Points are delta coded. Faces refer to points and edges by how far back they
// were first used, so that most references take one byte. Edges and planes are left out, as the loader derives them.
// "The compact layout" in docs/format.md gives the codes.
#include "graph/mesh_record.hpp"

#include <wild/format/expand.hpp>

namespace wild {
namespace {

/// Appends a coordinate in the shortest of three forms: an 8-bit delta, a 12-bit delta, or the coordinate itself.
void put_coordinate(Bytes& out, std::int16_t coordinate, std::int16_t previous) {
    constexpr std::int32_t limit_of_12_bits = 2048;
    const std::int32_t delta = coordinate - previous;
    if (delta > compact::whole_word && delta <= INT8_MAX) {
        out.push_back(static_cast<std::uint8_t>(delta));
    } else if (delta >= -limit_of_12_bits && delta < limit_of_12_bits) {
        out.push_back(static_cast<std::uint8_t>(compact::long_step + (delta >> 8)));
        out.push_back(static_cast<std::uint8_t>(delta));
    } else {
        out.push_back(static_cast<std::uint8_t>(compact::whole_word));
        put(out, format::S16{coordinate});
    }
}

void put_points(Bytes& out, std::span<const format::Point> points) {
    format::Point previous{};
    for (const format::Point& point : points) {
        put_coordinate(out, point.x, previous.x);
        put_coordinate(out, point.y, previous.y);
        put_coordinate(out, point.z, previous.z);
        previous = point;
    }
}

/// Appends the codes of a mesh's faces. Like the decoder, it counts the points and edges that the faces have used.
class FaceEncoder {
public:
    FaceEncoder(Bytes& out, std::span<const format::Edge> edges) : out_(out), edges_(edges) {}

    /// `corners` must not be empty.
    void put_face(const format::Face& face, std::span<const format::Corner> corners) {
        put_material_if_changed(face);
        if (!first_edge_implies_first_point(corners.front()))
            put_point(corners.front());

        for (std::size_t i = 0; i < corners.size(); ++i) {
            const std::size_t edge = corners[i].edge / format::index_scale;
            if (edge < edges_used_) {
                put_code(2 * (edges_used_ - edge)); // Even codes count back through the edges.
                continue;
            }
            // A new edge is given by the point that it leads to.
            ++edges_used_;
            const bool closes_face = i + 1 == corners.size();
            if (closes_face)
                put_code(compact::close);
            else
                put_point(corners[i + 1]);
        }
    }

private:
    /// A face has the flags and colour of the face before it, unless it starts with new ones.
    void put_material_if_changed(const format::Face& face) {
        const auto color = static_cast<std::uint8_t>(face.color / format::index_scale);
        if (face.flags == flags_ && color == color_)
            return;
        flags_ = face.flags;
        color_ = color;
        out_.insert(out_.end(), {compact::close, flags_, color_});
    }

    /// A face that starts by running backwards along a known edge need not give its first point.
    bool first_edge_implies_first_point(const format::Corner& first) const {
        const std::size_t edge = first.edge / format::index_scale;
        return edge < edges_used_ && edge < edges_.size() && edges_[edge].b == first.point;
    }

    void put_point(const format::Corner& corner) {
        const std::size_t point = corner.point / format::index_scale;
        if (point < points_used_) {
            put_code(2 * (points_used_ - point) + 1); // Odd codes count back through the points.
            return;
        }
        put_code(compact::new_point);
        ++points_used_;
    }

    /// Appends a code as one byte if it is small, and otherwise as two.
    void put_code(std::size_t code) {
        if (code >= compact::long_code)
            out_.push_back(static_cast<std::uint8_t>(compact::long_code + (code >> 8U)));
        out_.push_back(static_cast<std::uint8_t>(code));
    }

    Bytes& out_;
    std::span<const format::Edge> edges_;
    std::size_t edges_used_ = 0;
    std::size_t points_used_ = 0;
    std::uint8_t flags_ = 0;
    std::uint8_t color_ = 0;
};

/// Runs the loader's decoder on a record, and returns whether that reproduces the mesh exactly.
bool expands_to_mesh(ByteSpan record, const Graph& graph, const MeshValues& mesh) {
    Bytes expected;
    for (const ValueIndex value : mesh.all())
        append(expected, graph[value].bytes);

    // The decoder works in one buffer: space for its output, then the record, then the zeros that end the records.
    Bytes buffer(expected.size());
    append(buffer, record);
    buffer.resize(buffer.size() + sizeof(format::Packed));
    Expansion state{.room = buffer, .first = 0, .written = 0, .read = expected.size()};
    if (!expand_mesh(state))
        return false;
    return std::ranges::equal(expected, ByteSpan(buffer).first(state.written));
}

} // namespace

std::optional<Bytes> encode_mesh_record(const Graph& graph, const MeshValues& mesh) {
    const auto points = records<format::Point>(graph[mesh.points].bytes);
    const auto edges = records<format::Edge>(graph[mesh.edges].bytes);
    const auto corners = records<format::Corner>(graph[mesh.corners].bytes);
    const auto faces = records<format::Face>(graph[mesh.faces].bytes);

    Bytes record;
    put(record, format::Packed{.points = static_cast<std::uint16_t>(points.size()),
                               .edges = static_cast<std::uint16_t>(edges.size()),
                               .corners = static_cast<std::uint16_t>(corners.size()),
                               .faces = static_cast<std::uint16_t>(faces.size()),
                               .shared = 0});
    put_points(record, points);

    FaceEncoder encoder(record, edges);
    std::span<const format::Corner> corners_left = corners;
    for (const format::Face& face : faces) {
        if (face.count == 0 || face.count > corners_left.size())
            return std::nullopt;
        encoder.put_face(face, corners_left.first(face.count));
        corners_left = corners_left.subspan(face.count);
    }
    pad_to(record, sizeof(format::U16));

    if (!expands_to_mesh(record, graph, mesh))
        return std::nullopt;
    return record;
}

} // namespace wild

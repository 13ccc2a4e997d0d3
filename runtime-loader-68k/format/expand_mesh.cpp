// Decodes one mesh of the compact layout into its arrays of edges, corners, points and faces. Points are delta coded.
// A face is a walk around its sides, each of which either reuses an earlier edge or adds one. Planes are not stored,
// but derived from the points. "The compact layout" in docs/format.md has the codes.
#include <wild/format/expand.hpp>
#include <wild/format/plane.hpp>

namespace wild {
namespace {

using format::at;
using format::scaled_index;

/// The most entries that an array may have, so that each scaled index is a positive word.
constexpr std::uint32_t most_entries = INT16_MAX / format::index_scale;
constexpr std::uint32_t fewest_corners = 3;

/// An even code, other than that of a new point, names an edge that exists. An odd one names a point.
bool names_edge(std::uint32_t code) {
    return code % 2 == 0 && code != compact::new_point;
}

/// How many entries back from the next new one a code's edge or point is.
std::uint32_t distance_back(std::uint32_t code) {
    return code / 2;
}

/// Where a mesh's arrays go, as offsets in the room. Corners follow the edges, and faces follow the points.
struct ArrayOffsets {
    std::size_t edges;
    std::size_t points;
};

/// Decodes what follows a record's counts. A member function that returns a bool returns false for damaged data.
class MeshDecoder {
public:
    MeshDecoder(Expansion& state, const format::Packed& counts, ArrayOffsets offsets)
        : state_(state), edges_(array_at<format::Edge>(offsets.edges, counts.edges)),
          corners_(array_at<format::Corner>(offsets.edges + edges_.size_bytes(), counts.corners)),
          points_(array_at<format::Point>(offsets.points, counts.points)),
          faces_(array_at<format::Face>(offsets.points + points_.size_bytes(), counts.faces)) {}

    bool run() {
        if (!decode_points())
            return false;
        for (format::Face& face : faces_)
            if (!decode_face(face))
                return false;
        state_.read += state_.read % 2; // Each record is padded to an even length.
        return edge_count_ == edges_.size() && corner_count_ == corners_.size();
    }

private:
    template <class Entry>
    std::span<Entry> array_at(std::size_t offset, std::size_t count) const {
        return {&at<Entry>(&state_.room[offset]), count};
    }

    /// A point, a side or the start of a face takes fewer bytes than the Packed that ends the records. So this test
    /// before each of them keeps all reads within the room.
    bool can_read() const { return state_.read + sizeof(format::Packed) <= state_.room.size(); }

    std::uint8_t read_byte() {
        const std::uint8_t byte = state_.room[state_.read];
        ++state_.read;
        return byte;
    }

    std::int32_t read_signed_byte() {
        const std::int32_t byte = read_byte();
        return byte <= INT8_MAX ? byte : byte - 256;
    }

    /// Reads the low byte of a number, and joins it to the high one.
    std::int32_t read_after_high_byte(std::int32_t high) { return high * 256 + read_byte(); }

    std::int16_t read_coordinate(std::int16_t previous) {
        const std::int32_t first = read_signed_byte();
        if (first > compact::whole_word)
            return static_cast<std::int16_t>(previous + first);
        if (first < compact::whole_word)
            return static_cast<std::int16_t>(previous + read_after_high_byte(first - compact::long_step));
        const std::int32_t high = read_byte();
        return static_cast<std::int16_t>(read_after_high_byte(high));
    }

    std::uint32_t read_code() {
        const std::uint8_t first = read_byte();
        if (first < compact::long_code)
            return first;
        return static_cast<std::uint32_t>(read_after_high_byte(first - compact::long_code));
    }

    bool decode_points() {
        format::Point latest{};
        for (format::Point& point : points_) {
            if (!can_read())
                return false;
            latest.x = read_coordinate(latest.x);
            latest.y = read_coordinate(latest.y);
            latest.z = read_coordinate(latest.z);
            point = latest;
        }
        return true;
    }

    /// The scaled index of the point that a code names. It may be out of range, which `add_side` refuses.
    std::uint16_t take_point(std::uint32_t code) {
        if (code != compact::new_point)
            return scaled_index(used_point_count_ - distance_back(code));
        ++used_point_count_;
        return scaled_index(used_point_count_ - 1);
    }

    /// The index of the edge that a code names, or nothing if there have not been that many edges.
    std::optional<std::uint32_t> existing_edge(std::uint32_t code) const {
        if (distance_back(code) > edge_count_)
            return std::nullopt;
        return edge_count_ - distance_back(code);
    }

    /// Adds an edge from the current point to the one that a code names. Returns its index, or nothing if there is no
    /// room for it.
    std::optional<std::uint32_t> add_edge(std::uint32_t code) {
        if (edge_count_ == edges_.size())
            return std::nullopt;
        const std::uint16_t end = code == compact::close ? first_point_ : take_point(code);
        edges_[edge_count_] = {current_point_, end};
        ++edge_count_;
        return edge_count_ - 1;
    }

    /// Adds a corner at the current point, and moves along the side that a code names.
    bool add_side(std::uint32_t code) {
        if (current_point_ >= scaled_index(static_cast<std::uint32_t>(points_.size())) ||
            corner_count_ == corners_.size())
            return false;
        const std::optional<std::uint32_t> edge_index = names_edge(code) ? existing_edge(code) : add_edge(code);
        if (!edge_index)
            return false;
        corners_[corner_count_] = {current_point_, scaled_index(*edge_index)};
        ++corner_count_;

        // The current point is one end of the edge, so taking it from the sum of both ends leaves the other.
        const format::Edge& edge = edges_[*edge_index];
        current_point_ = static_cast<std::uint16_t>(edge.a + edge.b - current_point_);
        return true;
    }

    bool read_side() { return can_read() && add_side(read_code()); }

    /// Adds a face's first side. The code is either that side's edge, which it takes from b to a, or its first point.
    bool start_outline(std::uint32_t code) {
        if (!names_edge(code)) {
            first_point_ = take_point(code);
            current_point_ = first_point_;
            return read_side();
        }
        const std::optional<std::uint32_t> edge_index = existing_edge(code);
        if (!edge_index)
            return false;
        first_point_ = edges_[*edge_index].b;
        current_point_ = first_point_;
        return can_read() && add_side(code);
    }

    bool decode_face(format::Face& face) {
        if (!can_read())
            return false;
        std::uint32_t code = read_code();
        if (code == compact::close) {
            flags_ = read_byte();
            color_ = read_byte();
            code = read_code();
        }

        const std::uint32_t first_corner = corner_count_;
        if (!start_outline(code))
            return false;
        while (current_point_ != first_point_)
            if (!read_side())
                return false;
        const std::uint32_t count = corner_count_ - first_corner;
        if (count < fewest_corners || count > UINT8_MAX)
            return false;

        const Plane plane = plane_of(corners_.subspan(first_corner, count));
        face.normal.x = static_cast<std::int16_t>(plane.normal[0]);
        face.normal.y = static_cast<std::int16_t>(plane.normal[1]);
        face.normal.z = static_cast<std::int16_t>(plane.normal[2]);
        face.distance = plane.distance;
        face.corners = scaled_index(first_corner);
        face.count = static_cast<std::uint8_t>(count);
        face.flags = flags_;
        face.color = scaled_index(color_);
        return true;
    }

    Plane plane_of(std::span<const format::Corner> outline) const {
        const std::array<std::size_t, 4> chosen = plane_corners(outline.size());
        std::array<Triple, 4> positions{};
        for (std::size_t i = 0; i < chosen.size(); ++i) {
            const format::Point& point = points_[outline[chosen[i]].point / format::index_scale];
            positions[i] = {point.x, point.y, point.z};
        }
        return derive_plane(positions);
    }

    Expansion& state_;
    std::span<format::Edge> edges_;
    std::span<format::Corner> corners_;
    std::span<format::Point> points_;
    std::span<format::Face> faces_;
    std::uint32_t used_point_count_ = 0; ///< Faces take points into use in the order of the array.
    std::uint32_t edge_count_ = 0;
    std::uint32_t corner_count_ = 0;

    // The scaled indices of the points at which the face's outline starts, and which it has reached.
    std::uint16_t first_point_ = 0;
    std::uint16_t current_point_ = 0;

    // A face that does not give these has those of the face before.
    std::uint8_t flags_ = 0;
    std::uint8_t color_ = 0;
};

bool counts_fit(const format::Packed& counts) {
    return counts.points <= most_entries && counts.edges <= most_entries && counts.corners <= most_entries &&
           counts.faces <= most_entries;
}

} // namespace

bool expand_mesh(Expansion& state) {
    // This is a copy, because the arrays may grow over the record's start.
    const format::Packed counts = at<format::Packed>(&state.room[state.read]);
    if (!counts_fit(counts))
        return false;

    const std::size_t topology_size = counts.edges * sizeof(format::Edge) + counts.corners * sizeof(format::Corner);
    ArrayOffsets offsets{.edges = state.written, .points = state.written + topology_size};
    if (counts.shared != 0) {
        // An earlier mesh has the same edges and corners, which are decoded over its arrays again.
        if (counts.shared % 2 != 0 || counts.shared < topology_size || counts.shared > state.written - state.first)
            return false;
        offsets = {.edges = state.written - counts.shared, .points = state.written};
    }

    state.written = offsets.points + counts.points * sizeof(format::Point) + counts.faces * sizeof(format::Face);
    if (state.written > state.read)
        return false;
    state.read += sizeof(format::Packed);
    return MeshDecoder(state, counts, offsets).run();
}

} // namespace wild

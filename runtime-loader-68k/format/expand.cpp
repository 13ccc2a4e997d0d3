#include <wild/format/expand.hpp>
#include <wild/format/plane.hpp>

#include <algorithm>

namespace wild {
namespace {

using format::at;

constexpr std::uint32_t unit = format::index_scale;
constexpr std::uint32_t most_entries = 0x8000 / unit - 1;

/// Each step reads less than a Packed, and the records end with one, so one test before each step keeps it in bounds.
class MeshExpander {
public:
    MeshExpander(Expansion& state, const format::Packed& counts, std::size_t edges, std::size_t points)
        : state_(state), counts_(counts), edges_(&at<format::Edge>(&state.room[edges]), counts.edges),
          corners_(&at<format::Corner>(&state.room[edges + edges_.size_bytes()]), counts.corners),
          points_(&at<format::Point>(&state.room[points]), counts.points),
          faces_(&at<format::Face>(&state.room[points + points_.size_bytes()]), counts.faces) {}

    bool run() {
        format::Point before{};
        for (format::Point& point : points_) {
            if (!can_read())
                return false;
            point = before = {coordinate(before.x), coordinate(before.y), coordinate(before.z)};
        }
        for (format::Face& each : faces_)
            if (!face(each))
                return false;
        state_.read += state_.read % 2;
        return edge_count_ == counts_.edges && corner_count_ == counts_.corners;
    }

private:
    bool can_read() const { return state_.read + sizeof(format::Packed) <= state_.room.size(); }
    std::uint8_t byte() { return state_.room[state_.read++]; }

    std::int16_t coordinate(std::int16_t before) {
        const std::int32_t first =
            static_cast<std::int8_t>(byte()); // NOLINT(bugprone-signed-char-misuse): a signed step
        if (first > compact::whole_word)
            return static_cast<std::int16_t>(before + first);
        const std::int32_t high = first == compact::whole_word ? byte() : first - compact::long_step;
        return static_cast<std::int16_t>((first == compact::whole_word ? 0 : before) + high * 256 + byte());
    }

    std::uint32_t code() {
        const std::uint32_t first = byte();
        return first < compact::long_code ? first : (first - compact::long_code) << 8U | byte();
    }

    /// A number that is out of range comes back as such, and is refused when it becomes a corner.
    std::uint16_t point(std::uint32_t code) {
        return static_cast<std::uint16_t>(unit *
                                          (code == compact::new_point ? point_count_++ : point_count_ - code / 2));
    }

    bool face(format::Face& face) {
        if (!can_read())
            return false;
        std::uint32_t next = code();
        if (next == compact::close) {
            flags_ = byte();
            color_ = byte();
            next = code();
        }
        const bool at_edge = next % 2 == 0 && next != compact::new_point;
        if (at_edge && next / 2 > edge_count_)
            return false;
        const std::uint32_t start = corner_count_;
        const std::uint16_t first = at_edge ? std::uint16_t{edges_[edge_count_ - next / 2].b} : point(next);
        std::uint16_t from = first;
        do {
            if (!can_read() || !side(at_edge && corner_count_ == start ? next : code(), from, first))
                return false;
        } while (from != first);
        const std::uint32_t count = corner_count_ - start;
        if (count < 3 || count > UINT8_MAX)
            return false;
        std::array<Triple, 4> places{};
        for (std::size_t i = 0; i < places.size(); ++i) {
            const format::Point& place = points_[corners_[start + plane_corners(count)[i]].point / unit];
            places[i] = {place.x, place.y, place.z};
        }
        const Plane plane = derive_plane(places);
        const auto part = [&](std::size_t axis) { return static_cast<std::int16_t>(plane.normal[axis]); };
        face = {{part(0), part(1), part(2)},      plane.distance, static_cast<std::uint16_t>(unit * start),
                static_cast<std::uint8_t>(count), flags_,         static_cast<std::uint16_t>(unit * color_)};
        return true;
    }

    /// Adds the corner at `from`, and moves that to the next one.
    bool side(std::uint32_t next, std::uint16_t& from, std::uint16_t first) {
        const bool is_old = next % 2 == 0 && next != compact::new_point;
        if (from >= unit * counts_.points || corner_count_ == counts_.corners ||
            (is_old ? next / 2 > edge_count_ : edge_count_ == counts_.edges))
            return false;
        const std::uint32_t edge = is_old ? edge_count_ - next / 2 : edge_count_++;
        if (!is_old)
            edges_[edge] = {from, next == compact::close ? first : point(next)};
        corners_[corner_count_++] = {from, static_cast<std::uint16_t>(unit * edge)};
        from = static_cast<std::uint16_t>(edges_[edge].a + edges_[edge].b - from);
        return true;
    }

    Expansion& state_;
    format::Packed counts_;
    std::span<format::Edge> edges_;
    std::span<format::Corner> corners_;
    std::span<format::Point> points_;
    std::span<format::Face> faces_;
    std::uint32_t point_count_ = 0;
    std::uint32_t edge_count_ = 0;
    std::uint32_t corner_count_ = 0;
    std::uint8_t flags_ = 0;
    std::uint8_t color_ = 0;
};

} // namespace

bool expand_mesh(Expansion& state) {
    const auto counts = at<format::Packed>(&state.room[state.read]);
    const std::size_t topology = unit * (std::size_t{counts.edges} + counts.corners);
    if ((counts.points | counts.edges | counts.corners | counts.faces) > most_entries ||
        (counts.shared != 0 &&
         (counts.shared % 2 != 0 || counts.shared < topology || counts.shared > state.written - state.first)))
        return false;
    const std::size_t edges = state.written - counts.shared;
    const std::size_t points = state.written + (counts.shared != 0 ? 0 : topology);
    state.written = points + counts.points * sizeof(format::Point) + counts.faces * sizeof(format::Face);
    if (state.written > state.read)
        return false;
    state.read += sizeof(format::Packed);
    return MeshExpander(state, counts, edges, points).run();
}

std::optional<std::size_t> expand_meshes(std::span<std::uint8_t> room, std::size_t size, std::size_t bank) {
    auto& data = at<format::Chunk>(&room[bank - sizeof(format::Chunk)]);
    const std::size_t first = bank + data.data;
    const std::size_t records = first + sizeof(format::Chunk) + sizeof(format::U32);
    if (records > size || room.size() % 4 != 0 || data.size != data.data)
        return std::nullopt;
    const auto chunk = at<format::Chunk>(&room[first]);
    const std::uint32_t bank_size = at<format::U32>(&room[records - sizeof(format::U32)]);
    if (chunk.key != format::key_meshes || chunk.data < sizeof(format::U32))
        return std::nullopt;
    const std::span source = room.subspan(records, chunk.data - sizeof(format::U32));
    std::copy_backward(source.begin(), source.end(), room.end());
    Expansion state{room, first, first, room.size() - source.size()};
    for (;;) {
        if (state.read + sizeof(format::Packed) > room.size())
            return std::nullopt;
        if (at<format::Packed>(&room[state.read]).points == 0)
            break;
        if (!expand_mesh(state))
            return std::nullopt;
    }

    auto& top = at<format::Chunk>(room.data());
    auto& header = at<format::Header>(&room[sizeof(format::Chunk)]);
    const std::size_t bank_end = bank + bank_size;
    const std::size_t end = bank_end + (header.chip != 0 ? sizeof(format::Chunk) : 0);
    if (bank_size % 4 != 0 || bank_end < state.written || bank_end - state.written >= 8 || end > room.size())
        return std::nullopt;
    std::ranges::fill(room.subspan(state.written, bank_end - state.written), 0);
    if (header.chip != 0)
        at<format::Chunk>(&room[bank_end]) = {format::key_chip, header.chip, header.chip, 0};
    data.size = data.data = bank_size;
    top.size = static_cast<std::uint32_t>(end + header.chip - sizeof(format::Chunk));
    top.childs = top.childs - 1;
    header.flags = static_cast<std::uint16_t>(header.flags & ~format::header_compact);
    header.room = static_cast<std::uint32_t>(end);
    return end;
}

} // namespace wild

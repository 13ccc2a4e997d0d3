// Decodes a sector's arrays into a Mesh. The arrays may come from a damaged file, so every size and index is checked.
#include "base/text.hpp"
#include "geometry/arrays.hpp"

#include <wild/format/order.hpp>
#include <wild/problem.hpp>

#include <fmt/core.h>

namespace wild {
namespace {

/// Reads the mesh of one sector.
class ArrayReader {
public:
    ArrayReader(const Graph& graph, ObjectIndex sector, bool reads_details)
        : graph_(graph), sector_(sector), reads_details_(reads_details) {}

    Mesh read() {
        // Each step checks its indices against what the steps before it have read.
        read_points();
        read_edges();
        read_faces();
        read_draw_order();
        return std::move(mesh_);
    }

private:
    void require(bool is_valid) const {
        if (!is_valid)
            throw Problem(fmt::format("the geometry of {} is damaged", quote(graph_.path(sector_))));
    }

    /// Checks that a stored offset, which is a premultiplied index, refers to one of `count` entries.
    void check_offset(std::uint32_t offset, std::size_t count) const {
        require(offset % format::index_scale == 0 && offset / format::index_scale < count);
    }

    std::uint32_t to_index(std::uint32_t offset, std::size_t count) const {
        check_offset(offset, count);
        return offset / format::index_scale;
    }

    /// The entries of an attribute of the sector's child of type `owner`. There are none if either is missing.
    template <class Entry>
    std::span<const Entry> array(TypeId owner, Tag tag) const {
        // The levels of detail share the full mesh's colours, and have none of its optional arrays.
        if (reads_details_ && tag != tag::Colors) {
            const auto* const tags = std::ranges::find(detail_tags, tag, &DetailTag::full);
            if (tags == detail_tags.end())
                return {};
            owner = type::Shell;
            tag = tags->detail;
        }
        const auto child = graph_.child_of_type(sector_, owner);
        if (!child)
            return {};
        const ByteSpan bytes = graph_.attribute(*child, tag).value_or(ByteSpan());
        require(bytes.size() % sizeof(Entry) == 0);
        return records<Entry>(bytes);
    }

    /// The `count` entries of an array that a file leaves out when they are all zero.
    template <class Entry>
    std::vector<Entry> optional_array(TypeId owner, Tag tag, std::size_t count) const {
        const auto entries = array<Entry>(owner, tag);
        if (entries.empty())
            return std::vector<Entry>(count);
        require(entries.size() == count);
        return std::vector<Entry>(entries.begin(), entries.end());
    }

    void read_points() {
        const auto positions = array<format::Point>(type::Nebula, tag::Points);
        const auto colors = optional_array<format::U32>(type::Nebula, tag::PointColors, positions.size());
        const auto flags = optional_array<std::uint8_t>(type::Nebula, tag::PointFlags, positions.size());
        mesh_.points.reserve(positions.size());
        for (std::size_t i = 0; i < positions.size(); ++i) {
            const format::Point& stored = positions[i];
            const glm::ivec3 position(std::int16_t{stored.x}, std::int16_t{stored.y}, std::int16_t{stored.z});
            mesh_.points.push_back({.position = position, .color = colors[i], .flags = flags[i]});
        }
    }

    void read_edges() {
        const auto edges = array<format::Edge>(type::Wire, tag::Edges);
        const auto flags = optional_array<std::uint8_t>(type::Wire, tag::EdgeFlags, edges.size());
        mesh_.edges.reserve(edges.size());
        for (std::size_t i = 0; i < edges.size(); ++i) {
            mesh_.edges.push_back({.a = to_index(edges[i].a, mesh_.points.size()),
                                   .b = to_index(edges[i].b, mesh_.points.size()),
                                   .flags = flags[i]});
        }
    }

    void read_faces() {
        constexpr Rgb rgb_mask = 0xffffff; // The top byte of a stored colour is the number of its ramp of shades.
        const auto faces = array<format::Face>(type::Shell, tag::Faces);
        const auto corners = array<format::Corner>(type::Shell, tag::Corners);
        const auto colors = array<format::U32>(type::Shell, tag::Colors);
        const auto texels = optional_array<format::U16>(type::Shell, tag::Texels, 2 * corners.size());
        const auto textures = optional_array<std::uint8_t>(type::Shell, tag::FaceTextures, faces.size());
        const auto optional_backs = optional_array<std::uint8_t>(type::Shell, tag::OptionalBacks, faces.size());
        mesh_.faces.reserve(faces.size());
        for (std::size_t i = 0; i < faces.size(); ++i) {
            const format::Face& stored = faces[i];
            const Rgb color = colors[to_index(stored.color, colors.size())] & rgb_mask;
            Face& face = mesh_.faces.emplace_back();
            face.appearance = {.color = color,
                               .flags = stored.flags,
                               .texture = textures[i],
                               .is_back_optional = optional_backs[i] != 0};

            const std::size_t first = to_index(stored.corners, corners.size());
            const std::size_t end = first + stored.count;
            require(stored.count >= 3 && end <= corners.size());
            for (std::size_t corner = first; corner < end; ++corner) {
                const glm::u16vec2 texel(std::uint16_t{texels[2 * corner]}, std::uint16_t{texels[2 * corner + 1]});
                const std::uint32_t point = to_index(corners[corner].point, mesh_.points.size());
                check_offset(corners[corner].edge, mesh_.edges.size());
                face.corners.push_back({.point = point, .texel = texel});
            }
        }
    }

    void read_draw_order() {
        const std::uint8_t flags = graph_.attribute_as<std::uint8_t>(sector_, tag::Flags).value_or(0);
        mesh_.order_flags = flags & (format::sector_ordered | format::sector_convex);

        const auto branches = array<format::Branch>(type::Shell, tag::Branches);
        require(branches_fit(branches, mesh_.faces.size()));
        mesh_.branches = from_records(branches);
    }

    const Graph& graph_;
    ObjectIndex sector_;
    bool reads_details_;
    Mesh mesh_;
};

} // namespace

Mesh read_mesh(const Graph& graph, ObjectIndex sector) {
    return ArrayReader(graph, sector, /*reads_details=*/false).read();
}

Mesh read_detail_mesh(const Graph& graph, ObjectIndex sector) {
    return ArrayReader(graph, sector, /*reads_details=*/true).read();
}

std::vector<Branch> from_records(std::span<const format::Branch> branches) {
    std::vector<Branch> decoded;
    decoded.reserve(branches.size());
    for (const format::Branch& stored : branches) {
        decoded.push_back({.first = stored.first,
                           .back = stored.back,
                           .front = stored.front,
                           .plane = stored.plane,
                           .position = stored.position});
    }
    return decoded;
}

} // namespace wild

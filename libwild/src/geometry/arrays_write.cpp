// Encodes a Mesh as the arrays of a file. Colours and edges are shared between faces, and are numbered in the order in
// which the faces first use them. An optional array is left out if all its entries are zero.
#include "geometry/arrays.hpp"
#include "geometry/edge_table.hpp"
#include "geometry/ring.hpp"

#include <wild/format/plane.hpp>
#include <wild/problem.hpp>

#include <fmt/core.h>

#include <map>

namespace wild {
namespace {

void check_limit(std::size_t count, std::size_t limit, std::string_view what) {
    if (count > limit)
        throw Problem(fmt::format("the mesh has {} {}, over the limit of {}", count, what, limit),
                      "let it be baked, which splits it, or split it into several sectors");
}

format::Point to_point_record(std::int32_t x, std::int32_t y, std::int32_t z) {
    return {.x = static_cast<std::int16_t>(x), .y = static_cast<std::int16_t>(y), .z = static_cast<std::int16_t>(z)};
}

/// A face's plane in fixed point, exactly as the runtime would derive it from the points.
Plane runtime_plane(const Mesh& mesh, const Face& face) {
    const auto chosen_corners = plane_corners(face.corners.size());
    std::array<Triple, 4> positions{};
    for (std::size_t i = 0; i < positions.size(); ++i) {
        const Corner& corner = face.corners[chosen_corners[i]];
        const glm::ivec3& position = mesh.points[corner.point].position;
        positions[i] = {position.x, position.y, position.z};
    }
    return derive_plane(positions);
}

/// Builds the arrays of one mesh.
class ArrayWriter {
public:
    explicit ArrayWriter(const Mesh& mesh) : mesh_(mesh), edge_table_(mesh.points.size()) {}

    /// The colours keep these numbers, and are not written.
    void use_colors(std::span<const format::U32> colors) {
        for (std::size_t i = 0; i < colors.size(); ++i)
            color_indices_.try_emplace(colors[i], i);
    }

    std::vector<MeshArray> write() {
        check_limit(mesh_.points.size(), most_points, "points");
        check_limit(mesh_.faces.size(), most_faces, "faces");
        write_points();
        write_faces();
        write_edges();
        return std::move(arrays_);
    }

private:
    template <class Entry>
    void add_array(TypeId owner, Tag tag, const std::vector<Entry>& entries) {
        if (entries.empty())
            return;
        const ByteSpan bytes = bytes_of(entries);
        arrays_.push_back({.owner = owner, .tag = tag, .bytes = Bytes(bytes.begin(), bytes.end())});
    }

    template <class Entry>
    void add_optional_array(TypeId owner, Tag tag, const std::vector<Entry>& entries) {
        if (std::ranges::any_of(entries, [](const Entry& entry) { return entry != 0; }))
            add_array(owner, tag, entries);
    }

    void write_points() {
        const std::size_t count = mesh_.points.size();
        if (count == 0)
            return;
        std::vector<format::Point> positions(count);
        std::vector<format::U32> colors(count);
        std::vector<std::uint8_t> flags(count);
        for (std::size_t i = 0; i < count; ++i) {
            const Point& point = mesh_.points[i];
            positions[i] = to_point_record(point.position.x, point.position.y, point.position.z);
            colors[i] = point.color;
            flags[i] = point.flags;
        }
        add_array(type::Sector, tag::Bounds, std::vector<format::Sphere>{bounds_of(mesh_)});
        add_array(type::Nebula, tag::Points, positions);
        add_optional_array(type::Nebula, tag::PointColors, colors);
        add_optional_array(type::Nebula, tag::PointFlags, flags);
    }

    void write_faces() {
        constexpr std::size_t ample_corners_per_face = 4;
        corners_.reserve(ample_corners_per_face * mesh_.faces.size());
        texels_.reserve(2 * corners_.capacity());

        std::vector<format::Face> faces(mesh_.faces.size());
        std::vector<std::uint8_t> textures(mesh_.faces.size());
        std::vector<std::uint8_t> optional_backs(mesh_.faces.size());
        for (std::size_t i = 0; i < mesh_.faces.size(); ++i) {
            faces[i] = encode_face(mesh_.faces[i]);
            textures[i] = mesh_.faces[i].appearance.texture;
            optional_backs[i] = mesh_.faces[i].appearance.is_back_optional ? 1 : 0;
        }
        check_limit(corners_.size(), most_corners, "corners");
        add_array(type::Shell, tag::Faces, faces);
        add_array(type::Shell, tag::Corners, corners_);
        add_array(type::Shell, tag::Colors, colors_);
        add_array(type::Shell, tag::Branches, to_records(mesh_.branches));
        add_optional_array(type::Shell, tag::Texels, texels_);
        add_optional_array(type::Shell, tag::FaceTextures, textures);
        add_optional_array(type::Shell, tag::OptionalBacks, optional_backs);
    }

    /// Returns a face's record, and adds the corners, edges and colour to which that record refers.
    format::Face encode_face(const Face& face) {
        check_limit(face.corners.size(), most_face_corners, "corners on one face");
        const std::size_t first_corner = corners_.size();
        add_corners(face.corners);
        const std::size_t color = add_color(face.appearance.color);
        const Plane plane = runtime_plane(mesh_, face);
        return {.normal = to_point_record(plane.normal[0], plane.normal[1], plane.normal[2]),
                .distance = plane.distance,
                .corners = format::scaled_index(first_corner),
                .count = static_cast<std::uint8_t>(face.corners.size()),
                .flags = face.appearance.flags,
                .color = format::scaled_index(color)};
    }

    void add_corners(const Corners& corners) {
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Corner& corner = corners[i];
            const Corner& next = corners[next_in_ring(i, corners.size())];
            const std::size_t edge = edge_table_.add(corner.point, next.point);
            corners_.push_back({.point = format::scaled_index(corner.point), .edge = format::scaled_index(edge)});
            texels_.emplace_back(corner.texel.x);
            texels_.emplace_back(corner.texel.y);
        }
    }

    /// Adds a colour unless an earlier face has it, and returns its index.
    std::size_t add_color(Rgb color) {
        const auto [entry, is_new] = color_indices_.try_emplace(color, colors_.size());
        if (is_new)
            colors_.emplace_back(color);
        return entry->second;
    }

    /// The faces have added their sides by this time, so the edges that belong to no face come last.
    void write_edges() {
        for (const Edge& edge : mesh_.edges) {
            const std::size_t number = edge_table_.add(edge.a, edge.b);
            edge_table_.add_flags(number, edge.flags);
        }
        const std::vector<Edge>& edges = edge_table_.edges();
        check_limit(edges.size(), most_edges, "edges");
        std::vector<format::Edge> ends(edges.size());
        std::vector<std::uint8_t> flags(edges.size());
        for (std::size_t i = 0; i < edges.size(); ++i) {
            ends[i] = {.a = format::scaled_index(edges[i].a), .b = format::scaled_index(edges[i].b)};
            flags[i] = edges[i].flags;
        }
        add_array(type::Wire, tag::Edges, ends);
        add_optional_array(type::Wire, tag::EdgeFlags, flags);
    }

    const Mesh& mesh_;
    EdgeTable edge_table_;
    std::vector<format::Corner> corners_;
    std::vector<format::U16> texels_; ///< An X and a Y for each corner.
    std::vector<format::U32> colors_;
    std::map<Rgb, std::size_t> color_indices_; ///< Where each colour is in `colors_`.
    std::vector<MeshArray> arrays_;
};

} // namespace

std::vector<MeshArray> to_arrays(const Mesh& mesh) {
    return ArrayWriter(mesh).write();
}

std::vector<MeshArray> to_detail_arrays(const Mesh& mesh, std::span<const format::U32> colors) {
    ArrayWriter writer(mesh);
    writer.use_colors(colors);
    std::vector<MeshArray> all = writer.write();
    std::vector<MeshArray> arrays;
    arrays.reserve(detail_tags.size());
    for (const auto& [detail, full] : detail_tags)
        arrays.push_back({type::Shell, detail, std::move(std::ranges::find(all, full, &MeshArray::tag)->bytes)});
    return arrays;
}

std::vector<format::Branch> to_records(std::span<const Branch> branches) {
    std::vector<format::Branch> encoded;
    encoded.reserve(branches.size());
    for (const Branch& branch : branches) {
        encoded.push_back({.first = static_cast<std::uint16_t>(branch.first),
                           .back = static_cast<std::uint16_t>(branch.back),
                           .front = static_cast<std::uint16_t>(branch.front),
                           .plane = static_cast<std::uint16_t>(branch.plane),
                           .position = branch.position});
    }
    return encoded;
}

} // namespace wild

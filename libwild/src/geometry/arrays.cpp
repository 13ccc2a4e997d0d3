#include "geometry/arrays.hpp"

#include "base/text.hpp"
#include "geometry/frame.hpp"
#include "geometry/polygon.hpp"

#include <wild/format/order.hpp>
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

format::U16 scaled(std::size_t index) {
    return static_cast<std::uint16_t>(index * format::index_scale);
}

format::Point to_point(std::int32_t x, std::int32_t y, std::int32_t z) {
    return {static_cast<std::int16_t>(x), static_cast<std::int16_t>(y), static_cast<std::int16_t>(z)};
}

void reserve(std::size_t count, auto&... lists) {
    (lists.reserve(count), ...);
}

class ArrayWriter {
public:
    explicit ArrayWriter(const Mesh& mesh) : mesh_(mesh), edges_(mesh.points.size()) {}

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
    void add(TypeId owner, Tag tag, const std::vector<Entry>& entries) {
        const ByteSpan bytes = bytes_of(entries);
        if (!bytes.empty())
            arrays_.push_back({owner, tag, Bytes(bytes.begin(), bytes.end())});
    }

    template <class Entry>
    void add_unless_zero(TypeId owner, Tag tag, const std::vector<Entry>& entries) {
        if (std::ranges::any_of(entries, [](const Entry& entry) { return entry != 0; }))
            add(owner, tag, entries);
    }

    void write_points() {
        std::vector<format::Point> positions;
        std::vector<format::U32> colors;
        std::vector<std::uint8_t> flags;
        reserve(mesh_.points.size(), positions, colors, flags);
        for (const Point& point : mesh_.points) {
            positions.push_back(to_point(point.position.x, point.position.y, point.position.z));
            colors.emplace_back(point.color);
            flags.push_back(point.flags);
        }
        if (positions.empty())
            return;
        add<format::Sphere>(type::Sector, tag::Bounds, {bounds_of(mesh_)});
        add(type::Nebula, tag::Points, positions);
        add_unless_zero(type::Nebula, tag::PointColors, colors);
        add_unless_zero(type::Nebula, tag::PointFlags, flags);
    }

    void write_faces() {
        std::vector<format::Face> faces;
        std::vector<format::Corner> corners;
        std::vector<format::U16> texels;
        std::vector<format::U32> colors;
        std::vector<std::uint8_t> textures;
        std::map<Rgb, std::size_t> color_numbers;
        reserve(mesh_.faces.size(), faces, textures);
        reserve(8 * mesh_.faces.size(), corners, texels);
        for (const Face& face : mesh_.faces) {
            const std::size_t count = face.corners.size();
            check_limit(count, most_face_corners, "corners on one face");
            const auto [color, is_new] = color_numbers.try_emplace(face.look.color, colors.size());
            if (is_new)
                colors.emplace_back(face.look.color);
            const Plane plane = plane_of(mesh_, face);
            faces.push_back({to_point(plane.normal[0], plane.normal[1], plane.normal[2]), plane.distance,
                             scaled(corners.size()), static_cast<std::uint8_t>(count), face.look.flags,
                             scaled(color->second)});
            textures.push_back(face.look.texture);
            for (std::size_t i = 0; i < count; ++i) {
                const Corner& corner = face.corners[i];
                corners.push_back({scaled(corner.point),
                                   scaled(edges_.number(corner.point, face.corners[i + 1 < count ? i + 1 : 0].point))});
                texels.emplace_back(corner.texel.x);
                texels.emplace_back(corner.texel.y);
            }
        }
        check_limit(corners.size(), most_corners, "corners");
        add(type::Shell, tag::Faces, faces);
        add(type::Shell, tag::Corners, corners);
        add(type::Shell, tag::Colors, colors);
        add(type::Shell, tag::Branches, to_records(mesh_.branches));
        add_unless_zero(type::Shell, tag::Texels, texels);
        add_unless_zero(type::Shell, tag::FaceTextures, textures);
    }

    void write_edges() {
        for (const Edge& named : mesh_.edges) {
            const std::size_t number = edges_.number(named.a, named.b);
            edges_.edges()[number].flags |= named.flags;
        }
        check_limit(edges_.edges().size(), most_corners, "edges");
        std::vector<format::Edge> edges;
        std::vector<std::uint8_t> flags;
        reserve(edges_.edges().size(), edges, flags);
        for (const Edge& edge : edges_.edges()) {
            edges.push_back({scaled(edge.a), scaled(edge.b)});
            flags.push_back(edge.flags);
        }
        add(type::Wire, tag::Edges, edges);
        add_unless_zero(type::Wire, tag::EdgeFlags, flags);
    }

    const Mesh& mesh_;
    EdgeTable edges_;
    std::vector<MeshArray> arrays_;
};

class ArrayReader {
public:
    ArrayReader(const Graph& graph, ObjectIndex sector) : graph_(graph), sector_(sector) {}

    Mesh read() {
        const auto positions = array<format::Point>(type::Nebula, tag::Points);
        const auto colors = parallel<format::U32>(type::Nebula, tag::PointColors, positions.size());
        const auto flags = parallel<std::uint8_t>(type::Nebula, tag::PointFlags, positions.size());
        mesh_.points.reserve(positions.size());
        for (std::size_t i = 0; i < positions.size(); ++i) {
            const format::Point& p = positions[i];
            mesh_.points.push_back({{std::int16_t{p.x}, std::int16_t{p.y}, std::int16_t{p.z}}, colors[i], flags[i]});
        }
        const auto edges = array<format::Edge>(type::Wire, tag::Edges);
        const auto edge_flags = parallel<std::uint8_t>(type::Wire, tag::EdgeFlags, edges.size());
        mesh_.edges.reserve(edges.size());
        for (std::size_t i = 0; i < edges.size(); ++i)
            mesh_.edges.push_back(
                {index(edges[i].a, positions.size()), index(edges[i].b, positions.size()), edge_flags[i]});
        read_faces();
        mesh_.order = graph_.attribute_as<std::uint8_t>(sector_, tag::Flags).value_or(0) &
                      (format::sector_ordered | format::sector_convex);
        const auto branches = array<format::Branch>(type::Shell, tag::Branches);
        require(branches_fit(branches, mesh_.faces.size()));
        for (const format::Branch& branch : branches)
            mesh_.branches.push_back({branch.first, branch.back, branch.front, branch.plane, branch.position});
        return std::move(mesh_);
    }

private:
    void require(bool sound) const {
        if (!sound)
            throw Problem(fmt::format("the geometry of {} is damaged", quote(graph_.path(sector_))));
    }

    std::uint32_t index(std::uint32_t offset, std::size_t count) const {
        require(offset % format::index_scale == 0 && offset / format::index_scale < count);
        return offset / format::index_scale;
    }

    template <class Entry>
    std::span<const Entry> array(TypeId owner, Tag tag) const {
        const auto object = graph_.child_of_type(sector_, owner);
        const ByteSpan bytes = object ? graph_.attribute(*object, tag).value_or(ByteSpan()) : ByteSpan();
        require(bytes.size() % sizeof(Entry) == 0);
        return records<Entry>(bytes);
    }

    /// An array that is left out when it is all zeros.
    template <class Entry>
    std::vector<Entry> parallel(TypeId owner, Tag tag, std::size_t count) const {
        const auto entries = array<Entry>(owner, tag);
        require(entries.empty() || entries.size() == count);
        return entries.empty() ? std::vector<Entry>(count) : std::vector<Entry>(entries.begin(), entries.end());
    }

    void read_faces() {
        const auto faces = array<format::Face>(type::Shell, tag::Faces);
        const auto corners = array<format::Corner>(type::Shell, tag::Corners);
        const auto colors = array<format::U32>(type::Shell, tag::Colors);
        const auto texels = parallel<format::U16>(type::Shell, tag::Texels, 2 * corners.size());
        const auto textures = parallel<std::uint8_t>(type::Shell, tag::FaceTextures, faces.size());
        mesh_.faces.reserve(faces.size());
        for (std::size_t i = 0; i < faces.size(); ++i) {
            const std::size_t first = index(faces[i].corners, corners.size());
            require(faces[i].count >= 3 && first + faces[i].count <= corners.size());
            Face& face = mesh_.faces.emplace_back();
            face.look = {colors[index(faces[i].color, colors.size())] & 0xffffffU, faces[i].flags, textures[i]};
            for (std::size_t c = first; c < first + faces[i].count; ++c) {
                index(corners[c].edge, mesh_.edges.size());
                face.corners.push_back({index(corners[c].point, mesh_.points.size()),
                                        {std::uint16_t{texels[2 * c]}, std::uint16_t{texels[2 * c + 1]}}});
            }
        }
    }

    const Graph& graph_;
    ObjectIndex sector_;
    Mesh mesh_;
};

} // namespace

format::Sphere widened(const format::Sphere& sphere, const Mesh& mesh) {
    double radius = sphere.radius;
    for (const Point& point : mesh.points)
        radius = std::max(radius, glm::distance(from_vector(sphere.centre), glm::dvec3(point.position)));
    if (radius > 1 << 20)
        throw Problem(fmt::format("its bounds reach {:.0f} units, over the limit of {}", radius, 1 << 20),
                      "leave them out");
    return {sphere.centre, static_cast<std::int32_t>(std::ceil(radius))};
}

format::Sphere bounds_of(const Mesh& mesh) {
    glm::ivec3 low(INT16_MAX);
    glm::ivec3 high(INT16_MIN);
    for (const Point& point : mesh.points) {
        low = glm::min(low, point.position);
        high = glm::max(high, point.position);
    }
    return widened({to_vector((low + high) / 2), 0}, mesh);
}

bool is_plain(const Graph& graph, ObjectIndex sector) {
    const std::vector<ObjectIndex>& children = graph[sector].children;
    return children.size() == 3 && graph[children[2]].type == type::Shell &&
           !graph.attribute(children[2], tag::Faces).value_or(ByteSpan()).empty();
}

std::vector<Edge> named_edges(const Mesh& mesh) {
    std::vector<Edge> edges = mesh.edges;
    if (edges.empty())
        return edges;
    EdgeTable sides(mesh.points.size());
    for (const Face& face : mesh.faces)
        for (std::size_t i = 0; i < face.corners.size(); ++i)
            sides.number(face.corners[i].point, face.corners[(i + 1) % face.corners.size()].point);
    std::erase_if(edges, [&](const Edge& edge) { return edge.flags == 0 && sides.find(edge.a, edge.b); });
    return edges;
}

bool fits_one_sector(const Mesh& mesh) {
    std::size_t corners = 0;
    for (const Face& face : mesh.faces)
        corners += face.corners.size();
    return mesh.points.size() <= most_points && mesh.faces.size() <= most_faces &&
           corners + mesh.edges.size() <= most_corners;
}

std::vector<format::Branch> to_records(std::span<const Branch> branches) {
    const auto word = [](std::size_t number) { return static_cast<std::uint16_t>(number); };
    std::vector<format::Branch> result;
    for (const Branch& branch : branches)
        result.push_back(
            {word(branch.first), word(branch.back), word(branch.front), word(branch.plane), branch.position});
    return result;
}

std::vector<MeshArray> to_arrays(const Mesh& mesh) {
    return ArrayWriter(mesh).write();
}

Mesh read_mesh(const Graph& graph, ObjectIndex sector) {
    return ArrayReader(graph, sector).read();
}

} // namespace wild

// Turns a sector's arrays back into the Nebula, Wire and Shell elements of a source, with their points, edges and
// faces.
#include "analyse/dump/source/decompile.hpp"
#include "analyse/dump/values.hpp"
#include "analyse/queries.hpp"
#include "geometry/arrays.hpp"
#include "geometry/frame.hpp"
#include "graph/source_names.hpp"

namespace wild {
namespace {

/// Writes the sector's bounding sphere, unless the compiler would derive the same one from the points.
void decompile_bounds(SourceElement& element, const Graph& graph, ObjectIndex sector, const Mesh& mesh) {
    const auto bounds = graph.attribute_as<format::Sphere>(sector, tag::Bounds);
    if (!bounds)
        return;
    const bool is_derived = !mesh.points.empty() && std::ranges::equal(bytes_of(*bounds), bytes_of(bounds_of(mesh)));
    if (is_derived)
        return;
    const std::int32_t radius = bounds->radius;
    element.set("bounds", fmt::format("{} {}", show_xyz(from_vector(bounds->centre)), radius));
}

bool are_most_faces_two_sided(const Mesh& mesh) {
    const auto count =
        std::ranges::count_if(mesh.faces, [](const Face& face) { return face.appearance.is_two_sided(); });
    return 2 * count > std::ssize(mesh.faces);
}

/// Returns whether the sector is in an arena that has a draw order between several static sectors.
bool is_ordered_among_others(const Graph& graph, ObjectIndex sector) {
    const auto arena = graph[sector].parent;
    return arena && attribute_or_empty(graph, *arena, tag::Statics).size() > sizeof(format::Static);
}

void set_flags_unless_zero(SourceElement& element, std::uint32_t flags) {
    if (flags != 0)
        element.set("flags", std::to_string(flags));
}

void decompile_points(SourceElement& sector_element, const Mesh& mesh) {
    SourceElement& nebula = sector_element.add_child("Nebula");
    for (const Point& point : mesh.points) {
        SourceElement& element = nebula.add_child("Point");
        element.set("position", show_xyz(point.position));
        if (point.color != 0)
            element.set("color", show_color(point.color));
        set_flags_unless_zero(element, point.flags);
    }
}

/// Writes only the edges that the faces do not imply.
void decompile_edges(SourceElement& sector_element, const Mesh& mesh) {
    const std::vector<Edge> edges = explicit_edges(mesh);
    if (edges.empty())
        return;
    SourceElement& wire = sector_element.add_child("Wire");
    for (const Edge& edge : edges) {
        SourceElement& element = wire.add_child("Edge");
        element.set("points", fmt::format("{} {}", edge.a, edge.b));
        set_flags_unless_zero(element, edge.flags);
    }
}

void decompile_face_points(SourceElement& element, const Face& face) {
    std::vector<std::uint32_t> points;
    for (const Corner& corner : face.corners)
        points.push_back(corner.point);
    element.set("points", fmt::format("{}", fmt::join(points, " ")));
}

/// Writes the texture coordinates of a face's corners, unless they are all 0.
void decompile_face_texels(SourceElement& element, const Face& face) {
    std::vector<std::uint16_t> coordinates;
    for (const Corner& corner : face.corners) {
        coordinates.push_back(corner.texel.x);
        coordinates.push_back(corner.texel.y);
    }
    const bool are_all_zero = std::ranges::count(coordinates, 0) == std::ssize(coordinates);
    if (!are_all_zero)
        element.set("texels", fmt::format("{}", fmt::join(coordinates, " ")));
}

/// Writes the faces. Each inherits its colour from the shell and its sidedness from the sector, unless it differs.
void decompile_faces(SourceElement& sector_element, const Graph& graph, ObjectIndex sector, const Mesh& mesh,
                     bool is_sector_two_sided) {
    if (mesh.faces.empty())
        return;
    const std::vector<ObjectIndex> textures = shell_textures(graph, sector);
    const Rgb shell_color = mesh.faces.front().appearance.color;
    SourceElement& shell = sector_element.add_child("Shell");
    shell.set("color", show_color(shell_color));

    for (const Face& face : mesh.faces) {
        SourceElement& element = shell.add_child("Face");
        decompile_face_points(element, face);
        if (face.appearance.color != shell_color)
            element.set("color", show_color(face.appearance.color));
        if (face.appearance.is_two_sided() != is_sector_two_sided)
            element.set_bool("two-sided", face.appearance.is_two_sided());
        set_flags_unless_zero(element, face.appearance.flags & ~format::face_two_sided);
        const std::size_t texture_number = face.appearance.texture;
        if (texture_number != 0 && texture_number <= textures.size())
            element.set("texture", source_path(graph, textures[texture_number - 1]));
        decompile_face_texels(element, face);
    }
}

} // namespace

void decompile_mesh(SourceElement& element, const Graph& graph, ObjectIndex sector) {
    const Mesh mesh = read_mesh(graph, sector);
    decompile_bounds(element, graph, sector, mesh);
    if (mesh.points.empty())
        return;

    const bool is_two_sided = are_most_faces_two_sided(mesh);
    element.set_bool("two-sided", is_two_sided);
    if (mesh.order_flags == 0)
        element.set("bake", "false");
    // The faces have already been cut as the order between sectors needs, and must not be cut again.
    if (is_ordered_among_others(graph, sector))
        element.set("whole", "true");

    decompile_points(element, mesh);
    decompile_edges(element, mesh);
    decompile_faces(element, graph, sector, mesh, is_two_sided);
}

} // namespace wild

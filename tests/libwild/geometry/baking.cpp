// Makes meshes for the tests of baking, and writes them as XML.
#include "libwild/geometry/baking.hpp"

#include "cube.hpp"

namespace wild::test {
namespace {

/// Returns a vector whose coordinates are each from -1 to 1.
Vec random_vector(Random& random) {
    return Vec{random.real(), random.real(), random.real()};
}

/// Returns a position in a cube of this size around the origin.
Vec random_position(Random& random, double size) {
    return random_vector(random) * size / 2.0;
}

/// Returns the frame for a numbered item of a jumble. Every third item stays parallel to the axes.
Frame random_frame(Random& random, std::size_t number, double size) {
    const double most_degrees = number % 3 == 0 ? 0 : 180;
    const Vec origin = random_position(random, size);
    const Vec degrees = random_vector(random) * most_degrees;
    return {.origin = origin, .axes = rotation_from_degrees(degrees)};
}

/// Returns the index of the point at a position, adding the point if the mesh lacks it.
std::uint32_t find_or_add_point(Mesh& mesh, const Vec& position) {
    const Point point{.position = glm::round(position)};
    const auto found = std::ranges::find(mesh.points, point);
    const auto index = static_cast<std::uint32_t>(found - mesh.points.begin());
    if (found == mesh.points.end())
        mesh.points.push_back(point);
    return index;
}

std::string face_xml(const Face& face) {
    std::string points;
    for (const Corner& corner : face.corners)
        points += fmt::format("{} ", corner.point);
    return fmt::format("<face color='#{:06x}' two-sided='{}' points='{}'/>", face.appearance.color,
                       face.appearance.is_two_sided(), points);
}

} // namespace

void add_face(Mesh& mesh, const std::vector<Vec>& corners, Appearance look) {
    Face face{.corners = {}, .appearance = look};
    for (const Vec& position : corners) {
        const std::uint32_t point = find_or_add_point(mesh, position);
        face.corners.push_back({.point = point});
    }
    mesh.faces.push_back(face);
}

void add_box(Mesh& mesh, const Frame& frame, const Vec& size) {
    for (const std::array<int, 4>& side : unit_cube_sides) {
        std::vector<Vec> corners;
        for (const int number : side) {
            const Vec local = (unit_cube_corner(number) - 0.5) * size;
            corners.push_back(frame(local));
        }
        add_face(mesh, corners);
    }
}

Mesh jumble_of_boxes(Random& random, std::size_t count, double size) {
    Mesh mesh;
    for (std::size_t number = 0; number < count; ++number) {
        const Frame frame = random_frame(random, number, size);
        const Vec box_size = (random_vector(random) + 1.2) * size / 4.0;
        add_box(mesh, frame, box_size);
    }
    return mesh;
}

Mesh jumble_of_triangles(Random& random, std::size_t count, double size) {
    Mesh mesh;
    for (std::size_t number = 0; number < count; ++number) {
        const Frame frame = random_frame(random, number, size);
        std::vector<Vec> corners(3);
        for (Vec& corner : corners)
            corner = frame(random_position(random, size));
        Appearance look;
        look.set_two_sided(number % 2 == 1);
        add_face(mesh, corners, look);
    }
    return mesh;
}

double area_of(const Mesh& mesh) {
    double area = 0;
    for (const Face& face : mesh.faces)
        area += glm::length(area_vector(polygon_of(face.corners, mesh)));
    return area;
}

std::string sector_xml(const Mesh& mesh, std::string_view fields) {
    std::string points;
    for (const Point& point : mesh.points)
        points += fmt::format("<point position='{} {} {}'/>", point.position.x, point.position.y, point.position.z);
    std::string faces;
    for (const Face& face : mesh.faces)
        faces += face_xml(face);
    return fmt::format("<sector {}><nebula>{}</nebula><shell>{}</shell></sector>", fields, points, faces);
}

Mesh Baking::baked(const Mesh& mesh, std::string_view fields) const {
    const std::string named_fields = fmt::format("name='s' {}", fields);
    const Graph scene = scratch.graph(sector_xml(mesh, named_fields));
    return mesh_at(scene, "Arena.s");
}

} // namespace wild::test

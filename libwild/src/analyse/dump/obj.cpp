// Writes a scene's geometry as a Wavefront OBJ file, with an object for each sector that is placed in the world.
#include "base/text.hpp"
#include "geometry/arrays.hpp"
#include "geometry/frame.hpp"

#include <wild/dump.hpp>

#include <fmt/format.h>
#include <glm/matrix.hpp>

namespace wild {
namespace {

/// Coordinates are rounded to a thousandth of a unit.
constexpr double obj_steps_per_unit = 1000.0;

/// Two points of a mesh. It compares equal whichever of them is given first.
struct PointPair {
    PointPair(std::uint32_t a, std::uint32_t b) : low(std::min(a, b)), high(std::max(a, b)) {}

    auto operator<=>(const PointPair&) const = default;

    std::uint32_t low;
    std::uint32_t high;
};

void append_obj_name(std::string& out, std::string_view path) {
    std::string name = printable(path);
    // In OBJ, a backslash at the end of a line would join the next line to it.
    std::ranges::replace(name, '\\', '_');
    out += fmt::format("o {}\n", name);
}

void append_obj_vertices(std::string& out, const Mesh& mesh, const Frame& frame) {
    for (const Point& point : mesh.points) {
        const glm::dvec3 rounded = glm::round(frame(point.position) * obj_steps_per_unit) / obj_steps_per_unit;
        // Adding zero turns -0 into 0.
        const glm::dvec3 position = rounded + 0.0;
        fmt::format_to(std::back_inserter(out), "v {} {} {}\n", position.x, position.y, position.z);
    }
}

/// `first_vertex` is the number that the mesh's first point has in the file.
void append_obj_faces(std::string& out, const Mesh& mesh, const Frame& frame, std::size_t first_vertex) {
    // Mirroring reverses a face's winding, so its corners are written backwards to keep the same side in front.
    const bool is_mirrored = glm::determinant(frame.axes) < 0;
    for (const Face& face : mesh.faces) {
        const std::size_t count = face.corners.size();
        out += 'f';
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t corner = is_mirrored ? count - 1 - i : i;
            fmt::format_to(std::back_inserter(out), " {}", first_vertex + face.corners[corner].point);
        }
        out += '\n';
    }
}

/// Writes a line element for each edge that is not a side of any face.
void append_obj_lines(std::string& out, const Mesh& mesh, std::size_t first_vertex) {
    std::vector<PointPair> sides;
    for (const Face& face : mesh.faces) {
        const std::size_t count = face.corners.size();
        for (std::size_t i = 0; i < count; ++i)
            sides.emplace_back(face.corners[i].point, face.corners[(i + 1) % count].point);
    }
    std::ranges::sort(sides);

    for (const Edge& edge : mesh.edges) {
        if (!std::ranges::binary_search(sides, PointPair(edge.a, edge.b)))
            fmt::format_to(std::back_inserter(out), "l {} {}\n", first_vertex + edge.a, first_vertex + edge.b);
    }
}

} // namespace

std::string dump_obj(const Inspection& file) {
    const Graph& graph = file.graph;
    const std::vector<Frame> frames = world_frames(graph);
    std::string out = "# Wild's units and axes: +X right, +Y down, +Z into the screen\n";
    // OBJ numbers the vertices of the whole file from 1.
    std::size_t first_vertex = 1;
    for (const ObjectIndex object : placed_objects(graph, file.top)) {
        if (graph[object].type != type::Sector || graph.attribute(object, tag::StandIn))
            continue;
        const Mesh mesh = read_mesh(graph, object);
        if (mesh.points.empty())
            continue;
        const Frame& frame = frames[raw(object)];
        append_obj_name(out, graph.path(object));
        append_obj_vertices(out, mesh, frame);
        append_obj_faces(out, mesh, frame, first_vertex);
        append_obj_lines(out, mesh, first_vertex);
        first_vertex += mesh.points.size();
    }
    return out;
}

} // namespace wild

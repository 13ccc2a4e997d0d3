#include "base/text.hpp"
#include "geometry/arrays.hpp"
#include "geometry/frame.hpp"

#include <wild/dump.hpp>

#include <fmt/format.h>
#include <glm/matrix.hpp>

namespace wild {
namespace {

void add_mesh(std::string& out, const Mesh& mesh, const Frame& frame, std::size_t first) {
    const auto line = std::back_inserter(out);
    for (const Point& point : mesh.points) {
        const glm::dvec3 placed = glm::round(frame(point.position) * 1000.0) / 1000.0 + 0.0;
        fmt::format_to(line, "v {} {} {}\n", placed.x, placed.y, placed.z);
    }
    // A mirrored frame keeps each face's front, which turns its corners round.
    const bool mirrored = glm::determinant(frame.axes) < 0;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> sides;
    for (const Face& face : mesh.faces) {
        const std::size_t count = face.corners.size();
        out += 'f';
        for (std::size_t i = 0; i < count; ++i) {
            fmt::format_to(line, " {}", first + face.corners[mirrored ? count - 1 - i : i].point);
            sides.emplace_back(std::minmax(face.corners[i].point, face.corners[(i + 1) % count].point));
        }
        out += '\n';
    }
    std::ranges::sort(sides);
    for (const Edge& edge : mesh.edges)
        if (!std::ranges::binary_search(sides, std::pair(std::min(edge.a, edge.b), std::max(edge.a, edge.b))))
            fmt::format_to(line, "l {} {}\n", first + edge.a, first + edge.b);
}

} // namespace

std::string dump_obj(const Inspection& file) {
    const Graph& graph = file.graph;
    const std::vector<Frame> frames = world_frames(graph);
    std::string out = "# Wild's units and axes: +X right, +Y down, +Z into the screen\n";
    std::size_t first = 1;
    for (const ObjectIndex object : placed_objects(graph, file.top)) {
        const Mesh mesh = graph[object].type == type::Sector ? read_mesh(graph, object) : Mesh();
        if (mesh.points.empty())
            continue;
        std::string name = printable(graph.path(object));
        std::ranges::replace(name, '\\', '_'); // at a line's end it would join the next line on
        out += fmt::format("o {}\n", name);
        add_mesh(out, mesh, frames[raw(object)], first);
        first += mesh.points.size();
    }
    return out;
}

} // namespace wild

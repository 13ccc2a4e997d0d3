// The hex cells that a walker cannot stand in.
#include "geometry/arrays.hpp"
#include "geometry/frame.hpp"
#include "geometry/polygon.hpp"
#include "link/squares.hpp"

#include <map>
#include <set>

namespace wild {
namespace {

/// As seen from above.
bool comes_within(std::span<const Vec> polygon, glm::dvec2 place, double distance) {
    bool inside = false;
    for (std::size_t i = 0, last = polygon.size() - 1; i < polygon.size(); last = i++) {
        const glm::dvec2 a = glm::dvec2(polygon[last].x, polygon[last].z) - place;
        const glm::dvec2 side = glm::dvec2(polygon[i].x, polygon[i].z) - place - a;
        if (glm::length(a + side * std::clamp(-glm::dot(a, side) / (glm::dot(side, side) + 1e-9), 0.0, 1.0)) < distance)
            return true;
        inside = inside != ((a.y < 0) != (a.y + side.y < 0) && a.x - a.y * side.x / side.y > 0);
    }
    return inside;
}

using Faces = std::vector<std::vector<Vec>>;
/// By X, Z and interior.
using Place = std::array<int, 3>;

int interior_of(const Graph& graph, ObjectIndex arena) {
    return graph.attribute_as<std::uint8_t>(arena, tag::Interior).value_or(0);
}

/// Gives each square the solid static faces of an arena that come within a cell of it.
void share_out(const Graph& graph, ObjectIndex arena, std::span<const Frame> frames, double size, double width,
               std::map<Place, Faces>& squares) {
    std::set<std::size_t> children;
    for (const format::Static& entry :
         records<format::Static>(graph.attribute(arena, tag::Statics).value_or(ByteSpan())))
        children.insert(entry.child);
    for (const std::size_t child : children) {
        const ObjectIndex sector = graph[arena].children.at(child);
        const Mesh mesh = graph.attribute_as<std::uint8_t>(sector, tag::Solid) != 0 ? read_mesh(graph, sector) : Mesh();
        for (const Face& face : mesh.faces) {
            std::vector<Vec> points;
            Box box;
            for (const Vec& point : polygon_of(face.corners, mesh))
                box.add(points.emplace_back(frames[raw(sector)](point)));
            const glm::ivec3 low = glm::floor((box.low - width) / size);
            const glm::ivec3 high = glm::floor((box.high + width) / size);
            for (auto square = squares.lower_bound({low.x, INT32_MIN, 0});
                 square != squares.end() && square->first[0] <= high.x; ++square)
                if (const auto [x, z, interior] = square->first;
                    z >= low.z && z <= high.z && interior == interior_of(graph, arena))
                    square->second.push_back(points);
        }
    }
}

void block_square(Graph& graph, const Square& square, const Faces& faces, std::span<const Frame> frames,
                  std::int32_t size, std::int32_t cells) {
    const auto heights = records<format::S16>(
        square.terrain ? graph.attribute(*square.terrain, tag::Heights).value_or(ByteSpan()) : ByteSpan());
    const double side = std::sqrt(heights.size());
    const double width = static_cast<double>(size) / cells;
    Bytes bits(static_cast<std::size_t>(cells * cells + 7) / 8);
    for (int i = 0; i < cells * cells; ++i) {
        const int row = i / cells;
        const glm::dvec2 within = glm::dvec2(i % cells + (row % 2 != 0 ? 1 : 0.5), row + 0.5) * width;
        const glm::dvec2 corner = glm::round(within * (side - 1) / static_cast<double>(size));
        const double ground = heights.empty()
                                  ? frames[raw(square.arena)].origin.y
                                  : static_cast<double>(heights[static_cast<std::size_t>(corner.y * side + corner.x)]);
        // What is lower than a quarter of a cell is stepped over, and what is higher than a whole one is walked under.
        const auto blocks = [&](std::span<const Vec> face) {
            const auto [top, bottom] = std::ranges::minmax(face, {}, [](const Vec& point) { return point.y; });
            return top.y < ground - width / 4 && bottom.y > ground - width &&
                   comes_within(face, glm::dvec2(square.place * size) + within, width * 0.57);
        };
        bits[static_cast<std::size_t>(i / 8)] |=
            static_cast<std::uint8_t>(std::ranges::any_of(faces, blocks) ? 0x80U >> i % 8 : 0);
    }
    if (std::ranges::count(bits, 0) != std::ssize(bits))
        graph.set(square.arena, tag::Blocked, bits);
}

} // namespace

void block_cells(Graph& graph, std::span<const Square> squares, std::span<const Frame> frames, std::int32_t size,
                 std::int32_t cells) {
    const auto place_of = [&](const Square& square) {
        return Place{square.place.x, square.place.y, interior_of(graph, square.arena)};
    };
    std::map<Place, Faces> faces;
    for (const Square& square : squares)
        faces[place_of(square)] = {};
    for (const ObjectIndex arena : graph[graph[Graph::root].children.at(0)].children)
        if (!graph.attribute(arena, tag::Sky) && !graph.attribute(arena, tag::Prototype))
            share_out(graph, arena, frames, size, static_cast<double>(size) / cells, faces);
    for (const Square& square : squares)
        block_square(graph, square, faces[place_of(square)], frames, size, cells);
}

} // namespace wild

// Finds the hex cells that a walker cannot stand in. The faces of solid static sectors are first binned by square.
// A cell is then blocked if a face at the height of a walker comes into the cell's circumcircle, as seen from above.
#include "geometry/arrays.hpp"
#include "geometry/polygon.hpp"
#include "link/attributes.hpp"
#include "link/link.hpp"
#include "link/world/squares.hpp"

#include <map>
#include <set>

namespace wild {
namespace {

// These three are in widths of a cell.
/// A walker steps over what is lower than this.
constexpr double step_height = 0.25;
/// A walker passes under what is higher than this.
constexpr double walker_height = 1;
/// Just under the distance from a hexagon's centre to its corners, which is 1 / sqrt(3).
constexpr double cell_radius = 0.57;

/// Identifies a square's hex grid. Keys sort by X first, so a range of X is a range of a map.
struct BinKey {
    int x = 0;
    int z = 0;
    int interior = 0;

    auto operator<=>(const BinKey&) const = default;
};

/// For each square, the faces that may block its cells, in the world's frame.
using FaceBins = std::map<BinKey, std::vector<Polygon>>;

BinKey bin_of(const Square& square) {
    return {.x = square.place.x, .z = square.place.y, .interior = square.interior};
}

double cell_width(const WorldGrid& grid) {
    return static_cast<double>(grid.square_size) / grid.hex_cells;
}

glm::dvec2 from_above(const Vec& point) {
    return {point.x, point.z};
}

/// The distance from the origin to the line segment from `start` to `start + side`.
double distance_to_side(glm::dvec2 start, glm::dvec2 side) {
    // A vertical side has no length from above, and this keeps the division defined.
    constexpr double epsilon = 1e-9;
    const double along = -glm::dot(start, side) / (glm::dot(side, side) + epsilon);
    return glm::length(start + side * std::clamp(along, 0.0, 1.0));
}

/// Whether the line segment from `start` to `start + side` crosses the positive X axis.
bool crosses_positive_x(glm::dvec2 start, glm::dvec2 side) {
    const bool crosses_axis = (start.y < 0) != (start.y + side.y < 0);
    return crosses_axis && start.x - start.y * side.x / side.y > 0;
}

/// Whether a polygon overlaps a circle, as seen from above. It does if one of its sides comes into the circle, or if
/// it surrounds the centre, which the even-odd rule tells.
bool overlaps_circle(const Polygon& polygon, glm::dvec2 centre, double radius) {
    bool surrounds_centre = false;
    glm::dvec2 start = from_above(polygon.back()) - centre;
    for (const Vec& point : polygon) {
        const glm::dvec2 end = from_above(point) - centre;
        const glm::dvec2 side = end - start;
        if (distance_to_side(start, side) < radius)
            return true;
        if (crosses_positive_x(start, side))
            surrounds_centre = !surrounds_centre;
        start = end;
    }
    return surrounds_centre;
}

/// Adds a face to the bin of each square that it comes within a cell of.
void bin_face(const Polygon& face, int interior, const WorldGrid& grid, FaceBins& bins) {
    Box box;
    for (const Vec& point : face)
        box.add(point);
    const double square_size = grid.square_size;
    const glm::ivec3 first(glm::floor((box.low - cell_width(grid)) / square_size));
    const glm::ivec3 last(glm::floor((box.high + cell_width(grid)) / square_size));
    const auto begin = bins.lower_bound({.x = first.x, .z = INT32_MIN});
    for (auto bin = begin; bin != bins.end() && bin->first.x <= last.x; ++bin) {
        const BinKey& key = bin->first;
        if (key.z >= first.z && key.z <= last.z && key.interior == interior)
            bin->second.push_back(face);
    }
}

void bin_arena(const Graph& graph, ObjectIndex arena, const WorldGrid& grid, std::span<const Frame> frames,
               const std::vector<bool>& is_static, FaceBins& bins) {
    const int interior = byte_attribute(graph, arena, tag::Interior);
    for (const ObjectIndex sector : graph[arena].children) {
        constexpr std::uint8_t solid_by_default = 1;
        if (!is_static[raw(sector)] || byte_attribute(graph, sector, tag::Solid, solid_by_default) == 0)
            continue;
        const Mesh mesh = read_mesh(graph, sector);
        for (const Face& face : mesh.faces) {
            Polygon polygon = polygon_of(face.corners, mesh);
            for (Vec& point : polygon)
                point = frames[raw(sector)](point);
            bin_face(polygon, interior, grid, bins);
        }
    }
}

/// The centre of a cell, in units from the corner of its square. Odd rows are shifted by half a cell.
glm::dvec2 cell_centre(int column, int row, const WorldGrid& grid) {
    const double shift = row % 2 != 0 ? 0.5 : 0;
    return glm::dvec2(column + 0.5 + shift, row + 0.5) * cell_width(grid);
}

/// The Y of the terrain's vertex that is nearest to a position in its square.
double terrain_y_near(std::span<const format::S16> heights, glm::dvec2 position, const WorldGrid& grid) {
    const double vertices_per_side = std::sqrt(heights.size());
    const glm::dvec2 vertex = glm::round(position * (vertices_per_side - 1) / static_cast<double>(grid.square_size));
    return heights[static_cast<std::size_t>(vertex.y * vertices_per_side + vertex.x)];
}

/// Whether a face is in the way of a walker who stands at `feet`. Y grows downwards.
bool obstructs(const Polygon& face, const Vec& feet, double width) {
    const auto [top, bottom] = std::ranges::minmax(face, {}, [](const Vec& point) { return point.y; });
    const bool is_above_step = top.y < feet.y - width * step_height;
    const bool is_below_head = bottom.y > feet.y - width * walker_height;
    return is_above_step && is_below_head && overlaps_circle(face, from_above(feet), width * cell_radius);
}

/// A bit for each cell of a square, row by row and from the top bit of each byte. It is set if the cell is blocked.
Bytes blocked_cells(const Graph& graph, const Square& square, std::span<const Polygon> faces, const WorldGrid& grid,
                    std::span<const Frame> frames) {
    std::span<const format::S16> heights;
    if (square.terrain)
        heights = array_attribute<format::S16>(graph, *square.terrain, tag::Heights);
    const double floor_y = frames[raw(square.arena)].origin.y;
    const glm::dvec2 corner(square.place * grid.square_size);
    const double width = cell_width(grid);
    const int cell_count = grid.hex_cells * grid.hex_cells;

    Bytes bits(static_cast<std::size_t>(cell_count + 7) / 8);
    for (int cell = 0; cell < cell_count; ++cell) {
        const glm::dvec2 centre = cell_centre(cell % grid.hex_cells, cell / grid.hex_cells, grid);
        const double ground_y = heights.empty() ? floor_y : terrain_y_near(heights, centre, grid);
        const Vec feet(corner.x + centre.x, ground_y, corner.y + centre.y);
        if (std::ranges::any_of(faces, [&](const Polygon& face) { return obstructs(face, feet, width); }))
            bits[static_cast<std::size_t>(cell / 8)] |= static_cast<std::uint8_t>(0x80U >> (cell % 8));
    }
    return bits;
}

} // namespace

void block_hex_cells(Graph& graph, const WorldGrid& grid, std::span<const Frame> frames) {
    const std::vector<bool> is_static = find_static_sectors(graph);
    FaceBins bins;
    for (const Square& square : grid.squares)
        bins.try_emplace(bin_of(square));
    // Any arena may reach into a square, whether or not it has a square of its own.
    for (const ObjectIndex arena : graph[grid.world].children)
        if (!graph.attribute(arena, tag::Sky) && !graph.attribute(arena, tag::Prototype))
            bin_arena(graph, arena, grid, frames, is_static, bins);

    for (const Square& square : grid.squares) {
        const Bytes bits = blocked_cells(graph, square, bins.at(bin_of(square)), grid, frames);
        const bool any_is_blocked = std::ranges::any_of(bits, [](std::uint8_t byte) { return byte != 0; });
        if (any_is_blocked)
            graph.set(square.arena, tag::Blocked, bits);
    }
}

} // namespace wild

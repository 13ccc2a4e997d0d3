// Bakes the terrains' levels of detail. The engine refines a terrain by longest-edge bisection: it halves a right
// triangle while the eye is within the *reach* of the vertex in the middle of its hypotenuse.
//
// A vertex's reach grows with the error that leaving it out would cause. It is then widened to hold the reaches of the
// vertices that depend on it, like the nested bounding spheres of Lindstrom and Pascucci, but with squares. So a vertex
// is never used without those above it, and the mesh has no cracks. Neighbouring terrains share their border vertices,
// so the same holds between them.
#include "base/text.hpp"
#include "link/attributes.hpp"
#include "link/world/squares.hpp"

#include <boost/container_hash/hash.hpp>
#include <glm/common.hpp>

#include <cmath>

namespace wild {
namespace {

/// A vertex that is within this many units of the edge that it would split is never worth using.
constexpr double negligible_error = 1;

/// X and Z, in terrain cells from the world's origin.
using GridPoint = glm::ivec2;

struct GridPointHash {
    std::size_t operator()(GridPoint point) const { return boost::hash_value(std::pair(point.x, point.y)); }
};

struct TerrainVertex {
    std::int32_t y = 0;
    ObjectIndex terrain{}; ///< The first that has this vertex.
    double reach = 0;      ///< In units. 0 means that the vertex is never used.
};

/// A right triangle of the bisection hierarchy.
struct RightTriangle {
    GridPoint apex;  ///< At the right angle.
    GridPoint left;  ///< One end of the hypotenuse.
    GridPoint right; ///< The other end.
    double detail;   ///< Of its terrain: an error shows from this many times its size away.

    GridPoint midpoint() const { return (left + right) / 2; }
    RightTriangle left_half() const { return {.apex = midpoint(), .left = apex, .right = left, .detail = detail}; }
    RightTriangle right_half() const { return {.apex = midpoint(), .left = right, .right = apex, .detail = detail}; }
};

using TriangleLevel = std::vector<RightTriangle>;

/// The distance along X or along Z, whichever is greater. The engine measures its distance from a vertex in this way.
int chebyshev_distance(GridPoint a, GridPoint b) {
    const GridPoint apart = glm::abs(a - b);
    return std::max(apart.x, apart.y);
}

/// All the terrains of a world, as one height field.
class HeightField {
public:
    explicit HeightField(std::int32_t square_size) : square_size_(square_size) {}

    /// Throws a Problem if the square's terrain does not fit with those that were added before.
    void add_terrain(const Graph& graph, const Square& square) {
        const ObjectIndex terrain = *square.terrain;
        const int cells = byte_attribute(graph, terrain, tag::Cells);
        const auto heights = array_attribute<format::S16>(graph, terrain, tag::Heights);
        if (cells_ == 0)
            cells_ = cells;
        const bool fits_square = cells >= 2 && square_size_ % (4 * cells) == 0;
        const bool has_all_heights = std::ssize(heights) == std::ptrdiff_t{cells + 1} * (cells + 1);
        if (cells != cells_ || !fits_square || !has_all_heights)
            throw Problem(fmt::format("it has {} cells along its side", cells),
                          "give all terrains the same number, of which piece-size is a multiple of four times");

        const std::vector<GridPoint> points = points_of(square);
        for (std::size_t i = 0; i < points.size(); ++i)
            add_vertex(graph, points[i], {.y = heights[i], .terrain = terrain});
        add_root_triangles(square, byte_attribute(graph, terrain, tag::Detail));
    }

    /// Works from the finest triangles up, since a reach must hold those of the level below.
    void compute_reaches() {
        const std::vector<TriangleLevel> levels = bisect_roots();
        for (const RightTriangle& triangle : levels.back())
            widen_for_error(triangle);
        for (auto level = std::next(levels.rbegin()); level != levels.rend(); ++level) {
            for (const RightTriangle& triangle : *level) {
                widen_for_error(triangle);
                widen_to_hold(triangle.midpoint(), triangle.left_half().midpoint());
                widen_to_hold(triangle.midpoint(), triangle.right_half().midpoint());
            }
        }
    }

    /// The REACHES of a square's terrain.
    std::vector<format::U16> reaches_of(const Square& square) const {
        std::vector<format::U16> reaches;
        for (const GridPoint point : points_of(square)) {
            const double reach = std::min<double>(std::ceil(vertices_.at(point).reach), INT16_MAX);
            reaches.emplace_back(static_cast<std::uint16_t>(reach));
        }
        return reaches;
    }

private:
    int cell_size() const { return square_size_ / cells_; }

    /// The vertices of a square, in the order of HEIGHTS.
    std::vector<GridPoint> points_of(const Square& square) const {
        std::vector<GridPoint> points;
        for (int z = 0; z <= cells_; ++z)
            for (int x = 0; x <= cells_; ++x)
                points.push_back(square.place * cells_ + GridPoint(x, z));
        return points;
    }

    void add_vertex(const Graph& graph, GridPoint point, const TerrainVertex& vertex) {
        const TerrainVertex& known = vertices_.try_emplace(point, vertex).first->second;
        if (known.y == vertex.y)
            return;
        // Y grows downwards, whereas the heights in a source grow upwards.
        throw Problem(fmt::format("its height at {} {} is {}, and that of {} is {}", point.x * cell_size(),
                                  point.y * cell_size(), -vertex.y, quote(graph.path(known.terrain)), -known.y),
                      "terrains that touch must have the same heights there");
    }

    /// A square is first halved along the diagonal from its origin.
    void add_root_triangles(const Square& square, double detail) {
        const GridPoint origin = square.place * cells_;
        const GridPoint opposite = origin + cells_;
        roots_.push_back({.apex = origin + GridPoint(cells_, 0), .left = origin, .right = opposite, .detail = detail});
        roots_.push_back({.apex = origin + GridPoint(0, cells_), .left = opposite, .right = origin, .detail = detail});
    }

    /// Every triangle that can be halved, level by level from the roots. The last level's cover one cell each.
    std::vector<TriangleLevel> bisect_roots() const {
        std::vector<TriangleLevel> levels{roots_};
        // `pair_area` is that of two triangles of the latest level, in cells.
        for (int pair_area = cells_ * cells_; pair_area > 2; pair_area /= 2) {
            TriangleLevel halves;
            for (const RightTriangle& triangle : levels.back()) {
                halves.push_back(triangle.left_half());
                halves.push_back(triangle.right_half());
            }
            levels.push_back(std::move(halves));
        }
        return levels;
    }

    /// Makes a triangle's midpoint reach as far as the error of leaving it out would show.
    void widen_for_error(const RightTriangle& triangle) {
        TerrainVertex& vertex = vertices_.at(triangle.midpoint());
        const double hypotenuse_y = (vertices_.at(triangle.left).y + vertices_.at(triangle.right).y) / 2.0;
        const double error = std::abs(vertex.y - hypotenuse_y);
        if (error <= negligible_error)
            return;
        // The triangle's own extent is added, so that the vertex is always used when the eye is over the triangle.
        const double extent = cell_size() * chebyshev_distance(triangle.left, triangle.right) / 2.0;
        vertex.reach = std::max(vertex.reach, error * triangle.detail + extent);
    }

    /// Makes one vertex reach everywhere that another does.
    void widen_to_hold(GridPoint outer, GridPoint inner) {
        const double inner_reach = vertices_.at(inner).reach;
        if (inner_reach == 0)
            return;
        TerrainVertex& vertex = vertices_.at(outer);
        vertex.reach = std::max(vertex.reach, std::ceil(inner_reach) + cell_size() * chebyshev_distance(inner, outer));
    }

    std::int32_t square_size_;
    int cells_ = 0; ///< Along the side of every terrain. The first terrain sets it.
    std::unordered_map<GridPoint, TerrainVertex, GridPointHash> vertices_;
    TriangleLevel roots_; ///< Two for each terrain.
};

} // namespace

void bake_terrains(Graph& graph, const WorldGrid& grid, ObjectReport& report) {
    HeightField field(grid.square_size);
    for (const Square& square : grid.squares)
        if (square.terrain)
            report.attempt(*square.terrain, [&] { field.add_terrain(graph, square); });
    if (report.failed())
        return;
    field.compute_reaches();
    for (const Square& square : grid.squares)
        if (square.terrain)
            graph.set(*square.terrain, tag::Reaches, bytes_of(field.reaches_of(square)));
}

} // namespace wild

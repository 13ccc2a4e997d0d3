// Builds the terrain's mesh by longest-edge bisection, with view-dependent level of detail.
//
// Each tile starts as two right triangles. A triangle is split in two when the eye is within the baked split distance
// of the middle of its hypotenuse. The triangle across that edge has the same middle, and the compiler nests the
// distances (Lindstrom and Pascucci, 2001), so both always agree and no cracks open. Triangles come out from back to
// front, which is the order in which they are painted.
#include "layers/terrain/terrain.hpp"
#include "render/scene_view.hpp"

#include <algorithm>
#include <bit>

namespace wild::engine::terrain {
namespace {

constexpr std::size_t corners_per_face = 3;
constexpr std::ptrdiff_t bytes_per_color = 4;

using Triangle = std::array<Words, corners_per_face>;

/// The cross product of the two edges that leave a triangle's first vertex, scaled to a unit normal.
Words normal_of(const Triangle& triangle) {
    const auto& [origin, second, third] = triangle;
    const Words a{word(third[0] - origin[0]), word(third[1] - origin[1]), word(third[2] - origin[2])};
    const Words b{word(second[0] - origin[0]), word(second[1] - origin[1]), word(second[2] - origin[2])};
    const Longs cross{multiply(a[1], b[2]) - multiply(a[2], b[1]), multiply(a[2], b[0]) - multiply(a[0], b[2]),
                      multiply(a[0], b[1]) - multiply(a[1], b[0])};
    return with_length(cross, one);
}

/// The colour ramp of the band of heights that a triangle's middle lies in. The first vertex is the right angle.
std::uint8_t ramp_of(const Tile& tile, const Triangle& triangle) {
    const Long middle_y = (2 * triangle[0][1] + triangle[1][1] + triangle[2][1]) >> 2;
    const auto band = std::ranges::count_if(tile.bands, [&](Word start_y) { return middle_y <= start_y; });
    return tile.colors[bytes_per_color * band];
}

enum class Pass : std::uint8_t {
    Count, ///< Only counts and hashes the triangles.
    Build, ///< Also writes them into the terrain's arrays, which must have room for them.
};

/// One pass over the triangles of some tiles. Its X and Z are relative to the eye, so that they fit words.
class Mesher {
public:
    Mesher(Terrain& terrain, Pass pass) : terrain_(terrain), pass_(pass) {}

    void add_tile(const Tile& tile) {
        tile_ = &tile;
        tile_x_ = word(tile.x - terrain_.eye_x);
        tile_z_ = word(tile.z - terrain_.eye_z);
        const Word cells = tile.cells_per_side;
        const Word size = word(multiply(cells, tile.cell_size));

        // The diagonal from the tile's origin divides it into a half towards +X and a half towards +Z.
        const GridPoint origin{0, 0};
        const GridPoint opposite{cells, cells};
        const bool x_half_is_nearer = tile_z_ > tile_x_;
        if (!x_half_is_nearer)
            refine({cells, 0}, origin, opposite, size);
        refine({0, cells}, opposite, origin, size);
        if (x_half_is_nearer)
            refine({cells, 0}, origin, opposite, size);
    }

    std::size_t face_count = 0;
    std::size_t point_count = 0; ///< Only Pass::Build counts points.
    std::uint32_t hash = 0;

private:
    Word x_of(GridPoint point) const { return word(tile_x_ + multiply(point.x, tile_->cell_size)); }
    Word z_of(GridPoint point) const { return word(tile_z_ + multiply(point.z, tile_->cell_size)); }

    /// Adds a right triangle, or else its two halves. Its hypotenuse goes from `a` to `b`, and `extent` is how far that
    /// goes along X or Z.
    [[gnu::noinline]] void refine(GridPoint apex, GridPoint a, GridPoint b, Word extent) {
        const GridPoint middle{word((a.x + b.x) >> 1), word((a.z + b.z) >> 1)};
        const Word x = x_of(middle);
        const Word z = z_of(middle);
        const Long distance = std::max(magnitude(x), magnitude(z));
        if (distance - extent / 2 - tile_->cell_size > terrain_.view_distance)
            return;

        const bool is_finest = (((a.x + b.x) | (a.z + b.z)) & 1) != 0; // The middle is not a vertex of the grid.
        if (is_finest || distance + terrain_.detail_bias >= tile_->split_distances[tile_->index_of(middle)]) {
            add_triangle(apex, a, b);
            return;
        }

        // The halves' hypotenuses are this triangle's legs, which go as far as a diagonal hypotenuse does.
        const bool is_along_axis = a.x == b.x || a.z == b.z;
        const Word leg_extent = is_along_axis ? word(extent / 2) : extent;
        const bool b_is_nearer = multiply(x, word(b.x - a.x)) + multiply(z, word(b.z - a.z)) < 0;
        if (!b_is_nearer)
            refine(middle, b, apex, leg_extent);
        refine(middle, apex, a, leg_extent);
        if (b_is_nearer)
            refine(middle, b, apex, leg_extent);
    }

    void add_triangle(GridPoint apex, GridPoint a, GridPoint b) {
        // A triangle is identified by its tile and the ends of its hypotenuse.
        const Long key = tile_->x + 8 * tile_->z + (tile_->index_of(a) << 16) + tile_->index_of(b);
        hash = std::rotl(hash, 7) + static_cast<std::uint32_t>(key);
        if (pass_ == Pass::Build)
            build_face({apex, a, b});
        ++face_count;
    }

    /// Returns the index of the mesh's point at a position, and adds one if there is none. The hash table uses linear
    /// probing. Its size is a power of two, and larger than the number of points.
    std::uint16_t find_or_add_point(const Words& position) {
        constexpr Word x_prime = 1237;
        constexpr Word z_prime = 3163;
        constexpr unsigned unused_low_bits = 9; // Points are whole cells apart, so these bits vary little.
        const Long key = multiply(position[0], x_prime) + multiply(position[2], z_prime);
        const std::size_t slot_mask = terrain_.point_table.size() - 1;
        for (std::size_t slot = static_cast<std::size_t>(key) >> unused_low_bits;; ++slot) {
            std::uint16_t& entry = terrain_.point_table[slot & slot_mask];
            if (entry == 0) {
                terrain_.points[point_count] = {position[0], position[1], position[2]};
                ++point_count;
                entry = static_cast<std::uint16_t>(point_count);
            }
            const auto index = static_cast<std::uint16_t>(entry - 1);
            const format::Point& point = terrain_.points[index];
            if (point.x == position[0] && point.z == position[2])
                return index;
        }
    }

    /// This is not inlined, to keep its variables out of each stack frame of the recursion in `refine`.
    [[gnu::noinline]] void build_face(const std::array<GridPoint, corners_per_face>& vertices) {
        const std::size_t first_corner = corners_per_face * face_count;
        format::Corner* const corners = &terrain_.corners[first_corner];
        Triangle triangle;
        for (std::size_t i = 0; i < corners_per_face; ++i) {
            triangle[i] = {x_of(vertices[i]), tile_->heights[tile_->index_of(vertices[i])], z_of(vertices[i])};
            const std::uint16_t point = find_or_add_point(triangle[i]);
            corners[i] = {format::scaled_index(point), WILD_NO_EDGE};
        }

        const Words normal = normal_of(triangle);
        format::Face& face = terrain_.faces[face_count];
        face.normal = {normal[0], normal[1], normal[2]};
        face.distance = dot(normal, triangle[0]);
        face.corners = static_cast<std::uint16_t>(first_corner * sizeof(format::Corner));
        face.count = corners_per_face;
        face.flags = 0;
        face.color = format::scaled_index(ramp_of(*tile_, triangle));

        for (const Words& vertex : triangle) {
            const Long distance = distance_of({vertex[0], vertex[1], vertex[2]});
            terrain_.bounds.radius = std::max<Long>(terrain_.bounds.radius, distance);
        }
    }

    Terrain& terrain_;
    Pass pass_;
    const Tile* tile_ = nullptr;
    Word tile_x_ = 0;
    Word tile_z_ = 0;
};

/// Makes a pass over the tiles within the view distance. It takes them from back to front, in rings of equal Manhattan
/// distance from the eye's tile.
Mesher mesh_tiles(Terrain& terrain, std::span<const Tile> tiles, Long tile_size, Pass pass) {
    Mesher mesher(terrain, pass);
    const Long eye_tile_x = floor_divide(terrain.eye_x, tile_size) * tile_size;
    const Long eye_tile_z = floor_divide(terrain.eye_z, tile_size) * tile_size;
    const Long furthest = (floor_divide(terrain.view_distance, tile_size) + 1) * tile_size;
    for (Long ring = 2 * furthest; ring >= 0; ring -= tile_size) {
        for (const Tile& tile : tiles) {
            const Long x_distance = magnitude(minus(tile.x, eye_tile_x));
            const Long z_distance_on_ring = ring - x_distance;
            if (x_distance > furthest || z_distance_on_ring > furthest)
                continue;
            if (magnitude(minus(tile.z, eye_tile_z)) == z_distance_on_ring)
                mesher.add_tile(tile);
        }
    }
    return mesher;
}

/// Adjusts the detail bias so that the triangles fit the room for faces. Returns their hash.
std::uint32_t fit_detail(Terrain& terrain, std::span<const Tile> tiles, Long tile_size) {
    // Try more detail if the last mesh took less than three quarters of the room.
    if (4 * terrain.shape.faces.size() < 3 * terrain.faces.size())
        terrain.detail_bias = word(terrain.detail_bias - terrain.detail_bias / 4);
    for (;;) {
        const Mesher counted = mesh_tiles(terrain, tiles, tile_size, Pass::Count);
        if (counted.face_count <= terrain.faces.size())
            return counted.hash;
        const Long larger_bias = terrain.detail_bias + terrain.detail_bias / 2 + tiles[0].cell_size;
        terrain.detail_bias = word(std::min<Long>(larger_bias, INT16_MAX));
    }
}

/// Gives the terrain's sector the mesh that has just been built, and drops what the renderer has cached for it.
void publish_mesh(Terrain& terrain, const Mesher& built) {
    constexpr Long rounding_margin = 2;
    WildNode& node = terrain.node;
    Shape& shape = terrain.shape;
    drop_memo(shape);
    shape.points = terrain.points.first(built.point_count);
    shape.faces = terrain.faces.first(built.face_count);
    shape.radius = terrain.bounds.radius + rounding_margin;
    shape.seen = {};
    node.local.origin = {terrain.eye_x, 0, terrain.eye_z};
    ++node.stamp;
}

} // namespace

void update_mesh(Terrain& terrain, std::span<const Tile> tiles, Long tile_size) {
    const std::uint32_t hash = fit_detail(terrain, tiles, tile_size);
    if (hash == terrain.mesh_hash)
        return;
    terrain.mesh_hash = hash;
    std::ranges::fill(terrain.point_table, 0);
    terrain.bounds.radius = 0;
    publish_mesh(terrain, mesh_tiles(terrain, tiles, tile_size, Pass::Build));
}

} // namespace wild::engine::terrain

// Picks the terrain's triangles for one view, from the hierarchy that the compiler has baked.
//
// Each tile starts as two right triangles. A triangle is split in two when the eye is within the baked split distance
// of the middle of its hypotenuse. The triangle across that edge has the same middle, and the compiler nests the
// distances (Lindstrom and Pascucci, 2001), so both always agree and no cracks open. The walk leaves out all that is
// beside the view, so its cost follows what shows. Triangles come out from back to front, which is the order in which
// they are painted.
#include "core/kernels.hpp"
#include "layers/terrain/terrain.hpp"
#include "render/statistics.hpp"
#include "render/view.hpp"

#include <algorithm>

namespace wild::engine::terrain {
namespace {

constexpr std::ptrdiff_t bytes_per_color = 4;

/// A direction on the ground.
struct Heading {
    Word x, z;
};

/// The frustum as seen from above, between two lines through the eye. Each normal points inwards.
struct Wedge {
    Heading left_normal, right_normal;
};

Long cross(Heading a, Heading b) {
    return multiply(a.x, b.z) - multiply(a.z, b.x);
}

/// A camera that looks steeply up or down sees all round. Its wedge has no normals, and so leaves nothing out.
Wedge wedge_of(const View& view) {
    const auto& [right, down, ahead] = view.camera.axes;
    const Word row_height = view.down.focal_length != view.across.focal_length ? 2 : 1;
    const int shift = 11 + view.shift; // This leaves a ray 12 bits.
    Heading leftmost{};
    Heading rightmost{};
    bool is_first = true;
    for (const Word x : {word(-view.across.before - 1), word(view.across.after + 1)}) {
        for (const Word y : {word(-view.down.before - 1), word(view.down.after + 1)}) {
            const Words corner{x, word(y * row_height), view.across.focal_length};
            const Heading ray{word(dot(corner, Words{right[0], down[0], ahead[0]}) >> shift),
                              word(dot(corner, Words{right[2], down[2], ahead[2]}) >> shift)};
            constexpr Long least_ahead = 64 * one;
            if (multiply(ray.x, ahead[0]) + multiply(ray.z, ahead[2]) < least_ahead)
                return {};
            if (is_first || cross(leftmost, ray) > 0)
                leftmost = ray;
            if (is_first || cross(rightmost, ray) < 0)
                rightmost = ray;
            is_first = false;
        }
    }
    return {{leftmost.z, word(-leftmost.x)}, {word(-rightmost.z), rightmost.x}};
}

/// A vertex of a tile's grid. All its members but `point` are linear in its position, so those of an edge's middle are
/// the means of those of its ends.
struct Vertex {
    static constexpr Word unused = -1;

    Word x, z;        ///< From the eye.
    Word left, right; ///< How far it is within those sides of the wedge, in no particular unit.
    Word index;       ///< In the tile's arrays.
    Word point;       ///< Its number in the mesh times 4, once a triangle has used it.
};

class Mesher {
public:
    Mesher(Terrain& terrain, const Wedge& wedge)
        : terrain_(terrain), wedge_(wedge), next_point_(terrain.points.data()), next_face_(terrain.faces.data()),
          next_corner_(terrain.corners.data()), faces_end_(next_face_ + terrain.faces.size()) {}

    /// `x` and `z` are the tile's origin, from the eye.
    void add_tile(const Tile& tile, Word x, Word z, Word size) {
        tile_ = &tile;
        slack_ = word(terrain_.view_distance + tile.cell_size);
        const Word cells = tile.cells_per_side;
        const Word last_row = word(tile.index_of({0, cells}));
        Vertex origin = corner_at(x, z, 0);
        Vertex along_x = corner_at(word(x + size), z, cells);
        Vertex along_z = corner_at(x, word(z + size), last_row);
        Vertex opposite = corner_at(word(x + size), word(z + size), word(last_row + cells));

        // The diagonal from the tile's origin divides it into a half towards +X and a half towards +Z.
        const bool x_half_is_nearer = z > x;
        if (!x_half_is_nearer)
            refine(along_x, origin, opposite, size);
        refine(along_z, opposite, origin, size);
        if (x_half_is_nearer)
            refine(along_x, origin, opposite, size);
    }

    bool has_overflowed() const { return has_overflowed_; }

    /// Gives the terrain's shape the mesh.
    void publish() const {
        const Word reach =
            word(std::min<Long>(terrain_.view_distance + 2 * tile_size_of(*terrain_.node.engine), INT16_MAX));
        Shape& shape = terrain_.shape;
        shape.points = {terrain_.points.data(), next_point_};
        shape.faces = {terrain_.faces.data(), next_face_};
        shape.middle = {0, word((lowest_y_ + highest_y_) >> 1), 0};
        shape.half_size = {reach, word((highest_y_ - lowest_y_) >> 1), reach};
        shape.outer = std::max({Long{reach}, magnitude(lowest_y_), magnitude(highest_y_)});
        shape.radius = terrain_.view_distance;
    }

private:
    Vertex corner_at(Word x, Word z, Word index) const {
        // The margin covers the rounding of the normals and of the means.
        constexpr Long margin = 24;
        const auto within = [&](Heading normal) {
            return word(((multiply(x, normal.x) + multiply(z, normal.z)) >> 14) + margin);
        };
        return {x, z, within(wedge_.left_normal), within(wedge_.right_normal), index, Vertex::unused};
    }

    /// Adds a right triangle, or else its two halves. Its hypotenuse goes from `a` to `b`, and `extent` is how far that
    /// goes along X or Z.
    [[gnu::always_inline]] void refine(Vertex& apex, Vertex& a, Vertex& b, Word extent) {
        const bool is_beside_view = word(apex.left & a.left & b.left) < 0 || word(apex.right & a.right & b.right) < 0;
        if (!is_beside_view)
            refine_in_view(apex, a, b, extent);
    }

    [[gnu::noinline]] void refine_in_view(Vertex& apex, Vertex& a, Vertex& b, Word extent) {
        note_work(RenderWork::terrain_node, 1);
        const auto mean = [](Word first, Word second) { return word((first + second) >> 1); };
        const Word x = mean(a.x, b.x);
        const Word z = mean(a.z, b.z);
        const Word distance = std::max(word(magnitude(x)), word(magnitude(z)));
        if (word(distance - (extent >> 1)) > slack_)
            return;

        const Word index = mean(a.index, b.index);
        const bool is_finest = extent == tile_->cell_size;
        if (is_finest || distance + terrain_.detail_bias >= tile_->split_distances[index]) {
            add_triangle(apex, a, b);
            return;
        }

        Vertex middle{x, z, mean(a.left, b.left), mean(a.right, b.right), index, Vertex::unused};
        // The halves' hypotenuses are this triangle's legs, which go as far as a diagonal hypotenuse does.
        const bool is_along_axis = a.x == b.x || a.z == b.z;
        const Word leg_extent = is_along_axis ? word(extent >> 1) : extent;
        const bool b_is_nearer = multiply(x, word(b.x - a.x)) + multiply(z, word(b.z - a.z)) < 0;
        if (!b_is_nearer)
            refine(middle, b, apex, leg_extent);
        refine(middle, apex, a, leg_extent);
        if (b_is_nearer)
            refine(middle, b, apex, leg_extent);
    }

    [[gnu::always_inline]] void add_corner(Vertex& vertex) {
        if (vertex.point == Vertex::unused) {
            const Word y = tile_->heights[vertex.index];
            lowest_y_ = std::min(lowest_y_, y);
            highest_y_ = std::max(highest_y_, y);
            *next_point_++ = {vertex.x, y, vertex.z};
            vertex.point = next_point_index_;
            next_point_index_ = word(next_point_index_ + Word{format::index_scale});
        }
        next_corner_->point = static_cast<std::uint16_t>(vertex.point);
        ++next_corner_;
    }

    /// This is not inlined, to keep its variables out of each stack frame of the recursion.
    [[gnu::noinline]] void add_triangle(Vertex& apex, Vertex& a, Vertex& b) {
        if (next_face_ == faces_end_) {
            has_overflowed_ = true;
            return;
        }
        note_work(RenderWork::terrain_face, 1);
        add_corner(apex);
        add_corner(b);
        add_corner(a);
        const Surface& surface = surface_of(apex, a, b);
        format::Face& face = *next_face_;
        ++next_face_;
        face.normal = {surface.normal[0], surface.normal[1], surface.normal[2]};
        face.distance = dot(surface.normal, Words{apex.x, tile_->heights[apex.index], apex.z});
        face.color = surface.color;
    }

    /// A triangle's normal and colour, which are mostly known from an earlier frame.
    [[gnu::always_inline]] const Surface& surface_of(const Vertex& apex, const Vertex& a, const Vertex& b) {
        const auto hash = static_cast<std::uint16_t>(5 * a.index + 11 * b.index + apex.index + tile_->hash);
        Surface& surface = terrain_.surfaces[hash & (terrain_.surfaces.size() - 1)];
        if (surface.tile != tile_ || surface.a != a.index || surface.b != b.index)
            measure(surface, apex, a, b);
        return surface;
    }

    [[gnu::noinline]] void measure(Surface& surface, const Vertex& apex, const Vertex& a, const Vertex& b) const {
        const Word apex_y = tile_->heights[apex.index];
        const Word a_y = tile_->heights[a.index];
        const Word b_y = tile_->heights[b.index];
        const Words u{word(b.x - apex.x), word(b_y - apex_y), word(b.z - apex.z)};
        const Words v{word(a.x - apex.x), word(a_y - apex_y), word(a.z - apex.z)};
        const Longs normal{multiply(u[1], v[2]) - multiply(u[2], v[1]), multiply(u[2], v[0]) - multiply(u[0], v[2]),
                           multiply(u[0], v[1]) - multiply(u[1], v[0])};
        // The colour is that of the band of heights in which the triangle's middle lies.
        const Long middle_y = (2 * apex_y + a_y + b_y) >> 2;
        const auto band = std::ranges::count_if(tile_->bands, [&](Word start_y) { return middle_y <= start_y; });
        surface = {.tile = tile_,
                   .a = a.index,
                   .b = b.index,
                   .normal = with_length(normal, one),
                   .color = format::scaled_index(tile_->colors[bytes_per_color * band])};
    }

    Terrain& terrain_;
    const Wedge& wedge_;
    format::Point* next_point_;
    format::Face* next_face_;
    format::Corner* next_corner_;
    const format::Face* faces_end_;
    const Tile* tile_ = nullptr;
    Word slack_ = 0; ///< How far from the eye a triangle may begin.
    Word next_point_index_ = 0;
    Word lowest_y_ = INT16_MAX;
    Word highest_y_ = INT16_MIN;
    bool has_overflowed_ = false;
};

/// Lists the tiles that are within the view distance, from back to front. In a grid of equal squares, that is the order
/// of the Manhattan distances of their middles from the eye.
std::span<const NearTile> list_near_tiles(Terrain& terrain, std::span<const Tile> tiles, const Longs& eye, Long size) {
    NearTile* const first = terrain.near_tiles.data();
    NearTile* end = first;
    const Long limit = terrain.view_distance + size / 2 + tiles[0].cell_size;
    for (const Tile& tile : tiles) {
        const Long x = minus(tile.x, eye[0]);
        const Long z = minus(tile.z, eye[2]);
        const Long x_distance = magnitude(plus(x, size / 2));
        const Long z_distance = magnitude(plus(z, size / 2));
        if (x_distance > limit || z_distance > limit)
            continue;
        NearTile* place = end;
        ++end;
        for (; place != first && place[-1].distance < x_distance + z_distance; --place)
            *place = place[-1];
        *place = {&tile, word(x), word(z), x_distance + z_distance};
    }
    return {first, end};
}

} // namespace

void make_mesh(Terrain& terrain, std::span<const Tile> tiles, const View& view) {
    const Longs& eye = view.camera.origin;
    terrain.node.local.origin = {eye[0], 0, eye[2]};
    ++terrain.node.stamp;
    const Long tile_size = tile_size_of(*terrain.node.engine);
    const std::span<const NearTile> near_tiles = list_near_tiles(terrain, tiles, eye, tile_size);
    const Wedge wedge = wedge_of(view);

    // There is room for more detail if the last mesh took less than three quarters of the faces. But while the world
    // stands still, each of a screen's buffers must get the same mesh.
    WildEngine& engine = *terrain.node.engine;
    const bool is_still = terrain.meshed_stamp == engine.stamp;
    if (!is_still && 4 * terrain.shape.faces.size() < 3 * terrain.faces.size())
        terrain.detail_bias = word(terrain.detail_bias - (terrain.detail_bias + 7) / 8);
    for (;;) {
        Mesher mesher(terrain, wedge);
        for (const NearTile& near : near_tiles)
            mesher.add_tile(*near.tile, near.x, near.z, word(tile_size));
        if (!mesher.has_overflowed()) {
            mesher.publish();
            terrain.meshed_stamp = engine.stamp;
            return;
        }
        // Another window may already show this world in more detail, and must then be drawn again.
        if (is_still)
            ++engine.stamp;
        // At the largest bias each tile has two faces, for which there is always room.
        const Long larger_bias = terrain.detail_bias + terrain.detail_bias / 4 + tiles[0].cell_size / 2 + 1;
        terrain.detail_bias = word(std::min<Long>(larger_bias, INT16_MAX));
    }
}

} // namespace wild::engine::terrain

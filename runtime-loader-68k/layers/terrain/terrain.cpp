// The terrain of all pieces as one mesh, so that they share their points and leave no cracks.
//
// Each square is halved into right triangles again and again: a quadtree with its diagonals. A triangle is split when
// the eye is within the baked reach of the middle of its long side. The triangle across that side has the same middle,
// and the compiler nests the reaches (Lindstrom and Pascucci, 2001), so both always agree.
#include "core/carver.hpp"
#include "layers/streaming/world.hpp"
#include "render/scene_view.hpp"

#include <algorithm>
#include <utility>

namespace wild::engine {

struct Terrain {
    struct Square {
        const format::S16* heights;
        const format::U16* reaches;
        const std::uint8_t* colors;
        std::span<const format::S16> bands;
        Word cells, step; ///< Along a side, and the size of one.
        Long x, z;        ///< Of its corner, in the world.
    };

    WildNode node;
    format::Sphere bounds;
    std::array<format::U32, 256> colors; ///< For each ramp.
    std::span<format::Point> points;
    std::span<format::Face> faces;
    std::span<format::Corner> corners;
    std::span<std::uint16_t> numbers; ///< A hash table of points, from 1.
    std::span<Square> squares;
    Long reach;
    std::size_t square_count;
    std::uint32_t listed_stamp, signature;
    Long eye_x, eye_z;
    Word bias; ///< Taken off each reach, to stay within the faces that there is room for.
};

namespace {

using Square = Terrain::Square;

/// In a square's cells.
struct alignas(2) Corner {
    Word x, z;
};

bool read_square(WildNode& arena, Square& square) {
    for (const WildNode* node = arena.child; node != nullptr; node = node->next) {
        if (node->type != type::Terrain || node->hidden)
            continue;
        const Word cells = *value_of<std::uint8_t>(node->object, tag::Cells);
        square = {value_of<format::S16>(node->object, tag::Heights),
                  value_of<format::U16>(node->object, tag::Reaches),
                  value_of<std::uint8_t>(node->object, tag::Colors),
                  array_of<format::S16>(node->object, tag::Bands),
                  cells,
                  divide(arena.engine->layers->piece_size, cells),
                  arena.local.origin[0],
                  arena.local.origin[2]};
        return true;
    }
    return false;
}

std::span<Square> squares_of(WildEngine& engine) {
    Terrain& terrain = *engine.layers->terrain;
    if (engine.lists_are_stale)
        list_stages(engine);
    if (std::exchange(terrain.listed_stamp, engine.listed_stamp) != engine.listed_stamp) {
        terrain.square_count = 0;
        terrain.eye_x = INT32_MIN;
        for (WildNode* arena = engine.world->child; arena != nullptr && terrain.square_count < terrain.squares.size();
             arena = arena->next)
            terrain.square_count +=
                !arena->hidden && read_square(*arena, terrain.squares[terrain.square_count]) ? 1U : 0U;
    }
    return terrain.squares.first(terrain.square_count);
}

Long index_of(const Square& square, Corner corner) {
    return multiply(corner.z, word(square.cells + 1)) + corner.x;
}

/// Goes through the triangles from the furthest to the nearest. It counts them, or also makes them.
class Mesher {
public:
    Mesher(Terrain& terrain, bool makes) : terrain_(terrain), makes_(makes) {}

    void add(const Square& square) {
        square_ = &square;
        const Word size = word(multiply(square.cells, square.step));
        x_ = word(square.x - terrain_.eye_x);
        z_ = word(square.z - terrain_.eye_z);
        const Corner first{0, 0};
        const Corner last{square.cells, square.cells};
        const bool eye_is_right = z_ > x_;
        for (const bool is_right : {!eye_is_right, eye_is_right})
            is_right ? split({square.cells, 0}, first, last, size) : split({0, square.cells}, last, first, size);
    }

    std::size_t faces = 0;
    std::size_t points = 0;
    std::uint32_t signature = 0;

private:
    Word x_of(Corner corner) const { return word(x_ + multiply(corner.x, square_->step)); }
    Word z_of(Corner corner) const { return word(z_ + multiply(corner.z, square_->step)); }

    /// `size` is how far the long side goes along X or Z.
    [[gnu::noinline]] void split(Corner apex, Corner a, Corner b, Word size) {
        const Corner middle{word((a.x + b.x) >> 1), word((a.z + b.z) >> 1)};
        const Word x = x_of(middle);
        const Word z = z_of(middle);
        const Long distance = std::max(size_of(x), size_of(z));
        if (distance - size / 2 - square_->step > terrain_.reach)
            return;
        if ((((a.x + b.x) | (a.z + b.z)) & 1) != 0 ||
            distance + terrain_.bias >= square_->reaches[index_of(*square_, middle)])
            return add(apex, a, b);
        const Word smaller = a.x == b.x || a.z == b.z ? word(size / 2) : size;
        const bool b_is_nearer = multiply(x, word(b.x - a.x)) + multiply(z, word(b.z - a.z)) < 0;
        if (!b_is_nearer)
            split(middle, b, apex, smaller);
        split(middle, apex, a, smaller);
        if (b_is_nearer)
            split(middle, b, apex, smaller);
    }

    void add(Corner apex, Corner a, Corner b) {
        signature = (signature << 7U | signature >> 25U) +
                    static_cast<std::uint32_t>(square_->x + 8 * square_->z + (index_of(*square_, a) << 16) +
                                               index_of(*square_, b));
        if (makes_)
            make({apex, a, b});
        ++faces;
    }

    std::uint16_t number_of(const Words& place) {
        const std::size_t last = terrain_.numbers.size() - 1;
        for (auto slot = static_cast<std::size_t>(multiply(place[0], 1237) + multiply(place[2], 3163)) >> 9U;; ++slot) {
            std::uint16_t& number = terrain_.numbers[slot & last];
            if (number == 0)
                terrain_.points[(number = static_cast<std::uint16_t>(++points)) - 1U] = {place[0], place[1], place[2]};
            if (const format::Point& point = terrain_.points[number - 1U]; point.x == place[0] && point.z == place[2])
                return static_cast<std::uint16_t>(number - 1);
        }
    }

    [[gnu::noinline]] void make(const std::array<Corner, 3>& corners) {
        std::array<Words, 3> p;
        format::Corner* const first = &terrain_.corners[3 * faces];
        for (std::size_t i = 0; i < 3; ++i) {
            p[i] = {x_of(corners[i]), square_->heights[index_of(*square_, corners[i])], z_of(corners[i])};
            first[i] = {static_cast<std::uint16_t>(number_of(p[i]) * format::index_scale), WILD_NO_EDGE};
        }
        const auto side = [&](std::size_t end, std::size_t axis) { return word(p[end][axis] - p[0][axis]); };
        const auto cross = [&](std::size_t i, std::size_t j) {
            return multiply(side(2, i), side(1, j)) - multiply(side(2, j), side(1, i));
        };
        const Words normal = with_length({cross(1, 2), cross(2, 0), cross(0, 1)}, one);
        const Long middle = (2 * p[0][1] + p[1][1] + p[2][1]) >> 2;
        const auto band = std::ranges::count_if(square_->bands, [&](Word from) { return middle <= from; });
        terrain_.faces[faces] = {{normal[0], normal[1], normal[2]},
                                 dot(normal, p[0]),
                                 static_cast<std::uint16_t>(3 * faces * sizeof *first),
                                 3,
                                 0,
                                 static_cast<std::uint16_t>(square_->colors[4 * band] * format::index_scale)};
        for (const Words& point : p)
            terrain_.bounds.radius =
                std::max<Long>(terrain_.bounds.radius, distance_of({point[0], point[1], point[2]}));
    }

    Terrain& terrain_;
    bool makes_;
    const Square* square_ = nullptr;
    Word x_ = 0, z_ = 0;
};

/// The squares within reach, from the furthest to the nearest.
Mesher mesh(Terrain& terrain, std::span<const Square> squares, Long size, bool makes) {
    Mesher mesher(terrain, makes);
    const Long corner_x = floor_divide(terrain.eye_x, size) * size;
    const Long corner_z = floor_divide(terrain.eye_z, size) * size;
    const Long most = (floor_divide(terrain.reach, size) + 1) * size;
    for (Long ring = 2 * most; ring >= 0; ring -= size)
        for (const Square& square : squares)
            if (const Long x = size_of(minus(square.x, corner_x));
                x <= most && ring - x <= most && size_of(minus(square.z, corner_z)) == ring - x)
                mesher.add(square);
    return mesher;
}

void make_mesh(Terrain& terrain, std::span<const Square> squares, Long size) {
    if (4 * terrain.node.shape.faces.size() < 3 * terrain.faces.size())
        terrain.bias = word(terrain.bias - terrain.bias / 4);
    for (;;) {
        const Mesher counted = mesh(terrain, squares, size, false);
        if (counted.faces <= terrain.faces.size()) {
            if (std::exchange(terrain.signature, counted.signature) == counted.signature)
                return;
            break;
        }
        terrain.bias = word(std::min<Long>(terrain.bias + terrain.bias / 2 + squares[0].step, INT16_MAX));
    }
    std::ranges::fill(terrain.numbers, 0);
    terrain.bounds.radius = 0;
    const Mesher made = mesh(terrain, squares, size, true);
    WildNode& node = terrain.node;
    if (node.shape.memo != nullptr)
        std::exchange(node.shape.memo, nullptr)->owner = nullptr;
    node.shape.points = terrain.points.first(made.points);
    node.shape.faces = terrain.faces.first(made.faces);
    node.shape.radius = terrain.bounds.radius + 2;
    node.shape.seen = {};
    node.local.origin = {terrain.eye_x, 0, terrain.eye_z};
    ++node.stamp;
}

WildU32 draw_ground(WildEngine& engine) {
    Terrain& terrain = *engine.layers->terrain;
    const std::span<const Square> squares = squares_of(engine);
    const Longs& eye = engine.view.camera.origin;
    // From below, as in a cellar, it cannot show.
    if (WildS32 ground = 0;
        squares.empty() || (wild_height(&engine, eye[0], eye[2], &ground) != 0 && eye[1] > ground + squares[0].step))
        return 0;
    // The middle of a quarter of a cell, but off its diagonals.
    const Long half = squares[0].step / 2;
    const Long x = floor_divide(eye[0], half) * half + half / 2;
    const Long z = floor_divide(eye[2], half) * half + half / 2 + 1;
    if (x != terrain.eye_x || z != terrain.eye_z) {
        terrain.eye_x = x;
        terrain.eye_z = z;
        make_mesh(terrain, squares, engine.layers->piece_size);
    }
    return terrain.node.shape.faces.empty() ? 0 : draw_alone(terrain.node, terrain.node, engine.view);
}

std::size_t carve(Terrain* block, const WildPlan& plan, std::size_t squares) {
    const std::size_t faces = plan.terrain_faces;
    Carver carver(block);
    carver.take<Terrain>(1);
    const auto points = carver.take<format::Point>(terrain_points(faces));
    const auto all_faces = carver.take<format::Face>(faces);
    const auto corners = carver.take<format::Corner>(3 * faces);
    std::size_t slots = 1;
    while (slots <= terrain_points(faces))
        slots *= 2;
    const auto numbers = carver.take<std::uint16_t>(slots);
    const auto all_squares = carver.take<Square>(squares);
    if (block != nullptr)
        *block = {{}, {}, {}, points, all_faces, corners, numbers, all_squares, 0, 0, 0, 0, 0, 0, 0};
    return carver.used();
}

/// Each needs two faces.
std::size_t most_squares(const WildPlan& plan) {
    return plan.terrain_faces / 2;
}

} // namespace
} // namespace wild::engine

using namespace wild;
using namespace wild::engine;

long wild_terrain_size(const WildPlan* plan) {
    return static_cast<long>(carve(nullptr, *plan, most_squares(*plan)));
}

void wild_use_terrain(WildEngine* engine, void* block, long reach) {
    World& world = *engine->layers;
    Terrain& terrain = *(world.terrain = static_cast<Terrain*>(block));
    carve(&terrain, *world.plan, most_squares(*world.plan));
    terrain.reach = static_cast<Long>(std::clamp(reach, 0L, 8192L));
    for (std::uint32_t ramp = 0; ramp < terrain.colors.size(); ++ramp)
        terrain.colors[ramp] = ramp << 24U;
    WildNode& node = terrain.node;
    node.engine = engine;
    node.holder = node.parent = node.top = engine->world;
    node.name = "Terrain";
    node.shape.corners = terrain.corners.data();
    node.shape.colors = reinterpret_cast<const std::uint8_t*>(terrain.colors.data());
    node.shape.bounds = &terrain.bounds;
    node.shape.one_sided = node.shape.is_centred = node.shape.is_drawn = true;
    world.draw_ground = draw_ground;
    world.height = wild_height;
}

long wild_height(WildEngine* engine, long x, long z, WildS32* y) {
    const auto size = static_cast<std::uint32_t>(engine->layers->piece_size);
    for (const Square& square : squares_of(*engine)) {
        const Long across = minus(static_cast<Long>(x), square.x);
        const Long down = minus(static_cast<Long>(z), square.z);
        if (static_cast<std::uint32_t>(across) >= size || static_cast<std::uint32_t>(down) >= size)
            continue;
        const Corner cell{divide(across, square.step), divide(down, square.step)};
        Word u = word(across - multiply(cell.x, square.step));
        const Word v = word(down - multiply(cell.z, square.step));
        const format::S16* const row = square.heights + index_of(square, cell);
        std::array<Word, 4> h{row[0], row[1], row[square.cells + 1], row[square.cells + 2]};
        if (((cell.x + cell.z) & 1) != 0) { // its diagonal runs the other way
            h = {h[1], h[0], h[3], h[2]};
            u = word(square.step - u);
        }
        const Word between = u >= v ? h[1] : h[2];
        const Long rise =
            multiply(word(between - h[0]), std::max(u, v)) + multiply(word(h[3] - between), std::min(u, v));
        *y = h[0] + floor_divide(rise + square.step / 2, square.step);
        return 1;
    }
    return 0;
}

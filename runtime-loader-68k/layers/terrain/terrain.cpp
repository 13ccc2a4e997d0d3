// Sets up the terrain layer in the game's block of memory, and draws the terrain in each frame.
#include "layers/terrain/terrain.hpp"

#include "core/bump_allocator.hpp"
#include "render/scene_view.hpp"

#include <algorithm>

namespace wild::engine::terrain {
namespace {

/// The mesh's points are words, relative to the eye, which limits how far it can reach.
constexpr long longest_view_distance = 8192;

/// Whether the eye is more than a cell's size under the ground, as in a cellar. The terrain cannot show from there.
bool is_underground(WildEngine& engine, const Longs& eye, Word cell_size) {
    WildS32 ground = 0;
    return wild_height(&engine, eye[0], eye[2], &ground) != 0 && eye[1] > ground + cell_size;
}

/// Rounds a coordinate to the middle of the step that it lies in.
Long snap(Long coordinate, Long step) {
    return floor_divide(coordinate, step) * step + step / 2;
}

/// Returns the number of polygons that were drawn.
WildU32 draw_terrain(WildEngine& engine) {
    Terrain& terrain = terrain_of(engine);
    const std::span<const Tile> tiles = loaded_tiles(engine);
    const View& view = renderer_of(engine).view;
    const Longs& eye = view.camera.origin;
    if (tiles.empty() || is_underground(engine, eye, tiles[0].cell_size))
        return 0;

    // The triangles are chosen again only when the eye enters another quarter of a cell. The extra unit keeps the
    // position off the cell's diagonals, where the order of two triangles would be a tie.
    const Long half_cell = tiles[0].cell_size / 2;
    const Long x = snap(eye[0], half_cell);
    const Long z = snap(eye[2], half_cell) + 1;
    if (x != terrain.eye_x || z != terrain.eye_z) {
        terrain.eye_x = x;
        terrain.eye_z = z;
        update_mesh(terrain, tiles, tile_size_of(engine));
    }
    if (terrain.shape.faces.empty())
        return 0;
    static constexpr Lighting no_lights_of_its_own{};
    return draw_alone(terrain.shape, no_lights_of_its_own, view);
}

std::size_t power_of_two_above(std::size_t count) {
    std::size_t power = 1;
    while (power <= count)
        power *= 2;
    return power;
}

/// Lays out an empty Terrain and its arrays in a block, and returns the bytes that they take. With a null block, this
/// only measures them.
std::size_t lay_out(Terrain* block, const WildPlan& plan) {
    const std::size_t face_count = plan.terrain_faces;
    const std::size_t point_count = terrain_points(face_count);
    BumpAllocator allocator(block);
    allocator.take<Terrain>(1);
    const auto points = allocator.take<format::Point>(point_count);
    const auto faces = allocator.take<format::Face>(face_count);
    const auto corners = allocator.take<format::Corner>(3 * face_count);
    const auto point_table = allocator.take<std::uint16_t>(power_of_two_above(point_count));
    const auto tiles = allocator.take<Tile>(face_count / 2); // Each tile needs at least two faces.
    if (block != nullptr) {
        *block = {};
        block->points = points;
        block->faces = faces;
        block->corners = corners;
        block->point_table = point_table;
        block->tiles = tiles;
    }
    return allocator.used();
}

/// Makes the terrain's node a sector that the renderer can draw, with no faces yet.
void set_up_sector(WildEngine& engine, Terrain& terrain) {
    constexpr unsigned ramp_shift = 24;
    for (std::uint32_t ramp = 0; ramp < terrain.colors.size(); ++ramp)
        terrain.colors[ramp] = ramp << ramp_shift;

    WildNode& node = terrain.node;
    node.engine = &engine;
    node.holder = engine.world;
    node.parent = engine.world;
    node.top = engine.world;
    node.name = "Terrain";

    Shape& shape = terrain.shape;
    node.type_record = &shape;
    shape.node = &node;
    shape.corners = terrain.corners.data();
    shape.colors = reinterpret_cast<const std::uint8_t*>(terrain.colors.data());
    shape.bounds = &terrain.bounds;
    shape.is_one_sided = true;
    shape.is_centred = true;
    shape.is_drawn = true;
}

} // namespace
} // namespace wild::engine::terrain

using namespace wild;
using namespace wild::engine;
using namespace wild::engine::terrain;

long wild_terrain_size(const WildPlan* plan) {
    return static_cast<long>(lay_out(nullptr, *plan));
}

void wild_use_terrain(WildEngine* engine, void* block, long reach) {
    auto* const state = static_cast<Terrain*>(block);
    lay_out(state, *world_of(*engine).plan);
    state->view_distance = static_cast<Long>(std::clamp(reach, 0L, longest_view_distance));
    set_up_sector(*engine, *state);

    layer_of<TerrainLayer>(*engine) = {.terrain = state, .height = wild_height};
    renderer_of(*engine).draw_ground = draw_terrain;
}

// Sets up the terrain layer in the game's block of memory, and gives the renderer its mesh for each view.
#include "layers/terrain/terrain.hpp"

#include "core/bump_allocator.hpp"
#include "render/renderer.hpp"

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

Shape* make_ground(WildEngine& engine) {
    Terrain& terrain = terrain_of(engine);
    const std::span<const Tile> tiles = loaded_tiles(engine);
    const View& view = renderer_of(engine).view;
    if (tiles.empty() || is_underground(engine, view.camera.origin, tiles[0].cell_size))
        return nullptr;
    note_sector(terrain.node, RenderWork::terrain);
    make_mesh(terrain, tiles, view);
    return terrain.shape.faces.empty() ? nullptr : &terrain.shape;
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
    const auto surfaces = allocator.take<Surface>(power_of_two_above(2 * face_count));
    const auto tiles = allocator.take<Tile>(face_count / 2); // Each tile needs at least two faces.
    const auto near_tiles = allocator.take<NearTile>(face_count / 2);
    if (block != nullptr) {
        *block = {};
        block->points = points;
        block->faces = faces;
        block->corners = corners;
        block->surfaces = surfaces;
        block->near_tiles = near_tiles;
        block->tiles = tiles;
    }
    return allocator.used();
}

/// Makes the terrain's node a sector that the renderer can draw, with no faces yet.
void set_up_sector(WildEngine& engine, Terrain& terrain) {
    constexpr unsigned ramp_shift = 24;
    for (std::uint32_t ramp = 0; ramp < terrain.colors.size(); ++ramp)
        terrain.colors[ramp] = ramp << ramp_shift;

    std::uint16_t first_corner = 0;
    for (format::Face& face : terrain.faces) {
        face = {};
        face.corners = first_corner;
        face.count = 3;
        first_corner += 3 * sizeof(format::Corner);
    }
    for (Surface& surface : terrain.surfaces)
        surface.tile = nullptr;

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
    shape.is_transient = true;
    shape.has_box = true; // The mesher keeps it up to date.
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
    renderer_of(*engine).make_ground = make_ground;
}

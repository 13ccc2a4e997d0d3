// Lists the height maps of the loaded pieces, and gives the height of the ground at a point by linear interpolation
// within the triangle of the finest level of detail.
#include "core/objects.hpp"
#include "layers/terrain/terrain.hpp"

#include <algorithm>
#include <utility>

namespace wild::engine::terrain {
namespace {

/// Returns null if the arena has no terrain, or if that is hidden.
const WildNode* terrain_node_of(const WildNode& arena) {
    for (const WildNode* node = arena.child; node != nullptr; node = node->next)
        if (node->type == type::Terrain && !node->is_hidden)
            return node;
    return nullptr;
}

Tile read_tile(const WildNode& arena, const WildObject& object) {
    const Word cells_per_side = *value_of<std::uint8_t>(object, tag::Cells);
    return {.heights = value_of<format::S16>(object, tag::Heights),
            .split_distances = value_of<format::U16>(object, tag::Reaches),
            .colors = value_of<std::uint8_t>(object, tag::Colors),
            .bands = array_of<format::S16>(object, tag::Bands),
            .cells_per_side = cells_per_side,
            .cell_size = divide(tile_size_of(*arena.engine), cells_per_side),
            .x = arena.local.origin[0],
            .z = arena.local.origin[2],
            .hash = static_cast<std::uint16_t>(multiply(word(static_cast<Long>(arena_number(arena.handle))), 37))};
}

void list_tiles(const WildEngine& engine, Terrain& terrain) {
    terrain.tile_count = 0;
    for (const WildNode* arena = engine.world->child; arena != nullptr; arena = arena->next) {
        if (terrain.tile_count == terrain.tiles.size())
            return;
        if (arena->is_hidden)
            continue;
        const WildNode* const node = terrain_node_of(*arena);
        if (node == nullptr)
            continue;
        terrain.tiles[terrain.tile_count] = read_tile(*arena, node->object);
        ++terrain.tile_count;
    }
}

/// The ground's Y at a point of a tile, which is measured from the tile's origin.
Long height_within(const Tile& tile, Long x, Long z) {
    const GridPoint cell{divide(x, tile.cell_size), divide(z, tile.cell_size)};
    Word u = word(x - multiply(cell.x, tile.cell_size));
    const Word v = word(z - multiply(cell.z, tile.cell_size));

    // The heights of the cell's corners, named by their u and v.
    const format::S16* const row = tile.heights + tile.index_of(cell);
    Word height_00 = row[0];
    Word height_10 = row[1];
    Word height_01 = row[tile.cells_per_side + 1];
    Word height_11 = row[tile.cells_per_side + 2];

    // The cells' diagonals alternate like a chessboard. Mirroring every other cell makes each run from 00 to 11.
    if (((cell.x + cell.z) & 1) != 0) {
        std::swap(height_00, height_10);
        std::swap(height_01, height_11);
        u = word(tile.cell_size - u);
    }

    // Go from corner 00 towards the right angle of the point's triangle, and from there towards corner 11.
    const Word apex_height = u >= v ? height_10 : height_01;
    const Long rise = multiply(word(apex_height - height_00), std::max(u, v)) +
                      multiply(word(height_11 - apex_height), std::min(u, v));
    return height_00 + floor_divide(rise + tile.cell_size / 2, tile.cell_size);
}

} // namespace

std::span<const Tile> loaded_tiles(WildEngine& engine) {
    Terrain& terrain = terrain_of(engine);
    if (terrain.listed_stamp != engine.structure_stamp) {
        terrain.listed_stamp = engine.structure_stamp;
        for (Surface& surface : terrain.surfaces)
            surface.tile = nullptr;
        list_tiles(engine, terrain);
    }
    return terrain.tiles.first(terrain.tile_count);
}

} // namespace wild::engine::terrain

using namespace wild;
using namespace wild::engine::terrain;

long wild_height(WildEngine* engine, long x, long z, WildS32* y) {
    const auto tile_size = static_cast<std::uint32_t>(tile_size_of(*engine));
    for (const Tile& tile : loaded_tiles(*engine)) {
        const Long local_x = minus(static_cast<Long>(x), tile.x);
        const Long local_z = minus(static_cast<Long>(z), tile.z);
        // As unsigned numbers, negative coordinates are too large as well.
        if (static_cast<std::uint32_t>(local_x) >= tile_size || static_cast<std::uint32_t>(local_z) >= tile_size)
            continue;
        *y = height_within(tile, local_x, local_z);
        return 1;
    }
    return 0;
}

// The terrain layer's state, and what its files share. The terrain of all loaded pieces is drawn as one mesh, so that
// neighbours share their vertices and leave no cracks.
#pragma once

#include "layers/streaming/space.hpp"
#include "layers/terrain/terrain_layer.hpp"
#include "render/shape.hpp"

namespace wild::engine {

struct View;

namespace terrain {

/// A vertex of a tile's grid, in cells from the tile's origin.
struct alignas(2) GridPoint {
    Word x, z;
};

/// The terrain of one piece: a square height map. Its arrays lie in the scene's file.
struct Tile {
    /// Where a vertex is in `heights` and `split_distances`.
    [[gnu::always_inline]] Long index_of(GridPoint point) const {
        return multiply(point.z, word(cells_per_side + 1)) + point.x;
    }

    const format::S16* heights;         ///< The Y of each vertex, in rows along X. Y points down.
    const format::U16* split_distances; ///< Each vertex is used when the eye is nearer than this, along X and Z.
    const std::uint8_t* colors;         ///< Four bytes for each band of heights: its ramp, red, green and blue.
    std::span<const format::S16> bands; ///< The Y from which each colour but the first is used, upwards.
    Word cells_per_side;
    Word cell_size;
    Long x, z;          ///< The tile's origin, in the world's frame.
    std::uint16_t hash; ///< Spreads the tiles over the table of surfaces.
};

/// A tile that is within the view distance.
struct NearTile {
    const Tile* tile;
    Word x, z;     ///< Its origin, from the eye.
    Long distance; ///< Of its middle from the eye, along X and Z together.
};

/// The normal and the colour of a triangle that has been drawn.
struct Surface {
    const Tile* tile; ///< Or null for a free entry.
    Word a, b;        ///< The ends of its hypotenuse, as indices into the tile's arrays.
    Words normal;
    std::uint16_t color; ///< As for a Face.
};

} // namespace terrain

/// The terrain layer's state. It starts the block that the game gives to wild_use_terrain, and its arrays follow it.
struct Terrain {
    WildNode node; ///< The sector that the mesh is drawn as. It is not in the tree, and its origin is under the eye.
    Shape shape;
    format::Sphere bounds;
    std::array<format::U32, 256> colors; ///< The sector's colours: one for each ramp, which it names in its top byte.

    // Room for the mesh. The shape has the parts that are in use.
    std::span<format::Point> points;
    std::span<format::Face> faces;
    std::span<format::Corner> corners;
    /// A direct-mapped cache, whose size is a power of two.
    std::span<terrain::Surface> surfaces;

    std::span<terrain::Tile> tiles; ///< The first `tile_count` are those of the loaded pieces.
    std::span<terrain::NearTile> near_tiles;
    Long view_distance; ///< Terrain is drawn up to this far from the eye, along X and Z.
    std::size_t tile_count;
    std::uint32_t listed_stamp; ///< The engine's structure stamp when the tiles were listed.
    Word detail_bias;           ///< Is taken off each split distance, so that the mesh fits the room for faces.
    std::uint32_t meshed_stamp; ///< The engine's stamp when the last mesh was made.
};

namespace terrain {

[[gnu::always_inline]] inline Terrain& terrain_of(const WildEngine& engine) {
    return *layer_of<TerrainLayer>(engine).terrain;
}

/// The side of each tile, which is that of a piece.
[[gnu::always_inline]] inline Long tile_size_of(const WildEngine& engine) {
    return world_of(engine).piece_size;
}

/// The tiles of the pieces that are loaded and not hidden.
std::span<const Tile> loaded_tiles(WildEngine& engine);

/// Gives the terrain's shape the triangles that may show in a view. There must be at least one tile.
void make_mesh(Terrain& terrain, std::span<const Tile> tiles, const View& view);

} // namespace terrain
} // namespace wild::engine

// Sets up the hex layer, and gives scripts its built-in functions: `occupy`, `steps` and `approach`.
#include "layers/hex/hex_space.hpp"

#include "layers/script/script_layer.hpp"
#include "layers/terrain/terrain_layer.hpp"

namespace wild::engine::hex {
namespace {

/// `approach` gives up on a goal that is more steps away than this.
constexpr long longest_approach = 12;

/// Puts a node at a cell's centre. Outdoors it stands on the terrain, if there is any. Elsewhere it keeps its height.
void move_to_cell(WildNode& node, WildCell cell) {
    WildEngine* const engine = node.engine;
    WildVector centre{0, world_pose(node).origin[1], 0};
    wild_cell_centre(engine, cell, &centre);
    if (unpack(cell).interior == 0)
        find_terrain_height(*engine, centre.x, centre.z, centre.y);
    place_in_world(node, {centre.x, centre.y, centre.z});
}

/// Turns a node to face the way that leads from a cell to one of its neighbours.
void face_along_step(WildNode& node, WildCell from, WildCell to) {
    long heading = WILD_ANGLE_TURN / 4; // Along +X, which is direction 0.
    for (long direction = 0; direction < direction_count; ++direction) {
        if (wild_cell_beside(from, direction) == to)
            wild_node_turn(&node, 0, heading, 0);
        heading -= WILD_ANGLE_TURN / direction_count;
    }
}

/// Moves a node one cell along a shortest path to another node. Returns false if it cannot move.
bool approach(WildNode& node, WildNode& goal) {
    std::array<WildCell, longest_approach> path;
    const WildCell start = cell_of(node);
    if (wild_path_between(node.engine, start, cell_of(goal), path.data(), longest_approach) < 1)
        return false;
    const WildCell next = path[0];
    if (wild_occupant(node.engine, next) != nullptr)
        return false;
    move_to_cell(node, next);
    face_along_step(node, start, next);
    return true;
}

Long call_native(script::Native which, WildNode& /*self*/, WildNode* const* nodes, const WildS32* arguments) {
    if (which == script::Native::Occupy)
        return static_cast<Long>(wild_occupy(nodes[0], arguments[1]));
    if (which == script::Native::Steps)
        return static_cast<Long>(wild_cell_distance(cell_of(*nodes[0]), cell_of(*nodes[1])));
    return approach(*nodes[0], *nodes[1]) ? 1 : 0;
}

/// The base-2 logarithm of the number of cells along a piece's side. It is 0 for a scene that has no hex grid.
int read_piece_shift(const WildFile* file) {
    const auto* cells_per_side = value_of<std::uint8_t>(world_object(file), tag::HexCells);
    if (cells_per_side == nullptr)
        return 0;
    int shift = 0;
    while (2 << shift <= *cells_per_side)
        ++shift;
    return shift;
}

} // namespace
} // namespace wild::engine::hex

using namespace wild;
using namespace wild::engine;

long wild_hexes_size() {
    return sizeof(HexSpace);
}

void wild_use_hexes(WildEngine* engine, void* block) {
    const World& world = world_of(*engine);
    HexSpace& space = *static_cast<HexSpace*>(block);
    space.marks.fill(0);
    constexpr Word no_interior = -1; // No cell has it, so the first look-up of each piece misses the cache.
    space.piece_cache.fill({.x = 0, .z = 0, .interior = no_interior, .exists = false, .blocked = nullptr});
    space.piece_shift = hex::read_piece_shift(engine->file);
    space.cell_width = std::max<Long>(world.piece_size >> space.piece_shift, 1);

    layer_of<hex::HexLayer>(*engine).space = &space;
    set_natives(*engine, script::Layer::Hexes, hex::call_native);
}

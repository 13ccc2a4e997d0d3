// One grid of cells across the world. Rows run along X, and odd ones are shifted by half a cell.
#include "world.hpp"

#include <algorithm>
#include <utility>

namespace wild::engine {

/// The cells around a search's goal, by the low bits of their columns and rows.
struct HexRoom {
    static constexpr std::size_t side = 64;
    enum Mark : std::uint8_t { Unseen, Closed = 7 }; ///< Or 1 more than the direction towards the goal.

    std::array<std::uint8_t, side * side> marks;
    std::array<WildCell, 1024> queue;   ///< A ring.
    std::array<const Piece*, 4> pieces; ///< By the low bits of their places.
    int bits;                           ///< Of the cells along a piece.
    Long width;                         ///< Of a cell.
};

namespace {

struct Cell {
    explicit Cell(WildCell cell)
        : column(word(static_cast<Long>(cell) >> 20)), row(word(static_cast<Long>(cell << 12U) >> 20)),
          interior(static_cast<Word>(cell & 0xffU)) {}

    Word column, row, interior;
};

WildCell cell_of(Long column, Long row, Long interior) {
    return static_cast<WildCell>(column) << 20U | (static_cast<WildCell>(row) & 0xfffU) << 8U |
           (static_cast<WildCell>(interior) & 0xffU);
}

WildCell cell_of(WildNode& node) {
    const Longs& place = world_pose(node).origin;
    return wild_cell_at(node.engine, place[0], place[2], interior_of(node));
}

std::uint8_t& mark_of(HexRoom& room, WildCell cell) {
    return room.marks[(cell >> 20U) % HexRoom::side + (cell >> 8U) % HexRoom::side * HexRoom::side];
}

/// Moves a node one cell towards another, and turns it that way.
bool approach(WildNode& node, WildNode& goal) {
    constexpr long most = 12;
    std::array<WildCell, most> cells;
    WildEngine* const engine = node.engine;
    const WildCell from = cell_of(node);
    if (wild_path_between(engine, from, cell_of(goal), cells.data(), most) < 1 ||
        wild_occupant(engine, cells[0]) != nullptr)
        return false;
    WildVector centre{0, world_pose(node).origin[1], 0};
    wild_cell_centre(engine, cells[0], &centre);
    if (engine->layers->height != nullptr && Cell(from).interior == 0)
        engine->layers->height(engine, centre.x, centre.z, &centre.y);
    place_in_world(node, {centre.x, centre.y, centre.z});
    for (long direction = 0; direction < 6; ++direction)
        if (wild_cell_beside(from, direction) == cells[0])
            wild_node_turn(&node, 0, WILD_ANGLE_TURN / 4 - direction * (WILD_ANGLE_TURN / 6), 0);
    return true;
}

Long native(script::Native which, WildNode& /*self*/, WildNode* const* nodes, const WildS32* arguments) {
    if (which == script::Native::Occupy)
        return static_cast<Long>(wild_occupy(nodes[0], arguments[1]));
    if (which == script::Native::Steps)
        return static_cast<Long>(wild_cell_distance(cell_of(*nodes[0]), cell_of(*nodes[1])));
    return approach(*nodes[0], *nodes[1]) ? 1 : 0;
}

} // namespace
} // namespace wild::engine

using namespace wild;
using namespace wild::engine;

long wild_hexes_size() {
    return sizeof(HexRoom);
}

void wild_use_hexes(WildEngine* engine, void* block) {
    World& world = *engine->layers;
    HexRoom& room = *(world.hexes = static_cast<HexRoom*>(block));
    const auto* cells = value_of<std::uint8_t>(world_of(engine->file), tag::HexCells);
    room.marks.fill(HexRoom::Unseen);
    room.pieces = {};
    for (room.bits = 0; cells != nullptr && 2 << room.bits <= *cells;)
        ++room.bits;
    room.width = std::max<Long>(world.piece_size >> room.bits, 1);
    world.natives[raw(script::Layer::Hexes)] = native;
}

WildCell wild_cell_at(const WildEngine* engine, long x, long z, long interior) {
    const Long width = engine->layers->hexes->width;
    const Long upper = floor_divide(static_cast<Long>(z) - width / 2, width);
    WildCell nearest = 0;
    Long least = INT32_MAX;
    for (const Long row : {upper, upper + 1}) {
        const WildCell cell = cell_of(floor_divide(static_cast<Long>(x) - (row & 1) * (width / 2), width), row,
                                      static_cast<Long>(interior));
        WildVector centre;
        wild_cell_centre(engine, cell, &centre);
        const Words way{word(static_cast<Long>(x - centre.x)), 0, word(static_cast<Long>(z - centre.z))};
        if (const Long square = dot(way, way); square < least) {
            least = square;
            nearest = cell;
        }
    }
    return nearest;
}

void wild_cell_centre(const WildEngine* engine, WildCell cell, WildVector* centre) {
    const Word width = word(engine->layers->hexes->width);
    const Cell at(cell);
    centre->x = multiply(at.column, width) + ((at.row & 1) != 0 ? width : width / 2);
    centre->z = multiply(at.row, width) + width / 2;
}

WildCell wild_cell_beside(WildCell cell, long direction) {
    // For an even row, and then for an odd one.
    static constexpr std::array<std::int8_t, 12> columns{1, 0, -1, -1, -1, 0, 1, 1, 0, -1, 0, 1};
    static constexpr std::array<std::int8_t, 6> rows{0, 1, 1, 0, -1, -1};
    const std::size_t way = std::min<std::size_t>(static_cast<std::size_t>(direction), 5);
    const Cell at(cell);
    return cell_of(at.column + columns[way + ((at.row & 1) != 0 ? 6 : 0)], at.row + rows[way], at.interior);
}

long wild_cell_distance(WildCell a, WildCell b) {
    const Cell one(a);
    const Cell other(b);
    const Long rows = size_of(one.row - other.row);
    const Long halves = size_of(2 * (one.column - other.column) + (one.row & 1) - (other.row & 1));
    return one.interior != other.interior ? INT16_MAX : std::max(rows, (halves + rows) / 2);
}

long wild_cell_blocked(WildEngine* engine, WildCell cell) {
    World& world = *engine->layers;
    HexRoom& room = *world.hexes;
    const Cell at(cell);
    const Long x = at.column >> room.bits;
    const Long z = at.row >> room.bits;
    const Piece*& piece = room.pieces[static_cast<std::size_t>((x & 1) + 2 * (z & 1))];
    if (const WildU32 address = cell_of(x, z, at.interior); piece == nullptr || piece->address != address)
        piece = piece_with(world, wild_piece_at(engine, address));
    if (piece == nullptr || piece->blocked == nullptr)
        return piece == nullptr ? 1 : 0;
    const Long last = (1 << room.bits) - 1;
    const Long bit = (at.row & last) << room.bits | (at.column & last);
    return piece->blocked[bit >> 3] >> (7 - (bit & 7)) & 1;
}

long wild_occupy(WildNode* node, long occupies) {
    State* const state = state_of(*node);
    if (state != nullptr)
        state->flags = (state->flags & ~State::Occupies) | (occupies != 0 ? State::Occupies : 0);
    return state != nullptr ? WILD_OK : WILD_ERROR_MEMORY;
}

WildNode* wild_occupant(WildEngine* engine, WildCell cell) {
    for (const State* state = engine->layers->states; state != nullptr; state = state->next)
        if ((state->flags & State::Occupies) != 0 && cell_of(*state->node) == cell)
            return state->node;
    return nullptr;
}

/// Breadth first from the goal, through only the cells that are near enough to the start to be on a way of `most`.
static long search(WildEngine* engine, HexRoom& room, WildCell from, WildCell to, long most) {
    std::size_t head = 0;
    std::size_t tail = 0;
    room.queue[tail++] = to;
    for (long steps = 1; steps <= most && head != tail; ++steps) {
        for (const std::size_t end = tail; head != end;) {
            const WildCell cell = room.queue[head++ % room.queue.size()];
            for (std::uint8_t direction = 0; direction < 6; ++direction) {
                const WildCell next = wild_cell_beside(cell, direction < 3 ? direction + 3 : direction - 3);
                std::uint8_t& mark = mark_of(room, next);
                if (next != from && mark != HexRoom::Unseen)
                    continue;
                mark = static_cast<std::uint8_t>(direction + 1);
                if (next == from)
                    return steps;
                if (steps + wild_cell_distance(next, from) <= most && wild_cell_blocked(engine, next) == 0)
                    room.queue[tail++ % room.queue.size()] = next;
            }
        }
    }
    return -1;
}

long wild_path_between(WildEngine* engine, WildCell from, WildCell to, WildCell* cells, long most) {
    HexRoom& room = *engine->layers->hexes;
    const long least = wild_cell_distance(from, to);
    most = std::min<long>(most, WILD_LONGEST_PATH);
    if (least == 0 || least > most || wild_cell_blocked(engine, to) != 0)
        return least == 0 ? 0 : -1;
    // Most ways are nearly straight, and a search for such a one is far smaller.
    long count = -1;
    for (long slack = 1, limit = 0; count < 0 && limit < most; slack *= 4) {
        limit = std::min(least + slack, most);
        const Cell goal(to);
        for (long row = goal.row - limit; row <= goal.row + limit; ++row)
            std::fill_n(reinterpret_cast<std::uint32_t*>(&mark_of(room, cell_of(0, static_cast<Long>(row), 0))),
                        HexRoom::side / 4, 0);
        for (const State* state = engine->layers->states; state != nullptr; state = state->next)
            if (const WildCell cell = (state->flags & State::Occupies) != 0 ? cell_of(*state->node) : to;
                wild_cell_distance(cell, to) <= limit)
                mark_of(room, cell) = HexRoom::Closed;
        mark_of(room, to) = HexRoom::Closed;
        count = search(engine, room, from, to, limit);
    }
    for (WildCell& cell : std::span(cells, static_cast<std::size_t>(std::max(count, 0L))))
        cell = from = wild_cell_beside(from, mark_of(room, from) - 1);
    return count;
}

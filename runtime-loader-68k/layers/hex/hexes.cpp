// One grid of cells across the world. Rows run along X, and odd ones are shifted by half a cell.
#include "layers/streaming/world.hpp"

#include <algorithm>
#include <utility>

namespace wild::engine {

/// The cells around a search's goal, by the low bits of their columns and rows.
struct HexRoom {
    static constexpr std::size_t side = 64;
    enum Mark : std::uint8_t { Unseen, Closed = 7 }; ///< Or 1 more than the direction towards the goal.

    std::array<std::uint8_t, side * side> marks;
    std::array<std::array<Word, 2>, 1024> queue; ///< A ring.
    struct Known {
        Words place;
        const Piece* piece;
    };
    std::array<Known, 4> known; ///< By the low bits of their places.
    int bits;                   ///< Of the cells along a piece.
    Long width;                 ///< Of a cell.
};

namespace {

struct Cell {
    Cell(Word across, Word down, Word inside) : column(across), row(down), interior(inside) {}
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

std::uint8_t& mark_of(HexRoom& room, Cell cell) {
    return room.marks[static_cast<std::uint16_t>((cell.column & 63) | (cell.row & 63) << 6)];
}

Cell beside(Cell cell, std::size_t direction) {
    // For an even row, and then for an odd one.
    static constexpr std::array<Word, 12> columns{1, 0, -1, -1, -1, 0, 1, 1, 0, -1, 0, 1};
    static constexpr std::array<Word, 6> rows{0, 1, 1, 0, -1, -1};
    return {word(cell.column + columns[direction + ((cell.row & 1) != 0 ? 6 : 0)]), word(cell.row + rows[direction]),
            cell.interior};
}

Long steps_between(Cell one, Cell other) {
    const Long rows = size_of(one.row - other.row);
    const Long halves = size_of(2 * (one.column - other.column) + (one.row & 1) - (other.row & 1));
    return std::max(rows, (halves + rows) >> 1);
}

[[gnu::always_inline]] inline bool is_blocked(WildEngine& engine, HexRoom& room, Cell at) {
    const Word x = word(at.column >> room.bits);
    const Word z = word(at.row >> room.bits);
    HexRoom::Known& known = room.known[static_cast<std::uint8_t>((x & 1) | (z & 1) << 1)];
    if (known.place[0] != x || known.place[1] != z || known.place[2] != at.interior)
        known = {{x, z, at.interior}, piece_with(*engine.layers, wild_piece_at(&engine, cell_of(x, z, at.interior)))};
    if (known.piece == nullptr || known.piece->blocked == nullptr)
        return known.piece == nullptr;
    const Long last = (1 << room.bits) - 1;
    const Long bit = (at.row & last) << room.bits | (at.column & last);
    return (known.piece->blocked[bit >> 3] >> (7 - (bit & 7)) & 1) != 0;
}

/// Breadth first from the goal, through only the cells that are near enough to the start to be on a way of `most`.
long search(WildEngine& engine, HexRoom& room, Cell from, Cell to, Long most) {
    std::size_t head = 0;
    std::size_t tail = 0;
    room.queue[tail++] = {to.column, to.row};
    const std::uint8_t* const start = &mark_of(room, from);
    for (Long steps = 1; steps <= most && head != tail; ++steps) {
        for (const std::size_t end = tail; head != end;) {
            const auto [column, row] = room.queue[head++ % room.queue.size()];
            for (std::uint8_t direction = 0; direction < 6; ++direction) {
                const Cell next = beside({column, row, to.interior}, direction < 3 ? direction + 3U : direction - 3U);
                std::uint8_t& mark = mark_of(room, next);
                if (mark != HexRoom::Unseen && &mark != start)
                    continue;
                mark = static_cast<std::uint8_t>(direction + 1);
                if (&mark == start)
                    return steps;
                if (steps + steps_between(next, from) <= most && !is_blocked(engine, room, next))
                    room.queue[tail++ % room.queue.size()] = {next.column, next.row};
            }
        }
    }
    return -1;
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
    room.known.fill({{0, 0, -1}, nullptr});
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
    const Cell next = beside(Cell(cell), std::min<std::size_t>(static_cast<std::size_t>(direction), 5));
    return cell_of(next.column, next.row, next.interior);
}

long wild_cell_distance(WildCell a, WildCell b) {
    return Cell(a).interior != Cell(b).interior ? INT16_MAX : steps_between(Cell(a), Cell(b));
}

long wild_cell_blocked(WildEngine* engine, WildCell cell) {
    return is_blocked(*engine, *engine->layers->hexes, Cell(cell)) ? 1 : 0;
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
            std::fill_n(reinterpret_cast<std::uint32_t*>(&mark_of(room, {0, static_cast<Word>(row), 0})),
                        HexRoom::side / 4, 0);
        for (const State* state = engine->layers->states; state != nullptr; state = state->next)
            if (const WildCell cell = (state->flags & State::Occupies) != 0 ? cell_of(*state->node) : to;
                wild_cell_distance(cell, to) <= limit)
                mark_of(room, Cell(cell)) = HexRoom::Closed;
        mark_of(room, goal) = HexRoom::Closed;
        count = search(*engine, room, Cell(from), goal, static_cast<Long>(limit));
    }
    for (WildCell& cell : std::span(cells, static_cast<std::size_t>(std::max(count, 0L))))
        cell = from = wild_cell_beside(from, mark_of(room, Cell(from)) - 1);
    return count;
}

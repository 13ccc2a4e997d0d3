// Shortest paths on the hex grid, by a breadth-first search from the goal with iterative deepening. Each search has a
// limit on the path's length, and skips the cells that are too far from the start to be on a path within that limit.
// Most paths are nearly straight, so the first, tight limit usually finds one after visiting few cells.
#include "layers/hex/hex_space.hpp"

namespace wild::engine::hex {
namespace {

constexpr long no_path = -1;

// A cell's mark is one of these two, or else `first_direction_mark` plus the direction that leads towards the goal.
constexpr std::uint8_t unvisited = 0;
constexpr std::uint8_t first_direction_mark = 1;
constexpr std::uint8_t closed = first_direction_mark + direction_count;

std::uint8_t& mark_of(HexSpace& space, Cell cell) {
    constexpr int side = HexSpace::search_side;
    return space.marks[static_cast<std::uint16_t>((cell.column & (side - 1)) | (cell.row & (side - 1)) * side)];
}

/// Marks as unvisited all the rows that a search can reach. It writes a long at a time, for speed.
void clear_marks(HexSpace& space, Cell goal, long limit) {
    for (long row = goal.row - limit; row <= goal.row + limit; ++row) {
        std::uint8_t& first_mark = mark_of(space, {.column = 0, .row = static_cast<Word>(row), .interior = 0});
        std::fill_n(reinterpret_cast<std::uint32_t*>(&first_mark), HexSpace::search_side / sizeof(std::uint32_t), 0);
    }
}

void close_occupied_cells(const WildEngine& engine, HexSpace& space, WildCell goal, long limit) {
    for (const NodeState* state = world_of(engine).states; state != nullptr; state = state->next) {
        if (!is_occupant(*state))
            continue;
        const WildCell cell = cell_of(*state->node);
        if (wild_cell_distance(cell, goal) <= limit)
            mark_of(space, unpack(cell)) = closed;
    }
}

/// One breadth-first search. It marks each cell that it reaches with the direction that leads towards the goal.
class Search {
public:
    Search(WildEngine& engine, HexSpace& space, Cell start, Long limit)
        : engine_(engine), space_(space), start_(start), start_mark_(&mark_of(space, start)), limit_(limit) {}

    /// Returns the length of a shortest path, or `no_path` if there is none within the limit.
    long run(Cell goal) {
        mark_of(space_, goal) = closed;
        enqueue(goal);
        for (Long steps = 1; steps <= limit_ && head_ != tail_; ++steps) {
            const std::size_t end_of_level = tail_;
            while (head_ != end_of_level) {
                const auto [column, row] = space_.queue[head_ % space_.queue.size()];
                ++head_;
                if (visit_neighbours({.column = column, .row = row, .interior = goal.interior}, steps))
                    return steps;
            }
        }
        return no_path;
    }

private:
    void enqueue(Cell cell) {
        space_.queue[tail_ % space_.queue.size()] = {cell.column, cell.row};
        ++tail_;
    }

    /// The cell's neighbours are `steps` from the goal. Returns true if one of them is the start.
    bool visit_neighbours(Cell cell, Long steps) {
        for (std::uint8_t direction = 0; direction < direction_count; ++direction) {
            const Cell next = neighbour(cell, opposite_direction(direction));
            std::uint8_t& mark = mark_of(space_, next);
            // The start is usually closed, because the node that wants the path occupies it.
            if (mark != unvisited && &mark != start_mark_)
                continue;
            mark = static_cast<std::uint8_t>(first_direction_mark + direction);
            if (&mark == start_mark_)
                return true;
            if (steps + steps_between(next, start_) <= limit_ && !is_blocked(engine_, space_, next))
                enqueue(next);
        }
        return false;
    }

    WildEngine& engine_;
    HexSpace& space_;
    Cell start_;
    const std::uint8_t* start_mark_;
    Long limit_;
    std::size_t head_ = 0; ///< How many cells have been taken from the queue.
    std::size_t tail_ = 0; ///< How many cells have been put into it.
};

/// Follows the marks that a search has left, from its start. The path does not include the start.
void trace_path(HexSpace& space, WildCell start, std::span<WildCell> path) {
    WildCell current = start;
    for (WildCell& cell : path) {
        const long direction = mark_of(space, unpack(current)) - first_direction_mark;
        current = wild_cell_beside(current, direction);
        cell = current;
    }
}

} // namespace
} // namespace wild::engine::hex

using namespace wild;
using namespace wild::engine;
using namespace wild::engine::hex;

long wild_path_between(WildEngine* engine, WildCell from, WildCell to, WildCell* cells, long most) {
    const long straight_length = wild_cell_distance(from, to);
    if (straight_length == 0)
        return 0;
    const long last_limit = std::min<long>(most, WILD_LONGEST_PATH);
    if (straight_length > last_limit || wild_cell_blocked(engine, to) != 0)
        return no_path;

    HexSpace& space = hex_space_of(*engine);
    long limit = 0;
    for (long detour = 1; limit < last_limit; detour *= 4) {
        limit = std::min(straight_length + detour, last_limit);
        clear_marks(space, unpack(to), limit);
        close_occupied_cells(*engine, space, to, limit);
        const long length = Search(*engine, space, unpack(from), static_cast<Long>(limit)).run(unpack(to));
        if (length != no_path) {
            trace_path(space, from, {cells, static_cast<std::size_t>(length)});
            return length;
        }
    }
    return no_path;
}

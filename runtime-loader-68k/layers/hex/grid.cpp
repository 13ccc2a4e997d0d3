// The geometry of the hex grid: from positions to cells and back, neighbours and distances. Rows are as far apart as
// the cells within a row, so that a square piece holds a whole number of both.
#include "layers/hex/hex_space.hpp"

using namespace wild;
using namespace wild::engine;
using namespace wild::engine::hex;

WildCell wild_cell_at(const WildEngine* engine, long x, long z, long interior) {
    // A point lies between the centre lines of two rows. Its cell is the one of those rows whose centre is nearest.
    const Long width = hex_space_of(*engine).cell_width;
    const Long first_row = floor_divide(static_cast<Long>(z) - width / 2, width);
    WildCell nearest = 0;
    Long least_squared_distance = INT32_MAX;
    for (const Long row : {first_row, first_row + 1}) {
        const Long row_start = (row & 1) != 0 ? width / 2 : 0;
        const Long column = floor_divide(static_cast<Long>(x) - row_start, width);
        const WildCell cell = pack(column, row, static_cast<Long>(interior));

        WildVector centre;
        wild_cell_centre(engine, cell, &centre);
        const Word offset_x = word(static_cast<Long>(x - centre.x));
        const Word offset_z = word(static_cast<Long>(z - centre.z));
        const Long squared_distance = multiply(offset_x, offset_x) + multiply(offset_z, offset_z);
        if (squared_distance < least_squared_distance) {
            least_squared_distance = squared_distance;
            nearest = cell;
        }
    }
    return nearest;
}

void wild_cell_centre(const WildEngine* engine, WildCell cell, WildVector* centre) {
    const Word width = word(hex_space_of(*engine).cell_width);
    const Cell coordinates = unpack(cell);
    const Long first_centre_of_row = (coordinates.row & 1) != 0 ? width : width / 2;
    centre->x = multiply(coordinates.column, width) + first_centre_of_row;
    centre->z = multiply(coordinates.row, width) + width / 2;
}

WildCell wild_cell_beside(WildCell cell, long direction) {
    const auto valid_direction = std::min<std::size_t>(static_cast<std::size_t>(direction), direction_count - 1);
    const Cell next = neighbour(unpack(cell), valid_direction);
    return pack(next.column, next.row, next.interior);
}

long wild_cell_distance(WildCell a, WildCell b) {
    constexpr long unreachable = INT16_MAX;
    if (unpack(a).interior != unpack(b).interior)
        return unreachable;
    return steps_between(unpack(a), unpack(b));
}

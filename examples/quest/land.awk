# Prints Quest's open country as XML: 16 by 16 squares of hills, trees and rocks, each of which is a streamed arena. It
# leaves out the squares of the village and the camp, which are in quest.xml. With -v side=4, it prints 4 by 4 squares.
#
# A function's parameters after the wide gap are its local variables, as is usual in awk.

function abs(n) {
    return n < 0 ? -n : n
}

function min(a, b) {
    return a < b ? a : b
}

function max(a, b) {
    return a > b ? a : b
}

# Returns a whole number from 0 to limit - 1. This is Park and Miller's generator, which unlike rand() gives the same
# numbers in every awk.
function random(limit) {
    seed = seed * 16807 % 2147483647
    return seed % limit
}

# Returns how far a point is outside the square in row 0 and this column, along X or Z. It is negative inside.
function distance_from_square(x, z, column) {
    return max(abs(x - (column + 0.5) * SQUARE), abs(z - SQUARE / 2)) - SQUARE / 2
}

# Returns the land's height, which is a sum of waves that fades to 0 towards the village and the camp. It depends only
# on the position in the world, so neighbouring squares agree along their border.
function height(x, z,    distance, amplitude, waves) {
    distance = min(distance_from_square(x, z, VILLAGE_COLUMN), distance_from_square(x, z, CAMP_COLUMN))
    amplitude = min(max(distance, 0), FADE_DISTANCE)
    waves = 1 + sin(x / 410) * cos(z / 530) + 0.6 * sin((x + 2 * z) / 1900)
    return HEIGHT_STEP * int(amplitude * waves / 90)
}

# Prints the terrain of the square whose corner is at (x, z).
function print_terrain(x, z,    row, column) {
    printf "<terrain cells='%d' detail='12' colors='#55aa33 150 #99aa44' heights='", CELLS
    for (row = 0; row <= CELLS; row++)
        for (column = 0; column <= CELLS; column++)
            printf "%d ", height(x + column * CELL, z + row * CELL)
    print "'/>"
}

# Prints the trees and rocks of the square whose corner is at (x, z). One stands at random in each block of 2 by 2
# cells, unless it would be on the road, which runs east through the village and the camp.
function print_props(x, z,    blocks, block, local_x, local_z, mesh, y) {
    blocks = CELLS / 2
    for (block = 0; block < blocks * blocks; block++) {
        local_x = (2 * (block % blocks) + random(2)) * CELL
        local_z = (2 * int(block / blocks) + random(2)) * CELL
        if (z == 0 && local_z == ROAD_Z)
            continue
        mesh = random(4) == 0 ? "rock" : "tree"
        y = -height(x + local_x, z + local_z) # Y runs downwards.
        printf "<sector name='P%d' mesh='%s.obj' position='%d %d %d'/>\n", block, mesh, local_x, y, local_z
    }
}

# Prints one square. Its name is a letter for its column and a number for its row, so the village would be H8.
function print_square(row, column,    x, z) {
    x = column * SQUARE
    z = row * SQUARE
    # A square has a seed of its own, so that it is the same in a world of any size.
    seed = 7919 * (16 * row + column + 999)
    printf "<arena name='%c%d' streamed='true' position='%d 0 %d'", ASCII_H + column, row + 8, x, z
    print " init-bounds='1024 0 1024 2500' kill-bounds='1024 0 1024 2800'>"
    print_terrain(x, z)
    print_props(x, z)
    print "</arena>"
}

function is_in_quest_xml(row, column) {
    return row == 0 && (column == VILLAGE_COLUMN || column == CAMP_COLUMN)
}

BEGIN {
    SQUARE = 2048 # The side of a square, which is the piece-size of quest.xml.
    CELLS = 8     # The cells of terrain along that side.
    CELL = SQUARE / CELLS
    VILLAGE_COLUMN = 0
    CAMP_COLUMN = 2
    ROAD_Z = SQUARE / 2
    FADE_DISTANCE = 1400
    HEIGHT_STEP = 8
    ASCII_H = 72
    if (!side)
        side = 16

    print "<scene>"
    for (row = -side / 2; row < side / 2; row++)
        for (column = 1 - side / 2; column <= side / 2; column++)
            if (!is_in_quest_xml(row, column))
                print_square(row, column)
    print "</scene>"
}

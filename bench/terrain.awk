# Prints a scene of `sectors` patches of rough terrain. Each is a grid of `side` by `side` points at random heights,
# with two triangles in each cell. The `format` is xml, wabl, obj, or json for flatc with scene.fbs. All four describe
# the same geometry, so that tools with different inputs can be compared. It needs random.awk.
#
# Each use_ function sets the printf templates of one format:
#   scene_start, scene_end      take nothing
#   sector_start                takes the sector's number, and its X and Z
#   point                       takes X, Y and Z
#   faces_start, sector_end     take nothing
#   face                        takes three points and a colour
#   separator                   stands between the items of a list

function use_xml() {
    scene_start = "<scene><arena name=\"Land\">\n"
    sector_start = "<sector name=\"S%d\" position=\"%d 0 %d\">\n<nebula>\n"
    point = "<point position=\"%d %d %d\"/>\n"
    faces_start = "</nebula>\n<shell>\n"
    face = "<face points=\"%d %d %d\" color=\"#%06x\"/>\n"
    sector_end = "</shell>\n</sector>\n"
    scene_end = "</arena></scene>\n"
}

function use_wabl() {
    scene_start = "!#Arena/[Land]\n"
    sector_start = "!#Sector/[S%d] !$Flags/[16] !$Position/[%d 0 %d]\n!#Nebula/[]\n"
    point = "!#Point/[] !$Position/[%d %d %d] !-Point/[]\n"
    faces_start = "!-Nebula/[]\n!#Shell/[]\n"
    face = "!#Face/[] !$Points/[%d %d %d] !$Color/[$%06x] !-Face/[]\n"
    sector_end = "!-Shell/[]\n!-Sector/[]\n"
    scene_end = "!-Arena/[]\n"
}

# OBJ has no colours here, and no place for a sector's position.
function use_obj() {
    sector_start = "o S%d_%d_%d\n"
    point = "v %d %d %d\n"
    face = "f %d %d %d\n"
}

function use_json() {
    scene_start = "{\"sectors\":[\n"
    sector_start = "{\"name\":\"S%d\",\"x\":%d,\"z\":%d,\"points\":[\n"
    point = "{\"x\":%d,\"y\":%d,\"z\":%d}\n"
    faces_start = "],\"faces\":[\n"
    face = "{\"a\":%d,\"b\":%d,\"c\":%d,\"color\":%d}\n"
    sector_end = "]}\n"
    scene_end = "]}\n"
    separator = ","
}

# Prints a grid of points that is centred on (centre_x, centre_z).
function print_points(centre_x, centre_z,    row, column, x, y, z) {
    for (row = 0; row < side; row++) {
        for (column = 0; column < side; column++) {
            x = centre_x + (column - int(side / 2)) * SPACING
            y = random(2 * MAX_HEIGHT) - MAX_HEIGHT
            z = centre_z + (row - int(side / 2)) * SPACING
            if (row > 0 || column > 0)
                printf separator
            printf point, x, y, z
        }
    }
}

# Returns one of four shades of green.
function random_green() {
    return DARKEST_GREEN + GREEN_STEP * random(4)
}

# Prints two triangles for each cell of a grid whose points are numbered from first_point.
function print_faces(first_point,    row, column, corner) {
    for (row = 0; row < side - 1; row++) {
        for (column = 0; column < side - 1; column++) {
            corner = first_point + row * side + column
            if (row > 0 || column > 0)
                printf separator
            printf face, corner, corner + 1, corner + side, random_green()
            printf separator
            printf face, corner + 1, corner + side + 1, corner + side, random_green()
        }
    }
}

function print_sector(number,    x, z) {
    x = number % SECTORS_IN_ROW * side * SPACING
    z = int(number / SECTORS_IN_ROW) * side * SPACING
    printf sector_start, number, x, z
    if (format == "obj") {
        # OBJ's points are in the world's frame, and are numbered from 1 through the whole file.
        print_points(x, z)
        print_faces(number * side * side + 1)
    } else {
        print_points(0, 0)
        printf faces_start
        print_faces(0)
    }
    printf sector_end
}

BEGIN {
    SECTORS_IN_ROW = 32
    SPACING = 100
    MAX_HEIGHT = 30
    DARKEST_GREEN = 4491827 # 0x448a33
    GREEN_STEP = 4096       # 0x001000

    if (format == "xml")
        use_xml()
    else if (format == "wabl")
        use_wabl()
    else if (format == "obj")
        use_obj()
    else
        use_json()

    printf scene_start
    for (number = 0; number < sectors; number++) {
        if (number > 0)
            printf separator
        print_sector(number)
    }
    printf scene_end
}

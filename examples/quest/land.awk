# Prints the open country: 16 by 16 squares of hills, trees and rocks, but for the two that quest.xml has.
# With -v side=4, it is 4 by 4.
function abs(n) { return n < 0 ? -n : n }
function max(a, b) { return a > b ? a : b }
function random(n) { seed = seed * 16807 % 2147483647; return seed % n }

# The land is flat at the village and the camp, and the same on both sides of each border.
function height(x, z,   away) {
    away = max(abs(abs(x - 3072) - 2048), abs(z - 1024)) - 1024
    away = away > 1400 ? 1400 : max(away, 0)
    return 8 * int(away * (1 + sin(x / 410) * cos(z / 530) + 0.6 * sin((x + 2 * z) / 1900)) / 90)
}

BEGIN {
    size = 2048; cells = 8; step = size / cells
    half = side ? side / 2 : 8
    print "<scene>"
    for (row = -half; row < half; row++) for (column = 1 - half; column <= half; column++) {
        if (row == 0 && (column == 0 || column == 2))
            continue
        x = column * size; z = row * size; seed = 7919 * (16 * row + column + 999)
        printf "<arena name='%c%d' streamed='true' position='%d 0 %d'", 72 + column, row + 8, x, z
        print " init-bounds='1024 0 1024 2500' kill-bounds='1024 0 1024 2800'>"
        printf "<terrain cells='%d' detail='12' colors='#55aa33 150 #99aa44' heights='", cells
        for (i = 0; i < (cells + 1) ^ 2; i++)
            printf "%d ", height(x + i % (cells + 1) * step, z + int(i / (cells + 1)) * step)
        print "'/>"
        # One in each quarter of a quarter, and none on the road.
        for (i = 0; i < 16; i++) {
            u = (i % 4 * 2 + random(2)) * step; v = (int(i / 4) * 2 + random(2)) * step
            if (row != 0 || v != 1024)
                printf "<sector name='P%d' mesh='%s.obj' position='%d %d %d'/>\n", i, random(4) ? "tree" : "rock",
                       u, -height(x + u, z + v), v
        }
        print "</arena>"
    }
    print "</scene>"
}

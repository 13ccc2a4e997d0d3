# Prints an XML scene with no geometry: `objects` objects of a game's own type, each with two friends that are chosen
# at random. It needs random.awk.

BEGIN {
    print "<scene><arena name=\"Land\">"
    print "<type name=\"Stop\"><friend name=\"left\"/><friend name=\"right\"/></type>"
    for (number = 0; number < objects; number++) {
        left = random(objects)
        right = random(objects)
        printf "<Stop name=\"N%d\" left=\"Land.N%d\" right=\"Land.N%d\"/>\n", number, left, right
    }
    print "</arena></scene>"
}

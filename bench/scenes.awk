# Prints a generated scene. kind: xml, wabl, obj or json for `count` patches of rough terrain, each `side` points square;
# or friends, for `count` objects that each lead to two others.
function random(n) { seed = seed * 16807 % 2147483647; return seed % n }

function patch(n,   x, z, i, a) {
    x = n % 32 * side * 100; z = int(n / 32) * side * 100
    printf open[kind], n, x, z
    for (i = 0; i < side * side; i++)
        printf point[kind], i ? comma : "", (i % side - int(side / 2)) * 100 + (kind == "obj" ? x : 0), random(60) - 30,
                            (int(i / side) - int(side / 2)) * 100 + (kind == "obj" ? z : 0)
    printf middle[kind]
    for (i = 0; i < side * (side - 1); i++) if (i % side != side - 1) {
        a = i + (kind == "obj" ? n * side * side + 1 : 0)
        printf face[kind], i ? comma : "", a, a + 1, a + side, 4491827 + 4096 * random(4)
        printf face[kind], comma, a + 1, a + side + 1, a + side, 4491827 + 4096 * random(4)
    }
    printf end[kind], n < count - 1 ? comma : ""
}

BEGIN {
    seed = 1; side = side ? side : 8; comma = kind == "json" ? "," : ""
    first["xml"] = first["friends"] = "<scene><arena name=\"Land\">\n"; last["xml"] = last["friends"] = "</arena></scene>\n"
    open["xml"] = "<sector name=\"S%d\" position=\"%d 0 %d\">\n<nebula>\n"
    point["xml"] = "%s<point position=\"%d %d %d\"/>\n"
    middle["xml"] = "</nebula>\n<shell>\n"
    face["xml"] = "%s<face points=\"%d %d %d\" color=\"#%06x\"/>\n"
    end["xml"] = "</shell>\n</sector>\n%s"
    first["wabl"] = "!#Arena/[Land]\n"; last["wabl"] = "!-Arena/[]\n"
    open["wabl"] = "!#Sector/[S%d] !$Flags/[16] !$Position/[%d 0 %d]\n!#Nebula/[]\n"
    point["wabl"] = "%s!#Point/[] !$Position/[%d %d %d] !-Point/[]\n"
    middle["wabl"] = "!-Nebula/[]\n!#Shell/[]\n"
    face["wabl"] = "%s!#Face/[] !$Points/[%d %d %d] !$Color/[$%06x] !-Face/[]\n"
    end["wabl"] = "!-Shell/[]\n!-Sector/[]\n%s"
    open["obj"] = "o S%d_%d_%d\n"; point["obj"] = "%sv %d %d %d\n"; face["obj"] = "%sf %d %d %d\n"; end["obj"] = "%s"
    first["json"] = "{\"sectors\":[\n"; last["json"] = "]}\n"
    open["json"] = "{\"name\":\"S%d\",\"x\":%d,\"z\":%d,\"points\":[\n"
    point["json"] = "%s{\"x\":%d,\"y\":%d,\"z\":%d}\n"
    middle["json"] = "],\"faces\":[\n"
    face["json"] = "%s{\"a\":%d,\"b\":%d,\"c\":%d,\"color\":%d}\n"
    end["json"] = "]}%s\n"
    printf first[kind]
    if (kind == "friends")
        print "<type name=\"Stop\"><friend name=\"left\"/><friend name=\"right\"/></type>"
    for (n = 0; n < count; n++)
        if (kind == "friends")
            printf "<Stop name=\"N%d\" left=\"Land.N%d\" right=\"Land.N%d\"/>\n", n, random(count), random(count)
        else
            patch(n)
    printf last[kind]
}

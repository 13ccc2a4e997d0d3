# An OBJ file of a ball, or with a `hole` of more than 1 a torus, of `rings` rings. `rough` makes it irregular.
BEGIN {
    pi = 3.14159265
    for (i = 0; i <= rings; i++) for (j = 0; j < 2 * rings; j++) {
        a = pi * i / rings * (hole ? 2 : 1)
        b = pi * j / rings
        r = 1 + rough * sin(i * 12.9 + (sin(a) ^ 2 > 1e-9) * j * 78.2) / 2
        print "v", (hole + r * sin(a)) * cos(b), r * cos(a), (hole + r * sin(a)) * sin(b)
    }
    for (i = 0; i < rings; i++) for (j = 0; j < 2 * rings; j++) {
        here = 2 * rings * i + 1
        after = (j + 1) % (2 * rings)
        print "f", here + j, here + after, here + 2 * rings + after, here + 2 * rings + j
    }
}

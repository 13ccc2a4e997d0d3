# Prints an OBJ file of a ball of radius 1, which has `rings` rings of twice as many quads each. With a `hole` of more
# than 1 it prints a torus instead, whose tube is that far from the axis. `roughness` is the range over which the radius
# varies from point to point.

# Returns the radius at a point. The noise is the sine of a large multiple of the point's indices. At a pole it ignores
# the segment, so that the points there coincide.
function radius_at(ring, segment, polar_angle,    phase, is_pole) {
    is_pole = sin(polar_angle) ^ 2 <= 1e-9
    phase = ring * 12.9
    if (!is_pole)
        phase += segment * 78.2
    return 1 + roughness * sin(phase) / 2
}

function print_point(ring, segment,    polar_angle, azimuth, radius, from_axis) {
    polar_angle = PI * ring / rings
    if (hole)
        polar_angle *= 2 # A torus's rings go all the way round its tube.
    azimuth = PI * segment / rings
    radius = radius_at(ring, segment, polar_angle)
    from_axis = hole + radius * sin(polar_angle)
    print "v", from_axis * cos(azimuth), radius * cos(polar_angle), from_axis * sin(azimuth)
}

function print_quad(ring, segment,    this_ring, next_ring, next_segment) {
    this_ring = ring * segments + 1 # OBJ numbers its points from 1.
    next_ring = this_ring + segments
    next_segment = (segment + 1) % segments
    print "f", this_ring + segment, this_ring + next_segment, next_ring + next_segment, next_ring + segment
}

BEGIN {
    PI = 3.14159265
    segments = 2 * rings
    for (ring = 0; ring <= rings; ring++)
        for (segment = 0; segment < segments; segment++)
            print_point(ring, segment)
    for (ring = 0; ring < rings; ring++)
        for (segment = 0; segment < segments; segment++)
            print_quad(ring, segment)
}

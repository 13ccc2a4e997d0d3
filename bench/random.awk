# Park and Miller's minimal standard generator of random numbers. Unlike rand(), it gives the same numbers in every awk.

BEGIN {
    seed = 1
}

# Returns a whole number from 0 to limit - 1.
function random(limit) {
    seed = seed * 16807 % 2147483647
    return seed % limit
}

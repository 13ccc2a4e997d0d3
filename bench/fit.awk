# Fits a linear cost model by non-negative least squares of the relative error, with coordinate descent.
#
# Each line of input is a sample: a measured cost, and then how many times each kind of work was done. The output has a
# line for each kind of work, with its price.

# Dividing a sample by its measured cost makes its error relative. With all prices at 0, that error is 1.
{
    samples = NR
    kinds = NF - 1
    for (kind = 1; kind <= kinds; kind++) {
        work[NR, kind] = $(kind + 1) / $1
        sum_of_squares[kind] += work[NR, kind] ^ 2
    }
    residual[NR] = 1
}

# Moves one price to where the error is least while the others stay fixed, but not below 0.
function improve_price(kind,    sample, correlation, step) {
    correlation = 0
    for (sample = 1; sample <= samples; sample++)
        correlation += work[sample, kind] * residual[sample]
    step = correlation / sum_of_squares[kind]
    if (price[kind] + step < 0)
        step = -price[kind]
    price[kind] += step
    for (sample = 1; sample <= samples; sample++)
        residual[sample] -= step * work[sample, kind]
}

END {
    ROUNDS = 3000
    for (round = 0; round < ROUNDS; round++)
        for (kind = 1; kind <= kinds; kind++)
            if (sum_of_squares[kind] > 0)
                improve_price(kind)
    for (kind = 1; kind <= kinds; kind++)
        printf "%.6g\n", price[kind]
}

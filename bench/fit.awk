# Least squares of the relative error, with no amount below 0. A line is a measurement and then its counts.
{ for (j = 2; j <= NF; j++) { x[NR, j] = $j / $1; square[j] += x[NR, j] ^ 2 }; rest[NR] = 1 }
END {
    for (round = 0; round < 3000; round++) for (j = 2; j <= NF; j++) if (square[j] > 0) {
        pull = 0
        for (i = 1; i <= NR; i++) pull += x[i, j] * rest[i]
        step = pull / square[j]
        if (amount[j] + step < 0) step = -amount[j]
        amount[j] += step
        for (i = 1; i <= NR; i++) rest[i] -= step * x[i, j]
    }
    for (j = 2; j <= NF; j++) printf "%.6g\n", amount[j]
}

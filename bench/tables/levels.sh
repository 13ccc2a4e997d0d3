# Measures what the compiler does for levels of kit art: the time that it takes, the time to load from the emulated
# floppy, the frame rate and the picture along a flight, and the cost of collision.
source "$ROOT/bench/common.sh"

flights=$ROOT/../shared/flights
lines_per_second=15625

# level_row LABEL FLIGHT [WILDC OPTION...]
level_row() {
    local label=$1 flight=$2 program=$BUILD/amiga/bench-floppy seconds kib lines mean slowest off
    shift 2
    command time -f '%e %M' -o usage.txt wildc "$flights/$flight/scene.xml" -o scene.wild "$@" 2>/dev/null
    read -r seconds kib <usage.txt
    wildlink scene.wild --adf --program "$program" -o level.adf
    lines=$(FLOPPY=level.adf run-amiga "$program" disk)
    # The result reads "town: 1.4 fps, 1.1 in its slowest eighth, 41220 bytes, 3.7% off".
    (cd "$ROOT" && "$flights/fly" "$flights/$flight.json" --look "$OLDPWD/shots" -- "$@") >result.txt
    read -r _ mean _ slowest _ _ _ _ _ _ off _ <result.txt
    row "$label" "$(calculate 1 "$mean")" "$(calculate 1 "$slowest")" "$off" "$(bytes scene.wild)" \
        "$(calculate 1 "$((lines)) / $lines_per_second")" "$(calculate 1 "$seconds")" $((kib / 1024))
}

# walk_row LABEL FLIGHT
walk_row() {
    local label=$1 flight=$2 cycles cells=()
    wildc "$flights/$flight/scene.xml" -o disk/scene.wild 2>/dev/null
    for cycles in $(FAST=$FAST_KIB TIMEOUT=300 run-amiga "$BUILD/amiga/bench-walk" disk scene.wild); do
        cells+=("$(calculate 1 "$((cycles)) / $CYCLES_PER_MS")")
    done
    row "$label" "${cells[@]}"
}

mkdir disk
heading Level 'Frames a second' 'In the slowest eighth' Off Bytes 'Load, s' 'Compile, s' MiB
level_row 'A keep of four rooms' keep
level_row 'A street of kit tiles' town
level_row "The same, \`--fps 8\`" town --fps 8
level_row 'A dungeon of kit walls' dungeon
level_row "The same, \`--fps 6\`" dungeon --fps 6
level_row "The same, \`--fps 8\`" dungeon --fps 8

echo
heading "A walker's slide and floor, ms" 'In the open' 'Against a wall' Mean
walk_row 'The street' town
walk_row 'The dungeon' dungeon

# The functions that the scripts in bench/tables share.
#
# scripts/bench runs each of those scripts in an empty folder, with the tools and run-amiga on the PATH. It sets ROOT
# to the project's folder, BUILD to the build folder, and DATA to the folder of sample files. A script prints its
# tables in Markdown. The programs in bench/amiga print their numbers in hexadecimal, which $((...)) converts.
set -euo pipefail

# The clock of a PAL A500.
# shellcheck disable=SC2034  # The tables use it.
readonly CYCLES_PER_MS=7093.79
readonly CYCLES_PER_LINE=454

# The KiB of fast memory for an emulated machine that counts cycles. The custom chips take no cycles from that memory.
readonly FAST_KIB=4096

# row CELL...: prints a row of a table.
row() {
    printf '|'
    printf ' %s |' "$@"
    echo
}

# heading TITLE...: starts a table. All columns but the first are aligned to the right.
heading() {
    local column
    row "$@"
    printf '|---|'
    for ((column = 2; column <= $#; ++column)); do
        printf '%s' '--:|'
    done
    echo
}

# calculate DECIMALS EXPRESSION: prints the value of an awk expression, rounded to that many decimals.
calculate() {
    awk "BEGIN { printf \"%.$1f\", $2 }"
}

# bytes FILE: prints the file's size.
bytes() {
    stat -c %s "$1"
}

# total: prints the sum of the first number on each line of its input.
total() {
    awk '{ sum += $1 } END { printf "%.0f\n", sum }'
}

# code_bytes OBJECT...: prints the bytes of code and initialised data in 68000 ELF files.
code_bytes() {
    m68k-linux-gnu-size --totals "$@" | awk 'END { print $1 + $2 }'
}

# scene_total FILE NAME: prints one of wilddump's totals for a compiled scene, such as its faces.
scene_total() {
    wilddump "$1" --json | jq ".totals.$2"
}

# milliseconds COMMAND: prints the median time of RUNS runs of a command line on the host, after one run to warm up.
milliseconds() {
    local seconds
    hyperfine -N --warmup 1 --runs "${RUNS:-11}" --export-json time.json "$1" >/dev/null 2>&1
    seconds=$(jq '.results[0].median' time.json)
    calculate 1 "$seconds * 1000"
}

# wrap_on_disk FILE...: makes the folder `disk` anew, with each file inside an XPK file that is not packed. A benchmark
# on the Amiga loads such a wrapper first, which leaves the file itself in memory, so that no disk is timed.
wrap_on_disk() {
    local file
    rm -rf disk
    mkdir disk
    for file in "$@"; do
        wildlink --raw --pack none "$file" -o "disk/$file"
    done
}

# load_cycles trusted|checked FILE...: prints a line for each file, with the cycles that this build of the loader takes
# to load it from memory. A file whose name does not end in .wild is only unpacked.
load_cycles() {
    local loader=$1 file status cycles
    shift
    wrap_on_disk "$@"
    FAST=$FAST_KIB TIMEOUT=300 run-amiga "$BUILD/amiga/bench-load-$loader" disk "$@" >loads.txt
    while read -r file status _ cycles; do
        if ((status != 0)); then
            echo "$file did not load" >&2
            exit 1
        fi
        echo $((cycles))
    done <loads.txt
}

# view_costs FILE...: prints a line of three numbers for each scene: the cycles to load it from memory and start the
# engine, the engine's bytes, and the cycles of a frame. The machine is the stock one that MODEL names, but that
# an A500 has more slow memory.
view_costs() {
    local load_lines engine_bytes frames frame_lines slow_kib=1536
    if [ "${MODEL:-A500}" != A500 ]; then
        slow_kib=0
    fi
    wrap_on_disk "$@"
    SLOW=$slow_kib TIMEOUT=600 run-amiga "$BUILD/amiga/bench-view" disk "$@" >views.txt
    while read -r load_lines engine_bytes frames frame_lines; do
        echo $((load_lines * CYCLES_PER_LINE)) $((engine_bytes)) $((frame_lines * CYCLES_PER_LINE / frames))
    done <views.txt
}

# Prints the path of each sample model, but for the one that uses glTF's instancing extension, which wildc refuses.
sample_models() {
    find "$DATA/models" -type f |
        grep -iE '\.(glb|gltf|obj|lwo|dxf|3ds|fbx|ply|stl)$' |
        grep -vi instancing |
        sort
}

# is_held_out NUMBER: succeeds for every third sample model, counting from 1. Those models are kept out of the fit of
# the cost model, so that they can test it.
is_held_out() {
    (($1 % 3 == 2))
}

# terrain_scene FORMAT SECTORS [SIDE]: prints a scene of rough terrain. See terrain.awk.
terrain_scene() {
    awk -v format="$1" -v sectors="$2" -v side="${3:-8}" -f "$ROOT/bench/random.awk" -f "$ROOT/bench/terrain.awk"
}

# friends_scene OBJECTS: prints a scene of objects that refer to each other. See friends.awk.
friends_scene() {
    awk -v objects="$1" -f "$ROOT/bench/random.awk" -f "$ROOT/bench/friends.awk"
}

# round_model RINGS HOLE ROUGHNESS: prints a ball or a torus as an OBJ file. See round.awk.
round_model() {
    awk -v rings="$1" -v hole="$2" -v roughness="$3" -f "$ROOT/bench/round.awk"
}

# distinct_boat NUMBER: prints the harbour example's boat with one point moved by NUMBER. Boats with different numbers
# cannot share a mesh.
distinct_boat() {
    sed "s/0 -36 120/0 -36 $((120 + $1))/" "$ROOT/examples/harbour/boat.xml"
}

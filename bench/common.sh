# What the tables share.

row() {
    printf '|'
    printf ' %s |' "$@"
    echo
}

heading() {
    row "$@"
    printf '|---|'
    printf -- '--:|%.0s' "${@:2}"
    echo
}

# ratio A B [DECIMALS]
ratio() { awk "BEGIN { printf \"%.${3:-1}f\", $1 / $2 }"; }

bytes() { stat -c %s "$1"; }

# The median time of a command, in milliseconds.
milliseconds() {
    hyperfine -N --warmup 1 --runs "${RUNS:-11}" --export-json time.json "$1" >/dev/null 2>&1
    ratio "$(jq '.results[0].median' time.json)" 0.001
}

# load_cycles CHECKS FILE...: a line for each file, with the 68000's cycles to load it from memory.
load_cycles() {
    local checks=$1 file status cycles
    shift
    rm -rf disk && mkdir disk
    for file in "$@"; do wildlink --raw --pack none "$file" -o "disk/$file"; done
    FAST=4096 TIMEOUT=300 run-amiga "$BUILD/amiga/bench-load$checks" disk "$@" | while read -r file status _ cycles; do
        [ $((status)) = 0 ] || { echo "$file did not load" >&2; exit 1; }
        echo $((cycles))
    done
}

# view_costs FILE...: a line for each scene, with the cycles to load it from memory and start the engine, the engine's
# bytes, and the cycles of a frame. The machine is a stock A500 with more slow memory.
view_costs() {
    local file load bytes frames
    rm -rf disk && mkdir disk
    for file in "$@"; do wildlink --raw --pack none "$file" -o "disk/$file"; done
    SLOW=1536 TIMEOUT=600 run-amiga "$BUILD/amiga/bench-view" disk "$@" | while read -r load bytes frames; do
        echo $((load * 454)) $((bytes)) $((frames * 454 / 8))
    done
}

# The shared models that compile, a path on each line.
models() {
    find "$DATA/models" -type f | grep -iE '\.(glb|gltf|obj|lwo|dxf|3ds|fbx|ply|stl)$' | grep -vi instancing | sort
}

# generate KIND COUNT [SIDE]: see scenes.awk.
generate() { awk -v kind="$1" -v count="$2" -v side="${3:-}" -f "$ROOT/bench/scenes.awk"; }

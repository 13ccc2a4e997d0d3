# Tests wilddump's estimates of a scene's load time, frame time and memory. The table sets each beside what the emulated
# A500 measures, for the scenes that gave no data to the fit of the cost model.
#
# With FIT=1, it fits the model again instead, and prints no table.
source "$ROOT/bench/common.sh"

if [ -n "${FIT:-}" ]; then
    exec bash "$ROOT/bench/fit-costs.sh"
fi

labels=()
scenes=()

# add_scene LABEL SOURCE
add_scene() {
    local file=${#scenes[@]}.wild
    wildc "$2" -o "$file" 2>/dev/null
    labels+=("$1")
    scenes+=("$file")
}

# estimate_error FILE EXPRESSION MEASURED: prints by what percentage an estimate is above a measured value. The
# expression is jq's, and picks the estimate from those of wilddump.
estimate_error() {
    local estimate
    estimate=$(wilddump "$1" --json | jq ".estimates | $2")
    awk "BEGIN { printf \"%+.0f%%\", 100 * ($estimate / $3 - 1) }"
}

# scene_row LABEL FILE COSTS: the costs are the scene's line from view_costs.
scene_row() {
    local label=$1 file=$2 load_cycles engine_bytes frame_cycles load_ms frame_ms
    read -r load_cycles engine_bytes frame_cycles <<<"$3"
    load_ms=$(calculate 6 "$load_cycles / $CYCLES_PER_MS")
    frame_ms=$(calculate 6 "$frame_cycles / $CYCLES_PER_MS")
    row "$label" \
        "$(calculate 0 "$load_ms")" "$(estimate_error "$file" '.load_ms - .disk_ms' "$load_ms")" \
        "$(calculate 1 "$frame_ms")" "$(estimate_error "$file" .frame_ms "$frame_ms")" \
        "$engine_bytes" "$(estimate_error "$file" .engine_bytes "$engine_bytes")"
}

mapfile -t models < <(sample_models)
for ((number = 1; number <= ${#models[@]}; ++number)); do
    model=${models[number - 1]}
    if is_held_out "$number"; then
        add_scene "$(basename "$model")" "$model"
    fi
done
add_scene 'The harbour example' "$ROOT/examples/harbour/scene.xml"

view_costs "${scenes[@]}" >measured.txt
mapfile -t costs <measured.txt

heading 'Not in the fit' 'Load without the disk, ms' Estimate 'Frame, ms' Estimate 'Engine, bytes' Estimate
for i in "${!scenes[@]}"; do
    scene_row "${labels[i]}" "${scenes[i]}" "${costs[i]}"
done

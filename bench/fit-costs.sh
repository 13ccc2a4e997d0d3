# Fits the prices behind wilddump's estimates, and writes them into costs.def. `FIT=1 scripts/bench estimates` runs it.
#
# It compiles a varied set of scenes, and measures each one's load, memory and frame in the emulator. wilddump counts
# each kind of work in the same scenes, and fit.awk finds the prices that best explain the measurements.
source "$ROOT/bench/common.sh"

costs_file=$ROOT/libwild/src/analyse/estimate/costs.def
scenes=()

# add_scene SOURCE [OPTION...]: compiles a scene, and adds it to `scenes`.
add_scene() {
    local file=${#scenes[@]}.wild
    wildc "$@" -o "$file" 2>/dev/null
    scenes+=("$file")
}

# add_model PATH NUMBER: adds a model in three forms: as it is, twice in a lit scene, and much simplified. The options
# vary with the model's number, so that the samples cover many sizes, palettes and packers.
add_model() {
    local model=$1 number=$2 packing=nuke
    add_scene "$model"

    cat >scene.xml <<XML
<scene colors="$((4 << (number % 4)))">
  <camera position="-150 -200 -500" target="0 0 0"/>
  <arena name="A">
    <light position="0 -9000 -4000"/>
    <alien name="M" mesh="$model" max-faces="$((20 + number * 9))" scale="$((60 + number * 7))"/>
    <instance of="A.M" position="300 0 700" rotation="0 50 0"/>
  </arena>
</scene>
XML
    add_scene scene.xml --pack fast

    if ((number % 2 == 0)); then
        packing=none
    fi
    add_scene "$model" --max-faces $((8 + number * 2)) --pack "$packing"
}

# add_huts COUNT: adds a scene of many small sectors, which stand in rows of nine.
add_huts() {
    local hut row column
    {
        echo "<scene><arena name='A'>"
        for ((hut = 0; hut < $1; ++hut)); do
            row=$((hut / 9))
            column=$((hut % 9))
            echo "<sector mesh='$ROOT/examples/quest/hut.obj' position='$((400 * column)) 0 $((500 * row))'/>"
        done
        echo '</arena></scene>'
    } >scene.xml
    add_scene scene.xml
}

# add_round_model RINGS HOLE ROUGHNESS
add_round_model() {
    round_model "$@" >round.obj
    add_scene round.obj
}

# fit_prices UNIT COLUMN: fits the prices of one of costs.def's units to that column of measured.txt.
fit_prices() {
    local unit=$1 column=$2 kind price
    sed -n "s/^WILD_COST(\(.*\), $unit, .*/\1/p" "$costs_file" >kinds.txt
    jq -r --rawfile kinds kinds.txt '[($kinds | scan("\\w+")) as $kind | .[$kind] // 0] | @tsv' work.json >counts.txt
    cut -d ' ' -f "$column" measured.txt | paste - counts.txt | awk -f "$ROOT/bench/fit.awk" >prices.txt
    paste kinds.txt prices.txt | while read -r kind price; do
        sed -i "s/^WILD_COST($kind, .*/WILD_COST($kind, $unit, $price)/" "$costs_file"
    done
}

mapfile -t models < <(sample_models)
for ((number = 1; number <= ${#models[@]}; ++number)); do
    if ! is_held_out "$number"; then
        add_model "${models[number - 1]}" "$number"
    fi
done
for count in 3 20 70; do
    add_huts "$count"
done
for rings in 4 6 9 13 18; do
    add_round_model "$rings" 0 0   # a ball
    add_round_model "$rings" 2 0   # a torus
    add_round_model "$rings" 0 0.1 # a rock
done

view_costs "${scenes[@]}" >measured.txt
for scene in "${scenes[@]}"; do
    wilddump "$scene" --json | jq -c .estimates.work
done >work.json
fit_prices Load 1
fit_prices Memory 2
fit_prices Frame 3

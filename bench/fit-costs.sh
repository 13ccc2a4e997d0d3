# Fits the prices behind wilddump's estimates, and writes them into costs.def. `FIT=1 scripts/bench estimates` runs it.
#
# For each machine, it compiles a varied set of scenes, and measures each one's load, memory and frame in the emulator.
# wilddump counts each kind of work in the same scenes, and fit.awk finds the prices that best explain the measurements.
source "$ROOT/bench/common.sh"

costs_file=$ROOT/libwild/src/analyse/estimate/costs.def
scenes=()

# add_scene SOURCE [OPTION...]: compiles a scene, and adds it to `scenes` unless its view is empty.
add_scene() {
    local file=${#scenes[@]}.wild
    wildc "$@" --target "${MODEL,,}" -o "$file" 2>/dev/null
    if wilddump "$file" --json | jq -e '.estimates.work.side > 0' >/dev/null; then
        scenes+=("$file")
    fi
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

# colors_for NUMBER: prints the machine's usual size of a palette for an odd number, and twice that for an even one.
colors_for() {
    local usual=16
    if [ "$MODEL" = A1200 ]; then
        usual=64
    fi
    echo $((usual * (2 - $1 % 2)))
}

# add_street NUMBER MODEL: adds a scene that is seen from within, where faces are clipped and orders are merged. Huts
# stand on a ground or in a room, with people among them and a model that can move.
add_street() {
    local number=$1 model=$2 quest=$ROOT/examples/quest place room
    room="<face points='a b c d'/>"
    if ((number % 3 == 0)); then
        room+="<face points='h g f e'/><face points='e f b a'/><face points='f g c b'/><face points='g h d c'/>"
        room+="<face points='h e a d'/>"
    fi
    {
        echo "<scene colors='$(colors_for "$number")'>"
        echo "<camera position='$((number * 130 % 900 - 450)) $((-90 - number * 37 % 300)) -1100'"
        echo " target='$((number * 310 % 1000 - 500)) -80 0'/><arena name='A'>"
        echo "<light position='$((number % 4 == 1 ? 0 : -30000)) -500 -400' intensity='160'/><light intensity='-90'/>"
        echo "<sector><nebula><point name='a' position='-1500 0 -1500'/><point name='b' position='1500 0 -1500'/>"
        echo "<point name='c' position='1500 0 1500'/><point name='d' position='-1500 0 1500'/>"
        echo "<point name='e' position='-1500 -700 -1500'/><point name='f' position='1500 -700 -1500'/>"
        echo "<point name='g' position='1500 -700 1500'/><point name='h' position='-1500 -700 1500'/></nebula>"
        echo "<shell color='#808060'>$room</shell></sector>"
        for ((place = 0; place < number % 7; ++place)); do
            echo "<sector mesh='$quest/hut.obj' position='$((place % 3 * 700 - 700)) 0 $((place * 300 - 700))'/>"
        done
        for ((place = 0; place < number % 5 * 3; ++place)); do
            echo "<alien mesh='$quest/villager.obj' rotation='0 $((place * 50)) 0'"
            echo " position='$((place % 4 * 230 - 380)) 0 $((place * 110 - 650))'/>"
        done
        if ((number % 2 == 0)); then
            echo "<alien name='M' mesh='$model' max-faces='$((10 + number * 3))' scale='150' position='90 -60 -500'/>"
            echo "<instance of='A.M' position='170 -110 -440' rotation='20 40 0'/>"
        fi
        echo '</arena></scene>'
    } >scene.xml
    add_scene scene.xml
}

# add_crowd NUMBER MODEL: adds a scene whose camera stands among its objects, so that most of them are out of view, and
# some are very close.
add_crowd() {
    local number=$1 model=$2 quest=$ROOT/examples/quest place across middle row x z
    across=$((2 + number % 5))
    middle=$((across / 2))
    {
        echo "<scene colors='$(colors_for $((number + 1)))'><camera position='0 -$((60 + number * 29 % 200)) 0'"
        echo " target='$((number * 370 % 1000 - 500)) -60 $((number * 230 % 900 - 440))'/><arena name='A'>"
        echo "<light position='-30000 -50000 -4000' intensity='160'/><light intensity='-90'/>"
        for ((place = 0; place < across * across; ++place)); do
            row=$((place / across))
            x=$((place % across * 520 - middle * 520 + 260))
            z=$((row * 520 - middle * 520 + 260))
            if (((place + number) % 3 == 0)); then
                echo "<alien mesh='$quest/villager.obj' position='$x 0 $z' rotation='0 $((place * 50)) 0'/>"
            else
                echo "<sector mesh='$quest/hut.obj' position='$x 0 $z'/>"
            fi
        done
        if ((number % 4 != 0)); then
            echo "<sector mesh='$model' max-faces='$((40 + number * 5))' scale='$((200 + number * 9))'"
            echo " position='40 -500 60'/>"
        fi
        echo '</arena></scene>'
    } >scene.xml
    add_scene scene.xml
}

# add_terraces COUNT: adds COUNT rows of concave movers, most of which are hidden behind the first row.
add_terraces() {
    local place row
    round_model 4 2 0 >round.obj
    {
        echo "<scene><camera position='0 -30 -700' target='0 0 0'/><arena name='A'>"
        echo "<light position='-30000 -50000 -4000'/>"
        for ((place = 0; place < 4 * $1; ++place)); do
            row=$((place / 4))
            echo "<alien mesh='round.obj' scale='40' rotation='$((place * 40)) $((place * 70)) 0'"
            echo " position='$((place % 4 * 260 - 390)) 0 $((row * 260))'/>"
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

# add_tunnel RINGS: adds a torus that is seen from within its hole.
add_tunnel() {
    round_model "$1" 2 0 >round.obj
    cat >scene.xml <<XML
<scene>
  <camera position="0 -$((20 * $1)) 0" target="300 0 $((50 * $1 - 400))"/>
  <arena name="A"><sector mesh="round.obj" scale="400"/></arena>
</scene>
XML
    add_scene scene.xml
}

# fit_prices UNIT COLUMN: fits MODEL's prices of one of costs.def's units to that column of measured.txt. The terrain's
# prices are left as they are, since bench-view has no layers.
fit_prices() {
    local unit=$1 column=$2 kind price earlier_price=''
    if [ "$MODEL" = A1200 ]; then
        earlier_price='[0-9.e+-]*, '
    fi
    sed -n "s/^WILD_COST(\(.*\), $unit, .*/\1/p" "$costs_file" | grep -v '^terrain' >kinds.txt
    jq -r --rawfile kinds kinds.txt '[($kinds | scan("\\w+")) as $kind | .[$kind] // 0] | @tsv' work.json >counts.txt
    cut -d ' ' -f "$column" measured.txt | paste - counts.txt | awk -f "$ROOT/bench/fit.awk" >prices.txt
    paste kinds.txt prices.txt | while read -r kind price; do
        sed -i "s/^\(WILD_COST($kind, $unit, $earlier_price\)[0-9.e+-]*/\1$price/" "$costs_file"
    done
}

add_all_scenes() {
    local models number count rings
    mapfile -t models < <(sample_models)
    for ((number = 1; number <= ${#models[@]}; ++number)); do
        if ! is_held_out "$number"; then
            add_model "${models[number - 1]}" "$number"
            add_street "$number" "${models[number - 1]}"
            add_crowd "$number" "${models[number - 1]}"
        fi
    done
    for count in 2 4 7; do
        add_terraces "$count"
    done
    for count in 1 2 3 20 70; do
        add_huts "$count"
    done
    for rings in 4 6 9 13 18; do
        add_round_model "$rings" 0 0   # a ball
        add_round_model "$rings" 2 0   # a torus
        add_round_model "$rings" 0 0.1 # a rock
        add_tunnel "$rings"
    done
}

for MODEL in A500 A1200; do
    export MODEL
    scenes=()
    add_all_scenes
    view_costs "${scenes[@]}" >measured.txt
    for scene in "${scenes[@]}"; do
        wilddump "$scene" --json | jq -c .estimates.work
    done >work.json
    fit_prices Load 1
    fit_prices Memory 2
    fit_prices Frame 3
done

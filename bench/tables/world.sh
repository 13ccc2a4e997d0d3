# Measures the example game, Quest, on the emulated A500.
#
# For the first table, the game plays its recorded tour from a floppy and times itself. The frame rate counts only the
# frames that redraw the scene, and leaves out the waits for the disk. The second table has the cycles of each kind of
# work in the game's village, in a small world and in a large one, to show that they do not depend on the world's size.
# The third has the size of each layer's code.
source "$ROOT/bench/common.sh"

ticks_per_second=50

tour_row() {
    local frames ticks longest_wait
    # The key T starts the timed tour, whose output ends with three numbers on a line each.
    FLOPPY=quest.adf EVENTS='key t' TIMEOUT=200 run-amiga quest disk >tour.log
    read -r frames ticks longest_wait < <(tail -3 tour.log | xargs)
    row 'Stock A500' "$(calculate 1 "$ticks_per_second * $frames / $ticks")" \
        "$(calculate 1 "$longest_wait / $ticks_per_second")"
}

# measure_world NAME SIDE: builds a world of SIDE by SIDE pieces, and writes the results of bench-layers to NAME.txt.
measure_world() {
    local name=$1 side=$2
    awk -v side="$side" -f land.awk >land.xml
    wildc -c land.xml -o land.part.wild
    wildlink quest.part.wild land.part.wild --pack none -o "disk/$name.wild"
    FAST=$FAST_KIB TIMEOUT=300 run-amiga "$BUILD/amiga/bench-layers" disk "$name.wild" >"$name.txt"
}

# work_row LABEL WORK: the work is one of the names that bench-layers prints.
work_row() {
    local label=$1 work=$2 small large
    small=$(sed -n "s/^$work //p" small.txt)
    large=$(sed -n "s/^$work //p" large.txt)
    row "$label" $((small)) $((large)) "$(calculate 2 "$((large)) / $((small))")"
}

# layer_row LABEL FOLDER
layer_row() {
    local label=$1 folder=$2
    row "$label" "$(code_bytes "$BUILD/runtime-loader-68k/layers/$folder/${folder}_layer.dir/"*.o)"
}

cp "$ROOT"/examples/quest/* .
make -s BIN="$BUILD/bin" AMIGA="$BUILD/amiga" SHARE="$ROOT/cmake" INCLUDE="$ROOT/runtime-loader-68k/include"
mkdir disk

heading "The example game's tour, from a floppy" 'Redrawn frames a second' 'Longest wait for pieces, s'
tour_row

echo
heading 'Cycles, in its village' '16 pieces' '256 pieces' Ratio
measure_world small 4
measure_world large 16
work_row 'A frame, but for the painter' frame
work_row 'A cast that meets nothing' cast-free
work_row 'A cast that meets a hut' cast-hit
work_row 'A slide that meets nothing' slide-free
work_row 'A slide along a hut' slide-hit
work_row 'The floor' floor
work_row "The terrain's height" height
work_row 'Triggers' triggers
work_row 'A path of 9 cells round a hut' path
work_row 'Posting and firing an event' event
work_row 'A method of one statement, by its name' method
work_row 'A node by a path of three names' node-path

echo
heading Layer 'Bytes of code'
layer_row Collision collision
layer_row Terrain terrain
layer_row 'Hex space' hex
layer_row Script script
layer_row Rules rules
layer_row 'Pieces, swapping and saves' streaming

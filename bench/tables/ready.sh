# Milliseconds: bytes at 20 KB/s, and cycles at 7.09 MHz.
files=() i=0 bare=0 lz4=0
declare -A packed=()
while read -r model; do
    for method in none nuke fast; do
        wildc "$model" --pack $method -o $method$((++i)).wild 2>/dev/null
        packed[$method]=$((${packed[$method]:-0} + $(bytes $method$i.wild)))
        [ $method != none ] || lz4=$((lz4 + $(lz4 -12 -c none$i.wild | wc -c)))
    done
done < <(models)
cycles_of() { view_costs "$1"*.wild | awk '{ sum += $1 } END { print sum }'; }
peer=$(awk "BEGIN { print $lz4 / 20 + 20 * ${packed[none]} / 7093.79 }")
heading "Time to ready, $((i / 3)) models" Bytes 'Reading, ms' 'Processor, ms' 'Sum, ms' 'Over lz4'
row '`lz4 -12`, with no checks or hand-over' $lz4 $((lz4 / 20)) "$(ratio $((20 * packed[none])) 7093.79 0)" "$(ratio "$peer" 1 0)" 1.00
for method in nuke fast none; do
    cycles=$(cycles_of $method)
    sum=$(awk "BEGIN { print ${packed[$method]} / 20 + $cycles / 7093.79 }")
    row "\`--pack $method\`" "${packed[$method]}" $((packed[$method] / 20)) "$(ratio "$cycles" 7093.79 0)" "$(ratio "$sum" 1 0)" "$(ratio "$sum" "$peer" 2)"
done

echo
heading 'From the emulated floppy' Bytes 'Load, s'
for method in nuke fast none; do
    wildc "$DATA/models/level/scene.glb" --pack $method -o scene.wild
    wildlink scene.wild --pack $method --adf --program "$BUILD/amiga/bench-floppy" -o level.adf
    row "The dungeon level, \`--pack $method\`" "$(bytes scene.wild)" \
        "$(ratio $(($(FLOPPY=level.adf run-amiga "$BUILD/amiga/bench-floppy" disk))) 15625 2)"
done

echo
heading 'A trusted, bare image' Objects Faces 'Hand-over, cycles' 'For each object' 'By path' 'By ID' 'An attribute'
generate xml 100 3 >few.xml
generate xml 100 9 >many.xml
generate friends 400 >friends.xml
rm -rf disk && mkdir disk
for scene in 'few.xml:Land.S50:100 small sectors' 'many.xml:Land.S50:100 large sectors' 'friends.xml:Land.N200:Only a game'\''s own objects' \
    "$DATA/models/level/scene.glb:scene:The dungeon level"; do
    IFS=: read -r source path label <<<"$scene"
    wildc "$source" --pack none -o bare.wild
    wildlink --raw --pack none bare.wild -o disk/bare.wild
    read -r objects faces < <(wilddump bare.wild --json | jq -r '[.totals.objects, .totals.faces] | @tsv')
    read -r start by_path by_id attribute < <(FAST=4096 run-amiga "$BUILD/amiga/bench-handover" disk bare.wild "$path")
    row "$label" "$objects" "$faces" $((start)) $((start / objects)) $((by_path)) $((by_id)) $((attribute))
done

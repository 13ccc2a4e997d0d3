cp "$ROOT"/examples/quest/* .
make -s BIN="$BUILD/bin" AMIGA="$BUILD/amiga" SHARE="$ROOT/cmake" INCLUDE="$ROOT/runtime-loader-68k/include"
mkdir disk
read -r frames ticks longest < <(FLOPPY=quest.adf EVENTS='key t' TIMEOUT=200 run-amiga quest disk | tail -3 | xargs)
heading "The example game's tour, from a floppy" 'Frames a second' 'Longest wait for pieces, s'
row 'Stock A500' "$(ratio $((50 * frames)) "$ticks")" "$(ratio "$longest" 50)"

for side in 4 16; do
    awk -v side=$side -f land.awk >land.xml
    wildc -c land.xml -o land.part.wild
    wildlink quest.part.wild land.part.wild --pack none -o disk/$side.wild
    FAST=4096 TIMEOUT=300 run-amiga "$BUILD/amiga/bench-layers" disk $side.wild >$side.txt
done
echo
heading 'Cycles, in its village' '16 pieces' '256 pieces' Ratio
while IFS=: read -r name label; do
    few=$(($(sed -n "s/^$name //p" 4.txt))) many=$(($(sed -n "s/^$name //p" 16.txt)))
    row "$label" $few $many "$(ratio $many $few 2)"
done <<ROWS
frame:A frame, but for the painter
cast-free:A cast that meets nothing
cast-hit:A cast that meets a hut
slide-free:A slide that meets nothing
slide-hit:A slide along a hut
floor:The floor
height:The terrain's height
triggers:Triggers
path:A path of 9 cells round a hut
event:Posting and firing an event
method:A method of one statement, by its name
node-path:A node by a path of three names
ROWS

echo
heading Layer 'Bytes of code'
for layer in Collision:collision Terrain:terrain 'Hex space:hex' Script:script Rules:rules \
    'Pieces, swapping and saves:streaming'; do
    folder=${layer#*:}
    row "${layer%:*}" "$(m68k-linux-gnu-size -t "$BUILD/runtime-loader-68k/layers/$folder/${folder}_layer.dir/"*.o | awk 'END { print $1 + $2 }')"
done

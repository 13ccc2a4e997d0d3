# Measures the time from a file on a floppy to a scene that is ready to draw.
#
# The first table sums that time over the sample models. Reading is reckoned at a floppy's usual rate. The processor's
# time is measured on the emulated A500: unpacking, expanding the compact layout, checking, and the hand-over, in which
# the engine makes its nodes.
#
# The peer is LZ4. It packs the same compact image that our packers do, and is charged the same work after unpacking,
# so only the unpacker differs. A second row gives it the ready image, which needs no expanding; the gap between the
# two rows is what the compact layout is worth. LZ4's unpacker is not run, but reckoned at a fixed cost for each byte.
#
# The second table loads one level from an emulated floppy. The third times the hand-over alone, and three lookups.
# shellcheck disable=SC2016  # The backquotes in the labels are Markdown.
source "$ROOT/bench/common.sh"

floppy_bytes_per_ms=20
lines_per_second=15625

# What the fastest public LZ4 unpacker for the 68000 takes for each byte of its output, on mixed data.
lz4_cycles_per_byte=20

level=$DATA/models/level/scene.glb

# compile_model PATH NUMBER: writes the model in four forms, each as FORM-NUMBER.wild. Three forms are the methods of
# --pack. The fourth, `compact`, is the image inside a packed file.
compile_model() {
    local model=$1 number=$2 method
    for method in nuke fast none; do
        wildc "$model" --pack "$method" -o "$method-$number.wild" 2>/dev/null
    done
    wilddump --unpack "nuke-$number.wild" -o "compact-$number.wild"
}

# total_bytes FORM
total_bytes() {
    cat "$1"-*.wild | wc -c
}

# total_lz4_bytes FORM
total_lz4_bytes() {
    lz4 -12 --multiple --stdout "$1"-*.wild | wc -c
}

# total_load_cycles FORM: prints the cycles to load every model from memory, and to start the engine on it.
total_load_cycles() {
    view_costs "$1"-*.wild | total
}

# Prints the cycles that the loader spends on copying the compact images to the blocks where it expands them. An LZ4
# unpacker would write straight to those blocks, so it is not charged for this. Loading an XPK file that is not packed,
# with no checks, makes the same copy and does little else.
total_copy_cycles() {
    local image
    for image in compact-*.wild; do
        wildlink --raw --pack none "$image" -o "$image.xpk"
    done
    load_cycles trusted compact-*.xpk | total
}

# ready_ms BYTES CYCLES: prints the time to read that many bytes, and then to spend that many cycles.
ready_ms() {
    calculate 0 "$1 / $floppy_bytes_per_ms + $2 / $CYCLES_PER_MS"
}

# ready_row LABEL BYTES CYCLES PEER_MS
ready_row() {
    local label=$1 file_bytes=$2 cycles=$3 peer_ms=$4 sum_ms
    sum_ms=$(ready_ms "$file_bytes" "$cycles")
    row "$label" "$file_bytes" "$(ready_ms "$file_bytes" 0)" "$(ready_ms 0 "$cycles")" "$sum_ms" \
        "$(calculate 2 "$sum_ms / $peer_ms")"
}

time_to_ready_table() {
    local models number form copy_cycles peer_bytes peer_cycles peer_ms ready_image_cycles
    local -A size cycles
    mapfile -t models < <(sample_models)
    for number in "${!models[@]}"; do
        compile_model "${models[number]}" "$number"
    done
    for form in nuke fast none compact; do
        size[$form]=$(total_bytes "$form")
        cycles[$form]=$(total_load_cycles "$form")
    done

    copy_cycles=$(total_copy_cycles)
    peer_bytes=$(total_lz4_bytes compact)
    peer_cycles=$((lz4_cycles_per_byte * size[compact] + cycles[compact] - copy_cycles))
    peer_ms=$(ready_ms "$peer_bytes" "$peer_cycles")
    # The loader uses a ready image where it lies, so there is no copy to take off.
    ready_image_cycles=$((lz4_cycles_per_byte * size[none] + cycles[none]))

    heading "Time to ready, ${#models[@]} models" Bytes 'Reading, ms' 'Processor, ms' 'Sum, ms' 'Over LZ4'
    ready_row '`lz4 -12` of the compact image' "$peer_bytes" "$peer_cycles" "$peer_ms"
    ready_row '`--pack nuke`' "${size[nuke]}" "${cycles[nuke]}" "$peer_ms"
    ready_row '`--pack fast`' "${size[fast]}" "${cycles[fast]}" "$peer_ms"
    ready_row '`lz4 -12` of the ready image' "$(total_lz4_bytes none)" "$ready_image_cycles" "$peer_ms"
    ready_row '`--pack none`' "${size[none]}" "${cycles[none]}" "$peer_ms"
}

# floppy_row METHOD
floppy_row() {
    local method=$1 program=$BUILD/amiga/bench-floppy lines
    wildc "$level" --pack "$method" -o scene.wild
    wildlink scene.wild --pack "$method" --adf --program "$program" -o level.adf
    lines=$(FLOPPY=level.adf run-amiga "$program" disk)
    row "The dungeon level, \`--pack $method\`" "$(bytes scene.wild)" "$(calculate 2 "$((lines)) / $lines_per_second")"
}

# handover_row LABEL SOURCE PATH: the path names the object to look up.
handover_row() {
    local label=$1 source=$2 path=$3 objects faces handover by_path by_id attribute
    wildc "$source" --pack none -o bare.wild
    objects=$(scene_total bare.wild objects)
    faces=$(scene_total bare.wild faces)
    wrap_on_disk bare.wild
    FAST=$FAST_KIB run-amiga "$BUILD/amiga/bench-handover" disk bare.wild "$path" >result.txt
    read -r handover by_path by_id attribute <result.txt
    row "$label" "$objects" "$faces" $((handover)) $((handover / objects)) $((by_path)) $((by_id)) $((attribute))
}

time_to_ready_table

echo
heading 'From the emulated floppy' Bytes 'Load, s'
floppy_row nuke
floppy_row fast
floppy_row none

echo
heading 'A trusted, bare image' Objects Faces 'Hand-over, cycles' 'For each object' 'By path' 'By ID' 'An attribute'
terrain_scene xml 100 3 >small.xml
terrain_scene xml 100 9 >large.xml
friends_scene 400 >friends.xml
handover_row '100 small sectors' small.xml Land.S50
handover_row '100 large sectors' large.xml Land.S50
handover_row "Only a game's own objects" friends.xml Land.N200
handover_row 'The dungeon level' "$level" scene

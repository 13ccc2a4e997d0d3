# Measures the host tools' speed. The first table times wildc beside the nearest tool that reads the same scene, and the
# second times our packers beside gzip and LZ4. Each time is the median of whole runs of a command.
# shellcheck disable=SC2016  # The backquotes in the labels are Markdown.
source "$ROOT/bench/common.sh"

box=$(find "$DATA/models" -name Box.glb -print -quit)
level=$DATA/models/level/scene.glb

# compare_row LABEL COMMAND PEER_LABEL PEER_MS: times our command, and sets it beside a peer's time.
compare_row() {
    local label=$1 command=$2 peer_label=$3 peer_ms=$4 our_ms
    our_ms=$(milliseconds "$command")
    row "$label" "$our_ms" "$peer_label" "$peer_ms" "$(calculate 2 "$our_ms / $peer_ms")"
}

# The rows for 1,000 sectors of terrain.
large_scene_rows() {
    local format flatc_ms gzip_ms both_ms gltfpack_ms
    for format in xml wabl obj json; do
        terrain_scene "$format" 1000 >"land.$format"
    done
    cp "$ROOT/bench/scene.fbs" .
    flatc_ms=$(milliseconds 'flatc -b scene.fbs land.json')
    gzip_ms=$(milliseconds 'gzip -9 -k -f land.bin')
    both_ms=$(calculate 1 "$flatc_ms + $gzip_ms")
    gltfpack_ms=$(milliseconds 'gltfpack -cc -i land.obj -o a.glb')

    compare_row '98,000 triangles in XML, `--pack none`' 'wildc land.xml --pack none -o a.wild' '`flatc -b`' "$flatc_ms"
    compare_row 'The same in NUKE' 'wildc land.xml -o a.wild' 'and then `gzip -9`' "$both_ms"
    compare_row 'The same in FAST' 'wildc land.xml --pack fast -o a.wild' 'and then `gzip -9`' "$both_ms"
    compare_row 'The same from WABL, in NUKE' 'wildc land.wabl -o a.wild' 'and then `gzip -9`' "$both_ms"
    compare_row 'The same from OBJ, in NUKE' 'wildc land.obj --scale 1 -o a.wild' '`gltfpack -cc`' "$gltfpack_ms"
}

small_scene_rows() {
    local harbour=$ROOT/examples/harbour/scene.xml box_ms level_ms
    box_ms=$(milliseconds "assimp info $box")
    compare_row 'The harbour example' "wildc $harbour -o a.wild" '`assimp info Box.glb`' "$box_ms"
    compare_row 'Box.glb' "wildc $box -o a.wild" '`assimp info Box.glb`' "$box_ms"

    # The peer only reads the level, because Assimp 5.2 stops on an assertion when it exports it.
    level_ms=$(milliseconds "assimp info $level")
    compare_row 'The dungeon level' "wildc $level -o a.wild" '`assimp info`' "$level_ms"
}

# model_format_row EXTENSION ASSIMP_FORMAT: converts ten.obj to a format, and times both tools on the result.
model_format_row() {
    local extension=$1 model=model.$1 assimp_ms
    assimp export ten.obj "$model" "-f$2" >/dev/null
    assimp_ms=$(milliseconds "assimp export $model a.obj")
    compare_row "980 triangles in $extension" "wildc $model -o a.wild" '`assimp export`' "$assimp_ms"
}

# packer_row LABEL COMMAND: times a command that packs IMAGE into IMAGE.out, on the small image and on the large one.
packer_row() {
    local label=$1 command=$2 small_ms large_ms
    small_ms=$(milliseconds "${command//IMAGE/small}")
    large_ms=$(milliseconds "${command//IMAGE/large}")
    row "$label" "$small_ms" "$(bytes small.out)" "$large_ms" "$(bytes large.out)"
}

heading wildc ms Peer ms Ratio
large_scene_rows
small_scene_rows
terrain_scene obj 10 >ten.obj
model_format_row glb glb2
model_format_row gltf gltf2
model_format_row obj obj
model_format_row 3ds 3ds
model_format_row fbx fbxa
model_format_row ply ply
model_format_row stl stl

echo
heading 'Packing a bare image' 'Small, ms' Bytes 'Large, ms' Bytes
wildc "$level" --pack none -o small
wildc land.xml --pack none -o large
packer_row NUKE 'wildlink --raw IMAGE -o IMAGE.out'
packer_row FAST 'wildlink --raw --pack fast IMAGE -o IMAGE.out'
packer_row '`gzip -9`' 'gzip -9kf -S .out IMAGE'
packer_row '`lz4 -12`' 'lz4 -12 -qf IMAGE IMAGE.out'

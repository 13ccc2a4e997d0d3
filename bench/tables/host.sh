for kind in xml wabl obj json; do generate $kind 1000 >land.$kind; done
cp "$ROOT/bench/scene.fbs" .
flatc=$(milliseconds 'flatc -b scene.fbs land.json')
both=$(awk "BEGIN { print $flatc + $(milliseconds 'gzip -9 -k -f land.bin') }")
box=$(find "$DATA/models" -name Box.glb | head -1) level=$DATA/models/level/scene.glb
beside() {
    local ours
    ours=$(milliseconds "$2")
    row "$1" "$ours" "$3" "$4" "$(ratio "$ours" "$4" 2)"
}
heading wildc ms Peer ms Ratio
beside '98,000 triangles in XML, `--pack none`' 'wildc land.xml --pack none -o a.wild' '`flatc -b`' "$flatc"
beside 'The same in NUKE' 'wildc land.xml -o a.wild' 'and then `gzip -9`' "$both"
beside 'The same in FAST' 'wildc land.xml --pack fast -o a.wild' 'and then `gzip -9`' "$both"
beside 'The same from WABL, in NUKE' 'wildc land.wabl -o a.wild' 'and then `gzip -9`' "$both"
beside 'The same from OBJ, in NUKE' 'wildc land.obj --scale 1 -o a.wild' '`gltfpack -cc`' "$(milliseconds 'gltfpack -cc -i land.obj -o a.glb')"
info=$(milliseconds "assimp info $box")
beside 'The harbour example' "wildc $ROOT/examples/harbour/scene.xml -o a.wild" '`assimp info Box.glb`' "$info"
beside 'Box.glb' "wildc $box -o a.wild" '`assimp info Box.glb`' "$info"
# Assimp 5.2 stops on an assertion as it exports this one.
beside 'The dungeon level' "wildc $level -o a.wild" '`assimp info`' "$(milliseconds "assimp info $level")"
generate obj 10 >ten.obj
for format in glb:glb2 gltf:gltf2 obj:obj 3ds:3ds fbx:fbxa ply:ply stl:stl; do
    model=model.${format%:*}
    assimp export ten.obj "$model" -f"${format#*:}" >/dev/null
    beside "980 triangles in ${format%:*}" "wildc $model -o a.wild" '`assimp export`' "$(milliseconds "assimp export $model a.obj")"
done

echo
heading 'Packing a bare image' 'Small, ms' Bytes 'Large, ms' Bytes
wildc "$level" --pack none -o small
wildc land.xml --pack none -o large
for packer in 'NUKE:wildlink --raw @ -o @.out' 'FAST:wildlink --raw --pack fast @ -o @.out' '`gzip -9`:gzip -9kf -S .out @' '`lz4 -12`:lz4 -12 -qf @ @.out'; do
    command=${packer#*:}
    row "${packer%%:*}" "$(milliseconds "${command//@/small}")" "$(bytes small.out)" "$(milliseconds "${command//@/large}")" "$(bytes large.out)"
done

heading Model Faces 'Bytes, Wild' '`gltfpack -cc`' 'Compile, ms' 'Load on an A500 from memory, ms'
ours=0 theirs=0 files=() rows=()
for model in gltf/monkey.glb gltf/OrientationTest.glb gltf/hierarchy/02_node_hierarchy.gltf level/scene.glb \
    obj/cornell_box.obj benchmark/pilka.obj benchmark/codi.obj; do
    file=${#files[@]}.wild
    files+=("$file")
    wildc "$DATA/models/$model" -o "$file"
    gltfpack -cc -i "$DATA/models/$model" -o packed.glb 2>/dev/null
    ours=$((ours + $(bytes "$file"))) theirs=$((theirs + $(bytes packed.glb)))
    rows+=("$(row "${model##*/}" "$(wilddump "$file" --json | jq .totals.faces)" "$(bytes "$file")" "$(bytes packed.glb)" \
        "$(milliseconds "wildc $DATA/models/$model -o timed.wild")")")
done
mapfile -t cycles < <(load_cycles 1 "${files[@]}")
for i in "${!rows[@]}"; do echo "${rows[i]} $(ratio "${cycles[i]}" 7094 0) |"; done
row Total '' $ours $theirs '' ''

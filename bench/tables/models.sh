# Measures seven models, each compiled with no options: the file's size, the time to compile it, and the time that the
# checking loader takes to load it from memory on the emulated A500.
#
# The peer for size is gltfpack. Its output is designed to go through a general compressor, so it is gzipped.
source "$ROOT/bench/common.sh"

models=(
    gltf/monkey.glb
    gltf/OrientationTest.glb
    gltf/hierarchy/02_node_hierarchy.gltf
    level/scene.glb
    obj/cornell_box.obj
    benchmark/pilka.obj
    benchmark/codi.obj
)

# gltfpack_bytes MODEL
gltfpack_bytes() {
    gltfpack -cc -i "$1" -o packed.glb 2>/dev/null
    gzip -9 <packed.glb | wc -c
}

files=()
for i in "${!models[@]}"; do
    files+=("$i.wild")
    wildc "$DATA/models/${models[i]}" -o "${files[i]}"
done
load_cycles checked "${files[@]}" >cycles.txt
mapfile -t cycles <cycles.txt

heading Model Faces 'Bytes, Wild' "\`gltfpack -cc\`, gzipped" 'Compile, ms' 'Load on an A500 from memory, ms'
our_total=0
peer_total=0
for i in "${!models[@]}"; do
    model=$DATA/models/${models[i]}
    faces=$(scene_total "${files[i]}" faces)
    our_bytes=$(bytes "${files[i]}")
    peer_bytes=$(gltfpack_bytes "$model")
    compile_ms=$(milliseconds "wildc $model -o timed.wild")
    load_ms=$(calculate 0 "${cycles[i]} / $CYCLES_PER_MS")
    row "$(basename "$model")" "$faces" "$our_bytes" "$peer_bytes" "$compile_ms" "$load_ms"
    our_total=$((our_total + our_bytes))
    peer_total=$((peer_total + peer_bytes))
done
row Total '' "$our_total" "$peer_total" '' ''

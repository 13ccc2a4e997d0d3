# Measures drawing, on the emulated A500.
#
# The first two tables repeat the work that lib3d (github.com/cahirwpz/demoscene) was measured on: one of its models
# before the camera, for 256 frames in a window of 256 by 256. The engine reuses some results of the last frame, so
# each figure depends on what moves. The next two tables give the frame rates of whole scenes, and the last one the
# size of the code.
source "$ROOT/bench/common.sh"

flights=$ROOT/../shared/flights

# The mean cycles of lib3d's geometry stage, in its best build.
declare -A lib3d_cycles=([pilka]=60701 [codi]=155922)

# The motions of bench/amiga/turntable.hpp.
declare -A motion_labels=([turn]='turning' [camera]='camera circling' [jump]='unrelated angles')

# make_turntable NAME MODEL SCALE DISTANCE: compiles disk/NAME.wild, with a model before the camera and one far light.
make_turntable() {
    local name=$1 model=$2 scale=$3 distance=$4
    cat >"$name.xml" <<XML
<scene>
  <camera position="0 0 -$distance"/>
  <arena name="Bench">
    <light position="-5000 -10000 -20000" intensity="240"/>
    <light intensity="-16"/>
    <sector name="Model" mesh="$model" scale="$scale"/>
  </arena>
</scene>
XML
    wildc "$name.xml" -o "disk/$name.wild"
}

# geometry_row NAME MOTION: the cycles from three angles to the call of the painter.
geometry_row() {
    local name=$1 motion=$2 mean first worst
    FAST=$FAST_KIB TIMEOUT=300 run-amiga "$BUILD/amiga/bench-geometry" disk "$name.wild" "$motion" >result.txt
    read -r mean first worst <result.txt
    row "$name, ${motion_labels[$motion]}" $((mean)) $((first)) $((worst)) \
        "$(calculate 2 "$((mean)) / ${lib3d_cycles[$name]}")"
}

# whole_frame_row NAME MOTION: the raster lines of geometry and painting together, with no fast memory.
whole_frame_row() {
    local name=$1 motion=$2 mean first worst
    TIMEOUT=300 run-amiga "$BUILD/amiga/bench-frame" disk "$name.wild" "$motion" >result.txt
    read -r mean first worst <result.txt
    row "$name, ${motion_labels[$motion]}" $((mean)) $((first)) $((worst))
}

# viewer_row SOURCE: the frame rate from the scene's own camera, which barely moves, without the wait for the flip.
viewer_row() {
    local source=$1 folder frame_cycles
    folder=$(basename "$(dirname "$source")")
    wildc "$source" -o view.wild
    view_costs view.wild >result.txt
    read -r _ _ frame_cycles <result.txt
    row "$folder/$(basename "$source")" "$(scene_total view.wild faces)" \
        "$(calculate 1 "1000 * $CYCLES_PER_MS / $frame_cycles")"
}

# flight_row LABEL FLIGHT: the frames a second that reach the screen while a C program flies the camera through a scene,
# with the system running. This is the rate that a player sees.
flight_row() {
    local label=$1 flight=$2 mean slowest on_a1200
    (cd "$ROOT" && "$flights/fly" "$flights/$flight.json") >result.txt
    # The result reads "harbour: 10.7 fps, 8.5 in its slowest eighth, ...".
    read -r _ mean _ slowest _ <result.txt
    (cd "$ROOT" && "$flights/fly" "$flights/$flight.json" --a1200) >result.txt
    read -r _ on_a1200 _ <result.txt
    row "$label" "$(calculate 1 "$mean")" "$(calculate 1 "$slowest")" "$(calculate 1 "$on_a1200")"
}

mkdir disk
make_turntable pilka "$DATA/models/benchmark/pilka.obj" 65 250
make_turntable codi "$DATA/models/benchmark/codi.obj" 488 350

heading 'Geometry stage, cycles' Mean 'First frame' 'Worst other' 'Mean over lib3d'
for name in pilka codi; do
    for motion in turn camera jump; do
        geometry_row "$name" "$motion"
    done
done

echo
heading 'Whole frame, raster lines' Mean 'First frame' 'Worst other'
for name in pilka codi; do
    for motion in turn camera; do
        whole_frame_row "$name" "$motion"
    done
done

echo
heading 'As the viewer first shows it' Faces 'Frames a second'
viewer_row "$DATA/models/kenney/wall-gate.glb"
viewer_row "$DATA/models/level/scene.glb"
viewer_row "$DATA/models/gltf/monkey.glb"
viewer_row "$ROOT/examples/harbour/scene.xml"

echo
heading 'With a moving camera' 'Frames a second' 'In the slowest eighth' 'On an A1200, in 64 colours'
flight_row 'Round the harbour example' harbour
flight_row 'Round a castle gate' gate
flight_row 'Through a keep of four rooms' keep

echo
heading Runtime 'Bytes of code and tables'
row 'Loader, core, renderer and blitter' "$(code_bytes "$BUILD/amiga/wildengine.o.elf")"

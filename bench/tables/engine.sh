# turntable NAME SCALE DISTANCE [FILE]: a model before the camera, with one far light.
turntable() {
    cat >"$1.xml" <<XML
<scene>
  <camera position="0 0 -$3"/>
  <arena name="Bench">
    <light position="-5000 -10000 -20000" intensity="240"/>
    <light intensity="-16"/>
    <sector name="Model" mesh="${4:-$DATA/models/benchmark/$1.obj}" scale="$2"/>
  </arena>
</scene>
XML
    wildc "$1.xml" -o "disk/$1.wild"
}

# measure PROGRAM FILE MOTION: the mean, the first frame, and the worst of the rest.
measure() {
    local sum first worst
    read -r sum first worst < <(TIMEOUT=300 run-amiga "$BUILD/amiga/bench-$1" disk "$2.wild" "$3")
    echo $((sum / 256)) $((first)) $((worst))
}

mkdir disk
turntable pilka 65 250
turntable codi 488 350
heading 'Geometry stage, cycles' Mean 'First frame' 'Worst other' 'Mean over lib3d'
for model in pilka:60701 codi:155922; do
    for motion in 'turn:turning' 'camera:camera circling' 'jump:unrelated angles'; do
        read -r mean first worst < <(FAST=4096 measure geometry "${model%:*}" "${motion%:*}")
        row "${model%:*}, ${motion#*:}" "$mean" "$first" "$worst" "$(ratio "$mean" "${model#*:}" 2)"
    done
done

echo
heading 'Cycles of a stage' 'Project, a point' 'Light, a face' 'Face, a face'
awk -v rings=7 -v hole=0 -v rough=0.3 -f "$ROOT/bench/round.awk" >rock.obj
turntable far 100 700 rock.obj
turntable close 100 200 rock.obj
for model in 'pilka:pilka, from tables' 'far:An irregular rock' 'close:The rock, close up'; do
    read -r points project lit light faces face < <(FAST=4096 run-amiga "$BUILD/amiga/bench-stages" disk "${model%:*}.wild" turn)
    row "${model#*:}" $((project / points)) $((light / lit)) $((face / faces))
done

echo
heading 'Whole frame, raster lines' Mean 'First frame' 'Worst other'
for model in pilka codi; do
    # shellcheck disable=SC2046
    row "$model, turning" $(measure frame $model turn)
done

echo
heading 'As the viewer first shows it' Faces 'Frames a second'
for scene in "$(models | grep wall-gate)" "$DATA/models/level/scene.glb" "$DATA/models/gltf/monkey.glb" "$ROOT/examples/harbour/scene.xml"; do
    wildc "$scene" -o view.wild
    read -r _ _ cycles < <(view_costs view.wild)
    row "$(basename "$(dirname "$scene")")/${scene##*/}" "$(wilddump view.wild --json | jq .totals.faces)" "$(ratio 7093790 "$cycles")"
done

echo
heading Runtime 'Bytes of code and tables'
row 'Loader, core, renderer and blitter' "$(m68k-linux-gnu-size "$BUILD/amiga/wildengine.o.elf" | awk 'NR == 2 { print $1 + $2 }')"

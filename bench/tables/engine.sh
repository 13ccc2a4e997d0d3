# turntable NAME SCALE DISTANCE: a model before the camera, with one far light.
turntable() {
    cat >"$1.xml" <<XML
<scene>
  <camera position="0 0 -$3"/>
  <arena name="Bench">
    <light position="-5000 -10000 -20000" intensity="240"/>
    <light intensity="-16"/>
    <sector name="Model" mesh="$DATA/models/benchmark/$1.obj" scale="$2"/>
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
heading 'Whole frame, raster lines' Mean 'First frame' 'Worst other'
for model in pilka codi; do
    # shellcheck disable=SC2046
    row "$model, turning" $(measure frame $model turn)
done

echo
heading Runtime 'Bytes of code and tables'
row 'Loader, core, renderer and blitter' "$(m68k-linux-gnu-size "$BUILD/amiga/wildengine.o.elf" | awk 'NR == 2 { print $1 + $2 }')"

# Every third model is kept out of the fit. With FIT=1, this writes the amounts in costs.def instead of its table.
fitted=() held=() names=() i=0
while read -r model; do
    if [ $((i++ % 3)) = 1 ]; then
        held+=("h$i.wild") names+=("${model##*/}")
        wildc "$model" -o "h$i.wild" 2>/dev/null
        continue
    fi
    [ -n "${FIT:-}" ] || continue
    wildc "$model" -o "a$i.wild" 2>/dev/null
    echo "<scene colors='$((4 << i % 4))'><camera position='-150 -200 -500' target='0 0 0'/><arena name='A'><light position='0 -9000 -4000'/>
        <alien name='M' mesh='$model' max-faces='$((20 + i * 9))' scale='$((60 + i * 7))'/>
        <instance of='A.M' position='300 0 700' rotation='0 50 0'/></arena></scene>" >scene.xml
    wildc scene.xml --pack fast -o "b$i.wild" 2>/dev/null
    wildc "$model" --max-faces $((8 + i * 2)) --pack "$([ $((i % 2)) = 0 ] && echo none || echo nuke)" -o "c$i.wild" 2>/dev/null
    fitted+=({a,b,c}$i.wild)
done < <(models)

if [ -n "${FIT:-}" ]; then
    for count in 3 20 70; do
        echo "<scene><arena name='A'>$(for ((j = 0; j < count; ++j)); do
            echo "<sector mesh='$ROOT/examples/quest/hut.obj' position='$((j % 9 * 400)) 0 $((j / 9 * 500))'/>"
        done)</arena></scene>" >scene.xml
        wildc scene.xml -o "d$count.wild"
        fitted+=("d$count.wild")
    done
    for rings in 4 6 9 13 18; do
        for kind in 0:0 2:0 0:0.1; do
            awk -v rings=$rings -v hole=${kind%:*} -v rough=${kind#*:} -f "$ROOT/bench/round.awk" >round.obj
            fitted+=("e${#fitted[@]}.wild")
            wildc round.obj -o "${fitted[-1]}"
        done
    done
    view_costs "${fitted[@]}" >measured
    for file in "${fitted[@]}"; do wilddump "$file" --json | jq -c .estimates.work; done >work
    costs=$ROOT/libwild/src/analyse/estimate/costs.def column=1
    for unit in Load Memory Frame; do
        mapfile -t works < <(sed -n "s/^WILD_COST(\(.*\), $unit, .*/\1/p" "$costs")
        mapfile -t amounts < <(jq -r "[$(printf '.%s // 0,' "${works[@]}" | sed 's/,$//')] | @tsv" work |
            paste <(cut -d' ' -f$column measured) - | awk -f "$ROOT/bench/fit.awk")
        column=$((column + 1))
        for j in "${!works[@]}"; do sed -i "s/^WILD_COST(${works[j]}, .*/WILD_COST(${works[j]}, $unit, ${amounts[j]})/" "$costs"; done
    done
    exit
fi

wildc "$ROOT/examples/harbour/scene.xml" -o harbour.wild
held+=(harbour.wild) names+=("The harbour example")
mapfile -t measured < <(view_costs "${held[@]}")
heading 'Not in the fit' 'Load without the disk, ms' Estimate 'Frame, ms' Estimate 'Engine, bytes' Estimate
for i in "${!held[@]}"; do
    read -r load bytes frame <<<"${measured[i]}"
    read -r our_load our_frame our_bytes < <(wilddump "${held[i]}" --json | jq -r '.estimates | [.load_ms - .disk_ms, .frame_ms, .engine_bytes] | @tsv')
    off() { awk "BEGIN { printf \"%+.0f%%\", 100 * ($1 / ($2) - 1) }"; }
    row "${names[i]}" "$(ratio "$load" 7093.79 0)" "$(off "$our_load" "$load / 7093.79")" "$(ratio "$frame" 7093.79)" \
        "$(off "$our_frame" "$frame / 7093.79")" "$bytes" "$(off "$our_bytes" "$bytes")"
done

RUNS=3
# make_FAMILY SIZE writes scene.xml.
make_sectors() { generate xml $((100 * $1)) >scene.xml; }
make_mesh() { generate xml 1 $(($1 == 1 ? 50 : 157)) >scene.xml; }
make_friends() { generate friends $((5000 * $1)) >scene.xml; }
make_links() {
    for ((i = 0; i < 200 * $1; ++i)); do
        sed "s/0 -36 120/0 -36 $((120 + i))/" "$ROOT/examples/harbour/boat.xml" >$i.xml
        echo "<link name='L$i' href='$i.xml' position='$((i % 50 * 300)) 0 $((i / 50 * 300))'/>"
    done | sed '1s/^/<arena name="Land">/; $s|$|</arena>|' >scene.xml
}
commands=('wildc scene.xml -o a.wild' 'wildlink part.wild -o a.wild' 'wilddump scene.wild')
for mode in check json obj xml png html annotate 'diff scene.wild'; do commands+=("wilddump scene.wild --$mode -o out"); done

heading 'Ten times the' Tool 'Before, ms' 'After, ms' Times 'After, MiB' Times 'Limit, MiB'
for family in sectors mesh friends links; do
    for size in 1 10; do
        mkdir $family$size
        (cd $family$size && make_$family $size && wildc scene.xml -o scene.wild && wildc -c scene.xml -o part.wild)
    done
    limit=$(($(cat ${family}10/*.xml | wc -c) * 8 / 1048576 + 32))
    for command in "${commands[@]}"; do
        figures=()
        for size in 1 10; do
            figures+=("$(cd $family$size && milliseconds "$command")" "$(cd $family$size && /usr/bin/time -f %M -o used $command >/dev/null && cat used)")
        done
        row $family "$(sed 's/ -o.*//; s/ [a-z]*\.[a-z]*//g; s/.*/`&`/' <<<"$command")" "${figures[0]}" "${figures[2]}" "$(ratio "${figures[2]}" "${figures[0]}")" \
            $((figures[3] / 1024)) "$(ratio "${figures[3]}" "${figures[1]}")" $limit
    done
done

alice=$DATA/xpk/test_C1.raw
files=(nuke.xpk real-nuke.xpk fast.xpk real-fast.xpk)
labels=('NUKE, ours' 'NUKE, the real file' 'FAST, ours' 'FAST, the real file')
for method in nuke fast; do
    wildlink --raw --pack $method "$alice" -o $method.xpk
    cp "$DATA/xpk/test_C1_$method.xpkf" real-$method.xpk
done
mapfile -t trusted < <(load_cycles 0 "${files[@]}")
mapfile -t checked < <(load_cycles 1 "${files[@]}")
heading 'Alice, packed with' Bytes 'Cycles a byte, trusted' Checked
for i in "${!files[@]}"; do
    row "${labels[i]}" "$(bytes "${files[i]}")" "$(ratio "${trusted[i]}" "$(bytes "$alice")")" \
        "$(ratio "${checked[i]}" "$(bytes "$alice")")"
done

echo
heading Loader 'Bytes of code'
for build in 'With checks, NUKE and FAST:1 1 1' 'Trusted, NUKE and FAST:0 1 1' 'Trusted, NUKE:0 1 0' 'Trusted, no unpacker:0 0 0'; do
    read -r checks nuke fast <<<"${build#*:}"
    m68k-linux-gnu-as --mri -m68000 -I "$ROOT/runtime-loader-68k/loader" --defsym WILD_CHECKS="$checks" \
        --defsym WILD_NUKE="$nuke" --defsym WILD_FAST="$fast" "$ROOT/tests/rig/variant.s" -o loader.o
    row "${build%:*}" "$(m68k-linux-gnu-size loader.o | awk 'NR == 2 { print $1 }')"
done

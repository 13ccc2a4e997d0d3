# Measures the 68000 unpackers. The first table has the cycles of a whole load from memory, for each byte of the text of
# Alice in Wonderland. The text is packed both by wildlink and by the original XPK libraries, and is loaded both with
# and without the loader's checks. The second table has the loader's size with each choice of its switches.
source "$ROOT/bench/common.sh"

alice=$DATA/xpk/test_C1.raw
alice_bytes=$(bytes "$alice")

# packed_file_row LABEL FILE
packed_file_row() {
    local label=$1 file=$2 trusted checked
    trusted=$(load_cycles trusted "$file")
    checked=$(load_cycles checked "$file")
    row "$label" "$(bytes "$file")" \
        "$(calculate 1 "$trusted / $alice_bytes")" "$(calculate 1 "$checked / $alice_bytes")"
}

# loader_row LABEL SWITCH=VALUE...
loader_row() {
    local label=$1 switch options=()
    shift
    for switch in "$@"; do
        options+=(--defsym "$switch")
    done
    m68k-linux-gnu-as --mri -m68000 -I "$ROOT/runtime-loader-68k/loader" "${options[@]}" \
        "$ROOT/tests/rig/variant.s" -o loader.o
    row "$label" "$(code_bytes loader.o)"
}

for method in nuke fast; do
    wildlink --raw --pack "$method" "$alice" -o "$method.xpk"
    cp "$DATA/xpk/test_C1_$method.xpkf" "real-$method.xpk"
done

heading 'Alice, packed with' Bytes 'Cycles a byte, trusted' Checked
packed_file_row 'NUKE, ours' nuke.xpk
packed_file_row 'NUKE, the real file' real-nuke.xpk
packed_file_row 'FAST, ours' fast.xpk
packed_file_row 'FAST, the real file' real-fast.xpk

echo
heading Loader 'Bytes of code'
loader_row 'With checks, NUKE and FAST' WILD_CHECKS=1 WILD_NUKE=1 WILD_FAST=1
loader_row 'Trusted, NUKE and FAST' WILD_CHECKS=0 WILD_NUKE=1 WILD_FAST=1
loader_row 'Trusted, NUKE' WILD_CHECKS=0 WILD_NUKE=1 WILD_FAST=0
loader_row 'Trusted, no unpacker' WILD_CHECKS=0 WILD_NUKE=0 WILD_FAST=0

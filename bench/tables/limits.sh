# Measures how long wildc takes to refuse an input that is past one of its limits, and how much memory that takes.
# Each run has 1 GiB of address space. tests/rig/past-limits writes the inputs.
source "$ROOT/bench/common.sh"

address_space_kib=$((1024 * 1024))

# refusal_row LABEL FILE
refusal_row() {
    local label=$1 file=$2 seconds peak_kib
    if (ulimit -v "$address_space_kib" && /usr/bin/time -q -f '%e %M' -o used wildc "$file" -o a.wild 2>/dev/null); then
        echo "wildc did not refuse $file" >&2
        exit 1
    fi
    read -r seconds peak_kib <used
    row "$label" "$(calculate 0 "$seconds * 1000")" $((peak_kib / 1024))
}

"$ROOT/tests/rig/past-limits"
heading 'Input past a limit' 'Refused in, ms' 'Peak memory, MiB'
refusal_row '257 MiB of source' large.xml
refusal_row 'An image of 17 MiB' image.xml
refusal_row 'XML nested 200,000 deep' deep.xml
refusal_row 'WABL nested as deep' deep.wabl
refusal_row 'A cycle of links' cycle.xml
refusal_row 'Links that multiply to 10^12' links.xml
refusal_row 'Instances that do' instances.xml
refusal_row 'A packed file that claims 2 GiB' claim.xml
refusal_row 'One that holds 300 MiB' bomb.xml

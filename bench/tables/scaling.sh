# Measures how the time and the peak memory of each host tool grow when a scene becomes ten times as large. There are
# four families of scenes, each of which grows in one way. The last column is the most memory that we aim to use.
source "$ROOT/bench/common.sh"

RUNS=3

# Each make_FAMILY function writes scene.xml. It takes the scene's relative size, which is 1 or 10.

make_sectors() {
    terrain_scene xml $((100 * $1)) >scene.xml
}

# One sector. A grid of 157 points square has ten times the faces of one of 50.
make_mesh() {
    local side=50
    if (($1 == 10)); then
        side=157
    fi
    terrain_scene xml 1 "$side" >scene.xml
}

make_friends() {
    friends_scene $((5000 * $1)) >scene.xml
}

# Boats in rows of 50, each in a file of its own.
make_links() {
    local number row column
    {
        echo '<arena name="Land">'
        for ((number = 0; number < 200 * $1; ++number)); do
            row=$((number / 50))
            column=$((number % 50))
            distinct_boat "$number" >"$number.xml"
            echo "<link name='L$number' href='$number.xml' position='$((300 * column)) 0 $((300 * row))'/>"
        done
        echo '</arena>'
    } >scene.xml
}

# prepare FAMILY SIZE: makes the folder FAMILY-SIZE, with the scene as source, as a whole file and as a part.
prepare() (
    mkdir "$1-$2"
    cd "$1-$2"
    "make_$1" "$2"
    wildc scene.xml -o scene.wild
    wildc -c scene.xml -o part.wild
)

# measure FOLDER COMMAND...: prints the command's milliseconds in that folder, and its peak memory in KiB.
measure() (
    cd "$1"
    shift
    time_ms=$(milliseconds "$*")
    /usr/bin/time -f %M -o used "$@" >/dev/null
    echo "$time_ms $(cat used)"
)

# memory_limit_mib FOLDER: prints 8 times the size of the sources, and 32 MiB more.
memory_limit_mib() {
    local source_bytes
    source_bytes=$(cat "$1"/*.xml | wc -c)
    echo $((8 * source_bytes / (1024 * 1024) + 32))
}

# tool_row FAMILY LABEL COMMAND...
tool_row() {
    local family=$1 label=$2 small_ms small_kib large_ms large_kib
    shift 2
    measure "$family-1" "$@" >small.txt
    measure "$family-10" "$@" >large.txt
    read -r small_ms small_kib <small.txt
    read -r large_ms large_kib <large.txt
    row "$family" "\`$label\`" "$small_ms" "$large_ms" "$(calculate 1 "$large_ms / $small_ms")" \
        $((large_kib / 1024)) "$(calculate 1 "$large_kib / $small_kib")" "$(memory_limit_mib "$family-10")"
}

heading 'Ten times the' Tool 'Before, ms' 'After, ms' Times 'After, MiB' Times 'Limit, MiB'
for family in sectors mesh friends links; do
    prepare "$family" 1
    prepare "$family" 10
    tool_row "$family" wildc wildc scene.xml -o a.wild
    tool_row "$family" wildlink wildlink part.wild -o a.wild
    tool_row "$family" wilddump wilddump scene.wild
    for mode in check json obj xml png html annotate; do
        tool_row "$family" "wilddump --$mode" wilddump scene.wild "--$mode" -o out
    done
    tool_row "$family" 'wilddump --diff' wilddump scene.wild --diff scene.wild -o out
done

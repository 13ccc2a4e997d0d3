# Measures how wildlink's time grows with the number of parts. Each part is an arena with a mesh of its own, and with a
# friend in the next part.
source "$ROOT/bench/common.sh"

# make_parts COUNT: compiles that many parts into a folder named COUNT.
make_parts() {
    local count=$1 number next
    mkdir "$count"
    for ((number = 0; number < count; ++number)); do
        next=$(((number + 1) % count))
        cat >part.xml <<XML
<arena name="A$number">
  <type name="Door"><friend name="to"/></type>
  <Door name="d" to="A$next.d"/>
  $(distinct_boat "$number")
</arena>
XML
        wildc -c part.xml -o "$count/$number.wild"
    done
}

# link_ms COUNT: prints the time to link that many parts.
link_ms() {
    local parts=("$1"/*.wild)
    milliseconds "wildlink ${parts[*]} -o game.wild"
}

make_parts 100
make_parts 1000
few_ms=$(link_ms 100)
many_ms=$(link_ms 1000)

heading Parts 'wildlink, ms' 'Times the first'
row 100 "$few_ms" 1.0
row 1000 "$many_ms" "$(calculate 1 "$many_ms / $few_ms")"

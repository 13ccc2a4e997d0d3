# Each part is an arena with a mesh of its own, and a friend in the next part.
make_parts() {
    mkdir "$1"
    for ((i = 0; i < $1; ++i)); do
        echo "<arena name='A$i'><type name='Door'><friend name='to'/></type><Door name='d' to='A$(((i + 1) % $1)).d'/>
            $(sed "s/0 -36 120/0 -36 $((120 + i))/" "$ROOT/examples/harbour/boat.xml")</arena>" >part.xml
        wildc -c part.xml -o "$1/$i.wild"
    done
}
heading Parts 'wildlink, ms' 'Times the first'
for count in 100 1000; do
    make_parts $count
    time=$(milliseconds "wildlink $(echo $count/*.wild) -o game.wild")
    first=${first:-$time}
    row $count "$time" "$(ratio "$time" "$first")"
done

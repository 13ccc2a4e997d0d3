"$ROOT/tests/rig/past-limits"
heading 'Input past a limit' 'Refused in, ms' 'Peak memory, MiB'
for input in large.xml:'257 MiB of source' image.xml:'An image of 17 MiB' deep.xml:'XML nested 200,000 deep' \
    deep.wabl:'WABL nested as deep' cycle.xml:'A cycle of links' links.xml:'Links that multiply to 10^12' \
    instances.xml:'Instances that do' claim.xml:'A packed file that claims 2 GiB' bomb.xml:'One that holds 300 MiB'; do
    (ulimit -v 1048576 && ! /usr/bin/time -q -f '%e %M' -o used wildc "${input%%:*}" -o a.wild 2>/dev/null)
    read -r seconds kib <used
    row "${input#*:}" "$(ratio "$seconds" 0.001 0)" $((kib / 1024))
done

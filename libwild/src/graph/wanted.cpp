#include "graph/wanted.hpp"

#include "base/iff.hpp"

namespace wild {

void add_wanted(Graph& graph, ObjectIndex object, const Wanted& wanted) {
    Bytes bytes;
    put(bytes, format::U32{raw(wanted.tag)});
    for (const std::string& text : {wanted.path, wanted.types, wanted.where}) {
        append(bytes, as_bytes(text + '\0'));
        pad_to(bytes, 2);
    }
    graph[object].attributes.push_back({tag::Wanted, graph.store(bytes)});
    if (wanted.tag != tag::Parent)
        graph.set_friend(object, wanted.tag, object); // keeps its place in the list
}

Wanted read_wanted(ByteSpan value) {
    IffReader reader(value);
    Wanted wanted;
    wanted.tag = format::as<Tag>(reader.take<format::U32>());
    wanted.path = reader.text();
    wanted.types = reader.text();
    wanted.where = reader.text();
    return wanted;
}

} // namespace wild

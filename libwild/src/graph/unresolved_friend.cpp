// Encodes and decodes WANTED attributes. The value is the friend's tag, and then its three strings as IFF stores them:
// each ends in NUL and is padded to an even length.
#include "graph/unresolved_friend.hpp"

#include "base/iff.hpp"

namespace wild {

void add_unresolved_friend(Graph& graph, ObjectIndex object, const UnresolvedFriend& wanted) {
    Bytes bytes;
    put(bytes, format::U32{raw(wanted.tag)});
    for (const std::string& text : {wanted.path, wanted.types, wanted.where}) {
        append(bytes, as_bytes(text + '\0'));
        pad_to(bytes, 2);
    }
    const ValueIndex value = graph.store(bytes);
    graph[object].attributes.push_back({.tag = tag::Wanted, .value = value});

    // Until it is linked, the friend points at its own object, which keeps its place in the order of the friends.
    // PARENT gets no such placeholder, because an object that is its own parent would be a cycle.
    if (wanted.tag != tag::Parent)
        graph.set_friend(object, wanted.tag, object);
}

UnresolvedFriend read_unresolved_friend(ByteSpan value) {
    IffReader reader(value);
    UnresolvedFriend wanted;
    wanted.tag = format::as<Tag>(reader.take<format::U32>());
    wanted.path = reader.text();
    wanted.types = reader.text();
    wanted.where = reader.text();
    return wanted;
}

} // namespace wild

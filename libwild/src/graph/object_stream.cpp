// Serializes a graph's objects in depth-first order, and indexes them by ID in a hash table with linear probing.
// "The object stream" in docs/format.md gives the layout.
#include "graph/object_stream.hpp"

#include "graph/image_layout.hpp"

#include <wild/image.hpp>

namespace wild {
namespace {

/// The word before each object, which says how it is related to the object before it.
using StreamCommand = format::U16;

/// A tag of 0 ends a list of attributes or friends, and a type of 0 ends the stream.
constexpr format::U32 end_marker{0};

/// Returns the command for an object at `depth` that follows one at `previous_depth`.
StreamCommand command_between(std::uint32_t previous_depth, std::uint32_t depth) {
    if (depth > previous_depth)
        return format::command_child;
    const std::uint32_t levels_up = previous_depth - depth;
    return static_cast<std::uint16_t>(levels_up << 8U | format::command_brother);
}

/// Throws a Problem if an object uses a number that the format reserves, or has a malformed name.
void check_object(const Graph& graph, ObjectIndex index) {
    const Object& object = graph[index];
    const auto has_reserved_tag = [](const auto& entry) { return entry.tag == Tag{} || entry.tag == tag::Next; };
    if (object.type == TypeId{} || std::ranges::any_of(object.attributes, has_reserved_tag) ||
        std::ranges::any_of(object.friends, has_reserved_tag))
        throw Problem(fmt::format("object {} has type 0, tag 0 or the tag NEXT", raw(index)));

    for (const Attribute& attribute : object.attributes) {
        const Value& value = graph[attribute.value];
        const bool is_own_name = attribute.tag == tag::Name && value.bank != Bank::Main;
        if (is_own_name && !as_text(value.bytes).ends_with('\0'))
            throw Problem(fmt::format("the name of object {} does not end in NUL", raw(index)));
    }
}

/// Returns the offset of the free slot that an ID takes in the index, or nothing if a search would give up before it.
std::optional<std::size_t> find_free_slot(ByteSpan index, ByteSpan stream, ObjectId id) {
    for (std::size_t probe = 0; probe < format::max_probes; ++probe) {
        const std::size_t slot = index_slot(id, probe, index.size());
        const std::uint32_t occupant = format::at<format::U32>(&index[slot]);
        if (occupant == 0)
            return slot;
        if (format::at<format::Head>(&stream[occupant]).id == raw(id))
            throw Problem(fmt::format("two objects have the ID {:08X}", raw(id)), "call assign_ids first");
    }
    return std::nullopt;
}

} // namespace

std::size_t stream_bytes(const Graph& graph, ObjectIndex index) {
    const Object& object = graph[index];
    const bool has_next_sibling = object.parent && graph[*object.parent].children.back() != index;
    std::size_t friend_count = object.friends.size();
    if (has_next_sibling && !object.children.empty())
        ++friend_count; // For NEXT.

    const std::size_t attribute_bytes = object.attributes.size() * sizeof(format::Attribute) + sizeof(end_marker);
    const std::size_t friend_bytes = friend_count * sizeof(format::Friend) + sizeof(end_marker);
    return sizeof(StreamCommand) + sizeof(format::Head) + attribute_bytes + friend_bytes;
}

ObjectStreamWriter::ObjectStreamWriter(const Graph& graph, std::span<const ObjectIndex> order)
    : graph_(graph), order_(order), placements_(graph.size()) {
    std::size_t stream_size = 0;
    for (const ObjectIndex index : order) {
        check_object(graph, index);
        const Object& object = graph[index];
        Placement& placement = placements_[raw(index)];
        placement.offset = static_cast<std::uint32_t>(stream_size + sizeof(StreamCommand));
        placement.depth = object.parent ? placements_[raw(*object.parent)].depth + 1 : 1;
        if (placement.depth > format::max_depth)
            throw Problem(fmt::format("objects are nested deeper than the limit of {}", format::max_depth));
        assign_next_friends(object.children);

        stream_size += stream_bytes(graph, index);
        check_image_size(stream_size);
    }
}

/// An object that has children gets its next sibling as the friend NEXT, so that a reader can skip those children.
void ObjectStreamWriter::assign_next_friends(std::span<const ObjectIndex> siblings) {
    for (std::size_t i = 0; i + 1 < siblings.size(); ++i) {
        if (!graph_[siblings[i]].children.empty())
            placements_[raw(siblings[i])].next_friend = siblings[i + 1];
    }
}

Bytes ObjectStreamWriter::write_stream(const ValueBanks& banks) const {
    Bytes stream;
    std::uint32_t previous_depth = 0;
    for (const ObjectIndex index : order_) {
        const std::uint32_t depth = placements_[raw(index)].depth;
        put(stream, command_between(previous_depth, depth));
        put_object(stream, index, banks);
        previous_depth = depth;
    }
    put(stream, StreamCommand{format::command_brother});
    put(stream, end_marker);
    return stream;
}

void ObjectStreamWriter::put_object(Bytes& stream, ObjectIndex index, const ValueBanks& banks) const {
    const Object& object = graph_[index];
    put(stream, format::Head{.type = raw(object.type), .id = raw(object.id)});

    for (const Attribute& attribute : object.attributes)
        put(stream, stored_attribute(graph_, banks, attribute));
    put(stream, end_marker);

    if (const auto next = placements_[raw(index)].next_friend)
        put_friend(stream, {.tag = tag::Next, .target = *next});
    for (const Friend& entry : object.friends)
        put_friend(stream, entry);
    put(stream, end_marker);
}

/// Appends a friend, which is stored as the distance from the end of its own entry to its target.
void ObjectStreamWriter::put_friend(Bytes& stream, const Friend& entry) const {
    const std::size_t target = raw(entry.target);
    if (target >= placements_.size() || placements_[target].offset == 0)
        throw Problem("a friend leads to an object that is not in the tree");
    const auto entry_end = static_cast<std::int32_t>(stream.size() + sizeof(format::Friend));
    const auto target_offset = static_cast<std::int32_t>(placements_[target].offset);
    put(stream, format::Friend{.tag = raw(entry.tag), .distance = target_offset - entry_end});
}

Bytes ObjectStreamWriter::write_index(ByteSpan stream) const {
    // The table starts at most four-fifths full, and doubles until every ID is near enough to its first slot.
    const std::size_t fewest_slots = order_.size() + order_.size() / 4 + 1;
    std::size_t size = std::bit_ceil(fewest_slots) * sizeof(format::U32);
    while (true) {
        check_image_size(size);
        if (std::optional<Bytes> index = try_write_index(stream, size))
            return std::move(*index);
        size *= 2;
    }
}

/// Returns an index of `size` bytes, or nothing if the search for some ID would need too many probes in it.
std::optional<Bytes> ObjectStreamWriter::try_write_index(ByteSpan stream, std::size_t size) const {
    Bytes index(size);
    for (const ObjectIndex object : order_) {
        const auto slot = find_free_slot(index, stream, graph_[object].id);
        if (!slot)
            return std::nullopt;
        format::at<format::U32>(&index[*slot]) = placements_[raw(object)].offset;
    }
    return index;
}

} // namespace wild

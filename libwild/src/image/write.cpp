#include <wild/image.hpp>

#include "../base/problem.hpp"
#include "hash.hpp"

#include <limits>

namespace wild {
namespace {

constexpr std::size_t chip_alignment = 8;

Problem too_large(std::size_t bytes) {
    return Problem(fmt::format("the image needs at least {} bytes, over the limit of 16 MiB", bytes));
}

/// Both banks. A value gets its place when it is first used, so unused ones are left out.
class Banks {
public:
    explicit Banks(const Graph& graph) : graph_(graph), offsets_(graph.value_count(), unplaced) {}

    format::Attribute place(const Attribute& attribute) {
        const Value& value = graph_[attribute.value];
        std::uint32_t& offset = offsets_[raw(attribute.value)];
        if (offset == unplaced) {
            const bool in_chip = value.bank == Bank::Chip;
            Bytes& bank = in_chip ? chip : data;
            pad_to(bank, in_chip ? chip_alignment : 2);
            if (bank.size() + value.bytes.size() > format::max_image)
                throw too_large(bank.size() + value.bytes.size());
            // An empty value must not call a chip bank into being.
            offset =
                value.bytes.empty() ? 0 : static_cast<std::uint32_t>(bank.size()) | (in_chip ? format::chip_offset : 0);
            append(bank, value.bytes);
        }
        return {raw(attribute.tag), offset, static_cast<std::uint32_t>(value.bytes.size())};
    }

    Bytes data; // NOLINT(misc-non-private-member-variables-in-classes)
    Bytes chip; // NOLINT(misc-non-private-member-variables-in-classes)

private:
    static constexpr std::uint32_t unplaced = std::numeric_limits<std::uint32_t>::max();

    const Graph& graph_;
    std::vector<std::uint32_t> offsets_;
};

/// Where an object goes in the stream.
struct Place {
    std::uint32_t offset = 0;
    std::uint32_t depth = 0;
    std::optional<ObjectIndex> next; ///< Its NEXT friend.
};

void check_object(const Graph& graph, ObjectIndex index) {
    const Object& object = graph[index];
    const auto reserved = [](const auto& entry) { return entry.tag == Tag{} || entry.tag == tag::Next; };
    if (object.type == TypeId{} || std::ranges::any_of(object.attributes, reserved) ||
        std::ranges::any_of(object.friends, reserved))
        throw Problem(fmt::format("object {} has type 0, tag 0 or the tag NEXT", raw(index)));
    if (const auto name = graph.attribute(index, tag::Name); name && (name->empty() || name->back() != 0))
        throw Problem(fmt::format("the name of object {} does not end in NUL", raw(index)));
}

std::vector<Place> lay_out(const Graph& graph, std::span<const ObjectIndex> order) {
    std::vector<Place> places(graph.size());
    std::size_t offset = 0;
    for (const ObjectIndex index : order) {
        check_object(graph, index);
        const Object& object = graph[index];
        Place& place = places[raw(index)];
        place.offset = static_cast<std::uint32_t>(offset + sizeof(format::U16));
        place.depth = object.parent ? places[raw(*object.parent)].depth + 1 : 1;
        if (place.depth > format::max_depth)
            throw Problem(fmt::format("objects are nested deeper than the limit of {}", format::max_depth));
        for (std::size_t i = 1; i < object.children.size(); ++i)
            if (!graph[object.children[i - 1]].children.empty())
                places[raw(object.children[i - 1])].next = object.children[i];
        offset = place.offset + sizeof(format::Head) + object.attributes.size() * sizeof(format::Attribute) +
                 (object.friends.size() + (place.next ? 1 : 0)) * sizeof(format::Friend) + 2 * sizeof(format::U32);
        if (offset > format::max_image)
            throw too_large(offset);
    }
    return places;
}

Bytes write_stream(const Graph& graph, std::span<const ObjectIndex> order, std::span<const Place> places,
                   Banks& banks) {
    Bytes stream;
    const auto put_friend = [&](Tag tag, ObjectIndex target) {
        if (raw(target) >= places.size() || places[raw(target)].offset == 0)
            throw Problem("a friend leads to an object that is not in the tree");
        const auto from = static_cast<std::int32_t>(stream.size() + sizeof(format::Friend));
        put(stream, format::Friend{raw(tag), static_cast<std::int32_t>(places[raw(target)].offset) - from});
    };
    std::uint32_t depth = 0;
    for (const ObjectIndex index : order) {
        const Object& object = graph[index];
        const Place& place = places[raw(index)];
        const std::uint32_t command =
            place.depth > depth ? format::command_child : (depth - place.depth) << 8U | format::command_brother;
        depth = place.depth;
        put(stream, format::U16{static_cast<std::uint16_t>(command)});
        put(stream, format::Head{raw(object.type), raw(object.id)});
        for (const Attribute& attribute : object.attributes)
            put(stream, banks.place(attribute));
        put(stream, format::U32{0});
        if (place.next)
            put_friend(tag::Next, *place.next);
        for (const Friend& entry : object.friends)
            put_friend(entry.tag, entry.target);
        put(stream, format::U32{0});
    }
    put(stream, format::U16{format::command_brother});
    put(stream, format::U32{0});
    return stream;
}

/// Fails if some search would need too many tries.
bool fill_index(Bytes& index, const Graph& graph, std::span<const ObjectIndex> order, std::span<const Place> places,
                ByteSpan stream) {
    for (const ObjectIndex object : order) {
        const ObjectId id = graph[object].id;
        for (std::size_t probe = 0;; ++probe) {
            if (probe == format::max_probes)
                return false;
            auto& slot = format::at<format::U32>(&index[index_slot(id, probe, index.size())]);
            if (slot == 0) {
                slot = places[raw(object)].offset;
                break;
            }
            if (format::at<format::Head>(&stream[slot]).id == raw(id))
                throw Problem(fmt::format("two objects have the ID {:08X}", raw(id)), "call assign_ids first");
        }
    }
    return true;
}

Bytes write_index(const Graph& graph, std::span<const ObjectIndex> order, std::span<const Place> places,
                  ByteSpan stream) {
    for (std::size_t slots = std::bit_ceil(order.size() + order.size() / 4 + 1);; slots *= 2) {
        if (slots * sizeof(format::U32) > format::max_image)
            throw too_large(slots * sizeof(format::U32));
        Bytes index(slots * sizeof(format::U32));
        if (fill_index(index, graph, order, places, stream))
            return index;
    }
}

Bytes make_image(const Graph& graph) {
    const std::vector<ObjectIndex> order = graph.walk();
    if (order.empty() || order.size() != graph.size())
        throw Problem("a graph needs exactly one object without a parent");
    const std::vector<Place> places = lay_out(graph, order);
    Banks banks(graph);
    Bytes stream = write_stream(graph, order, places, banks);
    Bytes index = write_index(graph, order, places, stream);

    Chunk root{format::key_wild, Bytes(sizeof(format::Header))};
    root.children.push_back({format::key_objects, std::move(stream)});
    root.children.push_back({format::key_index, std::move(index)});
    root.children.insert(root.children.end(), graph.chunks().begin(), graph.chunks().end());
    root.children.push_back({format::key_data, std::move(banks.data)});
    const std::size_t chip = round_up(banks.chip.size(), 4);
    if (chip != 0) {
        // Aligned within the image, the chip bank can be used in place when the whole image is in chip memory.
        Bytes& data = root.children.back().data;
        data.resize(round_up(data.size(), 4) + chunk_size(root) % chip_alignment);
        root.children.push_back({format::key_chip, std::move(banks.chip)});
    }
    const std::size_t size = chunk_size(root);
    if (size > format::max_image)
        throw too_large(size);

    Bytes image;
    image.reserve(size);
    write_chunk(image, root);
    auto& header = format::at<format::Header>(&image[sizeof(format::Chunk)]);
    header.version = format::format_version;
    header.chip = static_cast<std::uint32_t>(chip);
    header.room = static_cast<std::uint32_t>(size - chip);
    header.objects = static_cast<std::uint32_t>(order.size());
    header.hash = content_hash(ByteSpan(image).first(size - chip), ByteSpan(image).last(chip));
    return image;
}

} // namespace

Result<Bytes> write_image(const Graph& graph) {
    return guarded([&] { return make_image(graph); });
}

Result<Bytes> write_wild(const Graph& graph, Packing packing) {
    Result<Bytes> image = write_image(graph);
    return image && packing != Packing::None ? pack_xpk(*image, packing) : image;
}

} // namespace wild

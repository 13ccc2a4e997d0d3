#include "graph/compact.hpp"
#include "graph/hash.hpp"

#include <wild/image.hpp>
#include <wild/problem.hpp>

#include <fmt/core.h>

#include <limits>

namespace wild {
namespace {

constexpr std::size_t chip_alignment = 8;

Problem too_large(std::size_t bytes) {
    return Problem(fmt::format("the image needs at least {} bytes, over the limit of 16 MiB", bytes));
}

/// Both banks. A value gets its place when it is first used, so unused ones are left out. The arrays that the compact
/// layout can stand for come last.
class Banks {
public:
    Banks(const Graph& graph, std::span<const ObjectIndex> order, const CompactMeshes& meshes)
        : graph_(graph), offsets_(graph.value_count()) {
        std::vector<bool> placed(graph.value_count());
        for (const ValueIndex value : meshes.values)
            placed[raw(value)] = true;
        const auto place_new = [&](std::span<const Attribute> attributes) {
            for (const Attribute& attribute : attributes) {
                if (!placed[raw(attribute.value)] && graph[attribute.value].bank != Bank::Main)
                    place(attribute.value);
                placed[raw(attribute.value)] = true;
            }
        };
        for (const ObjectIndex object : order)
            place_new(graph[object].attributes);
        place_new(graph.kept);
        pad_to(data, 4);
        meshes_start = data.size();
        for (const ValueIndex value : meshes.values)
            place(value);
    }

    format::Attribute entry(const Attribute& attribute) const {
        if (const auto longs = records<format::U32>(graph_[attribute.value].bytes);
            graph_[attribute.value].bank == Bank::Main && longs.size() == 2)
            return {raw(attribute.tag), longs[0] | format::main_offset, longs[1]};
        return {raw(attribute.tag), offsets_[raw(attribute.value)],
                static_cast<std::uint32_t>(graph_[attribute.value].bytes.size())};
    }

    Bytes data;
    Bytes chip;
    std::size_t meshes_start = 0;

private:
    void place(ValueIndex index) {
        const Value& value = graph_[index];
        const bool in_chip = value.bank == Bank::Chip;
        Bytes& bank = in_chip ? chip : data;
        pad_to(bank, in_chip ? chip_alignment : 2);
        if (bank.size() + value.bytes.size() > format::max_image)
            throw too_large(bank.size() + value.bytes.size());
        if (!value.bytes.empty()) // an empty value must not call a chip bank into being
            offsets_[raw(index)] = static_cast<std::uint32_t>(bank.size()) | (in_chip ? format::chip_offset : 0);
        append(bank, value.bytes);
    }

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
    for (const Attribute& attribute : object.attributes)
        if (const Value& name = graph[attribute.value];
            attribute.tag == tag::Name && name.bank != Bank::Main && (name.bytes.empty() || name.bytes.back() != 0))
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
        offset += stream_bytes(graph, index);
        if (offset > format::max_image)
            throw too_large(offset);
    }
    return places;
}

Bytes write_stream(const Graph& graph, std::span<const ObjectIndex> order, std::span<const Place> places,
                   const Banks& banks) {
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
            put(stream, banks.entry(attribute));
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

format::Header& header_of(Bytes& image) {
    return format::at<format::Header>(&image[sizeof(format::Chunk)]);
}

/// The same image with a MESH chunk instead of the end of DATA.
Bytes make_compact(Bytes ready, Chunk root, std::size_t meshes_start, const CompactMeshes& meshes) {
    const format::Header header = header_of(ready);
    const auto data =
        std::ranges::find(root.children.rbegin(), root.children.rend(), format::key_data, &Chunk::key).base();
    const std::size_t bank_size = round_up(data[-1].data.size(), 4);
    const std::size_t bank_start = header.room - bank_size - (header.chip != 0 ? sizeof(format::Chunk) : 0);
    Chunk chunk{format::key_meshes};
    put(chunk.data, format::U32{static_cast<std::uint32_t>(bank_size)});
    append(chunk.data, meshes.records);
    data[-1].data.resize(meshes_start);
    root.children.insert(data, std::move(chunk));

    Bytes image;
    write_chunk(image, root);
    const std::size_t room = round_up(
        std::max({std::size_t{header.room}, image.size() - header.chip, bank_start + meshes_start + meshes.room}), 4);
    if (image.size() >= ready.size() || room > format::max_image)
        return ready;
    header_of(image) = {header.version,
                        static_cast<std::uint16_t>(header.flags | format::header_compact),
                        header.hash,
                        header.chip,
                        static_cast<std::uint32_t>(room),
                        header.objects};
    return image;
}

Bytes make_image(const Graph& graph, bool compact) {
    const std::vector<ObjectIndex> order = graph.walk();
    if (order.empty() || order.size() != graph.size())
        throw Problem("a graph needs exactly one object without a parent");
    const std::vector<Place> places = lay_out(graph, order);
    const CompactMeshes meshes = compact_meshes(graph, order);
    Banks banks(graph, order, meshes);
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
    format::Header& header = header_of(image);
    header.version = format::format_version;
    header.flags = graph.is_part ? format::header_part : 0;
    header.chip = static_cast<std::uint32_t>(chip);
    header.room = static_cast<std::uint32_t>(size - chip);
    header.objects = static_cast<std::uint32_t>(order.size());
    header.hash = content_hash(ByteSpan(image).first(size - chip), ByteSpan(image).last(chip));
    return compact && !meshes.values.empty()
               ? make_compact(std::move(image), std::move(root), banks.meshes_start, meshes)
               : image;
}

} // namespace

std::size_t stream_bytes(const Graph& graph, ObjectIndex index) {
    const Object& object = graph[index];
    const bool has_next = !object.children.empty() && object.parent && graph[*object.parent].children.back() != index;
    return sizeof(format::U16) + sizeof(format::Head) + object.attributes.size() * sizeof(format::Attribute) +
           (object.friends.size() + (has_next ? 1 : 0)) * sizeof(format::Friend) + 2 * sizeof(format::U32);
}

Result<std::vector<format::Attribute>> place_kept(const Graph& graph) {
    return guarded([&] {
        const std::vector<ObjectIndex> order = graph.walk();
        const Banks banks(graph, order, compact_meshes(graph, order));
        std::vector<format::Attribute> places;
        for (const Attribute& attribute : graph.kept)
            places.push_back(banks.entry(attribute));
        return places;
    });
}

Result<Bytes> write_image(const Graph& graph) {
    return guarded([&] { return make_image(graph, false); });
}

Result<Bytes> write_wild(const Graph& graph, Packing packing) {
    return guarded([&] {
        return packing == Packing::None ? make_image(graph, false)
                                        : or_throw(pack_xpk(make_image(graph, true), packing));
    });
}

} // namespace wild

// Writes a graph as an image: it assembles the object stream, the index and the banks into a tree of chunks, and fills
// in the header. docs/format.md specifies the result.
#include "graph/banks.hpp"
#include "graph/compact.hpp"
#include "graph/hash.hpp"
#include "graph/image_layout.hpp"
#include "graph/object_stream.hpp"

#include <wild/image.hpp>
#include <wild/problem.hpp>

namespace wild {
namespace {

/// An image in the ready layout, with what is needed to derive the compact layout from it.
struct ReadyImage {
    Bytes bytes;
    Chunk root;                   ///< The chunks that `bytes` were written from, with the header still blank.
    std::size_t data_index = 0;   ///< Which of the root's children is DATA.
    std::size_t meshes_start = 0; ///< The offset in DATA of the values that `meshes` can replace.
    CompactMeshes meshes;
};

void set_image_header(Bytes& image, const format::Header& header) {
    format::at<format::Header>(&image[image_header_offset]) = header;
}

/// Adds the CHIP chunk after DATA, which must be the root's last child. DATA is padded so that the chip bank is aligned
/// within the image, which lets it be used in place if the whole image is loaded into chip memory.
void add_chip_bank(Chunk& root, Bytes chip_bank) {
    Bytes& data = root.children.back().data;
    pad_to(data, chunk_alignment);
    const std::size_t chip_start = chunk_size(root) + sizeof(format::Chunk);
    const std::size_t padding = round_up(chip_start, chip_alignment) - chip_start;
    data.resize(data.size() + padding);
    root.children.push_back({.key = format::key_chip, .data = std::move(chip_bank)});
}

/// Writes the chunks of a ready image, and fills in its header. `chip_size` includes the chip bank's padding.
Bytes serialize_ready_image(const Graph& graph, const Chunk& root, std::size_t chip_size) {
    const std::size_t size = chunk_size(root);
    check_image_size(size);
    Bytes image;
    image.reserve(size);
    write_chunk(image, root);

    format::Header header{};
    header.version = format::format_version;
    header.flags = graph.is_part ? format::header_part : 0;
    header.chip = static_cast<std::uint32_t>(chip_size);
    header.room = static_cast<std::uint32_t>(size - chip_size);
    header.objects = static_cast<std::uint32_t>(graph.size());
    set_image_header(image, header);

    // The hash covers the header's later fields, so it is computed last.
    header.hash = content_hash(ByteSpan(image).first(size - chip_size), ByteSpan(image).last(chip_size));
    set_image_header(image, header);
    return image;
}

ReadyImage make_ready_image(const Graph& graph) {
    const std::vector<ObjectIndex> order = graph.walk();
    if (order.empty() || order.size() != graph.size())
        throw Problem("a graph needs exactly one object without a parent");
    const ObjectStreamWriter objects(graph, order);

    // Both layouts put the values at the same offsets, so even the ready one depends on which meshes can be compacted.
    ReadyImage image;
    image.meshes = compact_meshes(graph, order);
    ValueBanks banks = lay_out_banks(graph, order, image.meshes.values);
    image.meshes_start = banks.meshes_start;
    Bytes stream = objects.write_stream(banks);
    Bytes index = objects.write_index(stream);

    image.root = {.key = format::key_wild, .data = Bytes(sizeof(format::Header))};
    std::vector<Chunk>& chunks = image.root.children;
    chunks.push_back({.key = format::key_objects, .data = std::move(stream)});
    chunks.push_back({.key = format::key_index, .data = std::move(index)});
    chunks.insert(chunks.end(), graph.chunks().begin(), graph.chunks().end());
    image.data_index = chunks.size();
    chunks.push_back({.key = format::key_data, .data = std::move(banks.data)});
    const std::size_t chip_size = round_up(banks.chip.size(), chunk_alignment);
    if (chip_size != 0)
        add_chip_bank(image.root, std::move(banks.chip));

    image.bytes = serialize_ready_image(graph, image.root, chip_size);
    return image;
}

/// Returns the image in the compact layout, in which a MESH chunk replaces the end of DATA. Returns the ready image
/// instead if the compact one is no smaller, or would need too much memory to expand.
Bytes compact_if_smaller(ReadyImage ready) {
    if (ready.meshes.values.empty())
        return std::move(ready.bytes);

    std::vector<Chunk>& chunks = ready.root.children;
    Bytes& data = chunks[ready.data_index].data;
    const std::size_t ready_data_size = round_up(data.size(), chunk_alignment);
    data.resize(ready.meshes_start);

    Chunk mesh_chunk{.key = format::key_meshes};
    put(mesh_chunk.data, format::U32{static_cast<std::uint32_t>(ready_data_size)});
    append(mesh_chunk.data, ready.meshes.records);
    chunks.insert(chunks.begin() + static_cast<std::ptrdiff_t>(ready.data_index + 1), std::move(mesh_chunk));

    Bytes image;
    write_chunk(image, ready.root);

    // The loader expands the image in place, in one block of memory that does not hold the chip bank. That block must
    // be large enough before, during and after the expansion.
    format::Header header = image_header(ready.bytes);
    const std::size_t room_before = image.size() - header.chip;
    const std::size_t room_after = header.room;
    const std::size_t chip_header_size = header.chip != 0 ? sizeof(format::Chunk) : 0;
    const std::size_t data_start = room_after - chip_header_size - ready_data_size;
    const std::size_t room_during = data_start + ready.meshes_start + ready.meshes.room;
    const std::size_t room = round_up(std::max({room_before, room_during, room_after}), chunk_alignment);
    if (image.size() >= ready.bytes.size() || room > format::max_image)
        return std::move(ready.bytes);

    // The hash remains that of the ready image.
    header.flags = static_cast<std::uint16_t>(header.flags | format::header_compact);
    header.room = static_cast<std::uint32_t>(room);
    set_image_header(image, header);
    return image;
}

} // namespace

Result<std::vector<format::Attribute>> place_kept(const Graph& graph) {
    return guarded([&] {
        const std::vector<ObjectIndex> order = graph.walk();
        const ValueBanks banks = lay_out_banks(graph, order, compact_meshes(graph, order).values);
        std::vector<format::Attribute> places;
        places.reserve(graph.kept.size());
        for (const Attribute& attribute : graph.kept)
            places.push_back(stored_attribute(graph, banks, attribute));
        return places;
    });
}

Result<Bytes> write_image(const Graph& graph) {
    return guarded([&] { return make_ready_image(graph).bytes; });
}

Result<Bytes> write_wild(const Graph& graph, Packing packing) {
    if (packing == Packing::None)
        return write_image(graph);
    return guarded([&] {
        const Bytes image = compact_if_smaller(make_ready_image(graph));
        return or_throw(pack_xpk(image, packing));
    });
}

} // namespace wild

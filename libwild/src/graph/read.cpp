// Reads a `.wild` file: unpacks and expands its image, checks it, and copies it into a graph. The checks and the
// expansion are those of <wild/format/>, which the Amiga's loader shares.
#include "graph/hash.hpp"

#include <wild/format/check.hpp>
#include <wild/format/expand.hpp>
#include <wild/image.hpp>
#include <wild/problem.hpp>

#include <fmt/core.h>

namespace wild {
namespace {

/// Throws a Problem if a check of `image` has failed.
void throw_if_failed(const Verdict& verdict, ByteSpan image) {
    if (verdict.ok())
        return;
    if (verdict.status == Status::ErrorFormat) {
        const bool is_floppy_image = as_text(image).starts_with("DOS");
        const char* const fix = is_floppy_image ? "this is a floppy image; give the scene that went onto it"
                                                : "compile a source with wildc first";
        throw Problem(fmt::format("not a .wild file: {}", verdict.what), fix);
    }
    if (verdict.status == Status::ErrorVersion)
        throw Problem(fmt::format("not a .wild file of format version {}: {}", format::format_version, verdict.what));
    throw Problem(fmt::format("the image is damaged at byte {}: {}", verdict.where - image.data(), verdict.what));
}

bool is_compact(const ImageView& image) {
    return (image.header().flags & format::header_compact) != 0;
}

/// Returns the ready layout of a compact image whose header and chunks have been checked.
Bytes expand_image(const ImageView& compact_image) {
    Bytes image(compact_image.header().room);
    std::ranges::copy(compact_image.image, image.begin());
    const auto bank_offset = static_cast<std::size_t>(compact_image.bank.data() - compact_image.image.data());
    const std::optional<std::size_t> ready_size = expand_meshes(image, compact_image.image.size(), bank_offset);
    if (!ready_size)
        throw Problem("the image is damaged: its compact geometry does not expand");
    image.resize(*ready_size);
    append(image, compact_image.chip);
    return image;
}

Chunk copy_chunk(const ChunkView& view) {
    Chunk chunk{.key = view.key, .data = Bytes(view.data.begin(), view.data.end())};
    for (const ChunkView& child : view.children)
        chunk.children.push_back(copy_chunk(child));
    return chunk;
}

/// Returns whether a chunk is one that the writer generates from a graph's objects and values.
bool is_generated_chunk(const ChunkView& chunk) {
    return chunk.key == format::key_objects || chunk.key == format::key_index || chunk.key == format::key_data ||
           chunk.key == format::key_chip;
}

/// Copies one checked image into a graph.
class GraphReader {
public:
    explicit GraphReader(const ImageView& image) : image_(image) {}

    Graph read() {
        graph_.is_part = (image_.header().flags & format::header_part) != 0;
        read_subtree(root(image_), std::nullopt);
        read_friends();
        read_other_chunks();
        return std::move(graph_);
    }

private:
    /// Adds an object and its descendants, with their attributes.
    void read_subtree(ObjectView object, std::optional<ObjectIndex> parent) {
        const ObjectIndex index = graph_.add(parent, object.type(), object.id());
        views_.push_back(object);
        indices_by_address_.emplace(object.address(), index);
        for (const format::Attribute& attribute : object.attributes()) {
            const ValueIndex value = read_value(object, attribute);
            graph_[index].attributes.push_back({.tag = format::as<Tag>(attribute.tag), .value = value});
        }
        for (ObjectView child = object.first_child(); child; child = child.next_brother())
            read_subtree(child, index);
    }

    /// Returns an attribute's value. Each distinct range of a bank is copied only once.
    ValueIndex read_value(ObjectView object, const format::Attribute& attribute) {
        const std::uint64_t range = std::uint64_t{attribute.offset} << 32U | attribute.length;
        const auto known = values_by_range_.find(range);
        if (known != values_by_range_.end())
            return known->second;

        // A small hostile file could otherwise use up all memory with many ranges that overlap.
        total_value_bytes_ += attribute.length;
        if (total_value_bytes_ > format::max_image)
            throw Problem("the image's values overlap, and add up to more than the limit of 16 MiB");

        const Bank bank = (attribute.offset & format::chip_offset) != 0 ? Bank::Chip : Bank::Any;
        const ValueIndex value = graph_.store(object.value(attribute), bank);
        values_by_range_.emplace(range, value);
        return value;
    }

    /// Adds the friends of all objects. A friend may point forwards, so this needs all the objects to exist.
    void read_friends() {
        for (std::size_t i = 0; i < views_.size(); ++i) {
            const ObjectView view = views_[i];
            Object& object = graph_[static_cast<ObjectIndex>(i)];
            for (const format::Friend& entry : view.friends()) {
                const Tag friend_tag = format::as<Tag>(entry.tag);
                if (friend_tag == tag::Next)
                    continue;
                const ObjectIndex target = indices_by_address_.at(view.target(entry).address());
                object.friends.push_back({.tag = friend_tag, .target = target});
            }
        }
    }

    void read_other_chunks() {
        // `view_image` leaves the chip bank directly after the rest of the image.
        const ByteSpan whole_image(image_.image.data(), image_.image.size() + image_.chip.size());
        const ChunkView root_chunk = or_throw(read_chunk(whole_image));
        for (const ChunkView& chunk : root_chunk.children) {
            if (!is_generated_chunk(chunk))
                graph_.chunks().push_back(copy_chunk(chunk));
        }
    }

    const ImageView& image_;
    Graph graph_;
    std::vector<ObjectView> views_; ///< Indexed by ObjectIndex.
    std::unordered_map<const std::uint8_t*, ObjectIndex> indices_by_address_;
    std::unordered_map<std::uint64_t, ValueIndex> values_by_range_; ///< The key holds an offset and a length.
    std::size_t total_value_bytes_ = 0;
};

} // namespace

Result<ImageView> view_image(ByteSpan image, const ImageView* main) {
    return guarded([&] {
        ImageView view;
        view.main = main;
        throw_if_failed(check_header(image, view), image);
        if (is_compact(view))
            throw Problem("the image is in the compact layout", "call load_image first");
        throw_if_failed(check_chunks(view), image);
        throw_if_failed(check_objects(view), image);
        return view;
    });
}

Result<Bytes> load_image(Bytes file) {
    return guarded([&] {
        Bytes image = or_throw(unpack(std::move(file)));
        ImageView view;
        throw_if_failed(check_header(image, view), image);
        if (!is_compact(view))
            return image;
        throw_if_failed(check_chunks(view), image);
        return expand_image(view);
    });
}

bool hash_matches(const ImageView& image) {
    return image.header().hash == content_hash(image.image, image.chip);
}

Result<Graph> read_graph(const ImageView& image) {
    return guarded([&] { return GraphReader(image).read(); });
}

} // namespace wild

// Writes a link map, which accounts for every byte of a scene's images. It walks each image in place and labels the
// regions that it finds. Whatever is left between them is padding.
#include "base/text.hpp"

#include <wild/image.hpp>
#include <wild/problem.hpp>
#include <wild/schema.hpp>
#include <wild/ship.hpp>

#include <fmt/core.h>

#include <map>

namespace wild {
namespace {

/// In the object stream, a command word comes before each object, and says whether it is a child or a brother.
constexpr std::size_t stream_command_bytes = sizeof(format::U16);
/// The stream ends in one more command, and a type of 0.
constexpr std::size_t stream_end_bytes = stream_command_bytes + sizeof(format::U32);

struct Region {
    std::size_t size;
    std::string label;
};

/// One file's image, and the regions that have been found in it.
struct LabelledImage {
    Bytes image;
    ImageView view;                        ///< Points into `image`.
    std::map<std::size_t, Region> regions; ///< By their offsets.

    /// `bytes` must lie in the image. A value that several objects share keeps its first label.
    void label(ByteSpan bytes, const std::string& text) {
        if (bytes.empty())
            return;
        const auto offset = static_cast<std::size_t>(bytes.data() - image.data());
        regions.try_emplace(offset, Region{bytes.size(), text});
    }
};

/// Labels the chunks. Those that hold objects or values get a label only for their headers.
void label_chunks(LabelledImage& file) {
    const ChunkView root_chunk = or_throw(read_chunk(file.image));
    file.label(ByteSpan(file.image).first(sizeof(format::Chunk) + root_chunk.data.size()), "header");
    for (const ChunkView& chunk : root_chunk.children) {
        const bool is_itemized =
            chunk.key == format::key_objects || chunk.key == format::key_data || chunk.key == format::key_chip;
        std::size_t size = sizeof(format::Chunk);
        if (!is_itemized)
            size += chunk.data.size();
        const std::uint8_t* start = chunk.data.data() - sizeof(format::Chunk);
        const format::U32 key = chunk.key;
        file.label(ByteSpan(start, size), "chunk " + printable(as_text(bytes_of(key))));
    }
}

/// An object's bytes in the stream, from its command to the 0 that ends its list of friends.
ByteSpan bytes_in_stream(ObjectView object) {
    const auto friends = object.friends();
    const auto* friends_end = reinterpret_cast<const std::uint8_t*>(friends.data() + friends.size());
    return {object.address() - stream_command_bytes, friends_end + sizeof(format::U32)};
}

/// Labels the end of the stream, if that is all that follows these bytes.
void label_stream_end(LabelledImage& file, ByteSpan object_bytes) {
    const ByteSpan stream = file.view.stream;
    const ByteSpan rest(object_bytes.data() + object_bytes.size(), stream.data() + stream.size());
    const std::size_t padded_end_bytes = round_up(stream_end_bytes, sizeof(format::U32));
    if (rest.size() <= padded_end_bytes)
        file.label(ByteSpan(rest.data(), stream_end_bytes), "end of the stream");
}

/// An object whose name was stripped goes by its ID.
std::string name_in_map(ObjectView object) {
    if (object.name().empty())
        return fmt::format("{:08X}", raw(object.id()));
    return printable(object.name());
}

/// Loads the files of a scene, and labels all that is in them.
class ImageLabeller {
public:
    explicit ImageLabeller(std::span<const OutputFile> files) : images_(files.size()) {
        for (std::size_t i = 0; i < files.size(); ++i) {
            const ImageView* main_view = i == 0 ? nullptr : &main_file().view;
            images_[i].image = or_throw(load_image(files[i].bytes));
            images_[i].view = or_throw(view_image(images_[i].image, main_view));
        }
        const Graph main_graph = or_throw(read_graph(main_file().view));
        schema_ = or_throw(Schema::from_chunks(main_graph.chunks()));
        // A piece comes after the file that links it, so the path to its root is known by then.
        for (LabelledImage& file : images_) {
            label_chunks(file);
            const ObjectView top = root(file.view);
            // A piece's paths go on from its link's. The main file has no link, and so gets an empty prefix.
            label_subtree(file, top, link_prefixes_[top.id()]);
        }
    }

    const LabelledImage& image(std::size_t file) const { return images_[file]; }

private:
    LabelledImage& main_file() { return images_[0]; }

    /// `prefix` is the part of the object's path that comes before its own name.
    void label_subtree(LabelledImage& file, ObjectView object, const std::string& prefix) {
        const std::string path = prefix + name_in_map(object);
        const TypeSpec* spec = schema_.find(object.type());
        const ByteSpan bytes = bytes_in_stream(object);
        file.label(bytes, fmt::format("{} {}", spec != nullptr ? spec->word : "object", path));
        label_stream_end(file, bytes);
        label_values(file, object, spec, path);
        if (object.type() == type::Link)
            link_prefixes_[object.id()] = prefix;

        // Paths start below the World.
        const std::string child_prefix = is_scene_or_world(object.type()) ? "" : path + ".";
        for (ObjectView child = object.first_child(); child; child = child.next_brother())
            label_subtree(file, child, child_prefix);
    }

    /// `spec` is null if the object's type is unknown.
    void label_values(LabelledImage& file, ObjectView object, const TypeSpec* spec, const std::string& path) {
        for (const format::Attribute& entry : object.attributes()) {
            const FieldSpec* field = spec != nullptr ? spec->field(format::as<Tag>(entry.tag)) : nullptr;
            const std::string text = fmt::format("{} of {}", field != nullptr ? field->symbol : "a value", path);
            const bool is_in_main_file = (entry.offset & format::main_offset) != 0;
            if (is_in_main_file)
                main_file().label(object.value(entry), text);
            else
                file.label(object.value(entry), text);
        }
    }

    std::vector<LabelledImage> images_;
    Schema schema_;
    /// The path prefix of each Link, by its ID. The root of the piece that the Link stands for has the same ID.
    std::unordered_map<ObjectId, std::string> link_prefixes_;
};

/// A region with no bytes gets no line.
std::string map_line(std::size_t offset, std::size_t size, std::string_view label) {
    if (size == 0)
        return {};
    return fmt::format("{:8} {:8}  {}\n", offset, size, label);
}

std::string map_of_file(const OutputFile& file, const LabelledImage& labelled) {
    std::string text = fmt::format("{}: {} bytes on disk, {} in memory, of which {} in chip memory\n",
                                   printable(file.path.filename().string()), file.bytes.size(), labelled.image.size(),
                                   labelled.view.chip.size());
    text += "  offset    bytes  what\n";
    std::size_t end = 0; // Of the last region that was listed.
    for (const auto& [offset, region] : labelled.regions) {
        text += map_line(end, offset - end, "padding");
        text += map_line(offset, region.size, region.label);
        end = offset + region.size;
    }
    text += map_line(end, labelled.image.size() - end, "padding");
    return text;
}

} // namespace

Result<std::string> write_map(std::span<const OutputFile> files) {
    return guarded([&] {
        const ImageLabeller labeller(files);
        std::string text;
        for (std::size_t i = 0; i < files.size(); ++i) {
            if (i != 0)
                text += "\n";
            text += map_of_file(files[i], labeller.image(i));
        }
        return text;
    });
}

} // namespace wild

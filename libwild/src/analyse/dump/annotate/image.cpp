// Lists the fields of an image in the order of its bytes: its chunks, the object stream, the index and the banks of
// values. docs/format.md gives their layouts. The image may be damaged, so nothing is read without a check.
#include "analyse/dump/annotate/byte_lister.hpp"
#include "analyse/dump/annotate/listings.hpp"
#include "analyse/dump/values.hpp"
#include "base/text.hpp"

#include <map>

namespace wild {
namespace {

using format::U16;
using format::U32;

/// Nothing in an image is aligned to more than this, so a gap of this size or more is not just padding.
constexpr std::size_t largest_image_alignment = 8;

/// The high byte of a command in the object stream counts the levels to go up.
constexpr unsigned command_levels_shift = 8;

/// Runs the checks that the loader does, which fill in `view` as far as they get, and returns the first failure.
Verdict find_damage(ByteSpan image, ImageView& view) {
    const Verdict header = check_header(image, view);
    if (!header.ok())
        return header;
    const Verdict chunks = check_chunks(view);
    if (!chunks.ok())
        return chunks;
    // The offsets in a compact image are those of the expanded one, so its objects cannot be checked here.
    if ((view.header().flags & format::header_compact) != 0)
        return {};
    return check_objects(view);
}

/// Returns the built-in types, together with those that the image declares if their declarations can be read.
Schema read_schema_leniently(ByteSpan image) {
    const Result<ChunkView> root = read_chunk(image);
    if (!root)
        return {};
    std::vector<Chunk> declarations;
    for (const ChunkView& chunk : root->children) {
        if (chunk.key == format::key_types)
            declarations.push_back({.key = chunk.key, .data = Bytes(chunk.data.begin(), chunk.data.end())});
    }
    return Schema::from_chunks(declarations).value.value_or(Schema());
}

/// Returns the meaning of a chunk's last `size` bytes, which are not listed field by field.
std::string_view describe_rest_of_chunk(std::uint32_t key, std::size_t size) {
    switch (key) {
    case format::key_meshes:
        return "  meshes in the compact layout";
    case format::key_types:
        return "  type declarations";
    case format::key_link:
        return "  a piece's file name";
    case format::key_main:
        return "  the main file's name";
    default:
        return size < largest_image_alignment ? "  padding" : "  data that Wild does not know";
    }
}

std::string describe_command(std::uint32_t command) {
    if (command == format::command_child)
        return "  first child";
    return fmt::format("  next brother, {} levels up", command >> command_levels_shift);
}

/// Returns the name of the bank that an attribute's offset points into.
std::string describe_bank(std::uint32_t offset) {
    const std::string file = (offset & format::main_offset) != 0 ? "the main file's " : "";
    const std::string bank = (offset & format::chip_offset) != 0 ? "CHIP" : "DATA";
    return file + bank;
}

/// Returns the word for a tag of an object. `type` is null if the object's type is not known.
std::string describe_tag(const TypeSpec* type, std::uint32_t number) {
    const Tag tag{number};
    return printable(field_word(field_of_type(type, tag), tag));
}

/// Lists one image. The object stream comes first, and what it says is remembered to label the index and the banks.
class ImageLister {
public:
    ImageLister(std::string& out, Ink ink, ByteSpan image, const ImageView* main)
        : lister_(out, ink, image, "image"), schema_(read_schema_leniently(image)) {
        view_.main = main;
        const Verdict verdict = find_damage(image, view_);
        // An image that is cut short is listed to its end, where the lister can name the field that is missing.
        if (verdict.status != Status::ErrorRead)
            lister_.stop_at(verdict);
    }

    void list_all() {
        list_chunk(/*depth=*/0);
        lister_.list_rest("after the image");
    }

private:
    /// A value in a bank, as the first attribute that uses it describes it.
    struct BankValue {
        std::uint32_t size;
        std::string meaning;
    };

    /// Lists the chunk at the cursor, and its children.
    void list_chunk(std::size_t depth) {
        const std::size_t start = lister_.offset();
        const U32 key = lister_.peek<U32>("a chunk");
        lister_.list(sizeof key, "chunk " + printable(as_text(bytes_of(key))));
        lister_.list_number<U32>("  size", "{} bytes follow its header");
        const std::size_t data_size = lister_.list_number<U32>("  data", "{} bytes");
        const std::uint32_t child_count = lister_.list_number<U32>("  children");
        const std::size_t data_end = lister_.offset() + data_size;

        list_chunk_data(key, depth, data_end);
        if (lister_.offset() > data_end || depth > format::max_depth)
            lister_.fail(start, "this chunk's contents do not fit it");
        const std::size_t rest = data_end - lister_.offset();
        lister_.list(rest, describe_rest_of_chunk(key, rest));

        for (std::uint32_t child = 0; child < child_count; ++child)
            list_chunk(depth + 1);
    }

    /// Lists as much of a chunk's data as has separate fields.
    void list_chunk_data(std::uint32_t key, std::size_t depth, std::size_t data_end) {
        if (key == format::key_wild && depth == 0)
            list_image_header();
        else if (key == format::key_objects)
            list_object_stream();
        else if (key == format::key_index)
            list_index(data_end);
        else if (key == format::key_data)
            list_bank(/*bank_bits=*/0, data_end);
        else if (key == format::key_chip)
            list_bank(format::chip_offset, data_end);
        else if (key == format::key_meshes)
            lister_.list_number<U32>("  the ready size of DATA", "{} bytes");
    }

    void list_image_header() {
        lister_.list_number<U16>("  format version");
        lister_.list_number<U16>("  flags", "{} (1 compact, 2 a part)");
        lister_.list_number<U32>("  hash", "{:08X}");
        lister_.list_number<U32>("  chip bank", "{} bytes");
        lister_.list_number<U32>("  room for the rest", "{} bytes");
        lister_.list_number<U32>("  objects");
    }

    void list_object_stream() {
        const std::size_t stream_start = lister_.offset();
        while (true) {
            const U16 command = lister_.peek<U16>("a command");
            lister_.list(sizeof command, describe_command(command));
            if (lister_.peek<U32>("a type") == 0)
                break;
            list_object(lister_.offset() - stream_start);
        }
        lister_.list(sizeof(U32), "  end of the stream");
    }

    /// Lists the object at the cursor, which is `stream_offset` bytes into the stream.
    void list_object(std::size_t stream_offset) {
        const format::Head head = lister_.peek<format::Head>("an object");
        const TypeSpec* const type = schema_.find(format::as<TypeId>(head.type));
        const std::string id = show_id(format::as<ObjectId>(head.id));
        const std::string type_name = type != nullptr ? printable(type->word) : "object";
        const std::string title = type_name + " " + look_ahead_for_name(stream_offset + sizeof head).value_or(id);
        titles_by_offset_[stream_offset] = title;

        lister_.list(sizeof head, fmt::format("    {}: its type, and the ID {}", title, id));
        list_attributes(type, title);
        list_friends(type);
    }

    /// Returns the name among the attributes that start at this offset in the stream, if there is one that lies within
    /// the bank.
    std::optional<std::string> look_ahead_for_name(std::size_t stream_offset) const {
        if (stream_offset > view_.stream.size())
            return std::nullopt;
        const ByteSpan bank = view_.bank;
        for (const format::Attribute& attribute : records<format::Attribute>(view_.stream.subspan(stream_offset))) {
            if (attribute.tag == 0)
                break;
            if (attribute.tag != raw(tag::Name) || attribute.offset >= bank.size())
                continue;
            const ByteSpan rest_of_bank = bank.subspan(attribute.offset);
            // The length includes a final NUL.
            if (attribute.length != 0 && attribute.length <= rest_of_bank.size())
                return printable(as_text(rest_of_bank.first(attribute.length - 1)));
        }
        return std::nullopt;
    }

    void list_attributes(const TypeSpec* type, const std::string& owner_title) {
        while (lister_.peek<U32>("an attribute") != 0) {
            const format::Attribute attribute = lister_.peek<format::Attribute>("an attribute");
            const std::string word = describe_tag(type, attribute.tag);
            const std::uint32_t offset = attribute.offset;
            const std::uint32_t size = attribute.length;
            values_by_offset_.try_emplace(offset, BankValue{size, fmt::format("  {} of {}", word, owner_title)});
            lister_.list(sizeof attribute, fmt::format("    {}: {} bytes at {} in {}", word, size, offset & offset_bits,
                                                       describe_bank(offset)));
        }
        lister_.list(sizeof(U32), "    end of its attributes");
    }

    void list_friends(const TypeSpec* type) {
        while (lister_.peek<U32>("a friend") != 0) {
            const format::Friend entry = lister_.peek<format::Friend>("a friend");
            const auto entry_end = static_cast<std::int64_t>(lister_.offset() + sizeof entry);
            const std::int64_t target = entry_end + entry.distance;
            lister_.list(sizeof entry,
                         fmt::format("    {}: the object at byte {}", describe_tag(type, entry.tag), target));
        }
        lister_.list(sizeof(U32), "    end of its friends");
    }

    void list_index(std::size_t data_end) {
        while (lister_.offset() < data_end) {
            const U32 slot = lister_.peek<U32>("a slot");
            lister_.list(sizeof slot, describe_index_slot(slot));
        }
    }

    std::string describe_index_slot(std::uint32_t stream_offset) const {
        if (stream_offset == 0)
            return "  free slot";
        if (!titles_by_offset_.contains(stream_offset))
            return "  slot of no object";
        return "  slot of " + titles_by_offset_.at(stream_offset);
    }

    /// Lists the values of one bank. `bank_bits` are the top bits of the offsets that point into it.
    void list_bank(std::uint32_t bank_bits, std::size_t data_end) {
        const std::size_t bank_start = lister_.offset();
        for (const auto& [offset, value] : values_by_offset_) {
            if ((offset & ~offset_bits) != bank_bits)
                continue;
            const std::size_t start = bank_start + (offset & offset_bits);
            const bool overlaps_previous = start < lister_.offset();
            // The arrays of a compact image's meshes lie past the end of the bank until it is expanded.
            const bool is_past_end = start + value.size > data_end;
            if (overlaps_previous || is_past_end || value.size == 0)
                continue;
            list_gap_in_bank(start);
            lister_.list(value.size, value.meaning);
        }
        list_gap_in_bank(data_end);
    }

    /// Lists the bytes from the cursor up to `end`, which no attribute in this image uses.
    void list_gap_in_bank(std::size_t end) {
        const std::size_t size = end - lister_.offset();
        const std::string_view meaning = size < largest_image_alignment ? "  padding" : "  values for the pieces";
        lister_.list(size, meaning);
    }

    ByteLister lister_;
    Schema schema_;
    /// Where the stream and the bank are. They are empty if the damage kept them from being found.
    ImageView view_;
    /// The type and name of each object listed so far, by its offset in the stream.
    std::map<std::size_t, std::string> titles_by_offset_;
    /// The values that the attributes listed so far use, by their offsets with the bits that choose the bank.
    std::map<std::uint32_t, BankValue> values_by_offset_;
};

} // namespace

void list_image(std::string& out, Ink ink, ByteSpan image, const ImageView* main) {
    ImageLister(out, ink, image, main).list_all();
}

} // namespace wild

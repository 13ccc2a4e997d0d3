// Checks the outer structure of an image: its header, and the chunks within its root chunk. Each size is compared with
// what is left before it is used, in a way that cannot overflow. docs/format.md has the layout.
#include <wild/format/check.hpp>

namespace wild {
namespace {

using format::at;

constexpr std::size_t chunk_header_size = sizeof(format::Chunk);
/// The sizes of chunks are multiples of this.
constexpr std::uint32_t chunk_alignment = 4;
/// The command that brings the first object, and then the shortest stream that can follow it.
constexpr std::size_t shortest_stream = sizeof(format::U16) + shortest_stream_tail;

Verdict bad_chunk(const std::uint8_t* where, const char* what) {
    return {Status::ErrorChunks, where, what};
}

bool is_known_version(const format::Header& header) {
    constexpr std::uint32_t known_flags = format::header_compact | format::header_part;
    return header.version == format::format_version && (header.flags & ~known_flags) == 0;
}

/// `root_size` is the size that the root chunk gives, which leaves out its chunk header.
bool sizes_agree(const format::Header& header, std::uint32_t root_size) {
    if (root_size < sizeof(format::Header) || root_size > format::max_image - chunk_header_size)
        return false;
    if (header.chip > root_size - sizeof(format::Header))
        return false;
    const std::size_t size_without_chip = chunk_header_size + root_size - header.chip;
    return header.room >= size_without_chip && header.room <= format::max_image;
}

/// Notes where a chunk's data is, if the view has a place for that kind of chunk.
void note_chunk(ImageView& view, std::uint32_t key, ByteSpan data) {
    if (key == format::key_objects)
        view.stream = data;
    else if (key == format::key_data)
        view.bank = data;
    else if (key == format::key_index)
        view.index = data;
}

bool has_required_chunks(const ImageView& view) {
    return view.bank.data() != nullptr && view.stream.size() >= shortest_stream &&
           std::has_single_bit(view.index.size());
}

} // namespace

Verdict check_header(ByteSpan whole, ImageView& view) {
    const std::uint8_t* const start = whole.data();
    const std::uint8_t* const end = start + whole.size();
    if (whole.size() < sizeof(format::U32) || at<format::U32>(start) != format::key_wild)
        return {Status::ErrorFormat, start, "it does not start with WILD"};
    if (whole.size() < chunk_header_size + sizeof(format::Header))
        return {Status::ErrorRead, end, "it ends inside its header"};

    const auto& header = at<format::Header>(start + chunk_header_size);
    if (!is_known_version(header))
        return {Status::ErrorVersion, start + chunk_header_size, "its version or flags are unknown"};
    const std::uint32_t root_size = at<format::Chunk>(start).size;
    if (!sizes_agree(header, root_size))
        return bad_chunk(start, "the sizes in the header disagree");
    const std::size_t image_size = chunk_header_size + root_size;
    if (image_size > whole.size())
        return {Status::ErrorRead, end, "it is shorter than its header says"};

    view.image = whole.first(image_size - header.chip);
    view.chip = whole.subspan(view.image.size(), header.chip);
    return {};
}

Verdict check_chunks(ImageView& view) {
    const auto& root_chunk = at<format::Chunk>(view.image.data());
    ByteSpan rest = view.image.subspan(chunk_header_size);
    if (root_chunk.data % chunk_alignment != 0 || root_chunk.data < sizeof(format::Header) ||
        root_chunk.data > rest.size())
        return bad_chunk(view.image.data(), "the root's data has a wrong size");
    rest = rest.subspan(root_chunk.data);

    bool lacks_chip_chunk = !view.chip.empty();
    std::uint32_t chunk_count = 0;
    while (!rest.empty()) {
        const std::uint8_t* const where = rest.data();
        if (rest.size() < chunk_header_size)
            return bad_chunk(where, "a chunk header is cut");
        const auto& chunk = at<format::Chunk>(where);
        rest = rest.subspan(chunk_header_size);
        ++chunk_count;
        if (chunk.size % chunk_alignment != 0 || chunk.data % chunk_alignment != 0 || chunk.data > chunk.size)
            return bad_chunk(where, "a chunk's sizes disagree");

        // The header of CHIP ends `view.image`, and its data is `view.chip`.
        if (chunk.key == format::key_chip) {
            if (!rest.empty() || chunk.size != view.chip.size() || chunk.data != view.chip.size())
                return bad_chunk(where, "CHIP is not last, or not of the size in the header");
            lacks_chip_chunk = false;
            break;
        }
        if (chunk.size > rest.size())
            return bad_chunk(where, "a chunk runs past the root's end");
        note_chunk(view, chunk.key, rest.first(chunk.data));
        rest = rest.subspan(chunk.size);
    }

    if (chunk_count != root_chunk.childs || lacks_chip_chunk || !has_required_chunks(view))
        return bad_chunk(view.image.data(), "a chunk is missing or too small");
    return {};
}

} // namespace wild

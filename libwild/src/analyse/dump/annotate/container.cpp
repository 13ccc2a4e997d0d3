// Lists the fields of an XPK container. "The container" in docs/format.md gives its layout.
#include "graph/xpk/container.hpp"

#include "analyse/dump/annotate/byte_lister.hpp"
#include "analyse/dump/annotate/listings.hpp"
#include "base/text.hpp"

namespace wild {
namespace {

// The file's header. Its size field counts the bytes after itself.
constexpr std::size_t container_size_offset = 4;
constexpr std::size_t container_size_end = 8;
constexpr std::size_t container_sample_bytes = 16;

// The bits of the header's flags that change the layout.
constexpr std::uint32_t container_has_long_lengths = 1;
constexpr std::uint32_t container_has_extra_header = 4;

/// The fields of the file's header that the listing of its chunks needs.
struct ContainerSummary {
    std::size_t file_size = 0;
    std::size_t unpacked_size = 0;
    std::uint32_t flags = 0;
};

/// Verifies the header that runs from `start` to the cursor. Its check byte makes the XOR of all its bytes 0.
void verify_header_check(const ByteLister& lister, std::size_t start) {
    if (xor_of_bytes(lister.bytes_since(start)) != 0)
        lister.fail(start, "the bytes of this header do not give its check");
}

ContainerSummary list_container_header(ByteLister& lister) {
    ContainerSummary header;
    lister.list(sizeof(format::U32), "XPKF: an XPK container");
    header.file_size = container_size_end + lister.list_number<format::U32>("size", "{} bytes follow");
    const format::U32 method = lister.peek<format::U32>("method");
    lister.list(sizeof method, "method: " + printable(as_text(bytes_of(method))));
    header.unpacked_size = lister.list_number<format::U32>("unpacked", "{} bytes");
    lister.list(container_sample_bytes, "the first unpacked bytes");
    header.flags = lister.list_number<format::U8>("flags");
    lister.list(sizeof(format::U8), "check of this header");
    lister.list(sizeof(format::U16), "versions of the libraries that it needs");
    verify_header_check(lister, /*start=*/0);

    if ((header.flags & container_has_extra_header) != 0) {
        const std::size_t extra_size = lister.list_number<format::U16>("extra header", "{} bytes");
        lister.list(extra_size, "extra header");
    }
    return header;
}

std::string_view describe_chunk_type(std::uint8_t type) {
    if (type == raw(XpkChunkType::End))
        return "last chunk";
    if (type == raw(XpkChunkType::Raw))
        return "chunk, stored as it is";
    return "chunk, packed";
}

/// Lists one of the two lengths in a chunk's header, and returns it.
std::size_t list_chunk_length(ByteLister& lister, const ContainerSummary& header, std::string_view name) {
    if ((header.flags & container_has_long_lengths) != 0)
        return lister.list_number<format::U32>(name, "{} bytes");
    return lister.list_number<format::U16>(name, "{} bytes");
}

/// Lists the chunk at the cursor, which is of this type, and returns how many bytes it unpacks to.
std::size_t list_container_chunk(ByteLister& lister, const ContainerSummary& header, std::uint8_t type) {
    const std::size_t chunk_start = lister.offset();
    lister.list(sizeof type, describe_chunk_type(type));
    lister.list(sizeof(format::U8), "  check of its header");
    const std::uint32_t checksum = lister.list_number<format::U16>("  checksum of its payload", "${:04x}");
    const std::size_t packed_size = list_chunk_length(lister, header, "  packed");
    const std::size_t unpacked_size = list_chunk_length(lister, header, "  unpacked");
    verify_header_check(lister, chunk_start);

    const std::size_t payload_start = lister.offset();
    lister.list(packed_size, "  payload");
    lister.list(round_up(packed_size, xpk_payload_alignment) - packed_size, "  padding");
    if (xor_of_words(lister.bytes_since(payload_start)) != checksum)
        lister.fail(payload_start, "this payload does not give its checksum");
    return unpacked_size;
}

} // namespace

void list_xpk_container(std::string& out, Ink ink, ByteSpan file) {
    ByteLister lister(out, ink, file, "file");
    const ContainerSummary header = list_container_header(lister);

    std::size_t unpacked_size = 0;
    while (true) {
        const std::uint8_t type = lister.peek<format::U8>("a chunk");
        unpacked_size += list_container_chunk(lister, header, type);
        if (type == raw(XpkChunkType::End))
            break;
    }

    if (unpacked_size != header.unpacked_size || lister.offset() != header.file_size)
        lister.fail(container_size_offset, "the chunks do not add up to the sizes in the header");
    lister.list_rest("after the container");
}

} // namespace wild

// An XPK container is a header and then chunks. Each chunk is a header and a payload that is padded to whole longs.
#include "xpk_layout.hpp"

namespace wild::test {
namespace {

// Each kind of header has a check byte, which makes the XOR of all its bytes 0.
constexpr std::size_t stream_header_bytes = 36;
constexpr std::size_t stream_check_offset = 33;
constexpr std::size_t chunk_header_bytes = 8;
constexpr std::size_t chunk_check_offset = 1;
constexpr std::size_t chunk_checksum_offset = 2; ///< The XOR of the payload's words.
constexpr std::size_t chunk_size_offset = 4;     ///< The bytes in the payload, without its padding.

struct XpkChunk {
    std::size_t start;
    std::size_t packed_bytes; ///< As its header has it.
    ByteSpan payload;         ///< With its padding, but no further than the end of the file.
};

std::vector<XpkChunk> xpk_chunks(ByteSpan file) {
    std::vector<XpkChunk> chunks;
    std::size_t start = stream_header_bytes;
    while (start + chunk_header_bytes <= file.size()) {
        const std::size_t packed_bytes = format::at<format::U16>(&file[start + chunk_size_offset]);
        const ByteSpan rest = file.subspan(start + chunk_header_bytes);
        const ByteSpan payload = rest.first(std::min(round_up(packed_bytes, 4), rest.size()));
        chunks.push_back({.start = start, .packed_bytes = packed_bytes, .payload = payload});
        start += chunk_header_bytes + payload.size();
    }
    return chunks;
}

/// The XOR of every `stride`th byte, starting with byte `first`.
std::uint8_t xor_of(ByteSpan bytes, std::size_t first = 0, std::size_t stride = 1) {
    std::uint8_t sum = 0;
    for (std::size_t i = first; i < bytes.size(); i += stride)
        sum ^= bytes[i];
    return sum;
}

} // namespace

std::size_t largest_xpk_chunk(ByteSpan file) {
    std::size_t largest = 0;
    for (const XpkChunk& chunk : xpk_chunks(file))
        largest = std::max(largest, chunk.packed_bytes);
    return largest;
}

void repair_xpk_checksums(Bytes& file) {
    file[stream_check_offset] ^= xor_of(ByteSpan(file).first(stream_header_bytes));
    for (const XpkChunk& chunk : xpk_chunks(file)) {
        const std::span header = std::span(file).subspan(chunk.start, chunk_header_bytes);
        header[chunk_checksum_offset] = xor_of(chunk.payload, /*first=*/0, /*stride=*/2);
        header[chunk_checksum_offset + 1] = xor_of(chunk.payload, /*first=*/1, /*stride=*/2);
        header[chunk_check_offset] ^= xor_of(header);
    }
}

} // namespace wild::test

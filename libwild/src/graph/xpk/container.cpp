// Writes the XPK container: a file header, a list of chunks, and an end marker. Chunks are independent of each other,
// so they are packed in parallel. "The container" in docs/format.md gives the layout.
#include "graph/xpk/container.hpp"

#include "base/parallel.hpp"
#include "graph/xpk/packers.hpp"

#include <wild/problem.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace wild {
namespace {

using FourLetters = std::array<char, 4>;

constexpr FourLetters xpk_signature{'X', 'P', 'K', 'F'};

struct XpkFileHeader {
    FourLetters signature{};
    format::U32 size{}; ///< Of the rest of the file, after this field.
    FourLetters method{};
    format::U32 unpacked_size{};
    std::array<std::uint8_t, 16> first_bytes{}; ///< A copy of the start of the unpacked data, padded with $FF.
    std::uint8_t flags = 0;
    std::uint8_t check = 0; ///< Makes the XOR of the header's bytes 0.
    std::uint8_t library_version = 0;
    std::uint8_t master_version = 0;
};

struct XpkChunkHeader {
    XpkChunkType type = XpkChunkType::Raw;
    std::uint8_t check = 0;    ///< Makes the XOR of the header's bytes 0.
    format::U16 checksum{};    ///< The XOR of the words of the padded payload.
    format::U16 packed_size{}; ///< Of the payload, without its padding.
    format::U16 unpacked_size{};
};

/// The size of the chunks of the method NONE.
constexpr std::size_t none_chunk_size = 32'000;

struct XpkMethod {
    FourLetters name;
    std::size_t chunk_size;
    Bytes (*pack)(ByteSpan chunk, std::uint32_t search_depth); ///< Null if the method stores its chunks raw.
};

XpkMethod method_for(Packing packing) {
    switch (packing) {
    case Packing::Nuke:
        return {.name = {'N', 'U', 'K', 'E'}, .chunk_size = nuke_chunk_size, .pack = pack_nuke};
    case Packing::Fast:
        return {.name = {'F', 'A', 'S', 'T'}, .chunk_size = fast_chunk_size, .pack = pack_fast};
    default:
        return {.name = {'N', 'O', 'N', 'E'}, .chunk_size = none_chunk_size, .pack = nullptr};
    }
}

/// Returns how many candidates the search for a match may try. A file that is larger than an A500's memory gets a
/// shallow search, which gives up some compression to save time.
std::uint32_t search_depth_for(std::size_t file_size) {
    constexpr std::size_t a500_memory = std::size_t{1} << 20U;
    constexpr std::uint32_t shallow = 8;
    constexpr std::uint32_t thorough = 256; // Ordinary data never needs nearly this many.
    return file_size > a500_memory ? shallow : thorough;
}

/// Returns a whole chunk: its header, its payload and its padding.
Bytes make_xpk_chunk(XpkChunkType type, ByteSpan payload, std::size_t unpacked_size) {
    Bytes chunk(sizeof(XpkChunkHeader) + round_up(payload.size(), xpk_payload_alignment));
    const std::span padded_payload = std::span(chunk).subspan(sizeof(XpkChunkHeader));
    std::ranges::copy(payload, padded_payload.begin());

    XpkChunkHeader header{.type = type,
                          .checksum = xor_of_words(padded_payload),
                          .packed_size = static_cast<std::uint16_t>(payload.size()),
                          .unpacked_size = static_cast<std::uint16_t>(unpacked_size)};
    header.check = xor_of_bytes(bytes_of(header));
    std::ranges::copy(bytes_of(header), chunk.begin());
    return chunk;
}

/// Packs one chunk, or stores it raw if packing does not make it smaller.
Bytes pack_xpk_chunk(const XpkMethod& method, ByteSpan bytes, std::uint32_t search_depth) {
    if (method.pack != nullptr) {
        const Bytes payload = method.pack(bytes, search_depth);
        if (payload.size() < bytes.size())
            return make_xpk_chunk(XpkChunkType::Packed, payload, bytes.size());
    }
    return make_xpk_chunk(XpkChunkType::Raw, bytes, bytes.size());
}

std::vector<Bytes> pack_xpk_chunks(const XpkMethod& method, ByteSpan bytes) {
    constexpr std::size_t parallel_threshold = 2; // A chunk takes longer to pack than the threads take to start.
    const std::uint32_t search_depth = search_depth_for(bytes.size());
    std::vector<Bytes> chunks(round_up(bytes.size(), method.chunk_size) / method.chunk_size);
    for_each_job(chunks.size(), parallel_threshold, [&](std::size_t i) {
        const std::size_t start = i * method.chunk_size;
        const std::size_t size = std::min(method.chunk_size, bytes.size() - start);
        chunks[i] = pack_xpk_chunk(method, bytes.subspan(start, size), search_depth);
    });
    return chunks;
}

XpkFileHeader make_xpk_header(const XpkMethod& method, ByteSpan unpacked, std::size_t file_size) {
    XpkFileHeader header{.signature = xpk_signature,
                         .size = static_cast<std::uint32_t>(file_size - offsetof(XpkFileHeader, method)),
                         .method = method.name,
                         .unpacked_size = static_cast<std::uint32_t>(unpacked.size())};
    header.first_bytes.fill(0xff);
    std::copy_n(unpacked.begin(), std::min(unpacked.size(), header.first_bytes.size()), header.first_bytes.begin());
    header.check = xor_of_bytes(bytes_of(header));
    return header;
}

} // namespace

std::uint8_t xor_of_bytes(ByteSpan bytes) {
    return std::accumulate(bytes.begin(), bytes.end(), std::uint8_t{0}, std::bit_xor<std::uint8_t>());
}

std::uint16_t xor_of_words(ByteSpan bytes) {
    const auto words = records<format::U16>(bytes);
    return std::accumulate(words.begin(), words.end(), std::uint16_t{0}, std::bit_xor<std::uint16_t>());
}

Bytes make_xpk_file(ByteSpan bytes, Packing packing) {
    if (bytes.empty())
        throw Problem("the file is empty, and XPK cannot hold an empty file");
    if (bytes.size() > format::max_image)
        throw Problem(fmt::format("the file has {} bytes, over the limit of 16 MiB for packing", bytes.size()));

    const XpkMethod method = method_for(packing);
    std::vector<Bytes> chunks = pack_xpk_chunks(method, bytes);
    chunks.push_back(make_xpk_chunk(XpkChunkType::End, {}, 0));

    std::size_t file_size = sizeof(XpkFileHeader);
    for (const Bytes& chunk : chunks)
        file_size += chunk.size();

    Bytes file;
    file.reserve(file_size);
    put(file, make_xpk_header(method, bytes, file_size));
    for (const Bytes& chunk : chunks)
        append(file, chunk);
    return file;
}

std::optional<std::string_view> xpk_method_name(ByteSpan bytes) {
    constexpr std::size_t method_offset = offsetof(XpkFileHeader, method);
    const std::string_view text = as_text(bytes);
    const std::string_view signature(xpk_signature.data(), xpk_signature.size());
    if (text.size() < method_offset + sizeof(FourLetters) || !text.starts_with(signature))
        return std::nullopt;
    return text.substr(method_offset, sizeof(FourLetters));
}

} // namespace wild

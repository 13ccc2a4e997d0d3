// The XPK container around the packers.
#include "base/parallel.hpp"
#include "graph/xpk/packers.hpp"

#include <wild/problem.hpp>
#include <wild/xpk.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace wild {
namespace {

enum ChunkType : std::uint8_t { Raw = 0, Packed = 1, End = 15 };

struct StreamHeader {
    std::array<std::uint8_t, 4> magic;
    format::U32 size;
    std::array<std::uint8_t, 4> method;
    format::U32 unpacked;
    std::array<std::uint8_t, 16> first_bytes;
    std::uint8_t flags, check, library_version, master_version;
};

struct ChunkHeader {
    std::uint8_t type, check;
    format::U16 checksum, packed, unpacked;
};

struct Method {
    std::array<std::uint8_t, 4> name;
    std::size_t chunk_size;
    Bytes (*pack)(ByteSpan, std::uint32_t);
};

Method method_for(Packing packing) {
    switch (packing) {
    case Packing::Nuke:
        return {{'N', 'U', 'K', 'E'}, nuke_chunk_size, pack_nuke};
    case Packing::Fast:
        return {{'F', 'A', 'S', 'T'}, fast_chunk_size, pack_fast};
    default:
        return {{'N', 'O', 'N', 'E'}, 32'000, nullptr};
    }
}

template <class Unit>
std::uint32_t xor_of(ByteSpan bytes) {
    const auto units = records<Unit>(bytes);
    return std::accumulate(units.begin(), units.end(), 0U, std::bit_xor<std::uint32_t>());
}

Bytes make_chunk(ChunkType type, Bytes payload, std::size_t unpacked) {
    ChunkHeader header{type, 0, {}, static_cast<std::uint16_t>(payload.size()), static_cast<std::uint16_t>(unpacked)};
    pad_to(payload, 4);
    header.checksum = static_cast<std::uint16_t>(xor_of<format::U16>(payload));
    header.check = static_cast<std::uint8_t>(xor_of<std::uint8_t>(bytes_of(header)));
    const ByteSpan start = bytes_of(header);
    payload.insert(payload.begin(), start.begin(), start.end());
    return payload;
}

Bytes pack_chunk(const Method& method, ByteSpan plain, std::uint32_t depth) {
    if (method.pack != nullptr)
        if (Bytes payload = method.pack(plain, depth); payload.size() < plain.size())
            return make_chunk(Packed, std::move(payload), plain.size());
    return make_chunk(Raw, Bytes(plain.begin(), plain.end()), plain.size());
}

Bytes make_file(ByteSpan bytes, const Method& method) {
    if (bytes.empty())
        throw Problem("the file is empty, and XPK cannot hold an empty file");
    if (bytes.size() > format::max_image)
        throw Problem(fmt::format("the file has {} bytes, over the limit of 16 MiB for packing", bytes.size()));
    std::vector<Bytes> chunks((bytes.size() + method.chunk_size - 1) / method.chunk_size);
    // Ordinary data stays far below the greater depth. What is more than an A500 holds trades some size for time.
    const std::uint32_t depth = bytes.size() > 1U << 20U ? 8 : 256;
    for_each_job(chunks.size(), 2, [&](std::size_t i) {
        const ByteSpan rest = bytes.subspan(i * method.chunk_size);
        chunks[i] = pack_chunk(method, rest.first(std::min(rest.size(), method.chunk_size)), depth);
    });

    Bytes file(sizeof(StreamHeader));
    for (const Bytes& chunk : chunks)
        append(file, chunk);
    append(file, make_chunk(End, {}, 0));
    auto& header = format::at<StreamHeader>(file.data());
    header.magic = {'X', 'P', 'K', 'F'};
    header.size = static_cast<std::uint32_t>(file.size() - offsetof(StreamHeader, method));
    header.method = method.name;
    header.unpacked = static_cast<std::uint32_t>(bytes.size());
    header.first_bytes.fill(0xff);
    std::copy_n(bytes.begin(), std::min(bytes.size(), header.first_bytes.size()), header.first_bytes.begin());
    header.check = static_cast<std::uint8_t>(xor_of<std::uint8_t>(bytes_of(header)));
    return file;
}

} // namespace

Result<Bytes> pack_xpk(ByteSpan bytes, Packing method) {
    return guarded([&] { return make_file(bytes, method_for(method)); });
}

} // namespace wild

// Chunks: the outermost structure of an image.
#pragma once

#include <wild/bytes.hpp>
#include <wild/diagnostic.hpp>

namespace wild {

struct Chunk {
    std::uint32_t key = 0;
    Bytes data{}; ///< Written with zeros up to a multiple of 4.
    std::vector<Chunk> children{};

    bool operator==(const Chunk&) const = default;
};

/// A chunk where it lies.
struct ChunkView {
    std::uint32_t key = 0;
    ByteSpan data;
    std::vector<ChunkView> children;
};

/// The bytes that `write_chunk` appends.
std::size_t chunk_size(const Chunk& chunk);
void write_chunk(Bytes& out, const Chunk& chunk);

/// Reads the chunk that `bytes` start with, and all its children. Every size is checked.
Result<ChunkView> read_chunk(ByteSpan bytes);

} // namespace wild

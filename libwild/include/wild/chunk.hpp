// Chunks, the outermost structure of an image. A chunk has a four-letter key, data of its own, and child chunks.
#pragma once

#include <wild/bytes.hpp>
#include <wild/diagnostic.hpp>

namespace wild {

/// A chunk that owns its data and its children.
struct Chunk {
    std::uint32_t key = 0; ///< Four letters as a big-endian number, such as format::key_data.
    Bytes data{};          ///< When it is written, this is padded with zeros to a multiple of 4 bytes.
    std::vector<Chunk> children{};

    bool operator==(const Chunk&) const = default;
};

/// A chunk whose data points into the bytes that it was read from.
struct ChunkView {
    std::uint32_t key = 0;
    ByteSpan data; ///< Includes the padding.
    std::vector<ChunkView> children;
};

/// Returns how many bytes `write_chunk` appends for this chunk.
std::size_t chunk_size(const Chunk& chunk);

/// Appends the chunk's header, its padded data and all its children to `out`.
void write_chunk(Bytes& out, const Chunk& chunk);

/// Reads the chunk at the start of `bytes`, with all its children, and ignores whatever follows it. Fails if any size
/// or count is wrong, or if the chunks are nested deeper than format::max_depth.
Result<ChunkView> read_chunk(ByteSpan bytes);

} // namespace wild

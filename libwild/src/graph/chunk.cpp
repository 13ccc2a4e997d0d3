// Writes and reads trees of chunks. "Chunks" in docs/format.md gives the layout.
#include "graph/image_layout.hpp"

#include <wild/chunk.hpp>
#include <wild/problem.hpp>

#include <fmt/core.h>

namespace wild {
namespace {

/// Reads the chunk at the front of `rest`, and removes it from there. Messages count their offsets from `image_start`.
/// The root chunk has depth 1.
ChunkView take_chunk(ByteSpan& rest, const std::uint8_t* image_start, std::uint32_t depth) {
    const std::ptrdiff_t offset = rest.data() - image_start;
    const auto damaged = [offset](std::string_view fault) {
        return Problem(fmt::format("the chunk at byte {} {}", offset, fault));
    };
    if (depth > format::max_depth)
        throw damaged(fmt::format("is nested deeper than the limit of {}", format::max_depth));
    if (rest.size() < sizeof(format::Chunk))
        throw damaged("is cut short");

    const auto& header = format::at<format::Chunk>(rest.data());
    rest = rest.subspan(sizeof(format::Chunk));
    if (header.size > rest.size() || header.data > header.size || header.data % chunk_alignment != 0)
        throw damaged("has sizes that do not fit");
    const ByteSpan contents = rest.first(header.size);
    rest = rest.subspan(header.size);

    ChunkView chunk{.key = header.key, .data = contents.first(header.data), .children = {}};
    ByteSpan children = contents.subspan(header.data);
    while (!children.empty())
        chunk.children.push_back(take_chunk(children, image_start, depth + 1));
    if (chunk.children.size() != header.childs)
        throw damaged("miscounts its children");
    return chunk;
}

} // namespace

std::size_t chunk_size(const Chunk& chunk) {
    std::size_t size = sizeof(format::Chunk) + round_up(chunk.data.size(), chunk_alignment);
    for (const Chunk& child : chunk.children)
        size += chunk_size(child);
    return size;
}

void write_chunk(Bytes& out, const Chunk& chunk) {
    const std::size_t padded_size = round_up(chunk.data.size(), chunk_alignment);
    const format::Chunk header{.key = chunk.key,
                               .size = static_cast<std::uint32_t>(chunk_size(chunk) - sizeof(format::Chunk)),
                               .data = static_cast<std::uint32_t>(padded_size),
                               .childs = static_cast<std::uint32_t>(chunk.children.size())};
    put(out, header);
    append(out, chunk.data);
    const std::size_t padding = padded_size - chunk.data.size();
    out.resize(out.size() + padding);
    for (const Chunk& child : chunk.children)
        write_chunk(out, child);
}

Result<ChunkView> read_chunk(ByteSpan bytes) {
    constexpr std::uint32_t root_depth = 1;
    ByteSpan rest = bytes;
    return guarded([&] { return take_chunk(rest, bytes.data(), root_depth); });
}

} // namespace wild

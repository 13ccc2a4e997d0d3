#include <wild/chunk.hpp>
#include <wild/problem.hpp>

#include <fmt/core.h>

namespace wild {
namespace {

/// Takes one chunk off the front of `rest`.
ChunkView take_chunk(ByteSpan& rest, const std::uint8_t* start, std::uint32_t depth) {
    const auto damaged = [offset = rest.data() - start](std::string_view what) {
        return Problem(fmt::format("the chunk at byte {} {}", offset, what));
    };
    if (depth > format::max_depth)
        throw damaged(fmt::format("is nested deeper than the limit of {}", format::max_depth));
    if (rest.size() < sizeof(format::Chunk))
        throw damaged("is cut short");
    const auto& header = format::at<format::Chunk>(rest.data());
    rest = rest.subspan(sizeof(format::Chunk));
    if (header.size > rest.size() || header.data > header.size || header.data % 4 != 0)
        throw damaged("has sizes that do not fit");
    ChunkView chunk{header.key, rest.first(header.data), {}};
    ByteSpan children = rest.subspan(header.data, header.size - header.data);
    rest = rest.subspan(header.size);
    while (!children.empty())
        chunk.children.push_back(take_chunk(children, start, depth + 1));
    if (chunk.children.size() != header.childs)
        throw damaged("miscounts its children");
    return chunk;
}

} // namespace

std::size_t chunk_size(const Chunk& chunk) {
    std::size_t size = sizeof(format::Chunk) + round_up(chunk.data.size(), 4);
    for (const Chunk& child : chunk.children)
        size += chunk_size(child);
    return size;
}

void write_chunk(Bytes& out, const Chunk& chunk) {
    const std::size_t data = round_up(chunk.data.size(), 4);
    put(out, format::Chunk{chunk.key, static_cast<std::uint32_t>(chunk_size(chunk) - sizeof(format::Chunk)),
                           static_cast<std::uint32_t>(data), static_cast<std::uint32_t>(chunk.children.size())});
    append(out, chunk.data);
    out.resize(out.size() + data - chunk.data.size());
    for (const Chunk& child : chunk.children)
        write_chunk(out, child);
}

Result<ChunkView> read_chunk(ByteSpan bytes) {
    return guarded([&] { return take_chunk(bytes, bytes.data(), 1); });
}

} // namespace wild

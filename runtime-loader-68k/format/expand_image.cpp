// Turns an image of the compact layout into the ready layout, in place. The records of the MESH chunk are first moved
// to the end of the room. Their arrays then extend the DATA chunk over the place where MESH was.
#include <wild/format/expand.hpp>

#include <algorithm>

namespace wild {
namespace {

using format::at;

constexpr std::size_t long_size = sizeof(format::U32);
/// DATA is padded with zeros so that a chip bank can start at a multiple of this.
constexpr std::size_t chip_alignment = 8;

/// Expands records up to the one with no points that ends them. Returns false if any is damaged.
bool expand_records(Expansion& state) {
    while (state.read + sizeof(format::Packed) <= state.room.size()) {
        if (at<format::Packed>(&state.room[state.read]).points == 0)
            return true;
        if (!expand_mesh(state))
            return false;
    }
    return false;
}

/// Makes the root chunk and the header describe a ready image of `size` bytes, which has no MESH chunk.
void mark_as_ready(std::span<std::uint8_t> room, std::size_t size) {
    auto& root_chunk = at<format::Chunk>(room.data());
    auto& header = at<format::Header>(&room[sizeof(format::Chunk)]);
    root_chunk.size = static_cast<std::uint32_t>(size + header.chip - sizeof(format::Chunk));
    root_chunk.childs = root_chunk.childs - 1;
    header.flags = static_cast<std::uint16_t>(header.flags & ~format::header_compact);
    header.room = static_cast<std::uint32_t>(size);
}

} // namespace

std::optional<std::size_t> expand_meshes(std::span<std::uint8_t> room, std::size_t size, std::size_t bank) {
    // MESH follows DATA. It holds the size of the ready bank, and then the records.
    auto& data_chunk = at<format::Chunk>(&room[bank - sizeof(format::Chunk)]);
    const std::size_t mesh_start = bank + data_chunk.data;
    const std::size_t mesh_data = mesh_start + sizeof(format::Chunk);
    const std::size_t records_start = mesh_data + long_size;
    if (records_start > size || room.size() % long_size != 0 || data_chunk.size != data_chunk.data)
        return std::nullopt;
    const auto& mesh_chunk = at<format::Chunk>(&room[mesh_start]);
    if (mesh_chunk.key != format::key_meshes || mesh_chunk.data < long_size)
        return std::nullopt;
    const std::uint32_t ready_bank_size = at<format::U32>(&room[mesh_data]);

    const std::span records = room.subspan(records_start, mesh_chunk.data - long_size);
    std::copy_backward(records.begin(), records.end(), room.end());
    Expansion state{.room = room, .first = mesh_start, .written = mesh_start, .read = room.size() - records.size()};
    if (!expand_records(state))
        return std::nullopt;

    // The arrays must end where MESH has said, but for padding. The header of CHIP, if there is one, comes next.
    const std::size_t bank_end = bank + ready_bank_size;
    if (ready_bank_size % long_size != 0 || bank_end < state.written || bank_end - state.written >= chip_alignment)
        return std::nullopt;
    const std::uint32_t chip_size = at<format::Header>(&room[sizeof(format::Chunk)]).chip;
    const std::size_t ready_size = chip_size != 0 ? bank_end + sizeof(format::Chunk) : bank_end;
    if (ready_size > room.size())
        return std::nullopt;

    std::ranges::fill(room.subspan(state.written, bank_end - state.written), 0);
    if (chip_size != 0)
        at<format::Chunk>(&room[bank_end]) = {
            .key = format::key_chip, .size = chip_size, .data = chip_size, .childs = 0};
    data_chunk.size = ready_bank_size;
    data_chunk.data = ready_bank_size;
    mark_as_ready(room, ready_size);
    return ready_size;
}

} // namespace wild

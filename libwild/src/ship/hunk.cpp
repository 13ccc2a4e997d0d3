// Writes AmigaDOS executables and object files. Everything in them is counted in, and padded to, big-endian longs.
#include "ship/hunk_format.hpp"

#include <wild/hunk.hpp>

namespace wild {
namespace {

constexpr std::size_t long_bytes = sizeof(format::U32);
/// LoadSeg counts a list of relocations in 16 bits, so a longer one is written as several.
constexpr std::size_t most_relocations_in_list = 0x7fff;
/// Ends a series of relocation lists, or of symbols.
constexpr std::uint32_t end_of_list = 0;

/// Starts an executable. The size of each hunk follows, and then the hunks.
struct ExecutableHeader {
    format::U32 type;
    format::U32 resident_libraries; ///< The end of a list that is always empty.
    format::U32 hunk_count;
    format::U32 first_hunk;
    format::U32 last_hunk;
};

/// How a kind of hunk is written.
struct HunkKindInfo {
    std::uint32_t block_type;
    std::string_view name;
};

/// In the order of Hunk::Kind.
constexpr std::array<HunkKindInfo, 3> hunk_kinds{{
    {hunk_format::code, "CODE"},
    {hunk_format::data, "DATA"},
    {hunk_format::bss, "BSS"},
}};

const HunkKindInfo& kind_info(const Hunk& hunk) {
    return hunk_kinds.at(raw(hunk.kind));
}

std::uint32_t memory_flags(const Hunk& hunk) {
    return hunk.chip ? hunk_format::chip_flag : 0;
}

std::size_t size_in_longs(ByteSpan bytes) {
    return round_up(bytes.size(), long_bytes) / long_bytes;
}

void put_hunk_long(Bytes& out, std::size_t value) {
    put(out, format::U32{static_cast<std::uint32_t>(value)});
}

/// Writes a length in longs, with any flags, and then the bytes.
void put_counted(Bytes& out, ByteSpan bytes, std::uint32_t flags = 0) {
    put_hunk_long(out, size_in_longs(bytes) | flags);
    append(out, bytes);
    pad_to(out, long_bytes);
}

void put_contents(Bytes& out, const Hunk& hunk) {
    if (hunk.kind == Hunk::Kind::Bss)
        put_hunk_long(out, size_in_longs(hunk.bytes));
    else
        put_counted(out, hunk.bytes);
}

/// Each list is a count, the number of the hunk whose address is added, and the offsets.
void put_relocations(Bytes& out, const Hunk& hunk) {
    if (hunk.relocations.empty())
        return;
    put_hunk_long(out, hunk_format::reloc32);
    for (const auto& [target_hunk, offsets] : hunk.relocations) {
        std::span<const std::uint32_t> rest = offsets;
        while (!rest.empty()) {
            const std::size_t count = std::min(rest.size(), most_relocations_in_list);
            put_hunk_long(out, count);
            put_hunk_long(out, target_hunk);
            for (const std::uint32_t offset : rest.first(count))
                put_hunk_long(out, offset);
            rest = rest.subspan(count);
        }
    }
    put_hunk_long(out, end_of_list);
}

void put_symbols(Bytes& out, const Hunk& hunk) {
    if (hunk.symbols.empty())
        return;
    put_hunk_long(out, hunk_format::ext);
    for (const auto& [name, offset] : hunk.symbols) {
        put_counted(out, as_bytes(name), hunk_format::definition_flag);
        put_hunk_long(out, offset);
    }
    put_hunk_long(out, end_of_list);
}

void put_executable_header(Bytes& out, std::size_t hunk_count) {
    const auto count = static_cast<std::uint32_t>(hunk_count);
    put(out, ExecutableHeader{.type = hunk_format::header,
                              .resident_libraries = end_of_list,
                              .hunk_count = count,
                              .first_hunk = 0,
                              .last_hunk = count - 1});
}

/// The entry of an executable's header that says what memory to allocate for a hunk.
void put_allocation(Bytes& out, const Hunk& hunk) {
    put_hunk_long(out, size_in_longs(hunk.bytes) | memory_flags(hunk));
}

void put_executable_hunk(Bytes& out, const Hunk& hunk) {
    put_hunk_long(out, kind_info(hunk).block_type);
    put_contents(out, hunk);
    put_relocations(out, hunk);
    put_hunk_long(out, hunk_format::end);
}

void put_object_hunk(Bytes& out, const Hunk& hunk) {
    std::string name(kind_info(hunk).name);
    if (hunk.chip)
        name += "_C";
    put_hunk_long(out, hunk_format::name);
    put_counted(out, as_bytes(name));
    put_hunk_long(out, kind_info(hunk).block_type | memory_flags(hunk));
    put_contents(out, hunk);
    put_relocations(out, hunk);
    put_symbols(out, hunk);
    put_hunk_long(out, hunk_format::end);
}

} // namespace

Bytes write_executable(std::span<const Hunk> hunks) {
    Bytes out;
    put_executable_header(out, hunks.size());
    for (const Hunk& hunk : hunks)
        put_allocation(out, hunk);
    for (const Hunk& hunk : hunks)
        put_executable_hunk(out, hunk);
    return out;
}

Bytes add_hunk(ByteSpan executable, const Hunk& hunk) {
    const std::size_t old_count = records<ExecutableHeader>(executable).front().hunk_count;
    const ByteSpan old_allocations = executable.subspan(sizeof(ExecutableHeader), old_count * long_bytes);
    const ByteSpan old_hunks = executable.subspan(sizeof(ExecutableHeader) + old_allocations.size());
    Bytes out;
    put_executable_header(out, old_count + 1);
    append(out, old_allocations);
    put_allocation(out, hunk);
    append(out, old_hunks);
    put_executable_hunk(out, hunk);
    return out;
}

Bytes write_object(std::string_view unit, std::span<const Hunk> hunks) {
    Bytes out;
    put_hunk_long(out, hunk_format::unit);
    put_counted(out, as_bytes(unit));
    for (const Hunk& hunk : hunks)
        put_object_hunk(out, hunk);
    return out;
}

} // namespace wild

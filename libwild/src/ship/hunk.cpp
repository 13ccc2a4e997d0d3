#include <wild/hunk.hpp>

namespace wild {
namespace {

enum Block : std::uint32_t {
    HunkUnit = 0x3e7,
    HunkName = 0x3e8,
    HunkCode = 0x3e9,
    HunkReloc32 = 0x3ec,
    HunkExternal = 0x3ef,
    HunkEnd = 0x3f2,
    HunkHeader = 0x3f3,
};

constexpr std::uint32_t in_chip = 1U << 30U;
constexpr std::uint32_t definition = 1U << 24U;
/// LoadSeg counts a list of relocations in 16 bits.
constexpr std::size_t longest_list = 0x7fff;

void put_longs(Bytes& out, std::initializer_list<std::size_t> values) {
    for (const std::size_t value : values)
        put(out, format::U32{static_cast<std::uint32_t>(value)});
}

std::size_t longs(std::size_t bytes) {
    return (bytes + 3) / 4;
}

void put_counted(Bytes& out, ByteSpan bytes, std::uint32_t flags = 0) {
    put_longs(out, {longs(bytes.size()) | flags});
    append(out, bytes);
    pad_to(out, 4);
}

void put_body(Bytes& out, const Hunk& hunk, std::uint32_t flags) {
    put_longs(out, {(HunkCode + raw(hunk.kind)) | flags});
    if (hunk.kind == Hunk::Kind::Bss)
        put_longs(out, {longs(hunk.bytes.size())});
    else
        put_counted(out, hunk.bytes);
    if (hunk.relocations.empty())
        return;
    put_longs(out, {HunkReloc32});
    for (const auto& [target, offsets] : hunk.relocations) {
        for (std::size_t i = 0; i < offsets.size(); ++i) {
            if (i % longest_list == 0)
                put_longs(out, {std::min(offsets.size() - i, longest_list), target});
            put_longs(out, {offsets[i]});
        }
    }
    put_longs(out, {0});
}

} // namespace

Bytes write_executable(std::span<const Hunk> hunks) {
    Bytes out;
    put_longs(out, {HunkHeader, 0, hunks.size(), 0, hunks.size() - 1});
    for (const Hunk& hunk : hunks)
        put_longs(out, {longs(hunk.bytes.size()) | (hunk.chip ? in_chip : 0)});
    for (const Hunk& hunk : hunks) {
        put_body(out, hunk, 0);
        put_longs(out, {HunkEnd});
    }
    return out;
}

Bytes add_hunk(ByteSpan executable, const Hunk& hunk) {
    constexpr std::size_t sizes_start = 20;
    const std::size_t count = records<format::U32>(executable)[2];
    Bytes out;
    put_longs(out, {HunkHeader, 0, count + 1, 0, count});
    append(out, executable.subspan(sizes_start, 4 * count));
    put_longs(out, {longs(hunk.bytes.size()) | (hunk.chip ? in_chip : 0)});
    append(out, executable.subspan(sizes_start + 4 * count));
    put_body(out, hunk, 0);
    put_longs(out, {HunkEnd});
    return out;
}

Bytes write_object(std::string_view unit, std::span<const Hunk> hunks) {
    constexpr std::array<std::string_view, 3> names{"CODE", "DATA", "BSS"};
    Bytes out;
    put_longs(out, {HunkUnit});
    put_counted(out, as_bytes(unit));
    for (const Hunk& hunk : hunks) {
        put_longs(out, {HunkName});
        put_counted(out, as_bytes(std::string(names.at(raw(hunk.kind))) + (hunk.chip ? "_C" : "")));
        put_body(out, hunk, hunk.chip ? in_chip : 0);
        if (!hunk.symbols.empty()) {
            put_longs(out, {HunkExternal});
            for (const auto& [name, offset] : hunk.symbols) {
                put_counted(out, as_bytes(name), definition);
                put_longs(out, {offset});
            }
            put_longs(out, {0});
        }
        put_longs(out, {HunkEnd});
    }
    return out;
}

} // namespace wild

// Reads a hunk object. It is a series of blocks of big-endian longs, each of which starts with its type.
#include "hunk_object.hpp"

namespace wild::test {
namespace {

enum class HunkBlock : std::uint16_t {
    Unit = 0x3e7,
    Name = 0x3e8,
    Code = 0x3e9,
    Data = 0x3ea,
    Bss = 0x3eb,
    Relocations = 0x3ec,
    Symbols = 0x3ef,
};

/// The first long of a symbol has the symbol's kind in its top byte, and the length of its name in the rest.
constexpr std::uint32_t symbol_length_mask = 0xffffff;

/// Reads a file from its start, in units of longs.
class LongReader {
public:
    explicit LongReader(ByteSpan bytes) : rest_(bytes) {}

    bool is_at_end() const { return rest_.empty(); }

    ByteSpan take(std::size_t longs) {
        const ByteSpan taken = rest_.first(4 * longs);
        rest_ = rest_.subspan(4 * longs);
        return taken;
    }

    std::uint32_t next() { return format::at<format::U32>(take(1).data()); }

    /// Reads a count, and then so many longs.
    ByteSpan take_counted() {
        const std::uint32_t longs = next();
        return take(longs);
    }

private:
    ByteSpan rest_;
};

/// Each run of relocations has a count, a target hunk and then its offsets. A count of 0 ends the block.
void read_hunk_relocations(LongReader& reader, ObjectHunk& hunk) {
    for (std::uint32_t count = reader.next(); count != 0; count = reader.next()) {
        const std::uint32_t target = reader.next();
        for (std::uint32_t i = 0; i < count; ++i)
            hunk.relocations.push_back({.offset = reader.next(), .target = target});
    }
}

/// Each symbol has the length of its name, the name padded with NULs, and its offset. A length of 0 ends the block.
void read_hunk_symbols(LongReader& reader, ObjectHunk& hunk) {
    while (true) {
        const std::uint32_t name_longs = reader.next() & symbol_length_mask;
        if (name_longs == 0)
            return;
        const std::string_view padded_name = as_text(reader.take(name_longs));
        const std::string name(padded_name.substr(0, padded_name.find('\0')));
        hunk.symbols[name] = reader.next();
    }
}

} // namespace

std::vector<ObjectHunk> read_hunk_object(ByteSpan object) {
    std::vector<ObjectHunk> hunks;
    LongReader reader(object);
    while (!reader.is_at_end()) {
        // The high word, which this drops, says which kind of memory a hunk needs.
        const auto block = static_cast<HunkBlock>(static_cast<std::uint16_t>(reader.next()));
        switch (block) {
        case HunkBlock::Unit:
        case HunkBlock::Name:
            reader.take_counted();
            break;
        case HunkBlock::Code:
        case HunkBlock::Data:
            hunks.emplace_back();
            append(hunks.back().bytes, reader.take_counted());
            break;
        case HunkBlock::Bss:
            hunks.emplace_back();
            hunks.back().bytes.resize(std::size_t{4} * reader.next());
            hunks.back().is_bss = true;
            break;
        case HunkBlock::Relocations:
            read_hunk_relocations(reader, hunks.back());
            break;
        case HunkBlock::Symbols:
            read_hunk_symbols(reader, hunks.back());
            break;
        default: // The block that ends a hunk has no contents.
            break;
        }
    }
    return hunks;
}

} // namespace wild::test

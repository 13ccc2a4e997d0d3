// An 880 KiB disk in the old file system, which every Kickstart boots.
#include "base/text.hpp"

#include <wild/problem.hpp>
#include <wild/ship.hpp>

#include <fmt/core.h>
#include <fmt/format.h>

#include <map>

namespace wild {
namespace {

constexpr std::uint32_t blocks = 1760;
constexpr std::uint32_t block_bytes = 512;
constexpr std::uint32_t root_block = 880;
constexpr std::uint32_t bitmap_block = 881;
constexpr std::uint32_t data_bytes = 488;
constexpr std::uint32_t table_size = 72;

/// Longs of a block.
enum Field : std::uint8_t {
    Type = 0,
    Own = 1,
    Count = 2,
    Size = 3,
    Next = 4,
    Sum = 5,
    Table = 6,
    BitmapValid = 78,
    Bitmap = 79,
    FileSize = 81,
    Name = 108,
    Chain = 124,
    Holder = 125,
    More = 126,
    Subtype = 127
};
enum BlockType : std::uint8_t { Header = 2, Data = 8, List = 16 };
constexpr std::uint32_t is_root = 1;
constexpr std::uint32_t is_folder = 2;
constexpr std::uint32_t is_file = 0xfffffffd;

std::size_t blocks_for(std::size_t bytes) {
    const std::size_t data = (bytes + data_bytes - 1) / data_bytes;
    return data + std::max<std::size_t>((data + table_size - 1) / table_size, 1);
}

std::uint32_t chain_of(std::string_view name) {
    auto hash = static_cast<std::uint32_t>(name.size());
    for (const char c : name)
        hash = (hash * 13 + static_cast<std::uint8_t>(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c)) & 0x7ffU;
    return hash % table_size;
}

class Floppy {
public:
    explicit Floppy(std::string_view name) {
        at(root_block, Type) = Header;
        at(root_block, Size) = table_size;
        at(root_block, BitmapValid) = UINT32_MAX;
        at(root_block, Bitmap) = bitmap_block;
        at(root_block, Subtype) = is_root;
        set_name(root_block, name);
    }

    std::uint32_t add(std::uint32_t folder, std::string_view name, std::uint32_t subtype) {
        const std::uint32_t block = take(Header, folder, subtype);
        set_name(block, name);
        at(block, Chain) = std::exchange(at(folder, Table + chain_of(name)), block);
        return block;
    }

    void add_file(std::uint32_t folder, std::string_view name, ByteSpan bytes) {
        const std::uint32_t file = add(folder, name, is_file);
        at(file, FileSize) = static_cast<std::uint32_t>(bytes.size());
        std::uint32_t list = file;
        std::uint32_t before = file;
        for (std::uint32_t i = 0; !bytes.empty(); ++i) {
            if (i != 0 && i % table_size == 0)
                list = at(list, More) = take(List, file, is_file);
            const std::uint32_t block = take(Data, 0, 0);
            const ByteSpan part = bytes.first(std::min<std::size_t>(bytes.size(), data_bytes));
            bytes = bytes.subspan(part.size());
            at(block, Own) = file;
            at(block, Count) = i + 1;
            at(block, Size) = static_cast<std::uint32_t>(part.size());
            std::ranges::copy(part, &disk_[block * block_bytes + block_bytes - data_bytes]);
            at(std::exchange(before, block), Next) = at(list, Table + table_size - 1 - i % table_size) = block;
            at(list, Count) = i % table_size + 1;
        }
    }

    Bytes finish() {
        for (std::uint32_t i = 0; i < blocks - 4; ++i) {
            if (const std::uint32_t block = nth(i); i < used_)
                seal(block, Sum);
            else
                at(bitmap_block, 1 + (block - 2) / 32) =
                    at(bitmap_block, 1 + (block - 2) / 32) | 1U << (block - 2) % 32;
        }
        seal(root_block, Sum);
        seal(bitmap_block, 0);
        // lea name(pc),a1 / jsr FindResident(a6) / movea.l d0,a0 / movea.l RT_INIT(a0),a0 / moveq #0,d0 / rts
        constexpr std::array<std::uint32_t, 11> boot{0x444f5300, 0,          root_block, 0x43fa0010,
                                                     0x4eaeffa0, 0x20402068, 0x00167000, 0x4e75646f,
                                                     0x732e6c69, 0x62726172, 0x79000000};
        std::uint64_t sum = 0;
        for (std::uint32_t i = 0; i < boot.size(); ++i)
            sum += at(0, i) = boot.at(i);
        at(0, 1) = ~static_cast<std::uint32_t>(sum % UINT32_MAX);
        return std::move(disk_);
    }

private:
    format::U32& at(std::uint32_t block, std::uint32_t field) {
        return format::at<format::U32>(&disk_.at(block * block_bytes + 4 * field));
    }

    /// From the root outwards, so that files lie in the order in which they are read.
    static std::uint32_t nth(std::uint32_t i) { return (bitmap_block - 1 + i) % (blocks - 2) + 2; }

    std::uint32_t take(BlockType type, std::uint32_t holder, std::uint32_t subtype) {
        const std::uint32_t block = nth(used_++);
        at(block, Type) = type;
        at(block, Own) = block;
        at(block, Holder) = holder;
        at(block, Subtype) = subtype;
        return block;
    }

    void set_name(std::uint32_t block, std::string_view name) {
        std::ranges::copy(static_cast<char>(name.size()) + std::string(name), &disk_[block * block_bytes + 4 * Name]);
    }

    void seal(std::uint32_t block, std::uint32_t field) {
        std::uint32_t sum = 0;
        for (std::uint32_t i = 0; i < block_bytes / 4; ++i)
            sum -= at(block, i);
        at(block, field) = sum;
    }

    Bytes disk_ = Bytes(std::size_t{blocks} * block_bytes);
    std::uint32_t used_ = 0;
};

} // namespace

Result<Bytes> write_floppy(std::span<const OutputFile> files) {
    return guarded([&] {
        if (const auto longs = records<format::U32>(files.front().bytes); longs.empty() || longs[0] != 0x3f3)
            throw Problem(fmt::format("{} is not an Amiga executable", quote(files.front().path.string())),
                          "wildhunk makes one from an ELF file");
        constexpr std::size_t room = blocks - 4 - 3; // less the start-up script and its folder
        std::size_t needed = 0;
        std::vector<std::pair<std::size_t, std::string>> sizes;
        for (const OutputFile& file : files) {
            needed += blocks_for(file.bytes.size());
            sizes.emplace_back(file.bytes.size(),
                               fmt::format("{} ({} bytes)", file.path.filename().string(), file.bytes.size()));
        }
        std::ranges::sort(sizes, std::greater());
        std::string biggest;
        for (const auto& [size, text] : std::span(sizes).first(std::min<std::size_t>(sizes.size(), 5)))
            biggest += (biggest.empty() ? "" : ", ") + text;
        if (needed > room)
            throw Problem(fmt::format("the files take {} blocks of {} bytes, and a floppy has {} for them", needed,
                                      data_bytes, room),
                          "trim the biggest: " + biggest);
        Floppy floppy("Wild");
        floppy.add_file(floppy.add(root_block, "S", is_folder), "Startup-Sequence",
                        as_bytes(files.front().path.filename().string() + "\n"));
        // Opening a file reads the headers before it in its chain, so the pieces of one chain lie together.
        std::multimap<std::uint32_t, const OutputFile*> order;
        for (const OutputFile& file : files)
            order.emplace(order.size() < 2 ? 0 : 1 + chain_of(file.path.filename().string()), &file);
        for (const auto& [chain, file] : order)
            floppy.add_file(root_block, file->path.filename().string(), file->bytes);
        return floppy.finish();
    });
}

} // namespace wild

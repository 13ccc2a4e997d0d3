// The layout of the Old File System. A block is 128 big-endian longs. A file has a header block, which lists its first
// 72 data blocks, and a chain of extension blocks that list 72 more each. The data blocks also form a linked list.
#include "ship/ofs_disk.hpp"

#include "base/ascii.hpp"

namespace wild::ofs {
namespace {

constexpr std::uint32_t block_bytes = 512;
constexpr std::uint32_t longs_per_block = block_bytes / sizeof(format::U32);
constexpr BlockNumber boot_block = 0;
constexpr std::uint32_t boot_block_count = 2;
constexpr BlockNumber bitmap_block = root_block + 1;
/// The entries in a folder's hash table, and in a file's table of data blocks.
constexpr std::uint32_t table_entries = 72;

/// The longs of a header block or an extension block, by their indices.
namespace header {
constexpr std::uint32_t type = 0;
constexpr std::uint32_t own_number = 1;
constexpr std::uint32_t entries_used = 2; ///< In a file's table.
constexpr std::uint32_t table_size = 3;   ///< Only in the root.
constexpr std::uint32_t first_data = 4;
constexpr std::uint32_t checksum = 5;
constexpr std::uint32_t table = 6;
constexpr std::uint32_t bitmap_is_valid = 78; ///< Only in the root.
constexpr std::uint32_t bitmap = 79;          ///< Only in the root.
constexpr std::uint32_t file_size = 81;
constexpr std::uint32_t name = 108; ///< A byte for the length, and then the characters.
constexpr std::uint32_t next_in_slot = 124;
constexpr std::uint32_t parent = 125;
constexpr std::uint32_t extension = 126;
constexpr std::uint32_t secondary_type = 127;
} // namespace header

/// The longs of a data block. Its type and its checksum are where a header block has them.
namespace data {
constexpr std::uint32_t file = 1;
constexpr std::uint32_t sequence_number = 2; ///< From 1.
constexpr std::uint32_t size = 3;
constexpr std::uint32_t next = 4;
constexpr std::uint32_t contents = 6;
} // namespace data

/// The longs of the bitmap block. It has a bit for each block after the boot blocks, which is set if that is free.
namespace bitmap {
constexpr std::uint32_t checksum = 0;
constexpr std::uint32_t bits = 1;
} // namespace bitmap

/// The longs of the boot block.
namespace boot {
constexpr std::uint32_t signature = 0;
constexpr std::uint32_t checksum = 1;
constexpr std::uint32_t root = 2;
constexpr std::uint32_t code = 3;
} // namespace boot

// The types of block, by AmigaDOS's names.
constexpr std::uint32_t t_header = 2;
constexpr std::uint32_t t_data = 8;
constexpr std::uint32_t t_list = 16;
// The secondary types, which say what a header block is for.
constexpr std::uint32_t st_root = 1;
constexpr std::uint32_t st_userdir = 2;
constexpr auto st_file = static_cast<std::uint32_t>(-3);

/// "DOS", and then 0 for the Old File System.
constexpr std::uint32_t ofs_signature = 0x444f5300;

/// The usual boot code, which hands Kickstart the entry point of dos.library. The library's name follows it.
Bytes boot_code() {
    constexpr std::array<std::uint16_t, 9> instructions{
        0x43fa, 0x0010, // lea     name(pc),a1
        0x4eae, 0xffa0, // jsr     FindResident(a6)
        0x2040,         // movea.l d0,a0
        0x2068, 0x0016, // movea.l RT_INIT(a0),a0
        0x7000,         // moveq   #0,d0
        0x4e75,         // rts
    };
    Bytes code;
    for (const std::uint16_t instruction : instructions)
        put(code, format::U16{instruction});
    append(code, as_bytes("dos.library"));
    return code;
}

/// The block that is allocated after `count` others. They run from the bitmap to the end of the disk, and then from
/// the boot blocks up to the root.
BlockNumber nth_usable_block(std::uint32_t count) {
    const BlockNumber block = bitmap_block + 1 + count;
    if (block < block_count)
        return block;
    return block - block_count + boot_block_count;
}

std::size_t byte_offset(BlockNumber block, std::uint32_t field) {
    return std::size_t{block} * block_bytes + field * sizeof(format::U32);
}

std::size_t divide_rounding_up(std::size_t count, std::size_t divisor) {
    return (count + divisor - 1) / divisor;
}

} // namespace

std::size_t blocks_for_file(std::size_t bytes) {
    const std::size_t data_blocks = divide_rounding_up(bytes, data_block_capacity);
    const std::size_t table_blocks = divide_rounding_up(data_blocks, table_entries);
    // Even an empty file has its header block.
    return data_blocks + std::max<std::size_t>(table_blocks, 1);
}

std::uint32_t hash_slot(std::string_view name) {
    // The file system defines this hash.
    constexpr std::uint32_t multiplier = 13;
    constexpr std::uint32_t mask = 0x7ff;
    auto hash = static_cast<std::uint32_t>(name.size());
    for (const char c : name)
        hash = (hash * multiplier + static_cast<std::uint8_t>(ascii::to_upper(c))) & mask;
    return hash % table_entries;
}

Disk::Disk(std::string_view volume_name) : image_(std::size_t{block_count} * block_bytes) {
    field(root_block, header::type) = t_header;
    field(root_block, header::table_size) = table_entries;
    field(root_block, header::bitmap_is_valid) = UINT32_MAX;
    field(root_block, header::bitmap) = bitmap_block;
    field(root_block, header::secondary_type) = st_root;
    set_name(root_block, volume_name);
}

BlockNumber Disk::add_folder(BlockNumber parent, std::string_view name) {
    return add_entry(parent, name, st_userdir);
}

void Disk::add_file(BlockNumber folder, std::string_view name, ByteSpan bytes) {
    const BlockNumber file = add_entry(folder, name, st_file);
    field(file, header::file_size) = static_cast<std::uint32_t>(bytes.size());
    BlockNumber table_block = file;
    format::U32* link_to_next = &field(file, header::first_data);
    for (std::uint32_t count = 0; !bytes.empty(); ++count) {
        const std::uint32_t entry = count % table_entries;
        const bool table_is_full = count != 0 && entry == 0;
        if (table_is_full) {
            const BlockNumber extension = add_extension_block(file);
            field(table_block, header::extension) = extension;
            table_block = extension;
        }
        const std::size_t size = std::min<std::size_t>(bytes.size(), data_block_capacity);
        const BlockNumber block = add_data_block(file, count + 1, bytes.first(size));
        bytes = bytes.subspan(size);

        // A file's table is filled from its end.
        field(table_block, header::table + table_entries - 1 - entry) = block;
        field(table_block, header::entries_used) = entry + 1;
        *link_to_next = block;
        link_to_next = &field(block, data::next);
    }
}

Bytes Disk::finish() {
    for (std::uint32_t i = 0; i < allocated_; ++i)
        set_checksum(nth_usable_block(i), header::checksum);
    set_checksum(root_block, header::checksum);
    write_bitmap();
    write_boot_block();
    return std::move(image_);
}

/// One long of a block.
format::U32& Disk::field(BlockNumber block, std::uint32_t index) {
    return format::at<format::U32>(&image_.at(byte_offset(block, index)));
}

BlockNumber Disk::allocate(std::uint32_t type) {
    const BlockNumber block = nth_usable_block(allocated_);
    ++allocated_;
    field(block, header::type) = type;
    return block;
}

/// Makes the header block of a file or a folder, and puts it at the head of the list in its hash slot.
BlockNumber Disk::add_entry(BlockNumber folder, std::string_view name, std::uint32_t secondary_type) {
    const BlockNumber block = allocate(t_header);
    field(block, header::own_number) = block;
    field(block, header::parent) = folder;
    field(block, header::secondary_type) = secondary_type;
    set_name(block, name);
    format::U32& slot = field(folder, header::table + hash_slot(name));
    field(block, header::next_in_slot) = slot;
    slot = block;
    return block;
}

BlockNumber Disk::add_extension_block(BlockNumber file) {
    const BlockNumber block = allocate(t_list);
    field(block, header::own_number) = block;
    field(block, header::parent) = file;
    field(block, header::secondary_type) = st_file;
    return block;
}

BlockNumber Disk::add_data_block(BlockNumber file, std::uint32_t sequence_number, ByteSpan bytes) {
    const BlockNumber block = allocate(t_data);
    field(block, data::file) = file;
    field(block, data::sequence_number) = sequence_number;
    field(block, data::size) = static_cast<std::uint32_t>(bytes.size());
    std::ranges::copy(bytes, &image_[byte_offset(block, data::contents)]);
    return block;
}

void Disk::set_name(BlockNumber block, std::string_view name) {
    const std::size_t offset = byte_offset(block, header::name);
    image_[offset] = static_cast<std::uint8_t>(name.size());
    std::ranges::copy(as_bytes(name), &image_[offset + 1]);
}

/// Makes the longs of a block add up to 0. The checksum must still be 0.
void Disk::set_checksum(BlockNumber block, std::uint32_t checksum_field) {
    std::uint32_t checksum = 0;
    for (std::uint32_t i = 0; i < longs_per_block; ++i)
        checksum -= field(block, i);
    field(block, checksum_field) = checksum;
}

void Disk::write_bitmap() {
    constexpr std::uint32_t bits_per_long = 32;
    for (std::uint32_t i = allocated_; i < usable_blocks; ++i) {
        const std::uint32_t bit = nth_usable_block(i) - boot_block_count;
        format::U32& bits = field(bitmap_block, bitmap::bits + bit / bits_per_long);
        bits = bits | (1U << (bit % bits_per_long));
    }
    set_checksum(bitmap_block, bitmap::checksum);
}

void Disk::write_boot_block() {
    field(boot_block, boot::signature) = ofs_signature;
    field(boot_block, boot::root) = root_block;
    std::ranges::copy(boot_code(), &image_[byte_offset(boot_block, boot::code)]);
    // This checksum is a one's complement sum. Taking the remainder adds the carries back in.
    std::uint64_t sum = 0;
    for (std::uint32_t i = 0; i < longs_per_block; ++i)
        sum += field(boot_block, i);
    field(boot_block, boot::checksum) = ~static_cast<std::uint32_t>(sum % UINT32_MAX);
}

} // namespace wild::ofs

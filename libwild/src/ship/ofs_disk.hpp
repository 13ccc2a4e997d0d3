// Builds the image of an 880 KiB floppy in the Amiga's Old File System (OFS), which every Kickstart can boot.
#pragma once

#include <wild/bytes.hpp>

namespace wild::ofs {

/// The number of a block on the disk. A file or a folder is known by the number of its header block.
using BlockNumber = std::uint32_t;

inline constexpr std::uint32_t block_count = 1760;
/// All but the two boot blocks, the root block and the bitmap.
inline constexpr std::uint32_t usable_blocks = block_count - 4;
/// How many of a file's bytes one data block holds.
inline constexpr std::uint32_t data_block_capacity = 488;
/// The root folder is in the middle of the disk.
inline constexpr BlockNumber root_block = 880;

/// How many blocks a file of this size takes, with its header.
std::size_t blocks_for_file(std::size_t bytes);

/// A folder is a hash table, with a linked list of files in each slot. This is the slot for a name.
std::uint32_t hash_slot(std::string_view name);

/// A disk that is being filled. The caller must see that everything fits, and that AmigaDOS takes the names.
class Disk {
public:
    explicit Disk(std::string_view volume_name);

    BlockNumber add_folder(BlockNumber parent, std::string_view name);

    /// Files lie on the disk in the order in which they are added, so reading them in that order seeks the least.
    void add_file(BlockNumber folder, std::string_view name, ByteSpan bytes);

    /// Adds the bitmap, the checksums and the boot block, and hands over the image.
    Bytes finish();

private:
    format::U32& field(BlockNumber block, std::uint32_t index);
    BlockNumber allocate(std::uint32_t type);
    BlockNumber add_entry(BlockNumber folder, std::string_view name, std::uint32_t secondary_type);
    BlockNumber add_extension_block(BlockNumber file);
    BlockNumber add_data_block(BlockNumber file, std::uint32_t sequence_number, ByteSpan bytes);
    void set_name(BlockNumber block, std::string_view name);
    void set_checksum(BlockNumber block, std::uint32_t checksum_field);
    void write_bitmap();
    void write_boot_block();

    Bytes image_;
    std::uint32_t allocated_ = 0; ///< How many of the usable blocks are taken.
};

} // namespace wild::ofs

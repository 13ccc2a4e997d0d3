// Puts a program and its files on a floppy, with a start-up script that runs the program.
#include "base/text.hpp"
#include "ship/hunk_format.hpp"
#include "ship/ofs_disk.hpp"

#include <wild/problem.hpp>
#include <wild/ship.hpp>

#include <fmt/format.h>

#include <map>

namespace wild {
namespace {

/// The folder S takes one block, and the start-up script in it takes two.
constexpr std::size_t startup_blocks = 3;
/// The program and the scene's main file are read first, so they come first on the disk.
constexpr std::size_t files_read_first = 2;
/// How many files the message about a full floppy names.
constexpr std::size_t most_files_named = 5;

std::string name_on_floppy(const OutputFile& file) {
    return file.path.filename().string();
}

void check_is_executable(const OutputFile& file) {
    const auto longs = records<format::U32>(file.bytes);
    if (longs.empty() || longs[0] != hunk_format::header)
        throw Problem(fmt::format("{} is not an Amiga executable", quote(file.path.string())),
                      "wildhunk makes one from an ELF file");
}

/// Lists the biggest files with their sizes.
std::string describe_biggest(std::span<const OutputFile> files) {
    struct SizedFile {
        std::size_t size;
        std::string description;
    };
    std::vector<SizedFile> by_size;
    for (const OutputFile& file : files)
        by_size.push_back({file.bytes.size(), fmt::format("{} ({} bytes)", name_on_floppy(file), file.bytes.size())});
    std::ranges::sort(by_size, [](const SizedFile& a, const SizedFile& b) {
        if (a.size != b.size)
            return a.size > b.size;
        return a.description > b.description;
    });

    std::vector<std::string> biggest;
    for (std::size_t i = 0; i < std::min(by_size.size(), most_files_named); ++i)
        biggest.push_back(by_size[i].description);
    return fmt::format("{}", fmt::join(biggest, ", "));
}

void check_files_fit(std::span<const OutputFile> files) {
    constexpr std::size_t room = ofs::usable_blocks - startup_blocks;
    std::size_t needed = 0;
    for (const OutputFile& file : files)
        needed += ofs::blocks_for_file(file.bytes.size());
    if (needed > room)
        throw Problem(fmt::format("the files take {} blocks of {} bytes, and a floppy has {} for them", needed,
                                  ofs::data_block_capacity, room),
                      "trim the biggest: " + describe_biggest(files));
}

/// Opening a file reads the headers of those before it in its hash slot. So the pieces that share a slot are put
/// together, which keeps the drive from seeking far.
std::vector<const OutputFile*> order_on_disk(std::span<const OutputFile> files) {
    std::vector<const OutputFile*> order;
    std::multimap<std::uint32_t, const OutputFile*> pieces_by_slot;
    for (const OutputFile& file : files) {
        if (order.size() < files_read_first)
            order.push_back(&file);
        else
            pieces_by_slot.emplace(ofs::hash_slot(name_on_floppy(file)), &file);
    }
    for (const auto& [slot, piece] : pieces_by_slot)
        order.push_back(piece);
    return order;
}

Bytes make_floppy(std::span<const OutputFile> files) {
    const OutputFile& program = files.front();
    check_is_executable(program);
    check_files_fit(files);

    ofs::Disk disk("Wild");
    const ofs::BlockNumber scripts = disk.add_folder(ofs::root_block, "S");
    disk.add_file(scripts, "Startup-Sequence", as_bytes(name_on_floppy(program) + "\n"));
    for (const OutputFile* file : order_on_disk(files))
        disk.add_file(ofs::root_block, name_on_floppy(*file), file->bytes);
    return disk.finish();
}

} // namespace

Result<Bytes> write_floppy(std::span<const OutputFile> files) {
    return guarded([&] { return make_floppy(files); });
}

} // namespace wild

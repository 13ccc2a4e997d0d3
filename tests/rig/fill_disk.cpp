// An Amiga program that tests wild_dos_write on a floppy. It replaces a file, first with what fits and then with what
// does not, which must leave the old contents. Its return code is the step that went wrong, or 0.
#include "amiga/system.hpp"

#include <wild_engine.h>

namespace {

enum ReturnCode : std::int32_t {
    AllWell,
    MissingFileWasRead, ///< Or there was no memory for the test.
    SmallWriteFailed,
    FullDiskNotReported,
    OldContentsLost,
    LaterWriteFailed,
};

/// A floppy holds 880 KiB, less its file system.
constexpr long more_than_fits = 900'000;
constexpr long several_blocks = 9000;
constexpr const char* file_name = "save";

} // namespace

std::int32_t amiga_main(std::int32_t /*bytes*/, const char* /*line*/) {
    const wild::amiga::Memory block(more_than_fits, wild::amiga::Memory::Any);
    std::uint8_t* const buffer = block.get();
    if (buffer == nullptr || wild_dos_read(file_name, buffer, more_than_fits) != WILD_ERROR_READ)
        return MissingFileWasRead;

    if (wild_dos_write(file_name, "first", 5) != WILD_OK)
        return SmallWriteFailed;
    if (wild_dos_write(file_name, "second", 6) != WILD_OK)
        return SmallWriteFailed;

    if (wild_dos_write(file_name, buffer, more_than_fits) != WILD_ERROR_STORE)
        return FullDiskNotReported;
    const long bytes_read = wild_dos_read(file_name, buffer, more_than_fits);
    const bool still_holds_second = bytes_read == 6 && buffer[0] == 's';
    if (!still_holds_second)
        return OldContentsLost;

    if (wild_dos_write(file_name, buffer, several_blocks) != WILD_OK)
        return LaterWriteFailed;
    return AllWell;
}

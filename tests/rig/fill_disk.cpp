// For the Amiga: replaces a file on a floppy, first with what fits and then with what does not. Returns the step that
// went wrong, or 0.
#include <wild_engine.h>

#include <system.hpp>

std::int32_t amiga_main(std::int32_t /*bytes*/, const char* /*line*/) {
    constexpr long too_much = 900'000;
    const wild::amiga::Memory block(too_much, wild::amiga::Memory::Any);
    std::uint8_t* const bytes = block.get();
    if (bytes == nullptr || wild_dos_read("save", bytes, too_much) != WILD_ERROR_READ)
        return 1;
    if (wild_dos_write("save", "first", 5) != WILD_OK || wild_dos_write("save", "second", 6) != WILD_OK)
        return 2;
    if (wild_dos_write("save", bytes, too_much) != WILD_ERROR_STORE)
        return 3;
    if (wild_dos_read("save", bytes, too_much) != 6 || bytes[0] != 's')
        return 4;
    return wild_dos_write("save", bytes, 9000) == WILD_OK ? 0 : 5;
}

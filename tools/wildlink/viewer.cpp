#include "viewer.hpp"

#ifdef WILD_VIEWERS
asm(".section .rodata\n"
    "plain_start: .incbin \"" WILD_VIEWERS "/wildview\"\n"
    "layered_start: .incbin \"" WILD_VIEWERS "/wildworld\"\n"
    "layered_end:\n"
    ".previous");
// NOLINTBEGIN(*-avoid-c-arrays): the assembler knows the lengths
extern const std::uint8_t plain_start[] asm("plain_start");
extern const std::uint8_t layered_start[] asm("layered_start");
extern const std::uint8_t layered_end[] asm("layered_end");
// NOLINTEND(*-avoid-c-arrays)
#endif

wild::Result<wild::Bytes> viewer([[maybe_unused]] bool with_layers) {
#ifdef WILD_VIEWERS
    return {with_layers ? wild::Bytes(layered_start, layered_end) : wild::Bytes(plain_start, layered_start), {}};
#else
    return {std::nullopt,
            {{.message = "this wildlink was built without the viewer",
              .fix = "install the m68k cross tools, and build Wild again"}}};
#endif
}

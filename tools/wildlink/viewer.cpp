#include "viewer.hpp"

#ifdef WILD_VIEWER
asm(".section .rodata\n"
    "viewer_start: .incbin \"" WILD_VIEWER "\"\n"
    "viewer_end:\n"
    ".previous");
extern const std::uint8_t
    viewer_start[] asm("viewer_start");                   // NOLINT(*-avoid-c-arrays): the assembler knows the length
extern const std::uint8_t viewer_end[] asm("viewer_end"); // NOLINT(*-avoid-c-arrays)
#endif

wild::Result<wild::Bytes> viewer() {
#ifdef WILD_VIEWER
    return {wild::Bytes(viewer_start, viewer_end), {}};
#else
    return {std::nullopt,
            {{.message = "this wildlink was built without the viewer",
              .fix = "install the m68k cross tools, and build Wild again"}}};
#endif
}

// bench-floppy
//
// Prints the raster lines that it takes to load scene.wild through AmigaDOS. From a floppy, that includes the time to
// start the drive's motor.
#include "bench.hpp"
#include "raster.hpp"

std::int32_t amiga_main(std::int32_t /*bytes*/, const char* /*line*/) {
    static WildFile file;
    // The drive needs interrupts, so bench::lines cannot time it.
    const std::uint32_t before = bench::line_count();
    if (wild_dos_load(&file, "scene.wild") != WILD_OK)
        return bench::failure;
    const std::uint32_t after = bench::line_count();

    bench::print(after - before);
    bench::end_line();
    return bench::success;
}

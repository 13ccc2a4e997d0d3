// floppy: prints the raster lines that it takes to load scene.wild through the system, with the motor's start.
#include "bench.hpp"
#include "raster.hpp"

std::int32_t amiga_main(std::int32_t /*bytes*/, const char* /*line*/) {
    static WildFile file;
    const std::uint32_t before = bench::line_count();
    if (wild_dos_load(&file, "scene.wild") != WILD_OK)
        return 10;
    bench::print(bench::line_count() - before);
    bench::print({"\n", 1});
    return 0;
}

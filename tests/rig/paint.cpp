// An Amiga program that runs test_drive with the blitter as its painter. It reads the scene from scene.wild and the
// steps from the XPK file `steps`, and writes the results to its output as raw longs.
#include "amiga/display.hpp"
#include "drive.hpp"

namespace {

using wild::amiga::Display;
using wild::amiga::DisplayMemory;
using wild::amiga::Memory;

constexpr std::int32_t cannot_load = 10;
constexpr std::int32_t cannot_start = 20;
constexpr long spare_nodes = 8;

/// Only the palette's size matters: it gives the display 4 planes.
constexpr std::array<std::uint32_t, 16> palette{};

/// Returns how many results there are. The display is closed again by then, so that DOS can be used.
long drive_on_display(WildEngine* engine, const WildFile& scene, const WildFile& steps, const DisplayMemory& chip,
                      WildS32* results) {
    Display display(chip, palette);
    return test_drive(engine, &scene, reinterpret_cast<const WildS32*>(steps.image), results, &display.painter());
}

} // namespace

std::int32_t amiga_main(std::int32_t /*bytes*/, const char* /*line*/) {
    // These are static because the stack has only 4 KiB.
    static WildFile scene;
    static WildFile steps;
    static std::array<WildS32, 2048> results;

    steps.mode = WILD_MODE_RAW;
    if (wild_dos_load(&scene, "scene.wild") != WILD_OK || wild_dos_load(&steps, "steps") != WILD_OK)
        return cannot_load;

    const long engine_bytes = wild_engine_size(&scene, spare_nodes);
    const DisplayMemory chip(palette.size());
    const Memory block(engine_bytes, Memory::Any);
    auto* const engine = reinterpret_cast<WildEngine*>(block.get());
    if (chip.get() == nullptr || engine == nullptr)
        return cannot_start;
    if (wild_engine_start(engine, engine_bytes, &scene, spare_nodes) != WILD_OK)
        return cannot_start;

    const long count = drive_on_display(engine, scene, steps, chip, results.data());
    wild_dos_print(reinterpret_cast<const char*>(results.data()), count * long{sizeof(WildS32)});
    return 0;
}

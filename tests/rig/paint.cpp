// For the Amiga: drives scene.wild by the packed file `script` with the blitter as the painter, and prints the result.
#include "drive.hpp"

#include <display.hpp>

std::int32_t amiga_main(std::int32_t /*bytes*/, const char* /*line*/) {
    using namespace wild::amiga;
    static WildFile scene;
    static WildFile script;
    static std::array<WildS32, 2048> out;
    static constexpr std::array<std::uint32_t, 16> palette{};
    script.mode = WILD_MODE_RAW;
    if (wild_dos_load(&scene, "scene.wild") != WILD_OK || wild_dos_load(&script, "script") != WILD_OK)
        return 10;
    const long bytes = wild_engine_size(&scene, 8);
    const Memory chip(Display::size(palette.size()), Memory::Chip);
    const Memory block(bytes, Memory::Any);
    auto* const engine = reinterpret_cast<WildEngine*>(block.get());
    if (chip.get() == nullptr || engine == nullptr || wild_engine_start(engine, bytes, &scene, 8) != WILD_OK)
        return 20;
    long count = 0;
    {
        Display display(chip.get(), palette);
        count =
            test_drive(engine, &scene, reinterpret_cast<const WildS32*>(script.image), out.data(), &display.painter());
    }
    wild_dos_print(reinterpret_cast<const char*>(out.data()), 4 * count);
    return 0;
}

// Chooses whose palette the renderer shades for: the scene's, or that of a level.
#include "core/objects.hpp"
#include "render/renderer.hpp"

using namespace wild;
using namespace wild::engine;

const WildU32* wild_use_palette(WildEngine* engine, WildNode* level, long* count) {
    WildObject owner;
    wild_root(engine->file, &owner);
    if (level != nullptr && level->object.head != nullptr && has_flag(level->object, tag::Shades))
        owner = level->object;

    Renderer& renderer = start_renderer(*engine);
    const std::uint8_t* const shades_before = renderer.shades;
    const std::uint8_t* const fog_before = renderer.fog.slots;
    use_palette_of(renderer, owner);
    if (renderer.shades != shades_before || renderer.fog.slots != fog_before)
        note_structure_change(*engine);

    const auto colors = array_of<WildU32>(owner, tag::Palette);
    if (count != nullptr)
        *count = static_cast<long>(colors.size());
    return colors.data();
}

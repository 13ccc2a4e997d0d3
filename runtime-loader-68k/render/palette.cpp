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
    const auto* const shades = value_of<std::uint8_t>(owner, tag::Shades);
    if (shades != renderer.shades) {
        renderer.shades = shades;
        note_structure_change(*engine);
    }

    const auto colors = array_of<WildU32>(owner, tag::Palette);
    if (count != nullptr)
        *count = static_cast<long>(colors.size());
    return colors.data();
}

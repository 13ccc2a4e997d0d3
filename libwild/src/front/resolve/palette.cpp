// Collects the locked slots from the Scene's `background` and its <lock> entries, and stores palette files.
#include "front/resolve/palette.hpp"

namespace wild {
namespace {

constexpr std::uint32_t background_slot = 0;
constexpr std::uint32_t last_palette_slot = 255;
/// Each long of the LOCKS attribute has its slot in the top byte, above the colour.
constexpr unsigned locked_slot_shift = 24;

/// The colour of each locked slot.
using LockedSlots = std::map<std::uint32_t, Rgb>;

void lock_slot(LockedSlots& locks, std::uint32_t slot, Rgb color) {
    if (slot > last_palette_slot)
        throw Problem(fmt::format("slot {} is past the last one", slot));
    if (locks.contains(slot))
        throw Problem(fmt::format("slot {} is locked twice", slot));
    locks.emplace(slot, color);
}

/// A <lock> gives a first slot, and the colours of that slot and those after it.
void read_lock_entry(LockedSlots& locks, const FieldSet& entry) {
    entry.require("slot");
    auto slot = static_cast<std::uint32_t>(entry.read_integer("slot").value_or(0));
    entry.process(entry.require("colors"), [&](Text text) {
        for (const std::string_view item : split_items(text.value)) {
            lock_slot(locks, slot, parse_color({item, text.dialect}));
            ++slot;
        }
    });
}

void store_locked_slots(Graph& graph, ObjectIndex scene, const LockedSlots& locks) {
    if (locks.empty())
        return;
    Bytes bytes;
    for (const auto& [slot, color] : locks)
        put(bytes, format::U32{(slot << locked_slot_shift) | color});
    graph.set(scene, tag::Locks, bytes);
}

} // namespace

void read_scene_palette(ResolveContext& context, const SceneObject& scene, const FieldSet& fields) {
    LockedSlots locks;
    fields.process(fields.find("background"), [&](Text text) { lock_slot(locks, background_slot, parse_color(text)); });

    // This is the place of something that only a computed palette can use, if the source has such a thing.
    std::optional<Location> needs_computed_palette;
    for_each_entry(scene, context.schema, context.report, [&](const FieldSet& entry) {
        needs_computed_palette = entry.at();
        read_lock_entry(locks, entry);
    });
    for (const char* const word : {"colors", "background"}) {
        if (const FieldValue* const value = fields.find(word))
            needs_computed_palette = value->at();
    }
    if (needs_computed_palette && fields.has("palette")) {
        context.report.error(*needs_computed_palette, "this is for a computed palette, and the scene's is given whole",
                             "remove one of the two");
    }

    store_locked_slots(context.graph, scene.index, locks);
    if (const auto colors = context.assets.read_palette_file(fields))
        set_palette_attribute(context.graph, scene.index, *colors);
}

void read_arena_palette(ResolveContext& context, const SceneObject& arena, const FieldSet& fields) {
    if (const auto colors = context.assets.read_palette_file(fields)) {
        set_palette_attribute(context.graph, arena.index, *colors);
        context.set_true(arena, tag::OwnPalette);
    }
}

void set_palette_attribute(Graph& graph, ObjectIndex object, std::span<const Rgb> colors) {
    const std::vector<format::U32> big_endian_colors(colors.begin(), colors.end());
    graph.set(object, tag::Palette, bytes_of(big_endian_colors));
}

} // namespace wild

// The outline of a swap record: the handle of its top, the time, the last handle given out, and then its three lists.
#include "layers/streaming/record.hpp"

#include "core/objects.hpp"

namespace wild::engine {
namespace {

constexpr std::uint32_t record_kind = 0x57535750; // "WSWP"

} // namespace

bool needs_record(WildNode& arena) {
    // An arena that its file hides needs a record even to say that it is no longer hidden.
    if (!has_original_nodes(arena) || has_flag(arena.object, tag::Flags))
        return true;
    const Clock& clock = arena.engine->clock;
    for (const Event* event = clock.events; event != nullptr; event = event->next)
        if (arena_number(event->to) == arena_number(arena.handle))
            return true;
    for (const Motion* motion = clock.motions; motion != nullptr; motion = motion->next)
        if (motion->node->top == &arena)
            return true;
    return false;
}

std::uint32_t transfer_record(Serializer& serializer, WildNode& top, Occasion occasion) {
    WildEngine& engine = *top.engine;
    SectionHeader* const header = serializer.begin_section(record_kind, world_of(engine).scene_hash);
    if (serializer.transfer(top.handle) != top.handle)
        serializer.fail(WILD_ERROR_SAVE);
    const std::uint32_t time = serializer.transfer(engine.clock.time);
    const WildHandle last_handle = serializer.transfer(top.last_handle);
    if (serializer.failed())
        return 0;

    transfer_nodes(serializer, top);
    top.last_handle = last_handle;
    transfer_events(serializer, engine, engine.clock.events, arena_number(top.handle), occasion);
    transfer_motions(serializer, engine, arena_number(top.handle));
    serializer.end_section(header);
    return time;
}

} // namespace wild::engine

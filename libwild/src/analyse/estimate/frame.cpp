// Counts the work of a frame. The engine runs on the host and reports its own part, and a PaintCounter takes the place
// of the blitter.
#include "analyse/estimate/painting.hpp"

#include <wild_inspection.hpp>

#include <map>

namespace wild {

namespace {

/// The camera has swung round the world's origin by this angle since the frame before, in 4096ths of a turn.
constexpr long camera_swing = 8;

/// While the processor runs for so many cycles, the blitter clears one word beside it.
constexpr double cycles_to_clear_word = 8;

Work work_of(engine::RenderWork work) {
    // costs.def lists the renderer's kinds in their own order.
    constexpr int first = raw(Work::tested_sector);
    static_assert(raw(Work::overlap_test) - first == raw(engine::RenderWork::overlap_test));
    return static_cast<Work>(first + raw(work));
}

/// The display fetches up to four bitplanes between the processor's turns on the bus. Each further one slows down all
/// work in proportion.
void count_crowding(Counts& counts, int depth, Target target) {
    constexpr int free_planes = 4;
    if (depth <= free_planes)
        return;
    std::map<ObjectIndex, double> cycles;
    for (const Counted& counted : counts)
        cycles[counted.object] += cycles_of({counted}, target);
    for (const auto& [object, own_cycles] : cycles)
        counts.push_back({object, Work::crowded_cycle, own_cycles * (depth - free_planes)});
}

} // namespace

Counts count_frame(Viewing& viewing, Target target) {
    WildNode* const player = wild_node_find(wild_world(&viewing.engine()), "Player");
    WildRef home;
    wild_node_ref(player, &home);
    PaintCounter painter(viewing);
    WildPainter earlier_frame = painter;
    earlier_frame.draw = [](WildPainter* /*self*/, const WildDrawing* /*drawing*/) {};
    wild_node_turn(player, 0, camera_swing, 0);
    viewing.render(earlier_frame);
    wild_node_set_ref(player, &home);

    const ObjectIndex world = viewing.object_of(*wild_world(&viewing.engine()));
    Counts counts{{world, Work::frame, 1}};
    for (const auto& [node, work, count] : viewing.render(painter))
        counts.push_back({viewing.object_of(*node), work_of(work), static_cast<double>(count)});
    const double words_beside_geometry = cycles_of(counts, target) / cycles_to_clear_word;

    std::ranges::copy(painter.count_blits(), std::back_inserter(counts));
    const double cleared_beside = std::min(painter.cleared_words(), words_beside_geometry);
    counts.push_back({world, Work::word_cleared_beside, cleared_beside});
    counts.push_back({world, Work::word_cleared_alone, painter.cleared_words() - cleared_beside});
    count_crowding(counts, viewing.depth(), target);
    return counts;
}

Counts count_memory(Viewing& viewing) {
    const engine::MemoryStatistics memory = engine::memory_statistics(viewing.engine());
    return {{Graph::root, Work::engine, 1},
            {Graph::root, Work::kept_node, static_cast<double>(memory.nodes)},
            {Graph::root, Work::kept_event, static_cast<double>(memory.events)},
            {Graph::root, Work::kept_motion, static_cast<double>(memory.motions)},
            {Graph::root, Work::workspace_byte, static_cast<double>(memory.workspace_bytes)}};
}

} // namespace wild

// Tells the host's tools what the renderer has done, from the records that it keeps anyway.
#include "core/tree.hpp"
#include "render/memo.hpp"

#include <wild_inspection.hpp>

namespace wild::engine {

SectorStatistics sector_statistics(const WildNode& sector) {
    const Shape& shape = *known_shape(sector);
    const Memo& memo = *shape.memo;
    return {.faces = shape.faces.size(),
            .branches = shape.branches.size(),
            .projected_points = memo.project.count,
            .was_close = memo.kernel == kernel_project,
            .unclipped = &memo.drawing};
}

std::vector<GroupStatistics> group_statistics(WildEngine& engine) {
    std::vector<GroupStatistics> all;
    for (const Group& group : current_groups(engine)) {
        if (!group.is_drawn)
            continue;
        GroupStatistics& statistics = all.emplace_back();
        statistics.node = group.node;
        statistics.ordered_parts = group.statics != nullptr ? group.statics->entries.size() : 0;
        for (const Shape* mover = group.movers; mover != nullptr; mover = mover->next)
            if (mover->seen.cover != Cover::None)
                statistics.movers_in_view.push_back(mover->node);
        for (WildNode* node = group.node->child; node != nullptr; node = next_within(node, group.node))
            if (node->has_faces)
                statistics.sectors.push_back(node);
    }
    return all;
}

MemoryStatistics memory_statistics(const WildEngine& engine) {
    const Capacity& capacity = engine.capacity;
    return {.nodes = capacity.nodes(),
            .events = capacity.events(),
            .motions = capacity.motions(),
            .workspace_bytes = workspace_bytes(capacity)};
}

} // namespace wild::engine

#include "link.hpp"

namespace wild {

Complaints finish_scene(Graph& graph, std::optional<Target> target) {
    Complaints complaints;
    try {
        frame_scene(graph);
        order_statics(graph);
        settle_colors(graph, target);
        assign_ids(graph);
        check_budgets(graph, complaints);
    } catch (const Problem& problem) {
        complaints.push_back({Graph::root, problem});
    }
    return complaints;
}

} // namespace wild

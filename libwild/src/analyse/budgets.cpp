#include "analyse/budgets.hpp"

#include "base/text.hpp"
#include "geometry/frame.hpp"

#include <wild/estimate.hpp>
#include <wild/image.hpp>

#include <fmt/format.h>

#include <cmath>
#include <map>
#include <numeric>

namespace wild {
namespace {

constexpr std::size_t contributors_named = 5;

struct Budget {
    Tag tag;
    const char* unit;
};

constexpr std::array budgets{Budget{tag::BudgetBytes, "bytes"}, Budget{tag::BudgetChip, "bytes of chip memory"},
                             Budget{tag::BudgetFaces, "faces"}, Budget{tag::BudgetLoad, "ms of loading"},
                             Budget{tag::BudgetFrame, "ms in a frame"}};

/// What each object within `top` takes, by the objects that have names of their own. A shared value counts once.
std::map<ObjectIndex, std::size_t> shares_of(const Graph& graph, ObjectIndex top, Tag budget) {
    std::map<ObjectIndex, std::size_t> shares;
    std::vector<bool> counted(graph.value_count());
    for (const ObjectIndex index : budget == tag::BudgetFaces ? placed_objects(graph, top) : graph.walk(top)) {
        const Object& object = graph[index];
        std::size_t& share =
            shares[object.type >= type::Nebula && object.type <= type::Shell ? object.parent.value_or(index) : index];
        share += budget == tag::BudgetBytes ? stream_bytes(graph, index) : 0;
        for (const Attribute& attribute : object.attributes) {
            const Value& value = graph[attribute.value];
            if (budget == tag::BudgetFaces)
                share += attribute.tag == tag::Faces ? value.bytes.size() / sizeof(format::Face) : 0;
            else if (!counted[raw(attribute.value)] && (budget == tag::BudgetBytes || value.bank == Bank::Chip))
                share += round_up(value.bytes.size(), value.bank == Bank::Chip ? 8 : 2);
            counted[raw(attribute.value)] = true;
        }
    }
    return shares;
}

/// Times are estimates for the scene as one file in NUKE.
class Times {
public:
    explicit Times(const Graph& graph) : graph_(graph) {}

    /// In whole milliseconds, rounded up.
    std::size_t of(ObjectIndex object, Tag budget) {
        if (!estimates_) {
            const Inspection file = or_throw(inspect(or_throw(write_wild(graph_, Packing::Nuke))));
            estimates_ = estimate(file);
            for (const ObjectIndex each : file.graph.walk())
                costs_[file.graph[each].id] = estimates_->objects[raw(each)];
        }
        if (budget == tag::BudgetFrame && !estimates_->can_draw)
            throw Problem("budget-frame: the engine cannot draw this scene", "wilddump --png says why");
        const Cost& cost = costs_[graph_[object].id];
        return static_cast<std::size_t>(std::ceil(budget == tag::BudgetLoad ? cost.load_ms : cost.frame_ms));
    }

    std::map<ObjectIndex, std::size_t> shares_of(ObjectIndex top, Tag budget) {
        std::map<ObjectIndex, std::size_t> shares;
        for (const ObjectIndex object : graph_.walk(top))
            if (graph_[object].type == type::Sector || graph_[object].type == type::Texture ||
                graph_[object].type == type::Data)
                shares[object] = of(object, budget);
        return shares;
    }

private:
    const Graph& graph_;
    std::optional<Estimates> estimates_;
    std::map<ObjectId, Cost> costs_;
};

std::optional<Problem> check(const Graph& graph, Times& times, ObjectIndex owner, const Budget& budget,
                             std::size_t limit) {
    const bool is_time = budget.tag == tag::BudgetLoad || budget.tag == tag::BudgetFrame;
    const auto by_object = is_time ? times.shares_of(owner, budget.tag) : shares_of(graph, owner, budget.tag);
    std::vector<std::pair<ObjectIndex, std::size_t>> shares(by_object.begin(), by_object.end());
    std::size_t total = std::accumulate(shares.begin(), shares.end(), std::size_t{0},
                                        [](std::size_t sum, const auto& share) { return sum + share.second; });
    if (owner == Graph::root && budget.tag == tag::BudgetBytes)
        total = or_throw(write_image(graph)).size();
    if (is_time)
        total = times.of(owner, budget.tag);
    if (total <= limit)
        return std::nullopt;
    std::ranges::stable_sort(shares, std::greater(), [](const auto& share) { return share.second; });
    std::vector<std::string> biggest;
    for (const auto& [object, share] : shares)
        if (share != 0 && biggest.size() < contributors_named)
            biggest.push_back(fmt::format("{} ({})", printable(graph.path(object)), share));
    return Problem(fmt::format("{} has {} {}, which is {} over its budget of {}",
                               owner == Graph::root ? "the scene" : quote(graph.path(owner)), total, budget.unit,
                               total - limit, limit),
                   fmt::format("raise the budget, or trim the biggest{}: {}",
                               budget.tag == tag::BudgetFrame ? ", as with max-faces" : "", fmt::join(biggest, ", ")));
}

} // namespace

void check_budgets(Graph& graph, ObjectReport& report) {
    std::vector<std::tuple<ObjectIndex, const Budget*, std::size_t>> limits;
    for (const ObjectIndex owner : graph.walk()) {
        for (const Budget& budget : budgets) {
            if (const auto limit = graph.attribute_as<format::U32>(owner, budget.tag)) {
                limits.emplace_back(owner, &budget, *limit);
                graph.remove(owner, budget.tag);
            }
        }
    }
    Times times(graph);
    for (const auto& [owner, budget, limit] : limits)
        if (const auto problem = check(graph, times, owner, *budget, limit))
            report.error(owner, *problem);
}

} // namespace wild

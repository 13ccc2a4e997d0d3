#include "../base/text.hpp"
#include "../geometry/frame.hpp"
#include "link.hpp"

#include <wild/image.hpp>

#include <fmt/format.h>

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
                             Budget{tag::BudgetFaces, "faces"}};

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

std::optional<Problem> check(const Graph& graph, ObjectIndex owner, const Budget& budget, std::size_t limit) {
    const auto by_object = shares_of(graph, owner, budget.tag);
    std::vector<std::pair<ObjectIndex, std::size_t>> shares(by_object.begin(), by_object.end());
    std::size_t total = std::accumulate(shares.begin(), shares.end(), std::size_t{0},
                                        [](std::size_t sum, const auto& share) { return sum + share.second; });
    if (owner == Graph::root && budget.tag == tag::BudgetBytes)
        total = or_throw(write_image(graph)).size();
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
                   fmt::format("raise the budget, or trim the biggest: {}", fmt::join(biggest, ", ")));
}

} // namespace

void check_budgets(Graph& graph, Complaints& complaints) {
    std::vector<std::tuple<ObjectIndex, const Budget*, std::size_t>> limits;
    for (const ObjectIndex owner : graph.walk()) {
        for (const Budget& budget : budgets) {
            if (const auto limit = graph.attribute_as<format::U32>(owner, budget.tag)) {
                limits.emplace_back(owner, &budget, *limit);
                graph.remove(owner, budget.tag);
            }
        }
    }
    for (const auto& [owner, budget, limit] : limits)
        if (const auto problem = check(graph, owner, *budget, limit))
            complaints.push_back({owner, *problem});
}

} // namespace wild

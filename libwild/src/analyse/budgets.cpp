// Measures what the scene and its arenas use of each budget, and names the biggest users when one is exceeded.
#include "analyse/budgets.hpp"

#include "analyse/queries.hpp"
#include "base/text.hpp"
#include "geometry/frame.hpp"

#include <wild/estimate.hpp>
#include <wild/image.hpp>

#include <fmt/format.h>

#include <cmath>
#include <map>
#include <ranges>

namespace wild {
namespace {

/// How many of the biggest users an error names.
constexpr std::size_t max_users_named = 5;

/// An image pads each value to a multiple of this many bytes, which depends on its bank.
constexpr std::size_t chip_value_alignment = 8;
constexpr std::size_t plain_value_alignment = 2;

/// Something that a source can limit.
struct BudgetKind {
    Tag tag;               ///< The attribute that holds the limit.
    std::string_view unit; ///< The words that follow an amount in a message.
};

constexpr std::array budget_kinds{
    BudgetKind{tag::BudgetBytes, "bytes"},         BudgetKind{tag::BudgetChip, "bytes of chip memory"},
    BudgetKind{tag::BudgetFaces, "faces"},         BudgetKind{tag::BudgetLoad, "ms of loading"},
    BudgetKind{tag::BudgetFrame, "ms in a frame"},
};

/// A limit on what a scene or an arena may use, with all its descendants.
struct Budget {
    ObjectIndex owner;
    BudgetKind kind;
    std::size_t limit;
};

/// How much of a budget is used, and by which objects.
struct BudgetUsage {
    std::size_t total = 0;
    std::map<ObjectIndex, std::size_t> by_object;

    /// Charges an amount to an object. Nebulas, wires and shells have no names, so their sector is charged instead.
    void charge(const Graph& graph, ObjectIndex object, std::size_t amount) {
        ObjectIndex user = object;
        if (holds_mesh_arrays(graph[object].type))
            user = graph[object].parent.value_or(object);
        by_object[user] += amount;
        total += amount;
    }
};

BudgetUsage measure_faces(const Graph& graph, ObjectIndex owner) {
    BudgetUsage usage;
    for (const ObjectIndex object : placed_objects(graph, owner))
        usage.charge(graph, object, attribute_entries<format::Face>(graph, object, tag::Faces).size());
    return usage;
}

/// Measures the values that the objects within `owner` use: all of them, or those in `only_bank`. A value that
/// several objects share is charged to the first of them.
BudgetUsage measure_values(const Graph& graph, ObjectIndex owner, std::optional<Bank> only_bank) {
    BudgetUsage usage;
    std::vector<bool> is_charged(graph.value_count());
    for (const ObjectIndex object : graph.walk(owner)) {
        for (const Attribute& attribute : graph[object].attributes) {
            const Value& value = graph[attribute.value];
            const bool is_in_other_bank = only_bank && value.bank != *only_bank;
            if (is_in_other_bank || is_charged[raw(attribute.value)])
                continue;
            is_charged[raw(attribute.value)] = true;
            const std::size_t alignment = value.bank == Bank::Chip ? chip_value_alignment : plain_value_alignment;
            usage.charge(graph, object, round_up(value.bytes.size(), alignment));
        }
    }
    return usage;
}

BudgetUsage measure_memory(const Graph& graph, ObjectIndex owner) {
    BudgetUsage usage = measure_values(graph, owner, std::nullopt);
    for (const ObjectIndex object : graph.walk(owner))
        usage.charge(graph, object, stream_bytes(graph, object));
    // The whole scene also takes the image's header and index, which belong to no object.
    if (owner == Graph::root)
        usage.total = or_throw(write_image(graph)).size();
    return usage;
}

/// Estimates load and frame times for the scene as one file that is packed with NUKE. That is slow, so it is done only
/// if a time has a budget, and only once.
class SceneTimes {
public:
    explicit SceneTimes(const Graph& graph) : graph_(graph) {}

    /// `budget` is BudgetLoad or BudgetFrame.
    BudgetUsage measure(ObjectIndex owner, Tag budget) {
        if (costs_.empty())
            estimate_costs();
        if (budget == tag::BudgetFrame && !can_draw_)
            throw Problem("budget-frame: the engine cannot draw this scene", "wilddump --png says why");

        BudgetUsage usage;
        usage.total = whole_milliseconds(owner, budget);
        // An object's time includes that of its descendants, so naming containers would only repeat their contents.
        for (const ObjectIndex object : graph_.walk(owner)) {
            const TypeId type = graph_[object].type;
            if (type == type::Sector || type == type::Texture || type == type::Data)
                usage.by_object[object] = whole_milliseconds(object, budget);
        }
        return usage;
    }

private:
    void estimate_costs() {
        Bytes packed = or_throw(write_wild(graph_, Packing::Nuke));
        const Inspection file = or_throw(inspect(std::move(packed)));
        const Estimates estimates = estimate(file);
        can_draw_ = estimates.can_draw;
        for (const ObjectIndex object : file.graph.walk())
            costs_[file.graph[object].id] = estimates.objects[raw(object)];
    }

    std::size_t whole_milliseconds(ObjectIndex object, Tag budget) {
        const Cost& cost = costs_[graph_[object].id];
        const double time = budget == tag::BudgetLoad ? cost.load_ms : cost.frame_ms;
        return static_cast<std::size_t>(std::ceil(time));
    }

    const Graph& graph_;
    bool can_draw_ = false;
    /// The key is an ID, because writing the graph and reading it back renumbers its objects.
    std::map<ObjectId, Cost> costs_;
};

BudgetUsage measure_usage(const Graph& graph, const Budget& budget, SceneTimes& times) {
    if (budget.kind.tag == tag::BudgetBytes)
        return measure_memory(graph, budget.owner);
    if (budget.kind.tag == tag::BudgetChip)
        return measure_values(graph, budget.owner, Bank::Chip);
    if (budget.kind.tag == tag::BudgetFaces)
        return measure_faces(graph, budget.owner);
    return times.measure(budget.owner, budget.kind.tag);
}

/// Returns a list such as "Bay.Ship (120), Bay.Pier (48)", with the biggest user first.
std::string list_biggest_users(const Graph& graph, const BudgetUsage& usage) {
    struct User {
        ObjectIndex object;
        std::size_t amount;
    };
    std::vector<User> users;
    for (const auto& [object, amount] : usage.by_object) {
        if (amount != 0)
            users.push_back({object, amount});
    }
    std::ranges::stable_sort(users, std::greater(), &User::amount);

    std::vector<std::string> items;
    for (const User& user : users | std::views::take(max_users_named))
        items.push_back(fmt::format("{} ({})", printable(graph.path(user.object)), user.amount));
    return fmt::format("{}", fmt::join(items, ", "));
}

void report_excess(const Graph& graph, const Budget& budget, const BudgetUsage& usage, ObjectReport& report) {
    const std::string owner = budget.owner == Graph::root ? "the scene" : quote(graph.path(budget.owner));
    const std::string message = fmt::format("{} has {} {}, which is {} over its budget of {}", owner, usage.total,
                                            budget.kind.unit, usage.total - budget.limit, budget.limit);
    const std::string_view hint = budget.kind.tag == tag::BudgetFrame ? ", as with max-faces" : "";
    const std::string fix =
        fmt::format("raise the budget, or trim the biggest{}: {}", hint, list_biggest_users(graph, usage));
    report.error(budget.owner, message, fix);
}

/// Removes the budgets' attributes from the graph, and returns the budgets.
std::vector<Budget> take_budgets(Graph& graph) {
    std::vector<Budget> budgets;
    for (const ObjectIndex owner : graph.walk()) {
        for (const BudgetKind& kind : budget_kinds) {
            const auto limit = graph.attribute_as<format::U32>(owner, kind.tag);
            if (!limit)
                continue;
            budgets.push_back({.owner = owner, .kind = kind, .limit = *limit});
            graph.remove(owner, kind.tag);
        }
    }
    return budgets;
}

} // namespace

void check_budgets(Graph& graph, ObjectReport& report) {
    // All budgets are removed before any is measured, so that their own attributes are not counted.
    const std::vector<Budget> budgets = take_budgets(graph);
    SceneTimes times(graph);
    for (const Budget& budget : budgets) {
        const BudgetUsage usage = measure_usage(graph, budget, times);
        if (usage.total > budget.limit)
            report_excess(graph, budget, usage, report);
    }
}

} // namespace wild

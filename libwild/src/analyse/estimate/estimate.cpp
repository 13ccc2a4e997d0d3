// Prices the work that has been counted, and adds the costs up the tree.
#include "analyse/estimate/survey.hpp"
#include "analyse/estimate/work.hpp"
#include "analyse/preview/viewing.hpp"
#include "link/attributes.hpp"
#include "link/level/walks.hpp"

#include <wild/drawable.hpp>
#include <wild/estimate.hpp>
#include <wild/problem.hpp>

namespace wild {

namespace {

/// Of a PAL A500.
constexpr double cycles_per_ms = 7093.79;
constexpr double floppy_bytes_per_ms = 20;
/// The chip memory that a screen takes besides its bitplanes: the copper lists, the mask, the stencils and the
/// painter's records.
constexpr double screen_extra_bytes = 42'000;
constexpr double screen_buffers = 3;

/// What a price is paid in: cycles of loading, cycles of a frame, or bytes of the engine's block.
enum class Unit : std::uint8_t { Load, Frame, Memory };

struct Price {
    std::string_view name;
    Unit unit;
    double on_a500;
    double on_a1200;

    double on(Target target) const { return target == Target::A1200 ? on_a1200 : on_a500; }
};

constexpr std::array prices{
#define WILD_COST(name, unit, on_a500, on_a1200) Price{#name, Unit::unit, on_a500, on_a1200},
#include "analyse/estimate/costs.def"
};

/// The arena that an object is in, or the root if it is in none.
ObjectIndex arena_around(const Graph& graph, ObjectIndex object) {
    while (graph[object].type != type::Arena && graph[object].parent)
        object = *graph[object].parent;
    return object;
}

/// A scene with more colours than an A500 shows is for an A1200, whether it says so or not.
Target target_of(const Graph& graph) {
    constexpr std::size_t most_a500_colors = 32;
    const bool needs_aga = array_attribute<format::U32>(graph, Graph::root, tag::Palette).size() > most_a500_colors;
    return needs_aga || graph.attribute(Graph::root, tag::ForA1200) ? Target::A1200 : Target::A500;
}

class Estimator {
public:
    explicit Estimator(const Inspection& file) : file_(file), graph_(file.graph) {
        result_.objects.resize(graph_.size());
        result_.target = target_of(graph_);
    }

    Estimates run() {
        share_bytes(file_, result_);
        estimate_load();

        std::optional<Viewing> viewing;
        result_.can_draw = start(viewing);
        if (!result_.can_draw) {
            add_up(Graph::root);
            return std::move(result_);
        }
        const double plane_bytes = Viewing::width * Viewing::height / 8.0;
        result_.screen_bytes = screen_buffers * plane_bytes * viewing->depth() + screen_extra_bytes;
        charge_and_list(count_memory(*viewing));
        const Counts frame = count_frame(*viewing, result_.target);
        charge_and_list(frame);
        add_up(Graph::root);
        estimate_unseen_arenas(*viewing, frame);
        return std::move(result_);
    }

private:
    Cost& cost(ObjectIndex object) { return result_.objects[raw(object)]; }

    /// Returns false if the engine cannot show the scene.
    bool start(std::optional<Viewing>& viewing) const {
        const Result<bool> started = guarded([&] {
            viewing.emplace(graph_).run(0);
            return true;
        });
        return started.value.has_value();
    }

    /// Adds the price of some work to its objects.
    void charge(const Counts& counts) {
        for (const auto& [object, work, count] : counts) {
            const Price& price = prices.at(raw(work));
            result_.work.try_emplace(price.name, 0);
            if (price.unit == Unit::Memory)
                result_.engine_bytes += count * price.on(result_.target);
            else if (price.unit == Unit::Load)
                cost(object).load_ms += count * price.on(result_.target) / cycles_per_ms;
            else
                cost(object).frame_ms += count * price.on(result_.target) / cycles_per_ms;
        }
    }

    /// The same for work that is also part of the scene's totals, to which the prices are fitted.
    void charge_and_list(const Counts& counts) {
        charge(counts);
        for (const Counted& counted : counts)
            result_.work[prices.at(raw(counted.work)).name] += counted.count;
    }

    void estimate_load() {
        charge_and_list(count_expanding(file_));
        result_.disk_ms = static_cast<double>(file_.totals.file_bytes) / floppy_bytes_per_ms;
        charge_and_list({{Graph::root, Work::file, 1}});
        for (const ObjectIndex object : graph_.walk()) {
            const double packed_bytes = cost(object).packed_bytes;
            cost(object).load_ms += packed_bytes / floppy_bytes_per_ms;
            charge_and_list(count_loading(file_, object, packed_bytes));
        }
    }

    /// Adds the costs of all that an object holds to its own.
    void add_up(ObjectIndex top) {
        for (const ObjectIndex child : graph_[top].children) {
            add_up(child);
            Cost& sum = cost(top);
            const Cost& part = cost(child);
            sum.packed_bytes += part.packed_bytes;
            sum.memory_bytes += part.memory_bytes;
            sum.chip_bytes += part.chip_bytes;
            sum.load_ms += part.load_ms;
            sum.frame_ms += part.frame_ms;
        }
    }

    void add_up_frame(ObjectIndex top) {
        for (const ObjectIndex child : graph_[top].children) {
            add_up_frame(child);
            cost(top).frame_ms += cost(child).frame_ms;
        }
    }

    /// An arena that does not show in the scene's own view gets the frame time of a view of it alone.
    void estimate_unseen_arenas(Viewing& viewing, const Counts& frame) {
        std::vector<bool> is_seen(graph_.size());
        for (const Counted& counted : frame)
            if (counted.work == Work::drawing)
                is_seen[raw(arena_around(graph_, counted.object))] = true;
        for (const ObjectIndex object : placed_objects(graph_))
            if (graph_[object].type == type::Arena && !is_seen[raw(object)])
                estimate_alone(viewing, object);
    }

    void estimate_alone(Viewing& viewing, ObjectIndex arena) {
        for (const ObjectIndex object : graph_.walk(arena))
            cost(object).frame_ms = 0;
        viewing.show_alone(arena);
        Counts counts = count_frame(viewing, result_.target);
        // The arena pays for the frame as a whole, but not for another arena that only lights it.
        for (Counted& counted : counts)
            if (is_scene_or_world(graph_[counted.object].type))
                counted.object = arena;
        std::erase_if(counts, [&](const Counted& counted) { return arena_around(graph_, counted.object) != arena; });
        charge(counts);
        add_up_frame(arena);
    }

    const Inspection& file_;
    const Graph& graph_;
    Estimates result_;
};

} // namespace

double cycles_of(const Counts& counts, Target target) {
    double cycles = 0;
    for (const Counted& counted : counts)
        cycles += counted.count * prices.at(raw(counted.work)).on(target);
    return cycles;
}

double ms_of(const Counts& counts, Target target) {
    return cycles_of(counts, target) / cycles_per_ms;
}

std::vector<FrameRate> estimate_frame_rates(const Inspection& file) {
    const Graph& graph = file.graph;
    if (!check_drawable(graph).empty())
        return {};
    const std::vector<ObjectIndex> selected = graph.walk(file.top);
    Result<std::vector<FrameRate>> rates = guarded([&] {
        std::vector<FrameRate> found;
        for (const WalkedArena& level : find_walked_arenas(graph))
            if (std::ranges::contains(selected, level.arena))
                found.push_back(survey_frame_rate(graph, level.arena, standing_places(graph, level), target_of(graph)));
        return found;
    });
    return std::move(rates.value).value_or(std::vector<FrameRate>());
}

Estimates estimate(const Inspection& file) {
    return Estimator(file).run();
}

} // namespace wild

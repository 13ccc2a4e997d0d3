// Only the engine can tell how long a frame takes, so each plan is tried on a copy of the scene. The levels of detail
// are made coarser first. If that is not enough for a level, it gets stand-ins, and each of its cells then the most
// faces that it has time for.
#include "compile/fit.hpp"

#include "analyse/estimate/survey.hpp"
#include "link/attributes.hpp"

#include <cmath>
#include <ranges>

namespace wild {
namespace {

/// The slowest eighth of the views may run at this share of the rate.
constexpr double slow_share = 0.75;

constexpr double error_growth = 1.3;
/// Beyond this pixel error a level looks better with stand-ins. Anything else may go on to the second.
constexpr double most_level_error = 14;
constexpr double most_error = 250;
/// Baked visibility is slow to try, and saves at most about this share of a frame where levels of detail matter.
constexpr double visibility_gain = 0.3;

/// A frame with stand-ins takes about so long on an A500 before its first face, and so long for each face of the cell.
constexpr double empty_frame_ms = 100;
constexpr double stand_in_face_ms = 0.75;
constexpr double fewest_cell_faces = 45;
constexpr double most_cell_faces = 200;
constexpr int cell_fitting_rounds = 5;

/// Something that is to run at a frame rate.
struct RateGoal {
    ObjectIndex object;
    double fps;
    const WalkedArena* level; ///< Null if it is seen only from its camera.
    std::vector<Vec> places{};

    bool is_met_by(const FrameRate& rate) const { return rate.usual >= fps && rate.slowest_eighth >= slow_share * fps; }
};

/// The scene's `fps` is for each of its levels, or else for its own view.
std::vector<RateGoal> list_goals(const Graph& graph, std::span<const WalkedArena> levels) {
    const auto fps_of = [&](ObjectIndex object) { return graph.attribute_as<std::uint8_t>(object, tag::Fps); };
    std::vector<RateGoal> goals;
    for (const ObjectIndex object : placed_objects(graph)) {
        const auto found = std::ranges::find(levels, object, &WalkedArena::arena);
        const WalkedArena* const level = found != levels.end() ? &*found : nullptr;
        std::optional<std::uint8_t> fps = fps_of(object);
        if (!fps && level != nullptr)
            fps = fps_of(Graph::root);
        if (fps.value_or(0) == 0 || (object == Graph::root && !levels.empty()))
            continue;
        goals.push_back({.object = object, .fps = static_cast<double>(*fps), .level = level});
        if (level != nullptr)
            goals.back().places = standing_places(graph, *level);
    }
    return goals;
}

/// Finds the part of the plan that one goal needs.
class RateFitter {
public:
    RateFitter(const Graph& graph, const PreparedScene& prepared, const LinkOptions& options, const RateGoal& goal,
               const ObjectReport& report)
        : graph_(graph), prepared_(prepared), options_{.target = options.target}, goal_(goal), report_(report) {}

    DetailPlan fit() {
        const double limit = goal_.level != nullptr ? most_level_error : most_error;
        // Where even the limit is far too slow, the errors below it need not be tried.
        if (may_be_enough(limit))
            for (int step = 0; error_at(step) < limit * error_growth; ++step)
                if (is_enough(error_at(step)))
                    return plan_with(error_at(step));
        if (goal_.level == nullptr)
            return plan_with(most_error);
        return fit_stand_ins();
    }

private:
    Target target() const { return options_.target.value_or(Target::A500); }

    /// The first step keeps the errors that the source gives.
    static double error_at(int step) { return step == 0 ? 0 : default_pixel_error * std::pow(error_growth, step); }

    DetailPlan plan_with(double pixel_error) const {
        DetailPlan plan;
        for (const ObjectIndex object : placed_objects(graph_, goal_.object))
            plan.coarsenings[child_of_world_around(graph_, object)].least_pixel_error = pixel_error;
        return plan;
    }

    /// The scene's problems are reported when it is completed for good.
    Graph try_plan(DetailPlan plan, bool bakes_visibility) const {
        for (const WalkedArena& level : prepared_.levels)
            if (!bakes_visibility || &level != goal_.level)
                plan.without_visibility.insert(level.arena);
        Graph trial = graph_;
        Report unheard;
        ObjectReport quiet = report_.redirected(unheard);
        complete_scene(trial, prepared_, plan, options_, quiet);
        return trial;
    }

    bool may_be_enough(double pixel_error) const {
        if (goal_.level == nullptr)
            return true;
        const Graph trial = try_plan(plan_with(pixel_error), /*bakes_visibility=*/false);
        const std::span some_places = std::span(goal_.places).first((goal_.places.size() + 3) / 4);
        return survey_frame_rate(trial, goal_.object, some_places, target()).usual >= (1 - visibility_gain) * goal_.fps;
    }

    bool is_enough(double pixel_error) const {
        if (!may_be_enough(pixel_error))
            return false;
        const Graph trial = try_plan(plan_with(pixel_error), /*bakes_visibility=*/true);
        return goal_.is_met_by(survey_frame_rate(trial, goal_.object, goal_.places, target()));
    }

    /// The more faces a cell has time for, the fewer cells there is memory for.
    std::size_t cell_count() const {
        const double speed = target() == Target::A1200 ? 2 : 1;
        const double faces = (speed * 1000 / goal_.fps - empty_frame_ms) / stand_in_face_ms;
        return static_cast<std::size_t>(most_stand_in_faces / std::clamp(faces, fewest_cell_faces, most_cell_faces));
    }

    /// Bisects the choices of all cells at once.
    DetailPlan fit_stand_ins() const {
        DetailPlan plan = plan_with(most_level_error);
        const auto stand_ins =
            std::make_shared<StandIns>(find_stand_ins(graph_, *goal_.level, prepared_.meshes, cell_count()));
        std::vector<StandInCell>& cells = stand_ins->cells;
        if (cells.empty())
            return plan;
        plan.stand_ins[goal_.object] = stand_ins;
        plan.coarsenings[goal_.object].drops_fine_levels = true;

        std::vector<std::size_t> quick_enough(cells.size(), 0);
        std::vector<std::size_t> too_slow;
        too_slow.reserve(cells.size());
        for (const StandInCell& cell : cells)
            too_slow.push_back(cell.choices.size());
        for (int round = 0; round < cell_fitting_rounds; ++round) {
            for (std::size_t i = 0; i < cells.size(); ++i)
                cells[i].chosen = (quick_enough[i] + too_slow[i]) / 2;
            shrink_to_fit(*stand_ins);
            const std::vector<bool> is_quick = time_cells(try_plan(plan, /*bakes_visibility=*/false), cells);
            for (std::size_t i = 0; i < cells.size(); ++i)
                (is_quick[i] ? quick_enough[i] : too_slow[i]) = cells[i].chosen;
        }
        for (std::size_t i = 0; i < cells.size(); ++i)
            cells[i].chosen = std::min(quick_enough[i], too_slow[i]);
        shrink_to_fit(*stand_ins);
        return plan;
    }

    std::vector<bool> time_cells(const Graph& trial, std::span<const StandInCell> cells) const {
        Viewing viewing(trial);
        viewing.run(0);
        viewing.show_alone(goal_.object);
        const Frame frame = world_frames(trial)[raw(goal_.object)];
        std::vector<bool> is_quick;
        for (const StandInCell& cell : cells) {
            const std::vector<Vec> eyes(std::from_range, cell.eyes | std::views::stride(2));
            is_quick.push_back(
                goal_.is_met_by(frame_rate_of(goal_.object, time_views(viewing, frame, eyes, target()))));
        }
        return is_quick;
    }

    const Graph& graph_;
    const PreparedScene& prepared_;
    LinkOptions options_;
    const RateGoal& goal_;
    const ObjectReport& report_;
};

} // namespace

void complete_and_fit(Compiled& scene, const PreparedScene& prepared, const LinkOptions& options,
                      ObjectReport& report) {
    Graph& graph = scene.graph;
    for (const ObjectIndex object : graph.walk())
        if (graph.attribute(object, tag::Fps) && graph.attribute(object, tag::Prototype))
            report.error(object, "a prototype is not in the world, so it cannot be fitted to a frame rate",
                         "give it max-faces or pixel-error instead");
    const std::vector<RateGoal> goals = list_goals(graph, prepared.levels);
    DetailPlan plan;
    for (const RateGoal& goal : goals) {
        options.announce(fmt::format("fitting to {} frames a second", goal.fps));
        DetailPlan own = RateFitter(graph, prepared, options, goal, report).fit();
        for (const auto& [group, coarsening] : own.coarsenings)
            if (coarsening.least_pixel_error >= plan.coarsenings[group].least_pixel_error)
                plan.coarsenings[group] = coarsening;
        plan.stand_ins.merge(own.stand_ins);
    }
    complete_scene(graph, prepared, plan, options, report);
    if (report.failed())
        return;

    const Target target = options.target.value_or(Target::A500);
    for (const RateGoal& goal : goals) {
        const FrameRate rate = survey_frame_rate(graph, goal.object, goal.places, target);
        if (goal.is_met_by(rate))
            scene.frame_rates.push_back(describe(graph, rate, target));
        else
            report.error(
                goal.object,
                fmt::format("{} frames a second cannot be reached. {}", goal.fps, describe(graph, rate, target)),
                "ask for fewer, or show less at once");
    }
}

} // namespace wild

#include <wild/compile.hpp>

#include "../bake/bake.hpp"
#include "../link/parts.hpp"
#include "../resolve/resolve.hpp"

namespace wild {
namespace {

void stop_on_errors(const Report& report) {
    if (report.failed())
        throw Report::GaveUp();
}

/// Joins the parts that the scene links, if there are any, and finishes it.
Compiled link_scene(Graph graph, const std::filesystem::path& source, std::optional<Target> target,
                    std::span<const Location> places, Report& report) {
    const bool has_links = std::ranges::count(graph.chunks(), format::key_link, &Chunk::key) != 0;
    Joiner joiner;
    Complaints complaints;
    Compiled scene;
    try {
        if (has_links)
            joiner.add(graph, source, {});
        scene = has_links ? joiner.finish(complaints) : Compiled{std::move(graph)};
    } catch (const Problem& problem) {
        report.fatal(places[raw(joiner.blame())],
                     problem.file().empty() ? problem.what() : fmt::format("'{}': {}", problem.file(), problem.what()),
                     problem.fix());
    }
    if (complaints.empty())
        finish_scene(scene, target, complaints);
    for (const Complaint& complaint : complaints) {
        if (complaint.located)
            report.error(*complaint.located);
        else
            report.error(places[raw(has_links ? joiner.origin(complaint.object).second : complaint.object)],
                         complaint.problem);
    }
    return scene;
}

Compiled run_stages(const std::filesystem::path& source, const CompileOptions& options, Inputs& inputs,
                    Report& report) {
    const auto tell = [&](const char* stage) {
        if (options.progress)
            options.progress(stage);
    };
    tell("reading");
    Scene scene = resolve(source, options, inputs, report);
    stop_on_errors(report);
    inputs.drop_trees();
    tell("baking");
    const std::vector<Location> places = std::move(scene.places);
    Graph graph = bake(std::move(scene), report);
    stop_on_errors(report);
    if (options.part_folder) {
        graph.is_part = true;
        assign_ids(graph);
        return {std::move(graph)};
    }
    tell("linking");
    Compiled linked = link_scene(std::move(graph), source, options.target, places, report);
    stop_on_errors(report);
    return linked;
}

} // namespace

Result<Compiled> compile(const std::filesystem::path& source, const CompileOptions& options) {
    Report report;
    Inputs inputs(report);
    try {
        Compiled scene = run_stages(source, options, inputs, report);
        scene.inputs.insert(scene.inputs.begin(), inputs.files().begin(), inputs.files().end());
        return {std::move(scene), report.diagnostics()};
    } catch (const Report::GaveUp&) {
        return {std::nullopt, report.diagnostics()};
    }
}

} // namespace wild

// The stages of wildc.
#include "compile/finish.hpp"
#include "front/bake_scene.hpp"
#include "front/resolve/resolve.hpp"
#include "link/parts.hpp"

#include <wild/compile.hpp>

namespace wild {

namespace {

namespace fs = std::filesystem;

/// Links a scene that names compiled parts. `places` tells where each object of `graph` was written.
Compiled link_with_parts(const Graph& graph, const fs::path& source, std::optional<Target> target,
                         std::span<const Location> places, Report& report) {
    Joiner joiner;
    ObjectReport objects(report, [&](ObjectIndex object) { return places[raw(joiner.origin(object).second)]; });
    Compiled scene;
    try {
        joiner.add(graph, source, {});
        scene = joiner.finish(objects);
    } catch (const Problem& problem) {
        std::string message = problem.what();
        if (!problem.file().empty())
            message = fmt::format("'{}': {}", problem.file(), message);
        report.fatal(places[raw(joiner.blame())], message, problem.fix());
    }
    finish_and_check(scene, target, objects);
    return scene;
}

Compiled link_scene(Graph graph, const fs::path& source, std::optional<Target> target, std::span<const Location> places,
                    Report& report) {
    const bool names_parts = std::ranges::count(graph.chunks(), format::key_link, &Chunk::key) != 0;
    if (names_parts)
        return link_with_parts(graph, source, target, places, report);
    ObjectReport objects(report, [&](ObjectIndex object) { return places[raw(object)]; });
    Compiled scene{std::move(graph)};
    finish_and_check(scene, target, objects);
    return scene;
}

Compiled make_part(Graph graph) {
    graph.is_part = true;
    assign_ids(graph);
    return {std::move(graph)};
}

void announce(const CompileOptions& options, const char* stage) {
    if (options.progress)
        options.progress(stage);
}

Compiled run_stages(const fs::path& source, const CompileOptions& options, Inputs& inputs, Report& report) {
    announce(options, "reading");
    Scene scene = resolve(source, options, inputs, report);
    report.stop_on_errors();
    inputs.drop_trees();

    announce(options, "baking");
    const std::vector<Location> places = std::move(scene.places);
    Graph graph = bake(std::move(scene), report);
    report.stop_on_errors();
    if (options.part_folder)
        return make_part(std::move(graph));

    announce(options, "linking");
    Compiled linked = link_scene(std::move(graph), source, options.target, places, report);
    report.stop_on_errors();
    return linked;
}

} // namespace

Result<Compiled> compile(const fs::path& source, const CompileOptions& options) {
    Report report;
    Inputs inputs(report);
    std::optional<Compiled> scene;
    report.run([&] { scene = run_stages(source, options, inputs, report); });
    if (scene)
        scene->inputs.insert(scene->inputs.begin(), inputs.files().begin(), inputs.files().end());
    return {std::move(scene), report.diagnostics()};
}

} // namespace wild

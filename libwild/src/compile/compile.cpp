#include <wild/compile.hpp>

#include "../bake/bake.hpp"
#include "../link/link.hpp"
#include "../resolve/resolve.hpp"

namespace wild {
namespace {

void stop_on_errors(const Report& report) {
    if (report.failed())
        throw Report::GaveUp();
}

Graph run_stages(const std::filesystem::path& source, const CompileOptions& options, Inputs& inputs, Report& report) {
    const auto tell = [&](const char* stage) {
        if (options.progress)
            options.progress(stage);
    };
    tell("reading");
    Scene scene = resolve(source, options, inputs, report);
    stop_on_errors(report);
    tell("baking");
    const std::vector<Location> places = std::move(scene.places);
    Graph graph = bake(std::move(scene), report);
    stop_on_errors(report);
    tell("linking");
    for (const Complaint& complaint : finish_scene(graph, options.target))
        report.error(places.at(raw(complaint.object)), complaint.problem);
    stop_on_errors(report);
    return graph;
}

} // namespace

Result<Compiled> compile(const std::filesystem::path& source, const CompileOptions& options) {
    Report report;
    Inputs inputs(report);
    try {
        Graph graph = run_stages(source, options, inputs, report);
        return {Compiled{std::move(graph), inputs.files()}, report.diagnostics()};
    } catch (const Report::GaveUp&) {
        return {std::nullopt, report.diagnostics()};
    }
}

} // namespace wild

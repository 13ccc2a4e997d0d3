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
    Scene scene = resolve(source, options, inputs, report);
    stop_on_errors(report);
    Graph graph = bake(std::move(scene), report);
    stop_on_errors(report);
    report.attempt({}, [&] {
        frame_scene(graph);
        assign_ids(graph);
    });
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

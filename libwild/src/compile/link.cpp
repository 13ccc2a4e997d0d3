// The stages of wildlink.
#include "compile/finish.hpp"
#include "link/parts.hpp"

#include <wild/link.hpp>

namespace wild {

namespace {

namespace fs = std::filesystem;

/// Reads a finished scene with its pieces. Returns nothing if the file is a part.
std::optional<Compiled> read_finished_scene(const fs::path& path, std::optional<Target> target) {
    Unpacked file = read_unpacked(path);
    if (const auto main = main_file_of(path, file.bytes))
        throw Problem(fmt::format("it is a piece of '{}'", main->string()), "give that file instead", path.string());
    const Unit unit(path, std::move(file), nullptr);
    if (unit.graph.is_part)
        return std::nullopt;
    Compiled scene = join_pieces(unit, unit);
    check_palettes(scene.graph, target);
    return scene;
}

Compiled link_parts(std::span<const fs::path> inputs, std::optional<Target> target, Report& report) {
    Joiner joiner({inputs.begin(), inputs.end()});
    ObjectReport objects(report, [&](ObjectIndex object) { return report.whole_file(joiner.origin(object).first); });
    joiner.add_given();
    Compiled scene = joiner.finish(objects);
    finish_and_check(scene, target, objects);
    return scene;
}

} // namespace

Result<Compiled> link(std::span<const fs::path> inputs, std::optional<Target> target) {
    Report report;
    std::optional<Compiled> scene;
    report.run([&] {
        if (inputs.size() == 1)
            scene = read_finished_scene(inputs[0], target);
        if (!scene)
            scene = link_parts(inputs, target, report);
    });
    if (report.failed())
        scene.reset();
    Diagnostics diagnostics = report.diagnostics();
    for (Diagnostic& diagnostic : diagnostics)
        if (diagnostic.file.empty() && !inputs.empty())
            diagnostic.file = inputs[0].string();
    return {std::move(scene), std::move(diagnostics)};
}

} // namespace wild

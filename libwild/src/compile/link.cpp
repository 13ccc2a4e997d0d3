// What wildlink does: it joins parts into a scene and finishes that, or reads back a scene that is finished already.
#include "link/link.hpp"

#include "compile/finish.hpp"
#include "link/parts/linker.hpp"

#include <wild/link.hpp>

namespace wild {

namespace {

namespace fs = std::filesystem;

/// Reads a finished scene with its pieces. Returns nothing if the file is a part.
std::optional<Compiled> read_finished_scene(const fs::path& path, const LinkOptions& options) {
    UnpackedFile file = read_unpacked(path);
    if (const auto main = main_file_of(path, file.bytes))
        throw Problem(fmt::format("it is a piece of '{}'", main->string()), "give that file instead", path.string());
    const CompiledFile compiled(path, std::move(file), nullptr);
    if (compiled.graph.is_part)
        return std::nullopt;
    if (options.detail.fps || options.detail.pixel_error)
        throw Problem("it is a finished scene, whose detail cannot be changed",
                      "give --fps and --pixel-error to the command that made it", path.string());
    Compiled scene = join_pieces(compiled, compiled);
    check_palettes(scene.graph, options.target);
    return scene;
}

/// Parts have no source text, so a problem with an object is reported against the whole file that it came from.
Compiled link_parts(std::span<const fs::path> inputs, const LinkOptions& options, Report& report) {
    PartLinker linker(std::vector<fs::path>(inputs.begin(), inputs.end()));
    ObjectReport objects(report, [&](ObjectIndex object) { return report.whole_file(linker.file_of(object)); });
    linker.add_given_parts();
    Compiled scene = linker.finish(objects);
    finish_and_check(scene, options, objects);
    return scene;
}

/// The report's diagnostics. Any that names no file is put down to the first input.
Diagnostics diagnostics_with_files(const Report& report, std::span<const fs::path> inputs) {
    Diagnostics diagnostics = report.diagnostics();
    for (Diagnostic& diagnostic : diagnostics)
        if (diagnostic.file.empty() && !inputs.empty())
            diagnostic.file = inputs[0].string();
    return diagnostics;
}

} // namespace

Result<Compiled> link(std::span<const fs::path> inputs, std::optional<Target> target, const DetailOptions& detail,
                      const Progress& progress) {
    const LinkOptions options{.target = target, .detail = detail, .progress = progress};
    Report report;
    std::optional<Compiled> scene;
    report.run([&] {
        if (inputs.size() == 1)
            scene = read_finished_scene(inputs[0], options);
        if (!scene)
            scene = link_parts(inputs, options, report);
    });
    if (report.failed())
        scene.reset();
    return {std::move(scene), diagnostics_with_files(report, inputs)};
}

} // namespace wild

#include "shipping.hpp"

namespace wild::cli {

void Shipping::add_options(CommandLine& line) {
    line.option("-o,--output", output, "The file to write", CommandLine::Need::Required);
    line.choice(
        "--pack", {"none", "nuke", "fast"}, [this](std::size_t place) { packing = static_cast<Packing>(place); },
        "nuke (default) is smallest, fast unpacks sooner, none is bare");
    line.choice(
        "--target", {"a500", "a1200"}, [this](std::size_t place) { target = static_cast<Target>(place); },
        "Whose palette to choose: a500 (default) or a1200");
    line.flag("--split", split, "Keep each link and each streamed arena as a file of its own");
    line.flag("--strip", strip, "Leave out the names that are not marked keep-name");
    line.option("--header", header, "Write IDs, types, tags and accessors for C");
    line.option("--asm", include, "Write the same for assembly");
    line.option("--depfile", depfile, "List every file read, for Make and Ninja");
    line.option("--map", map, "Write where every byte went");
}

Result<std::vector<OutputFile>> Shipping::files(Compiled& scene) const {
    std::vector<OutputFile> texts;
    Diagnostics diagnostics;
    const auto add = [&](const std::filesystem::path& path, const auto& make) {
        const Result<std::string> text = path.empty() ? Result<std::string>() : make();
        diagnostics.insert(diagnostics.end(), text.diagnostics.begin(), text.diagnostics.end());
        if (text)
            texts.push_back({path, Bytes(text->begin(), text->end()), true});
    };
    add(header, [&] { return write_header(scene.graph, header.stem().string(), Language::C); });
    add(include, [&] { return write_header(scene.graph, include.stem().string(), Language::Assembly); });
    add(depfile, [&] { return write_depfile(output, scene.inputs); });
    if (strip)
        strip_names(scene.graph);
    auto result = write_scene(scene, scene_name.empty() ? output : scene_name,
                              packing.value_or(scene.graph.is_part ? Packing::None : Packing::Nuke), split);
    if (!result)
        return result;
    add(map, [&] { return write_map(*result); });
    std::ranges::move(texts, std::back_inserter(*result));
    return diagnostics.empty() ? result : decltype(result){std::nullopt, diagnostics};
}

} // namespace wild::cli

// Turns a compiled scene into the files that wildc or wildlink was asked for: the scene, its pieces, and text about it.
#include "common/scene_output.hpp"

#include <fmt/core.h>

namespace wild::cli {
namespace {

/// Adds a text file to the output, or else the errors that kept its text from being made.
void add_text_file(SceneOutput& output, Diagnostics& errors, const std::filesystem::path& path,
                   const Result<std::string>& text) {
    errors.insert(errors.end(), text.diagnostics.begin(), text.diagnostics.end());
    if (!text)
        return;
    // A file that has not changed keeps its time stamp, so that a build does not remake what depends on it.
    output.text_files.push_back({.path = path, .bytes = Bytes(text->begin(), text->end()), .only_if_changed = true});
}

/// Adds a header, unless `path` is empty. Its names start with the stem of the path.
void add_header_file(SceneOutput& output, Diagnostics& errors, const std::filesystem::path& path, const Graph& graph,
                     Language language) {
    if (!path.empty())
        add_text_file(output, errors, path, write_header(graph, path.stem().string(), language));
}

} // namespace

void add_output_options(CommandLine& command_line, OutputOptions& options) {
    command_line.add_file("-o,--output", options.output, "The file to write", Presence::Required);
    command_line.add_choice("--pack", options.packing,
                            {{"none", Packing::None}, {"nuke", Packing::Nuke}, {"fast", Packing::Fast}},
                            "nuke (default) is smallest, fast unpacks sooner, none is bare");
    command_line.add_choice("--target", options.target, {{"a500", Target::A500}, {"a1200", Target::A1200}},
                            "Whose palette to choose: a500 (default) or a1200");
    command_line.add_byte("--fps", options.detail.fps, 1,
                          "Give up detail until the target draws so many frames a second");
    command_line.add_byte("--pixel-error", options.detail.pixel_error, 0,
                          "How many pixels a level of detail may be wrong by: 5 by default, 0 for no levels");
    command_line.add_flag("--split", options.split, "Keep each link and each streamed arena as a file of its own");
    command_line.add_flag("--strip", options.strip, "Leave out the names that are not marked keep-name");
    command_line.add_file("--header", options.c_header, "Write IDs, types, tags and accessors for C");
    command_line.add_file("--asm", options.asm_header, "Write the same for assembly");
    command_line.add_file("--depfile", options.depfile, "List every file read, for Make and Ninja");
    command_line.add_file("--map", options.map, "Write where every byte went");
}

Result<SceneOutput> make_scene_output(Compiled& scene, const std::filesystem::path& scene_path,
                                      const OutputOptions& options, std::span<const std::filesystem::path> sources) {
    SceneOutput output;
    Diagnostics errors;
    // The headers need the objects' names, so they are made before those are stripped.
    add_header_file(output, errors, options.c_header, scene.graph, Language::C);
    add_header_file(output, errors, options.asm_header, scene.graph, Language::Assembly);
    if (!options.depfile.empty())
        add_text_file(output, errors, options.depfile, write_depfile(options.output, scene.inputs, sources));
    if (options.strip)
        strip_names(scene.graph);

    // Only wildlink reads a part, so packing one would save nothing on the Amiga.
    const Packing default_packing = scene.graph.is_part ? Packing::None : Packing::Nuke;
    const Packing packing = options.packing.value_or(default_packing);
    Result<std::vector<OutputFile>> scene_files = write_scene(scene, scene_path, packing, options.split);
    if (!scene_files)
        return {.value = std::nullopt, .diagnostics = std::move(scene_files.diagnostics)};
    output.scene_files = std::move(*scene_files);

    if (!options.map.empty())
        add_text_file(output, errors, options.map, write_map(output.scene_files));
    if (!errors.empty())
        return {.value = std::nullopt, .diagnostics = std::move(errors)};
    return {.value = std::move(output), .diagnostics = {}};
}

void print_frame_rates(const Compiled& scene) {
    for (const std::string& sentence : scene.frame_rates)
        fmt::print(stderr, "{}\n", sentence);
}

void write_scene_output(SceneOutput output, std::span<const std::filesystem::path> inputs) {
    std::vector<OutputFile> files = std::move(output.scene_files);
    std::ranges::move(output.text_files, std::back_inserter(files));
    throw_if_failed(write_files(files, inputs), files.front().path);
}

} // namespace wild::cli

// wildlink joins parts into a scene, and writes it as a .wild file, an object, a program or a floppy image.
// docs/tools.md describes its options.
#include "common/command_line.hpp"
#include "common/progress.hpp"
#include "common/scene_output.hpp"
#include "wildlink/viewer.hpp"

#include <wild/hunk.hpp>
#include <wild/link.hpp>

using namespace wild;
using namespace wild::cli;

namespace {

namespace fs = std::filesystem;

/// The name by which the program on a floppy finds its scene.
constexpr const char* floppy_scene_name = "scene.wild";
/// The name that either viewer has on a floppy.
constexpr const char* floppy_viewer_name = "wildview";
constexpr const char* default_symbol = "scene";

/// The kind of file to write.
enum class Mode : std::uint8_t { Scene, Raw, Object, Executable, Floppy };

/// What the user gave on the command line. A path or a text is empty if it was not given.
struct Arguments {
    std::vector<fs::path> inputs;
    OutputOptions output_options;
    Mode mode = Mode::Scene;
    std::string symbol;
    fs::path program;
};

void declare_options(CommandLine& command_line, Arguments& arguments) {
    Mode& mode = arguments.mode;
    command_line.add_files("IN", arguments.inputs, "Parts from wildc -c, or one finished scene");
    add_output_options(command_line, arguments.output_options);
    command_line.add_mode("--exe", mode, Mode::Executable, "Write one Amiga program: the viewer with the scene");
    command_line.add_mode("--adf", mode, Mode::Floppy, "Write a floppy image that boots into the scene");
    command_line.add_mode("--object", mode, Mode::Object, "Write an Amiga hunk object, by default of the bare image");
    command_line.add_file("--program", arguments.program, "For --adf: your own program, instead of the viewer");
    command_line.add_text("--symbol", arguments.symbol, "The object's symbol; by default scene");
    command_line.add_mode("--raw", mode, Mode::Raw, "Pack any file as it is, into an XPK file");
}

/// Packs any one file as it is, for --raw.
void pack_raw_file(const Arguments& arguments) {
    const OutputOptions& options = arguments.output_options;
    const bool wants_header = !options.c_header.empty() || !options.asm_header.empty();
    const bool wants_listing = !options.map.empty() || !options.depfile.empty();
    const bool wants_detail = options.detail.fps || options.detail.pixel_error;
    if (arguments.inputs.size() != 1 || wants_detail || options.split || options.strip || wants_header || wants_listing)
        fail_usage("--raw takes one input, and no option but --pack");

    const fs::path& input = arguments.inputs.front();
    const Bytes contents = value_or_throw(read_file(input), input);
    const Bytes packed = value_or_throw(pack_xpk(contents, options.packing.value_or(Packing::Nuke)), input);
    throw_if_failed(write_file(options.output, packed, arguments.inputs), options.output);
}

/// Refuses options that do not go together in shipping a scene, and a scene that the viewer would get but cannot draw.
void check_can_ship(const Arguments& arguments, const Graph& scene) {
    const Mode mode = arguments.mode;
    if (!arguments.program.empty() && mode != Mode::Floppy)
        fail_usage("--program goes with --adf");
    if (mode == Mode::Executable && arguments.output_options.split)
        fail_usage("--exe makes one file, so it cannot be split");

    const bool ships_viewer = mode == Mode::Executable || (mode == Mode::Floppy && arguments.program.empty());
    if (ships_viewer)
        throw_if_failed(check_drawable(scene), arguments.inputs.front());
}

/// Returns the user's output options, with the defaults that depend on the mode.
OutputOptions options_for_mode(const Arguments& arguments, const Compiled& scene) {
    OutputOptions options = arguments.output_options;
    if (arguments.mode == Mode::Object && !options.packing)
        options.packing = Packing::None;
    // A floppy can hold pieces, so a scene that came split stays split.
    if (arguments.mode == Mode::Floppy && scene.was_split)
        options.split = true;
    return options;
}

Bytes make_object(const Arguments& arguments, ByteSpan scene_file) {
    const std::string symbol = arguments.symbol.empty() ? default_symbol : arguments.symbol;
    return value_or_throw(write_scene_object(scene_file, symbol), arguments.output_options.output);
}

/// Returns the viewer with the scene as its last hunk, which is where the viewer looks for one.
Bytes make_executable(const Arguments& arguments, const Graph& scene, const Bytes& scene_file) {
    const Bytes viewer = value_or_throw(viewer_for(scene), arguments.output_options.output);
    return add_hunk(viewer, {.kind = Hunk::Kind::Data, .bytes = scene_file});
}

/// Returns the program that a floppy boots: the user's own, or else the viewer.
OutputFile boot_program(const Arguments& arguments, const Graph& scene) {
    const fs::path& program = arguments.program;
    if (!program.empty())
        return {.path = program.filename(), .bytes = value_or_throw(read_file(program), program)};
    return {.path = floppy_viewer_name, .bytes = value_or_throw(viewer_for(scene), arguments.output_options.output)};
}

OutputFile make_floppy(const Arguments& arguments, const Graph& scene, const std::vector<OutputFile>& scene_files) {
    const fs::path& path = arguments.output_options.output;
    std::vector<OutputFile> contents{boot_program(arguments, scene)};
    contents.insert(contents.end(), scene_files.begin(), scene_files.end());
    return {.path = path, .bytes = value_or_throw(write_floppy(contents), path)};
}

/// Replaces the scene's files by the object, the executable or the floppy image that holds them, as the mode asks.
void wrap_scene_files(const Arguments& arguments, const Graph& scene, std::vector<OutputFile>& scene_files) {
    Bytes& main_file = scene_files.front().bytes;
    if (arguments.mode == Mode::Object)
        main_file = make_object(arguments, main_file);
    else if (arguments.mode == Mode::Executable)
        main_file = make_executable(arguments, scene, main_file);
    else if (arguments.mode == Mode::Floppy)
        scene_files = {make_floppy(arguments, scene, scene_files)};
}

ExitStatus link_and_ship(const Arguments& arguments) {
    ProgressLine progress("wildlink");
    Result<Compiled> linked = link(arguments.inputs, arguments.output_options.target, arguments.output_options.detail,
                                   [&progress](const std::string& stage) { progress.set_stage(stage); });
    progress.stop();
    print_diagnostics(linked.diagnostics, arguments.inputs.front());
    if (!linked)
        return ExitStatus::Failure;
    Compiled& scene = *linked;
    check_can_ship(arguments, scene.graph);
    if (!arguments.program.empty())
        scene.inputs.push_back(arguments.program);

    const OutputOptions options = options_for_mode(arguments, scene);
    const fs::path scene_path = arguments.mode == Mode::Floppy ? floppy_scene_name : options.output;
    Result<SceneOutput> output = make_scene_output(scene, scene_path, options, arguments.inputs);
    print_diagnostics(output.diagnostics, options.output);
    if (!output)
        return ExitStatus::Failure;

    wrap_scene_files(arguments, scene.graph, output->scene_files);
    write_scene_output(std::move(*output), scene.inputs);
    print_frame_rates(scene);
    return ExitStatus::Success;
}

ExitStatus run(const Arguments& arguments) {
    if (arguments.mode != Mode::Floppy)
        refuse_extension(arguments.output_options.output, ".adf", "--adf");
    if (!arguments.symbol.empty() && arguments.mode != Mode::Object)
        fail_usage("--symbol goes with --object");

    if (arguments.mode == Mode::Raw) {
        pack_raw_file(arguments);
        return ExitStatus::Success;
    }
    return link_and_ship(arguments);
}

} // namespace

int main(int argc, char** argv) {
    Arguments arguments;
    CommandLine command_line("wildlink", "Joins parts into a scene, and ships it.");
    declare_options(command_line, arguments);
    return command_line.run(argc, argv, [&] { return run(arguments); });
}

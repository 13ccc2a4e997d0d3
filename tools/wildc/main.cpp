// wildc compiles a scene or a model into a .wild file. docs/tools.md describes its options.
#include "common/command_line.hpp"
#include "common/progress.hpp"
#include "common/scene_output.hpp"

#include <wild/compile.hpp>

using namespace wild;
using namespace wild::cli;

namespace {

enum class UpAxis : std::uint8_t { Y, Z };

/// What the user gave on the command line.
struct Arguments {
    std::filesystem::path source;
    OutputOptions output_options;
    bool make_part = false;
    std::optional<double> scale;
    std::optional<std::size_t> max_faces;
    std::optional<UpAxis> up_axis;
    bool placeholders = false;
};

void declare_options(CommandLine& command_line, Arguments& arguments) {
    command_line.add_file("SOURCE", arguments.source, "The scene or model", Presence::Required);
    add_output_options(command_line, arguments.output_options);
    command_line.add_flag("-c", arguments.make_part, "Make a part for wildlink, whose friends other parts may supply");
    command_line.add_positive_real("--scale", arguments.scale, "Units for each unit of a model that gives no scale");
    command_line.add_positive_integer("--max-faces", arguments.max_faces,
                                      "Simplify each model that gives no limit to so many faces");
    command_line.add_choice("--up", arguments.up_axis, {{"y", UpAxis::Y}, {"z", UpAxis::Z}},
                            "The up axis of a model that gives none");
    command_line.add_flag("--placeholders", arguments.placeholders, "Stand in for assets that are missing");
}

/// Refuses options that do not go together.
void check_usage(const Arguments& arguments) {
    const OutputOptions& options = arguments.output_options;
    const bool wants_header = !options.c_header.empty() || !options.asm_header.empty();
    const bool needs_whole_scene = options.split || options.strip || options.target || wants_header;
    if (arguments.make_part && needs_whole_scene)
        fail_usage("--split, --strip, --target, --header and --asm need the whole scene: give them to wildlink");
    if (arguments.make_part && (options.detail.fps || options.detail.pixel_error))
        fail_usage("--fps and --pixel-error need the whole scene: give them to wildlink");
    refuse_extension(options.output, ".adf", "wildlink --adf, after this");
}

CompileOptions make_compile_options(const Arguments& arguments, ProgressLine& progress) {
    CompileOptions options;
    options.placeholders = arguments.placeholders;
    options.target = arguments.output_options.target;
    options.detail = arguments.output_options.detail;
    options.scale = arguments.scale;
    options.max_faces = arguments.max_faces;
    options.z_up = arguments.up_axis == UpAxis::Z;
    if (arguments.make_part)
        options.part_folder = arguments.output_options.output.parent_path();
    options.progress = [&progress](const std::string& stage) { progress.set_stage(stage); };
    return options;
}

ExitStatus run(const Arguments& arguments) {
    check_usage(arguments);
    const OutputOptions& options = arguments.output_options;

    // Diagnostics are held back until the progress line has gone, so that it does not overwrite them.
    ProgressLine progress("wildc");
    Result<Compiled> scene = compile(arguments.source, make_compile_options(arguments, progress));
    Result<SceneOutput> output;
    if (scene) {
        progress.set_stage("packing");
        output = make_scene_output(*scene, options.output, options, std::span(&arguments.source, 1));
    }
    progress.stop();

    print_diagnostics(scene.diagnostics, arguments.source);
    print_diagnostics(output.diagnostics, arguments.source);
    if (!output)
        return ExitStatus::Failure;
    write_scene_output(std::move(*output), scene->inputs);
    print_frame_rates(*scene);
    return ExitStatus::Success;
}

} // namespace

int main(int argc, char** argv) {
    Arguments arguments;
    CommandLine command_line("wildc", "Compiles a scene (XML or WABL) or a model into a .wild file for the Amiga.");
    declare_options(command_line, arguments);
    return command_line.run(argc, argv, [&] { return run(arguments); });
}

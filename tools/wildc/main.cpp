#include "progress.hpp"
#include "shipping.hpp"

using namespace wild;

namespace {

struct Arguments {
    std::filesystem::path source;
    bool part = false;
    cli::Shipping shipping;
    CompileOptions options;
};

void run(Arguments& arguments) {
    const cli::Shipping& shipping = arguments.shipping;
    if (arguments.part &&
        (shipping.split || shipping.strip || shipping.target || !shipping.header.empty() || !shipping.include.empty()))
        cli::CommandLine::bad_usage(
            "--split, --strip, --target, --header and --asm need the whole scene: give them to wildlink");
    cli::CommandLine::refuse_extension(shipping.output, ".adf", "wildlink --adf, after this");
    if (arguments.part)
        arguments.options.part_folder = shipping.output.parent_path();
    arguments.options.target = shipping.target;
    cli::Progress progress("wildc");
    arguments.options.progress = [&](const std::string& stage) { progress.show(stage); };
    Result<Compiled> scene = compile(arguments.source, arguments.options);
    progress.show("packing");
    auto files = scene ? shipping.files(*scene) : Result<std::vector<OutputFile>>();
    progress.stop();
    cli::report(scene.diagnostics, arguments.source);
    cli::report(write_files(cli::checked(std::move(files), arguments.source), scene->inputs), shipping.output);
}

} // namespace

int main(int argc, char** argv) {
    Arguments arguments;
    cli::CommandLine line("wildc", "Compiles a scene (XML or WABL) or a model into a .wild file for the Amiga.");
    line.option("SOURCE", arguments.source, "The scene or model", cli::CommandLine::Need::Required);
    arguments.shipping.add_options(line);
    line.flag("-c", arguments.part, "Make a part for wildlink, whose friends other parts may supply");
    line.option("--scale", arguments.options.scale, "Units for each unit of a model that gives no scale");
    line.option("--max-faces", arguments.options.max_faces, "Simplify each model that gives no limit to so many faces");
    line.choice(
        "--up", {"y", "z"}, [&](std::size_t place) { arguments.options.z_up = place == 1; },
        "The up axis of a model that gives none");
    line.flag("--placeholders", arguments.options.placeholders, "Stand in for assets that are missing");
    return line.run(argc, argv, [&] { run(arguments); });
}

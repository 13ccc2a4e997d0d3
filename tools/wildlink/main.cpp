#include "shipping.hpp"
#include "viewer.hpp"

#include <wild/hunk.hpp>

using namespace wild;
using cli::checked;

namespace {

enum class Mode : std::uint8_t { Scene, Raw, Object, Executable, Floppy };

struct Arguments {
    std::vector<std::filesystem::path> inputs;
    cli::Shipping shipping;
    Mode mode = Mode::Scene;
    std::string symbol;
    std::filesystem::path program;
};

void pack_raw(const Arguments& arguments) {
    const cli::Shipping& shipping = arguments.shipping;
    if (arguments.inputs.size() != 1 || shipping.split || shipping.strip ||
        !(shipping.header / shipping.include / shipping.map / shipping.depfile).empty())
        cli::CommandLine::bad_usage("--raw takes one input, and no option but --pack");
    const std::filesystem::path& input = arguments.inputs.front();
    const Bytes file =
        checked(pack_xpk(checked(read_file(input), input), shipping.packing.value_or(Packing::Nuke)), input);
    cli::report(write_file(shipping.output, file, arguments.inputs), shipping.output);
}

/// Replaces the scene's own files.
void put_on_floppy(std::vector<OutputFile>& files, const std::filesystem::path& output,
                   const std::filesystem::path& program, const Graph& scene) {
    const auto texts = std::ranges::find_if(files, &OutputFile::only_if_changed);
    std::vector<OutputFile> contents{program.empty()
                                         ? OutputFile{"wildview", checked(viewer(needs_layers(scene)), output)}
                                         : OutputFile{program.filename(), checked(read_file(program), program)}};
    contents.insert(contents.end(), files.begin(), texts);
    files.insert(files.erase(files.begin(), texts), {output, checked(write_floppy(contents), output)});
}

void run(Arguments& arguments) {
    cli::Shipping& shipping = arguments.shipping;
    if (arguments.mode != Mode::Floppy)
        cli::CommandLine::refuse_extension(shipping.output, ".adf", "--adf");
    if (!arguments.symbol.empty() && arguments.mode != Mode::Object)
        cli::CommandLine::bad_usage("--symbol goes with --object");
    if (arguments.mode == Mode::Raw)
        return pack_raw(arguments);
    if (arguments.mode == Mode::Object)
        shipping.packing = shipping.packing.value_or(Packing::None);
    Compiled scene = checked(link(arguments.inputs, shipping.target), arguments.inputs.front());
    if (!arguments.program.empty() && arguments.mode != Mode::Floppy)
        cli::CommandLine::bad_usage("--program goes with --adf");
    if (!arguments.program.empty())
        scene.inputs.push_back(arguments.program);
    if (arguments.mode == Mode::Executable && shipping.split)
        cli::CommandLine::bad_usage("--exe makes one file, so it cannot be split");
    if (arguments.mode == Mode::Executable || (arguments.mode == Mode::Floppy && arguments.program.empty()))
        cli::report(check_drawable(scene.graph), arguments.inputs.front());
    if (arguments.mode == Mode::Floppy) {
        shipping.split = shipping.split || scene.was_split;
        shipping.scene_name = "scene.wild";
    }
    std::vector<OutputFile> files = checked(shipping.files(scene), shipping.output);
    if (arguments.mode == Mode::Object)
        files[0].bytes = checked(
            write_scene_object(files[0].bytes, arguments.symbol.empty() ? "scene" : arguments.symbol), shipping.output);
    if (arguments.mode == Mode::Executable)
        files[0].bytes = add_hunk(checked(viewer(needs_layers(scene.graph)), shipping.output),
                                  {.kind = Hunk::Kind::Data, .bytes = files[0].bytes});
    if (arguments.mode == Mode::Floppy)
        put_on_floppy(files, shipping.output, arguments.program, scene.graph);
    cli::report(write_files(files, scene.inputs), shipping.output);
}

} // namespace

int main(int argc, char** argv) {
    Arguments arguments;
    cli::CommandLine line("wildlink", "Joins parts into a scene, and ships it.");
    line.option("IN", arguments.inputs, "Parts from wildc -c, or one finished scene");
    arguments.shipping.add_options(line);
    line.mode(
        "--exe", [&] { arguments.mode = Mode::Executable; }, "Write one Amiga program: the viewer with the scene");
    line.mode("--adf", [&] { arguments.mode = Mode::Floppy; }, "Write a floppy image that boots into the scene");
    line.mode(
        "--object", [&] { arguments.mode = Mode::Object; }, "Write an Amiga hunk object, by default of the bare image");
    line.option("--program", arguments.program, "For --adf: your own program, instead of the viewer");
    line.option("--symbol", arguments.symbol, "The object's symbol; by default scene");
    line.mode("--raw", [&] { arguments.mode = Mode::Raw; }, "Pack any file as it is, into an XPK file");
    return line.run(argc, argv, [&] { run(arguments); });
}

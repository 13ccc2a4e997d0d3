#include "cli.hpp"
#include "progress.hpp"

#include <wild/compile.hpp>
#include <wild/file.hpp>
#include <wild/image.hpp>

using namespace wild;

namespace {

struct Arguments {
    std::filesystem::path source;
    std::filesystem::path output;
    Packing packing = Packing::Nuke;
    CompileOptions options;
};

void run(Arguments& arguments) {
    cli::Progress progress("wildc");
    arguments.options.progress = [&](const std::string& stage) { progress.show(stage); };
    Result<Compiled> result = compile(arguments.source, arguments.options);
    progress.show("packing");
    const Result<Bytes> packed = result ? write_wild(result->graph, arguments.packing) : Result<Bytes>();
    progress.stop();
    const Compiled scene = cli::checked(std::move(result), arguments.source);
    const Bytes file = cli::checked(packed, arguments.source);
    cli::report(write_file(arguments.output, file, scene.inputs), arguments.output);
}

} // namespace

int main(int argc, char** argv) {
    using Need = cli::CommandLine::Need;
    Arguments arguments;
    cli::CommandLine line("wildc", "Compiles a scene (XML or WABL) or a model into a .wild file for the Amiga.");
    line.option("SOURCE", arguments.source, "The scene or model", Need::Required);
    line.option("-o,--output", arguments.output, "The file to write", Need::Required);
    line.packing(arguments.packing);
    line.target(arguments.options.target);
    line.option("--scale", arguments.options.scale, "Units for each unit of a model that gives no scale");
    line.option("--max-faces", arguments.options.max_faces, "Simplify each model that gives no limit to so many faces");
    line.choice(
        "--up", {"y", "z"}, [&](std::size_t place) { arguments.options.z_up = place == 1; },
        "The up axis of a model that gives none");
    line.flag("--placeholders", arguments.options.placeholders, "Stand in for assets that are missing");
    return line.run(argc, argv, [&] { run(arguments); });
}

#include "cli.hpp"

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

void run(const Arguments& arguments) {
    const Compiled scene = cli::checked(compile(arguments.source, arguments.options), arguments.source);
    const Bytes file = cli::checked(write_wild(scene.graph, arguments.packing), arguments.source);
    cli::report(write_file(arguments.output, file, scene.inputs), arguments.output);
}

} // namespace

int main(int argc, char** argv) {
    using Need = cli::CommandLine::Need;
    Arguments arguments;
    cli::CommandLine line("wildc", "Compiles an XML or WABL scene into a .wild file for the Amiga.");
    line.option("SOURCE", arguments.source, "The scene", Need::Required);
    line.option("-o,--output", arguments.output, "The file to write", Need::Required);
    line.packing(arguments.packing);
    line.flag("--placeholders", arguments.options.placeholders, "Stand in for assets that are missing");
    return line.run(argc, argv, [&] { run(arguments); });
}

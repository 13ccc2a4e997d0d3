#include "cli.hpp"

#include <wild/file.hpp>
#include <wild/image.hpp>

using namespace wild;
using cli::checked;

namespace {

struct Arguments {
    std::vector<std::filesystem::path> inputs;
    std::filesystem::path output;
    Packing packing = Packing::Nuke;
    bool raw = false;
};

Bytes repack(const std::filesystem::path& input, Packing packing) {
    const Bytes image = checked(load_image(checked(read_file(input), input)), input);
    const Graph graph = checked(read_graph(checked(view_image(image), input)), input);
    return checked(write_wild(graph, packing), input);
}

void run(const Arguments& arguments) {
    if (arguments.inputs.size() != 1)
        cli::CommandLine::bad_usage("give one input");
    const std::filesystem::path& input = arguments.inputs.front();
    const Bytes file = arguments.raw ? checked(pack_xpk(checked(read_file(input), input), arguments.packing), input)
                                     : repack(input, arguments.packing);
    cli::report(write_file(arguments.output, file, arguments.inputs), arguments.output);
}

} // namespace

int main(int argc, char** argv) {
    Arguments arguments;
    cli::CommandLine line("wildlink", "Packs a .wild file anew, or packs any file.");
    line.option("IN", arguments.inputs, "The input");
    line.option("-o,--output", arguments.output, "The file to write", cli::CommandLine::Need::Required);
    line.packing(arguments.packing);
    line.flag("--raw", arguments.raw, "Pack any file as it is, into an XPK file");
    return line.run(argc, argv, [&] { run(arguments); });
}

#include "cli.hpp"

#include <wild/dump.hpp>
#include <wild/file.hpp>
#include <wild/preview.hpp>
#include <wild/xpk.hpp>

#include <cstdio>

using namespace wild;
using cli::checked;

namespace {

struct Arguments {
    std::filesystem::path input;
    std::filesystem::path output;
    std::string (*dump)(const Inspection&) = dump_tree; ///< None for --check.
    bool unpack = false;
    bool png = false;
    PreviewOptions preview;
};

void emit(const Arguments& arguments, ByteSpan bytes) {
    if (!arguments.output.empty())
        cli::report(write_file(arguments.output, bytes, {&arguments.input, 1}), arguments.output);
    else if ((!bytes.empty() && std::fwrite(bytes.data(), bytes.size(), 1, stdout) != 1) || std::fflush(stdout) != 0)
        cli::report({{.message = "cannot write it: " + std::generic_category().message(errno)}}, "standard output");
}

void run(const Arguments& arguments) {
    if (arguments.unpack)
        return emit(arguments, checked(unpack(checked(read_file(arguments.input), arguments.input)), arguments.input));
    const Inspection inspection = checked(inspect_file(arguments.input), arguments.input);
    if (arguments.png)
        emit(arguments, checked(preview_png(inspection.graph, arguments.preview), arguments.input));
    else if (arguments.dump != nullptr)
        emit(arguments, as_bytes(arguments.dump(inspection)));
}

} // namespace

int main(int argc, char** argv) {
    Arguments arguments;
    cli::CommandLine line("wilddump", "Shows what a .wild file holds: by default, as a tree.");
    line.option("IN", arguments.input, "The file", cli::CommandLine::Need::Required);
    line.option("-o,--output", arguments.output, "The file to write, instead of standard output");
    line.mode(
        "--json", [&] { arguments.dump = dump_json; }, "Totals and the tree as JSON");
    line.mode(
        "--obj", [&] { arguments.dump = dump_obj; }, "The geometry as placed in the world, as Wavefront OBJ");
    line.mode(
        "--check", [&] { arguments.dump = nullptr; }, "Only check the file; silent if it is sound");
    line.mode(
        "--unpack", [&] { arguments.unpack = true; }, "Undo the packing of any file");
    line.mode(
        "--png", [&] { arguments.png = true; }, "What the viewer will show, as a picture");
    line.option("--camera", arguments.preview.camera,
                "For --png: an object's path, or a position such as '0 -100 -400'");
    line.option("--look-at", arguments.preview.target, "For --png: what that position looks at; by default '0 0 0'");
    line.option("--tick", arguments.preview.tick, "For --png: the time, in 1/50 s");
    line.flag("--wireframe", arguments.preview.wireframe, "For --png: bare geometry");
    return line.run(argc, argv, [&] { run(arguments); });
}

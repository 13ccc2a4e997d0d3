#include "cli.hpp"

#include <wild/dump.hpp>
#include <wild/preview.hpp>
#include <wild/xpk.hpp>

#include <unistd.h>

#include <cstdio>

using namespace wild;
using cli::checked;

namespace {

namespace fs = std::filesystem;

enum class Mode : std::uint8_t { Tree, Json, Xml, Wabl, Obj, Png, Html, Annotate, Unpack, Check };

struct Arguments {
    fs::path input, other, output;
    Mode mode = Mode::Tree;
    std::string selected;
    PreviewOptions preview;
    std::vector<fs::path> read; ///< No output may replace one of these.

    Ink ink() const {
        const char* const refusal = std::getenv("NO_COLOR");
        return output.empty() && isatty(STDOUT_FILENO) != 0 && (refusal == nullptr || *refusal == '\0') ? Ink::Terminal
                                                                                                        : Ink::Plain;
    }
};

template <class Range>
void emit_one(const Arguments& arguments, const Range& range) {
    const ByteSpan bytes(reinterpret_cast<const std::uint8_t*>(range.data()), range.size());
    if (!arguments.output.empty())
        cli::report(write_file(arguments.output, bytes, arguments.read), arguments.output);
    else if ((!bytes.empty() && std::fwrite(bytes.data(), bytes.size(), 1, stdout) != 1) || std::fflush(stdout) != 0)
        cli::report({{.message = "cannot write it: " + std::generic_category().message(errno)}}, "standard output");
}

void emit(const Arguments& arguments, const std::vector<OutputFile>& files) {
    if (files.size() == 1)
        return emit_one(arguments, files[0].bytes);
    if (arguments.output.empty())
        cli::CommandLine::bad_usage("this source has its palette, pictures or data in files beside it, so it needs -o");
    cli::report(write_files(files, arguments.read), arguments.output);
}

Inspection open(const fs::path& path, Arguments& arguments) {
    Inspection file = checked(inspect_file(path), path);
    arguments.read.insert(arguments.read.end(), file.inputs.begin(), file.inputs.end());
    if (!arguments.selected.empty())
        cli::report(select(file, arguments.selected), path);
    return file;
}

void run(Arguments& arguments) {
    const fs::path& input = arguments.input;
    const Mode mode = arguments.mode;
    if ((!arguments.other.empty() && mode != Mode::Tree) || (!arguments.selected.empty() && mode >= Mode::Annotate))
        cli::CommandLine::bad_usage(arguments.other.empty() ? "this mode takes the whole file, and no --select"
                                                            : "--diff excludes the other modes");
    for (const std::string kind : {"json", "xml", "wabl", "obj", "png", "html"})
        if (mode == Mode::Tree)
            cli::CommandLine::refuse_extension(arguments.output, "." + kind, "--" + kind);
    const PreviewOptions& preview = arguments.preview;
    if (mode != Mode::Png &&
        (preview.tick != 0 || preview.wireframe || !preview.camera.empty() || !preview.target.empty()))
        cli::CommandLine::bad_usage("--camera, --look-at, --tick and --wireframe go with --png");
    arguments.read = {input};
    if (mode >= Mode::Annotate && !arguments.output.empty()) // these take one file, but must spare its pieces too
        if (Result<Inspection> whole = inspect_file(input))
            arguments.read = std::move((*whole).inputs);
    if (mode == Mode::Unpack)
        return emit_one(arguments, checked(unpack(checked(read_file(input), input)), input));
    if (mode == Mode::Annotate) {
        const Result<std::string> text = annotate(input, arguments.ink());
        if (!text->empty())
            emit_one(arguments, *text);
        return cli::report(text.diagnostics, input);
    }
    const Inspection file = open(input, arguments);
    arguments.preview.top = file.top;
    if (!arguments.other.empty()) {
        const std::string text = diff(file, open(arguments.other, arguments), arguments.ink());
        emit_one(arguments, text);
        if (!text.empty())
            throw cli::Failed();
    } else if (mode == Mode::Xml || mode == Mode::Wabl) {
        emit(arguments,
             checked(dump_source(file, mode == Mode::Xml ? Spelling::Xml : Spelling::Wabl, arguments.output), input));
    } else if (mode == Mode::Png) {
        emit_one(arguments, checked(preview_png(file.graph, arguments.preview), input));
    } else if (mode != Mode::Check) {
        emit_one(arguments, mode == Mode::Json   ? dump_json(file)
                            : mode == Mode::Obj  ? dump_obj(file)
                            : mode == Mode::Html ? dump_html(file, input.filename().string())
                                                 : dump_tree(file, arguments.ink()));
    }
}

} // namespace

int main(int argc, char** argv) {
    Arguments arguments;
    cli::CommandLine line("wilddump", "Shows what a .wild file holds: by default, as a tree.");
    line.option("IN", arguments.input, "The file", cli::CommandLine::Need::Required);
    line.option("-o,--output", arguments.output, "The file to write, instead of standard output");
    const auto mode = [&](const char* name, Mode which, const char* help) {
        line.mode(name, [&arguments, which] { arguments.mode = which; }, help);
    };
    mode("--json", Mode::Json, "Totals, estimates and the tree as JSON");
    mode("--xml", Mode::Xml, "A source that compiles to the same scene");
    mode("--wabl", Mode::Wabl, "The same in WABL");
    mode("--obj", Mode::Obj, "The geometry as placed in the world, as Wavefront OBJ");
    mode("--png", Mode::Png, "What the viewer will show, as a picture");
    mode("--html", Mode::Html, "A page with the objects, views, pictures and costs");
    mode("--annotate", Mode::Annotate, "The meaning of every byte, up to any damage");
    mode("--unpack", Mode::Unpack, "Undo the packing of any file");
    mode("--check", Mode::Check, "Only check the file; silent if it is sound");
    line.option("--diff", arguments.other, "List how this other file differs in meaning; the status is 1 if it does");
    line.option("--select", arguments.selected, "Show only the object with this dotted path, and what it holds");
    line.option("--camera", arguments.preview.camera,
                "For --png: an object's path, or a position such as '0 -100 -400'");
    line.option("--look-at", arguments.preview.target, "For --png: what that position looks at; by default '0 0 0'");
    line.option("--tick", arguments.preview.tick, "For --png: the time, in 1/50 s");
    line.flag("--wireframe", arguments.preview.wireframe, "For --png: bare geometry");
    return line.run(argc, argv, [&] { run(arguments); });
}

// wilddump shows what a .wild file holds, as text, a source, a picture or a page. docs/inspecting.md describes its
// modes.
#include "common/command_line.hpp"
#include "common/terminal.hpp"

#include <wild/dump.hpp>
#include <wild/preview.hpp>
#include <wild/xpk.hpp>

#include <cerrno>
#include <cstdio>
#include <cstdlib>

using namespace wild;
using namespace wild::cli;

namespace {

namespace fs = std::filesystem;

/// The latest time that --tick takes, which is nearly four days.
constexpr int max_tick = 1 << 24;

enum class Mode : std::uint8_t { Tree, Json, Xml, Wabl, Obj, Png, Html, Annotate, Unpack, Check };

/// What the user gave on the command line. A path or a text is empty if it was not given.
struct Arguments {
    fs::path input;
    fs::path output;
    Mode mode = Mode::Tree;
    fs::path diff_input;
    std::string selected_object;
    PreviewOptions preview;
};

void declare_options(CommandLine& command_line, Arguments& arguments) {
    command_line.add_file("IN", arguments.input, "The file", Presence::Required);
    command_line.add_file("-o,--output", arguments.output, "The file to write, instead of standard output");

    Mode& mode = arguments.mode;
    command_line.add_mode("--json", mode, Mode::Json, "Totals, estimates and the tree as JSON");
    command_line.add_mode("--xml", mode, Mode::Xml, "A source that compiles to the same scene");
    command_line.add_mode("--wabl", mode, Mode::Wabl, "The same in WABL");
    command_line.add_mode("--obj", mode, Mode::Obj, "The geometry as placed in the world, as Wavefront OBJ");
    command_line.add_mode("--png", mode, Mode::Png, "What the viewer will show, as a picture");
    command_line.add_mode("--html", mode, Mode::Html, "A page with the objects, views, pictures and costs");
    command_line.add_mode("--annotate", mode, Mode::Annotate, "The meaning of every byte, up to any damage");
    command_line.add_mode("--unpack", mode, Mode::Unpack, "Undo the packing of any file");
    command_line.add_mode("--check", mode, Mode::Check, "Only check the file; silent if it is sound");

    command_line.add_file("--diff", arguments.diff_input,
                          "List how this other file differs in meaning; the status is 1 if it does");
    command_line.add_text("--select", arguments.selected_object,
                          "Show only the object with this dotted path, and what it holds");

    PreviewOptions& preview = arguments.preview;
    command_line.add_text("--camera", preview.camera,
                          "For --png: an object's path, or a position such as '0 -100 -400'");
    command_line.add_text("--look-at", preview.target, "For --png: what that position looks at; by default '0 0 0'");
    command_line.add_integer("--tick", preview.tick, max_tick, "For --png: the time, in 1/50 s");
    command_line.add_flag("--wireframe", preview.wireframe, "For --png: bare geometry");
}

/// Refuses options that do not go together.
void check_usage(const Arguments& arguments) {
    const Mode mode = arguments.mode;
    if (!arguments.diff_input.empty() && mode != Mode::Tree)
        fail_usage("--diff excludes the other modes");

    const bool takes_whole_file = mode == Mode::Annotate || mode == Mode::Unpack || mode == Mode::Check;
    if (takes_whole_file && !arguments.selected_object.empty())
        fail_usage("this mode takes the whole file, and no --select");

    if (mode == Mode::Tree) {
        for (const std::string format : {"json", "xml", "wabl", "obj", "png", "html"})
            refuse_extension(arguments.output, "." + format, "--" + format);
    }

    const PreviewOptions& preview = arguments.preview;
    const bool has_camera = !preview.camera.empty() || !preview.target.empty();
    if (mode != Mode::Png && (has_camera || preview.tick != 0 || preview.wireframe))
        fail_usage("--camera, --look-at, --tick and --wireframe go with --png");
}

/// Text has colour only on a terminal, and not if the variable NO_COLOR has a value.
Ink choose_ink(const Arguments& arguments) {
    if (!arguments.output.empty() || !is_terminal(stdout))
        return Ink::Plain;
    const char* const no_color = std::getenv("NO_COLOR");
    if (no_color != nullptr && *no_color != '\0')
        return Ink::Plain;
    return Ink::Terminal;
}

void write_standard_output(ByteSpan bytes) {
    const bool is_written = bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size();
    if (!is_written || std::fflush(stdout) != 0)
        throw Problem("cannot write it: " + std::generic_category().message(errno), /*fix=*/"", "standard output");
}

/// Writes to the output file, which may not be one of `inputs`, or else to standard output.
void write_output(const Arguments& arguments, ByteSpan bytes, std::span<const fs::path> inputs) {
    if (arguments.output.empty())
        write_standard_output(bytes);
    else
        throw_if_failed(write_file(arguments.output, bytes, inputs), arguments.output);
}

/// Returns the files that the output of --unpack or --annotate may not replace. Those modes show a single file, even a
/// damaged one, but if it is a sound scene then its pieces must be spared too.
std::vector<fs::path> files_to_spare(const Arguments& arguments) {
    if (arguments.output.empty())
        return {};
    const Result<Inspection> scene = inspect_file(arguments.input);
    if (!scene)
        return {arguments.input};
    return scene->inputs;
}

/// Reads and checks a scene, and narrows it to the object that --select names.
Inspection open_scene(const Arguments& arguments, const fs::path& path) {
    Inspection scene = value_or_throw(inspect_file(path), path);
    if (!arguments.selected_object.empty())
        throw_if_failed(select(scene, arguments.selected_object), path);
    return scene;
}

void write_unpacked(const Arguments& arguments) {
    Bytes file = value_or_throw(read_file(arguments.input), arguments.input);
    const Bytes unpacked = value_or_throw(unpack(std::move(file)), arguments.input);
    write_output(arguments, unpacked, files_to_spare(arguments));
}

/// For a damaged file, this writes the lines up to the damage before it throws the error.
void write_annotation(const Arguments& arguments) {
    const Result<std::string> text = annotate(arguments.input, choose_ink(arguments));
    if (!text->empty())
        write_output(arguments, as_bytes(*text), files_to_spare(arguments));
    throw_if_failed(text.diagnostics, arguments.input);
}

ExitStatus write_differences(const Arguments& arguments) {
    const Inspection before = open_scene(arguments, arguments.input);
    const Inspection after = open_scene(arguments, arguments.diff_input);
    const std::string differences = diff(before, after, choose_ink(arguments));

    std::vector<fs::path> inputs = before.inputs;
    inputs.insert(inputs.end(), after.inputs.begin(), after.inputs.end());
    write_output(arguments, as_bytes(differences), inputs);
    return differences.empty() ? ExitStatus::Success : ExitStatus::Failure;
}

void write_source(const Arguments& arguments, Spelling spelling) {
    const Inspection scene = open_scene(arguments, arguments.input);
    const auto files = value_or_throw(dump_source(scene, spelling, arguments.output), arguments.input);
    if (files.size() == 1) {
        write_output(arguments, files.front().bytes, scene.inputs);
        return;
    }
    if (arguments.output.empty())
        fail_usage("this source has its palette, pictures or data in files beside it, so it needs -o");
    throw_if_failed(write_files(files, scene.inputs), arguments.output);
}

void write_preview(const Arguments& arguments) {
    const Inspection scene = open_scene(arguments, arguments.input);
    PreviewOptions options = arguments.preview;
    options.top = scene.top;
    const Bytes png = value_or_throw(preview_png(scene.graph, options), arguments.input);
    write_output(arguments, png, scene.inputs);
}

/// Writes the tree, or the JSON, OBJ or HTML.
void write_text_dump(const Arguments& arguments) {
    const Inspection scene = open_scene(arguments, arguments.input);
    std::string text;
    if (arguments.mode == Mode::Json)
        text = dump_json(scene);
    else if (arguments.mode == Mode::Obj)
        text = dump_obj(scene);
    else if (arguments.mode == Mode::Html)
        text = dump_html(scene, arguments.input.filename().string());
    else
        text = dump_tree(scene, choose_ink(arguments));
    write_output(arguments, as_bytes(text), scene.inputs);
}

ExitStatus run(const Arguments& arguments) {
    check_usage(arguments);
    if (!arguments.diff_input.empty())
        return write_differences(arguments);

    switch (arguments.mode) {
    case Mode::Tree:
    case Mode::Json:
    case Mode::Obj:
    case Mode::Html:
        write_text_dump(arguments);
        break;
    case Mode::Xml:
        write_source(arguments, Spelling::Xml);
        break;
    case Mode::Wabl:
        write_source(arguments, Spelling::Wabl);
        break;
    case Mode::Png:
        write_preview(arguments);
        break;
    case Mode::Annotate:
        write_annotation(arguments);
        break;
    case Mode::Unpack:
        write_unpacked(arguments);
        break;
    case Mode::Check:
        // Opening a scene runs all the checks.
        open_scene(arguments, arguments.input);
        break;
    }
    return ExitStatus::Success;
}

} // namespace

int main(int argc, char** argv) {
    Arguments arguments;
    CommandLine command_line("wilddump", "Shows what a .wild file holds: by default, as a tree.");
    declare_options(command_line, arguments);
    return command_line.run(argc, argv, [&] { return run(arguments); });
}

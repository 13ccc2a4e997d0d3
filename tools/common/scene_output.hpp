// The options by which wildc and wildlink choose their output, and the making of the files that those ask for.
#pragma once

#include "common/command_line.hpp"

#include <wild/ship.hpp>

namespace wild::cli {

/// The options under "Output options" in docs/tools.md. A path is empty if the user did not ask for that file.
struct OutputOptions {
    std::filesystem::path output;
    std::optional<Packing> packing;
    std::optional<Target> target;
    DetailOptions detail;
    bool split = false;
    bool strip = false;
    std::filesystem::path c_header;
    std::filesystem::path asm_header;
    std::filesystem::path depfile;
    std::filesystem::path map;
};

/// Adds the output options to a command line, which will store them in `options`.
void add_output_options(CommandLine& command_line, OutputOptions& options);

/// The files that a run is to write, in memory.
struct SceneOutput {
    std::vector<OutputFile> scene_files; ///< The scene's main file, and then its pieces.
    std::vector<OutputFile> text_files;  ///< The headers, the depfile and the map.
};

/// Makes the files that the options ask for, with the scene's main file at `scene_path`. With --strip, this removes
/// names from `scene`. `sources` are the files that the command line names. It can fail with several errors.
Result<SceneOutput> make_scene_output(Compiled& scene, const std::filesystem::path& scene_path,
                                      const OutputOptions& options, std::span<const std::filesystem::path> sources);

/// Prints what each arena that was fitted to a frame rate has reached.
void print_frame_rates(const Compiled& scene);

/// Writes all the files or none, and never over one of `inputs`. Throws a Problem if that fails.
void write_scene_output(SceneOutput output, std::span<const std::filesystem::path> inputs);

} // namespace wild::cli

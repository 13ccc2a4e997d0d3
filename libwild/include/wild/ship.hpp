// From a finished scene to the files that a game ships. These functions only make bytes and text; `write_files` in
// file.hpp puts them on disk.
#pragma once

#include <wild/compiled.hpp>
#include <wild/file.hpp>
#include <wild/xpk.hpp>

namespace wild {

/// Removes the objects' names, except from those with `keep-name` and the objects that hold them. IDs stay as they are.
void strip_names(Graph& graph);

/// The `.wild` files of a scene. The first is the main file, at `path`, and without `split` it is the only one.
///
/// With `split`, each streamed arena and each object that came by a link is a piece: a file of its own in the same
/// folder, with a name that AmigaDOS takes. It is then an error if AmigaDOS cannot take the main file's name.
Result<std::vector<OutputFile>> write_scene(const Compiled& scene, const std::filesystem::path& path, Packing packing,
                                            bool split);

/// A text that gives the offset, size and owner of every byte in each file's unpacked image. `files` must be as
/// `write_scene` gives them, with the main file first.
Result<std::string> write_map(std::span<const OutputFile> files);

/// What a generated header is written in.
enum class Language : std::uint8_t { C, Assembly };

/// The text of a header that names the objects' IDs, the game's own types and tags, and an accessor for each declared
/// field. Every name starts with `prefix` in capitals. SCENE goes before a prefix that is empty, starts with a digit,
/// or is the engine's own WILD.
Result<std::string> write_header(const Graph& graph, std::string_view prefix, Language language);

/// The text of a depfile, which tells Make or Ninja that `target` depends on `inputs`. It is an error if a path has a
/// character that the two cannot both read. `sources` are those of the inputs that the build itself names.
Result<std::string> write_depfile(const std::filesystem::path& target, std::span<const std::filesystem::path> inputs,
                                  std::span<const std::filesystem::path> sources = {});

/// A hunk object that embeds a `.wild` file in a program. It defines `symbol` as a WildFile that is ready for WildLoad,
/// and `symbol`_data as the file's bytes, each also with a leading '_' for C. The chip bank of a bare image goes in a
/// chip hunk. It is an error if `symbol` is not a C identifier.
Result<Bytes> write_scene_object(ByteSpan file, std::string_view symbol);

/// The image of a bootable 880 KiB floppy (an ADF), which has these files in its root folder and runs the first.
///
/// There must be at least one file. Only the last component of each path is used, and the caller must see that those
/// are distinct names that AmigaDOS takes. It is an error if the first is no executable, or if the files do not fit.
Result<Bytes> write_floppy(std::span<const OutputFile> files);

} // namespace wild

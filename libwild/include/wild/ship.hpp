// From a finished scene to the files that a game ships.
#pragma once

#include <wild/compiled.hpp>
#include <wild/file.hpp>
#include <wild/xpk.hpp>

namespace wild {

/// Removes the names that are not marked to be kept, and not on the path to one that is.
void strip_names(Graph& graph);

/// The scene's file first. With `split`, each link and each streamed arena is a piece: a file beside it.
Result<std::vector<OutputFile>> write_scene(const Compiled& scene, const std::filesystem::path& path, Packing packing,
                                            bool split);

/// Where every byte of these files' images goes.
Result<std::string> write_map(std::span<const OutputFile> files);

enum class Language : std::uint8_t { C, Assembly };

/// IDs, and a game's types, tags and accessors. Each name starts with `prefix`.
Result<std::string> write_header(const Graph& graph, std::string_view prefix, Language language);

/// For Make and Ninja.
Result<std::string> write_depfile(const std::filesystem::path& target, std::span<const std::filesystem::path> inputs);

/// A hunk object that defines `symbol` as a WildFile that is ready for WildLoad, and `symbol`_data as the file's bytes.
/// The chip bank of a bare image goes in a chip hunk.
Result<Bytes> write_scene_object(ByteSpan file, std::string_view symbol);

/// A bootable floppy image that holds these files, and runs the first. Their names must suit AmigaDOS.
Result<Bytes> write_floppy(std::span<const OutputFile> files);

} // namespace wild

// Reads and checks a .wild file, and shows what it holds, for people and for other tools. docs/inspecting.md describes
// each kind of output.
#pragma once

#include <wild/file.hpp>
#include <wild/graph.hpp>
#include <wild/schema.hpp>

namespace wild {

/// The counts and sizes of an inspected file. The counts cover `Inspection::top` and its descendants. The sizes cover
/// the whole file, with all its pieces.
struct Totals {
    std::size_t objects = 0;      ///< All objects, including prototypes.
    std::size_t sectors = 0;      ///< The sectors that are placed in the world, which prototypes are not.
    std::size_t points = 0;       ///< The points of those sectors.
    std::size_t edges = 0;        ///< The edges of those sectors.
    std::size_t faces = 0;        ///< The faces of those sectors.
    std::size_t image_bytes = 0;  ///< The size of the loaded image, including `chip_bytes`.
    std::size_t chip_bytes = 0;   ///< The size of the bank that must be in chip memory.
    std::size_t file_bytes = 0;   ///< The size on disk.
    std::size_t stored_bytes = 0; ///< The size after unpacking, before the compact layout is expanded.
};

/// The contents of a file that has passed all checks. The dumps rely on those checks, so get one from `inspect` or
/// `inspect_file`.
struct Inspection {
    Graph graph;
    Schema schema; ///< The built-in types, and those that the file declares.
    Totals totals;
    std::string packing;           ///< The name of the packing method, such as "NUKE". It is empty for a bare image.
    std::uint32_t hash = 0;        ///< The hash in the image's header.
    ObjectIndex top = Graph::root; ///< The dumps show this object and its descendants. `select` sets it.
    std::vector<std::filesystem::path> inputs{}; ///< Every file that was read. A path may appear twice.
};

/// Reads one file from its bytes, and checks its packing, structure, hash, value sizes, geometry and frames. Fails with
/// the first damage that it finds. Links to pieces are not followed.
Result<Inspection> inspect(Bytes file);

/// Reads a file from disk and checks it as `inspect` does. The pieces of a split scene take the places of their links.
/// If the file is itself a piece, its scene's main file is read too, for the values that they share.
Result<Inspection> inspect_file(const std::filesystem::path& path);

/// Makes the object with this dotted path the file's `top`, and recounts the totals. If there is no such object, this
/// returns an error and changes nothing.
Diagnostics select(Inspection& file, std::string_view path);

/// Whether text is plain, or coloured with a terminal's escape sequences.
enum class Ink : std::uint8_t { Plain, Terminal };

/// Returns an indented line for each object, with its ID, type, name, attributes and friends, and then a summary.
std::string dump_tree(const Inspection& file, Ink ink = Ink::Plain);

/// Returns the totals, the estimates and the tree of objects as JSON.
std::string dump_json(const Inspection& file);

/// Returns the geometry as Wavefront OBJ, placed in the world, in Wild's units and axes.
std::string dump_obj(const Inspection& file);

/// Returns an HTML page with the scene's costs, views, palettes, pictures and objects. The page needs no other file.
std::string dump_html(const Inspection& file, std::string_view title);

/// The language in which a source is written.
enum class Spelling : std::uint8_t { Xml, Wabl };

/// Decompiles a whole, linked scene into a source that compiles to the same scene. The first file returned is the
/// source, at `path`. The rest are the palettes, pictures and data that it names, beside it. Nothing is written to
/// disk. Fails for a part or a piece, and for a scene that uses a type or an attribute that it does not declare.
Result<std::vector<OutputFile>> dump_source(const Inspection& file, Spelling spelling,
                                            const std::filesystem::path& path);

/// Returns a line for each difference in meaning between two scenes, or empty text if there is none. Objects are
/// matched by their IDs. Packing, splitting and what the compiler derives, such as draw orders, are not compared.
std::string diff(const Inspection& before, const Inspection& after, Ink ink = Ink::Plain);

/// Returns a line for each field of a file's container and image, with its offset, bytes and meaning. Unlike other
/// results, this one always has a value: for a damaged file, the lines up to the damage come with the error.
Result<std::string> annotate(const std::filesystem::path& path, Ink ink = Ink::Plain);

} // namespace wild

// What a .wild file holds, for people and for other tools.
#pragma once

#include <wild/file.hpp>
#include <wild/graph.hpp>
#include <wild/schema.hpp>

namespace wild {

struct Totals {
    std::size_t objects = 0; ///< All that the stream holds. The rest count what is placed in the world.
    std::size_t sectors = 0;
    std::size_t points = 0;
    std::size_t edges = 0;
    std::size_t faces = 0;
    std::size_t image_bytes = 0;
    std::size_t chip_bytes = 0;
    std::size_t file_bytes = 0;
    std::size_t stored_bytes = 0; ///< Unpacked, but not yet expanded.
};

/// All that a file holds.
struct Inspection {
    Graph graph;
    Schema schema;
    Totals totals;
    std::string packing; ///< Empty for a bare image.
    std::uint32_t hash = 0;
    ObjectIndex top = Graph::root;               ///< What the dumps show, with all that it holds.
    std::vector<std::filesystem::path> inputs{}; ///< Every file that was read.
};

/// Checks a file through and through: packing, structure, hash, the sizes of values, geometry and frames.
Result<Inspection> inspect(Bytes file);
/// The same, with the pieces of a split scene in place of its links.
Result<Inspection> inspect_file(const std::filesystem::path& path);
/// Makes the object with this dotted path the top, and has the totals of geometry count only what it holds.
Diagnostics select(Inspection& file, std::string_view path);

enum class Ink : std::uint8_t { Plain, Terminal };

std::string dump_tree(const Inspection& file, Ink ink = Ink::Plain);
std::string dump_json(const Inspection& file);
/// The geometry as placed in the world, in Wild's units and axes.
std::string dump_obj(const Inspection& file);
/// One page that needs no other file.
std::string dump_html(const Inspection& file, std::string_view title);

enum class Spelling : std::uint8_t { Xml, Wabl };

/// A source at `path` that compiles to the same scene, and then the files beside it that it names.
Result<std::vector<OutputFile>> dump_source(const Inspection& file, Spelling spelling,
                                            const std::filesystem::path& path);

/// A line for each difference in meaning. Packing, splitting and draw orders are none.
std::string diff(const Inspection& before, const Inspection& after, Ink ink = Ink::Plain);

/// A line for each field of a file and of the image in it. For a damaged one it has a value too, which ends at the
/// damage.
Result<std::string> annotate(const std::filesystem::path& path, Ink ink = Ink::Plain);

} // namespace wild

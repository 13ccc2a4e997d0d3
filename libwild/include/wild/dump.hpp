// A .wild file as text.
#pragma once

#include <wild/graph.hpp>
#include <wild/schema.hpp>

#include <filesystem>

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
};

/// All that a file holds.
struct Inspection {
    Graph graph;
    Schema schema;
    Totals totals;
    std::string packing; ///< Empty for a bare image.
    std::uint32_t hash = 0;
};

/// Checks a file through and through: packing, structure, hash, the sizes of values, geometry and frames.
Result<Inspection> inspect(Bytes file);
/// The same, with the pieces of a split scene in place of its links.
Result<Inspection> inspect_file(const std::filesystem::path& path);

std::string dump_tree(const Inspection& file);
std::string dump_json(const Inspection& file);
/// The geometry as placed in the world, in Wild's units and axes.
std::string dump_obj(const Inspection& file);

} // namespace wild

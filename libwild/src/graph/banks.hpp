// Lays out a graph's values in the two banks of an image: DATA for any memory, and CHIP for chip memory.
#pragma once

#include <wild/graph.hpp>

namespace wild {

/// The contents of the two banks, and where each value lies in them.
struct ValueBanks {
    Bytes data;
    Bytes chip;
    /// The offset in `data` of the values that the compact layout replaces with records. They come last.
    std::size_t meshes_start = 0;
    /// Indexed by ValueIndex. The offset of a value in the chip bank has format::chip_offset set.
    std::vector<std::uint32_t> offsets;
};

/// Places each value in the order of its first use by the objects in `order` or by `graph.kept`, and leaves out unused
/// ones. `mesh_values` come last, in their own order. Throws a Problem if a bank is too large.
ValueBanks lay_out_banks(const Graph& graph, std::span<const ObjectIndex> order,
                         std::span<const ValueIndex> mesh_values);

/// Returns an attribute as the object stream stores it.
format::Attribute stored_attribute(const Graph& graph, const ValueBanks& banks, const Attribute& attribute);

} // namespace wild

// Serializes the objects of a graph into the OBJS and INDX chunks of an image.
#pragma once

#include "graph/banks.hpp"

namespace wild {

/// Writes the object stream and its index. A friend may point forwards, so this takes two passes: the constructor
/// finds the offset of every object, and the other functions write the bytes.
class ObjectStreamWriter {
public:
    /// `order` lists the objects as `Graph::walk` does. It and the graph must outlive the writer. Throws a Problem if
    /// the format cannot hold some object.
    ObjectStreamWriter(const Graph& graph, std::span<const ObjectIndex> order);

    /// Returns the data of the OBJS chunk. Throws a Problem if a friend is not in the tree.
    Bytes write_stream(const ValueBanks& banks) const;

    /// Returns the data of the INDX chunk, given the result of `write_stream`. Throws a Problem if an ID is repeated.
    Bytes write_index(ByteSpan stream) const;

private:
    /// Where an object goes in the stream.
    struct Placement {
        std::uint32_t offset = 0; ///< Of its format::Head, which follows a command and so is never at 0.
        std::uint32_t depth = 0;  ///< The root has depth 1.
        std::optional<ObjectIndex> next_friend;
    };

    void assign_next_friends(std::span<const ObjectIndex> siblings);
    void put_object(Bytes& stream, ObjectIndex index, const ValueBanks& banks) const;
    void put_friend(Bytes& stream, const Friend& entry) const;
    std::optional<Bytes> try_write_index(ByteSpan stream, std::size_t size) const;

    const Graph& graph_;
    std::span<const ObjectIndex> order_;
    std::vector<Placement> placements_; ///< Indexed by ObjectIndex.
};

} // namespace wild

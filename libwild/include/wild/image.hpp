// Images: from a graph to bytes, and back.
#pragma once

#include <wild/graph.hpp>
#include <wild/xpk.hpp>

#include <filesystem>

namespace wild {

/// The bare image. IDs must be distinct, and no type or tag may be 0.
Result<Bytes> write_image(const Graph& graph);

/// Where the image will have each of the graph's kept values.
Result<std::vector<format::Attribute>> place_kept(const Graph& graph);

/// What an object takes in the stream.
std::size_t stream_bytes(const Graph& graph, ObjectIndex object);

/// A `.wild` file: the bare image for `Packing::None`, else an XPK file of the image in the compact layout.
Result<Bytes> write_wild(const Graph& graph, Packing packing);

/// Checks every offset of a bare image, which can then be walked in place with view.hpp.
/// A piece of a split scene needs its main file.
Result<ImageView> view_image(ByteSpan image, const ImageView* main = nullptr);

/// The bare image in a `.wild` file's bytes, unpacked and in the ready layout.
Result<Bytes> load_image(Bytes file);

/// Whether the hash in the header fits the image's bytes.
bool hash_matches(const ImageView& image);

Result<Graph> read_graph(const ImageView& image);

} // namespace wild

// Turns a graph into an image, and back. An image is the content of a `.wild` file without its packing.
//
// An image has one of two layouts. The *ready* layout can be used where it lies. The *compact* layout stores meshes in
// a form that packs better, and must be expanded first. docs/format.md specifies both.
#pragma once

#include <wild/graph.hpp>
#include <wild/xpk.hpp>

#include <filesystem>

namespace wild {

/// Returns the graph's image in the ready layout. Fails unless the graph is one tree of at most format::max_depth
/// levels, its IDs are distinct, no type or tag is 0, no tag is NEXT, and the image fits in 16 MiB.
Result<Bytes> write_image(const Graph& graph);

/// Returns, for each entry of `graph.kept`, the offset and length that its value will have in the graph's image.
Result<std::vector<format::Attribute>> place_kept(const Graph& graph);

/// Returns how many bytes an object takes in the image's object stream, not counting its values or its children.
std::size_t stream_bytes(const Graph& graph, ObjectIndex object);

/// Returns the bytes of a `.wild` file. For `Packing::None` that is what `write_image` gives. Otherwise it is an XPK
/// file of the image, in the compact layout if that is smaller. Fails where `write_image` does.
Result<Bytes> write_wild(const Graph& graph, Packing packing);

/// Checks every offset of an image in the ready layout, which is then safe to walk with <wild/format/view.hpp>. It does
/// not check the hash. A piece of a split scene needs the view of its `main` file. The result points into `image` and
/// at `main`, so both must outlive it.
Result<ImageView> view_image(ByteSpan image, const ImageView* main = nullptr);

/// Unpacks and expands the bytes of a `.wild` file into an image in the ready layout. This checks only what it needs,
/// so pass the result to `view_image`.
Result<Bytes> load_image(Bytes file);

/// Returns whether the hash in the image's header is the hash of its bytes.
bool hash_matches(const ImageView& image);

/// Copies an image that `view_image` has checked into a graph. A piece's graph gets copies of the values that it uses
/// from the main file. Fails if the values add up to more than 16 MiB, which they can by overlapping.
Result<Graph> read_graph(const ImageView& image);

} // namespace wild

// Reads compiled files from disk, and follows the links between them. A scene may be one file, or be split into a main
// file and pieces. "Pieces" in docs/format.md describes how those refer to each other.
#pragma once

#include <wild/compiled.hpp>
#include <wild/image.hpp>
#include <wild/problem.hpp>

#include <fmt/core.h>

namespace wild {

/// The unpacked bytes of a file, with a record of how it was packed.
struct UnpackedFile {
    /// These take the bytes of the file. They throw a Problem if its packing is damaged.
    explicit UnpackedFile(Bytes file);
    explicit UnpackedFile(ByteSpan file);

    std::string packing;    ///< The name of the packing. It is empty if the file was not packed.
    std::size_t file_bytes; ///< The size before unpacking.
    Bytes bytes;
};

/// Reads and unpacks a file. On failure, throws a Problem that names the file.
UnpackedFile read_unpacked(const std::filesystem::path& file);

/// One compiled file that has been loaded and checked: a whole scene, a main file, a piece or a part. It cannot be
/// copied or moved, because the views of its pieces point at its own view.
struct CompiledFile {
    /// Loads a file. For a piece, `main` is its scene's main file, which must outlive it; otherwise `main` is null. On
    /// failure, throws a Problem that names the file.
    CompiledFile(const std::filesystem::path& file, const CompiledFile* main);
    /// Does the same for a file that has already been read.
    CompiledFile(std::filesystem::path file, UnpackedFile unpacked, const CompiledFile* main);
    CompiledFile(const CompiledFile&) = delete;
    CompiledFile& operator=(const CompiledFile&) = delete;
    ~CompiledFile() = default;

    std::filesystem::path path;
    std::string packing;          ///< The name of the packing. It is empty if the file was not packed.
    std::size_t file_bytes = 0;   ///< The size on disk.
    std::size_t stored_bytes = 0; ///< The size after unpacking, but before the compact layout is expanded.
    Bytes image;                  ///< In the ready layout.
    ImageView view;               ///< Points into `image`.
    Graph graph;
};

/// Makes a Link object refer to a file, by adding a LINK chunk with the file's name. `number` is how many LINK chunks
/// the graph has so far. The link's record gets the object's own ID, and a hash of 0.
void set_link(Graph& graph, ObjectIndex link, std::size_t number, std::string_view file);

/// The file that a Link object refers to.
struct LinkTarget {
    std::filesystem::path file;
    format::Link record; ///< Holds the root ID and the hash that the file is expected to have.
};

/// Finds the files that the Link objects of a graph refer to.
class LinkReader {
public:
    /// `folder` holds the file that the graph was read from. The graph must outlive the reader.
    LinkReader(const Graph& graph, std::filesystem::path folder);

    /// Returns the target of a Link object. Throws a Problem if it has none.
    LinkTarget operator()(ObjectIndex link) const;

private:
    const Graph& graph_;
    std::filesystem::path folder_;
    std::vector<std::string_view> file_names_; ///< One for each LINK chunk.
};

/// Returns the path of the main file that a piece names, given the piece's path and unpacked image. Returns nothing if
/// the image is not a piece.
std::optional<std::filesystem::path> main_file_of(const std::filesystem::path& path, ByteSpan image);

/// Puts a split scene together again, by replacing each Link object under `top` with the piece that it names. `top` is
/// the `main` file itself, or one of its pieces. `visit` is called with each piece that is read. Throws a Problem if a
/// piece is missing, damaged, or from another build.
Compiled join_pieces(const CompiledFile& top, const CompiledFile& main,
                     const std::function<void(const CompiledFile&)>& visit = {});

} // namespace wild

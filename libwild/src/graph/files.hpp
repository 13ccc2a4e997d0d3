// Compiled files on disk, and the links between them.
#pragma once

#include <wild/compiled.hpp>
#include <wild/image.hpp>
#include <wild/problem.hpp>

#include <fmt/core.h>

namespace wild {

/// A file's bytes, with what its packing was.
struct Unpacked {
    explicit Unpacked(Bytes file);

    std::string packing;
    std::size_t file_bytes;
    Bytes bytes;
};

/// Throws a Problem that names the file.
Unpacked read_unpacked(const std::filesystem::path& file);

/// One file, checked. It stays where it is, since its view points into it.
struct Unit {
    /// Throws a Problem that names the file. A piece needs its scene's main file.
    Unit(const std::filesystem::path& file, const Unit* main);
    Unit(std::filesystem::path file, Unpacked unpacked, const Unit* main);
    Unit(const Unit&) = delete;
    Unit& operator=(const Unit&) = delete;
    ~Unit() = default;

    std::filesystem::path path;
    std::string packing;
    std::size_t file_bytes = 0;
    std::size_t stored_bytes = 0; ///< Unpacked, but not yet expanded.
    Bytes image;
    ImageView view;
    Graph graph;
};

/// Adds a LINK chunk, and gives a Link object its record.
void set_link(Graph& graph, ObjectIndex link, std::size_t number, std::string_view file);

struct LinkTarget {
    std::filesystem::path file;
    format::Link record;
};

/// Reads the Link objects of a graph that came from a file in `folder`.
class LinkReader {
public:
    LinkReader(const Graph& graph, std::filesystem::path folder);

    LinkTarget operator()(ObjectIndex link) const;

private:
    const Graph& graph_;
    std::filesystem::path folder_;
    std::vector<std::string_view> names_;
};

/// For a piece's unpacked image, the main file that it names; else nothing.
std::optional<std::filesystem::path> main_file_of(const std::filesystem::path& path, ByteSpan image);

/// A finished scene with its pieces in place of its links. `visit` hears of each piece.
Compiled join_pieces(const Unit& top, const Unit& main, const std::function<void(const Unit&)>& visit = {});

} // namespace wild

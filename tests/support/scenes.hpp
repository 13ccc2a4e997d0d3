// Short ways to compile a file and to read the meshes and attributes of the result.
#pragma once

#include "geometry/mesh.hpp"
#include "support.hpp"

namespace wild::test {

/// Compiles a source or a model that must have no errors.
Graph compile_file(const fs::path& path, const CompileOptions& options = {});

/// Compiles a source or a model, and returns its errors and warnings as the tools would print them.
std::string errors_of_file(const fs::path& path, const CompileOptions& options = {});

/// Writes a graph as a bare image and reads that back, with all the checks that wilddump makes.
Inspection inspect_image(const Graph& graph);

/// Does the same as inspect_image through a packed file.
Inspection inspect_packed(const Graph& graph, Packing packing);

/// Returns whether the object with this dotted path has the attribute.
bool has_attribute(const Graph& graph, std::string_view path, Tag tag);

/// Returns an attribute that must exist. Equal values are stored once, so their views have the same address.
ByteSpan attribute_at(const Graph& graph, std::string_view path, Tag tag);

/// Returns an attribute as signed 8-bit numbers.
std::vector<std::int32_t> bytes_at(const Graph& graph, std::string_view path, Tag tag);

/// Returns an attribute as signed 16-bit numbers.
std::vector<std::int32_t> words_at(const Graph& graph, std::string_view path, Tag tag);

/// Returns the mesh of the sector with this dotted path.
Mesh mesh_at(const Graph& graph, std::string_view path);

/// Returns a mesh for each object, in walk order. It is empty for an object that has no geometry.
std::vector<Mesh> all_meshes(const Graph& graph);

/// Returns whether two sectors use one stored array of faces.
bool share_faces(const Graph& graph, const std::string& first_path, const std::string& second_path);

} // namespace wild::test

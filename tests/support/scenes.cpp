// Compiles files and reads compiled scenes for the tests.
#include "scenes.hpp"

#include "geometry/arrays.hpp"

namespace wild::test {

Graph compile_file(const fs::path& path, const CompileOptions& options) {
    return must(compile(path, options)).graph;
}

std::string errors_of_file(const fs::path& path, const CompileOptions& options) {
    return text_of(compile(path, options).diagnostics);
}

Inspection inspect_image(const Graph& graph) {
    return must(inspect(must(write_image(graph))));
}

Inspection inspect_packed(const Graph& graph, Packing packing) {
    return must(inspect(must(write_wild(graph, packing))));
}

bool has_attribute(const Graph& graph, std::string_view path, Tag tag) {
    return graph.attribute(object_at(graph, path), tag).has_value();
}

ByteSpan attribute_at(const Graph& graph, std::string_view path, Tag tag) {
    return graph.attribute(object_at(graph, path), tag).value();
}

std::vector<std::int32_t> bytes_at(const Graph& graph, std::string_view path, Tag tag) {
    return numbers(graph, path, tag, sizeof(std::int8_t));
}

std::vector<std::int32_t> words_at(const Graph& graph, std::string_view path, Tag tag) {
    return numbers(graph, path, tag, sizeof(std::int16_t));
}

Mesh mesh_at(const Graph& graph, std::string_view path) {
    return read_mesh(graph, object_at(graph, path));
}

std::vector<Mesh> all_meshes(const Graph& graph) {
    std::vector<Mesh> meshes;
    for (const ObjectIndex object : graph.walk())
        meshes.push_back(read_mesh(graph, object));
    return meshes;
}

bool share_faces(const Graph& graph, const std::string& first_path, const std::string& second_path) {
    const ByteSpan first = attribute_at(graph, first_path + ".Shell", tag::Faces);
    const ByteSpan second = attribute_at(graph, second_path + ".Shell", tag::Faces);
    return first.data() == second.data();
}

} // namespace wild::test

// Reads a file and its pieces into an Inspection, from which all the dumps and estimates work.
#include "analyse/queries.hpp"
#include "analyse/validate.hpp"
#include "base/text.hpp"
#include "geometry/frame.hpp"
#include "graph/files.hpp"

#include <wild/dump.hpp>
#include <wild/problem.hpp>

#include <fmt/format.h>

namespace wild {
namespace {

/// Sets the totals that depend on the file's top object.
void count_totals(Inspection& file) {
    const Graph& graph = file.graph;
    Totals& totals = file.totals;
    totals.objects = graph.walk(file.top).size();
    totals.sectors = 0;
    totals.points = 0;
    totals.edges = 0;
    totals.faces = 0;
    for (const ObjectIndex object : placed_objects(graph, file.top)) {
        if (graph[object].type == type::Sector)
            ++totals.sectors;
        totals.points += attribute_entries<format::Point>(graph, object, tag::Points).size();
        totals.edges += attribute_entries<format::Edge>(graph, object, tag::Edges).size();
        totals.faces += attribute_entries<format::Face>(graph, object, tag::Faces).size();
    }
}

/// Validates a graph and counts its contents. `compiled` is the file that it came from, and `sizes` has its byte
/// totals.
Inspection make_inspection(Graph graph, const CompiledFile& compiled, const Totals& sizes) {
    Schema schema = or_throw(Schema::from_chunks(graph.chunks()));
    validate_values(graph, schema);
    Inspection file{
        .graph = std::move(graph),
        .schema = std::move(schema),
        .totals = sizes,
        .packing = compiled.packing,
        .hash = compiled.view.header().hash,
    };
    count_totals(file);
    return file;
}

Inspection inspect_bytes(Bytes bytes) {
    CompiledFile compiled(std::filesystem::path(), UnpackedFile(std::move(bytes)), /*main=*/nullptr);
    const Totals sizes{
        .image_bytes = compiled.image.size(),
        .chip_bytes = compiled.view.chip.size(),
        .file_bytes = compiled.file_bytes,
        .stored_bytes = compiled.stored_bytes,
    };
    return make_inspection(std::move(compiled.graph), compiled, sizes);
}

void add_file_sizes(Totals& sizes, const CompiledFile& compiled) {
    sizes.image_bytes += compiled.view.image.size() + compiled.view.chip.size();
    sizes.chip_bytes += compiled.view.chip.size();
    sizes.file_bytes += compiled.file_bytes;
    sizes.stored_bytes += compiled.stored_bytes;
}

bool links_other_files(const Graph& graph) {
    return std::ranges::count(graph.chunks(), format::key_link, &Chunk::key) != 0;
}

Inspection inspect_with_pieces(const std::filesystem::path& path) {
    // A piece cannot be read without its scene's main file, which holds the values that several files share.
    UnpackedFile unpacked = read_unpacked(path);
    std::optional<CompiledFile> main_of_piece;
    if (const auto main_path = main_file_of(path, unpacked.bytes))
        main_of_piece.emplace(*main_path, nullptr);
    CompiledFile given(path, std::move(unpacked), main_of_piece ? &*main_of_piece : nullptr);
    const CompiledFile& main = main_of_piece ? *main_of_piece : given;

    Totals sizes;
    std::vector<std::filesystem::path> inputs{main.path};
    const auto count_file = [&](const CompiledFile& compiled) {
        inputs.push_back(compiled.path);
        add_file_sizes(sizes, compiled);
    };
    count_file(given);

    // The links of a part name other parts, which only the linker may follow.
    const bool is_split = !given.graph.is_part && (main_of_piece || links_other_files(given.graph));
    Graph graph;
    if (is_split)
        graph = join_pieces(given, main, count_file).graph;
    else
        graph = std::move(given.graph);

    Inspection file = make_inspection(std::move(graph), given, sizes);
    file.inputs = std::move(inputs);
    return file;
}

} // namespace

Result<Inspection> inspect(Bytes file) {
    return guarded([&] { return inspect_bytes(std::move(file)); });
}

Result<Inspection> inspect_file(const std::filesystem::path& path) {
    return guarded([&] { return inspect_with_pieces(path); }, path.string());
}

Diagnostics select(Inspection& file, std::string_view path) {
    Suggestion suggestion(path);
    for (const ObjectIndex object : file.graph.walk()) {
        const std::string object_path = file.graph.path(object);
        if (object_path == path) {
            file.top = object;
            count_totals(file);
            return {};
        }
        // The user may have misspelt the path, or given only the object's name.
        suggestion.consider(object_path);
        suggestion.consider(file.graph.name(object), object_path);
    }
    return {Diagnostic{
        .message = fmt::format("there is no object {}", quote(path)),
        .fix = suggestion.fix("a path starts with an arena's name, like Room.Ship.Hull"),
    }};
}

} // namespace wild

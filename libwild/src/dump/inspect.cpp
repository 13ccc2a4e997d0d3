#include <wild/dump.hpp>

#include "../base/problem.hpp"
#include "../base/text.hpp"
#include "../geometry/arrays.hpp"
#include "../geometry/frame.hpp"
#include "../link/files.hpp"

#include <wild/file.hpp>

namespace wild {
namespace {

void check_sizes(const Inspection& file, ObjectIndex object) {
    const TypeSpec* type = file.schema.find(file.graph[object].type);
    for (const Attribute& attribute : file.graph[object].attributes) {
        const FieldSpec* spec = type != nullptr ? type->field(attribute.tag) : nullptr;
        const std::size_t size = file.graph[attribute.value].bytes.size();
        if (spec != nullptr && kind_size(spec->kind) != 0 && kind_size(spec->kind) != size)
            throw Problem(fmt::format("{} of {} has {} bytes, not {}", printable(spec->symbol),
                                      quote(file.graph.path(object)), size, kind_size(spec->kind)));
    }
}

void check_and_count(Inspection& file) {
    const Graph& graph = file.graph;
    std::vector<bool> placed(graph.size());
    for (const ObjectIndex object : placed_objects(graph))
        placed[raw(object)] = true;
    for (const ObjectIndex object : graph.walk()) {
        check_sizes(file, object);
        if (graph[object].type != type::Sector)
            continue;
        const Mesh mesh = read_mesh(graph, object);
        if (placed[raw(object)]) {
            ++file.totals.sectors;
            file.totals.points += mesh.points.size();
            file.totals.edges += mesh.edges.size();
            file.totals.faces += mesh.faces.size();
        }
    }
    world_frames(graph);
}

Inspection finish(Graph graph, Totals totals, std::string packing, std::uint32_t hash) {
    totals.objects = graph.size();
    Schema schema = or_throw(Schema::from_chunks(graph.chunks()));
    Inspection result{std::move(graph), std::move(schema), totals, std::move(packing), hash};
    check_and_count(result);
    return result;
}

} // namespace

Result<Inspection> inspect(Bytes file) {
    return guarded([&] {
        const Unit unit({}, std::move(file), nullptr);
        return finish(
            unit.graph,
            {.image_bytes = unit.image.size(), .chip_bytes = unit.view.chip.size(), .file_bytes = unit.file_bytes},
            unit.packing, unit.view.header().hash);
    });
}

Result<Inspection> inspect_file(const std::filesystem::path& path) {
    const auto work = [&] {
        Bytes file = or_throw(read_file(path));
        std::optional<Unit> main;
        if (const auto name = main_file_of(path, file))
            main.emplace(*name, nullptr);
        const Unit top(path, std::move(file), main ? &*main : nullptr);
        Totals totals;
        const auto count = [&](const Unit& unit) {
            totals.image_bytes += unit.view.image.size() + unit.view.chip.size();
            totals.chip_bytes += unit.view.chip.size();
            totals.file_bytes += unit.file_bytes;
        };
        count(top);
        Graph graph = top.graph.is_part ? top.graph : join_pieces(top, main ? *main : top, count).graph;
        return finish(std::move(graph), totals, top.packing, top.view.header().hash);
    };
    return guarded(work, path.string());
}

} // namespace wild

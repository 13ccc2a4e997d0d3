#include <wild/dump.hpp>

#include "../base/problem.hpp"
#include "../base/text.hpp"
#include "../geometry/arrays.hpp"
#include "../geometry/frame.hpp"

#include <wild/image.hpp>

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

} // namespace

Result<Inspection> inspect(Bytes file) {
    return guarded([&] {
        Totals totals{.file_bytes = file.size()};
        std::string packing = packing_name(file);
        const Bytes image = or_throw(load_image(std::move(file)));
        const ImageView view = or_throw(view_image(image));
        if (!hash_matches(view))
            throw Problem("the image is damaged: its bytes do not give the hash in its header");
        totals.objects = view.header().objects;
        totals.chip_bytes = view.chip.size();
        totals.image_bytes = view.image.size() + view.chip.size();
        Graph graph = or_throw(read_graph(view));
        Schema schema = or_throw(Schema::from_chunks(graph.chunks()));
        Inspection result{std::move(graph), std::move(schema), totals, std::move(packing), view.header().hash};
        check_and_count(result);
        return result;
    });
}

} // namespace wild

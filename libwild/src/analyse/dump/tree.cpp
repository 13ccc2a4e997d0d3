#include "analyse/dump/ink.hpp"
#include "analyse/dump/values.hpp"
#include "base/text.hpp"

#include <wild/estimate.hpp>

namespace wild {
namespace {

void add_object(std::string& out, const Inspection& file, ObjectIndex index, std::size_t indent, Ink ink) {
    const Graph& graph = file.graph;
    const auto line = std::back_inserter(out);
    fmt::format_to(line, "{} {:{}}{}", paint(ink, Hue::Grey, fmt::format("{:08X}", raw(graph[index].id))), "", indent,
                   paint(ink, Hue::Cyan, printable(type_word(file, index))));
    if (const auto name = graph.attribute(index, tag::Name))
        fmt::format_to(line, " {}", paint(ink, Hue::Yellow, printable(as_text(name->first(name->size() - 1)))));
    if (const std::vector<std::string> fields = show_fields(file, index); !fields.empty())
        fmt::format_to(line, "  ({})", fmt::join(fields, "; "));
    out += '\n';
    for (const ObjectIndex child : graph[index].children)
        add_object(out, file, child, indent + 2, ink);
}

} // namespace

std::string dump_tree(const Inspection& file, Ink ink) {
    std::string out;
    add_object(out, file, file.top, 0, ink);
    const Totals& totals = file.totals;
    out += fmt::format("\n{}, {}, {}, {}, {}\n", counted(totals.objects, "object"), counted(totals.sectors, "sector"),
                       counted(totals.points, "point"), counted(totals.edges, "edge"), counted(totals.faces, "face"));
    out += fmt::format("{} bytes on disk ({}), {} in memory, of which {} in chip memory\n", totals.file_bytes,
                       file.packing.empty() ? "not packed" : printable(file.packing), totals.image_bytes,
                       totals.chip_bytes);
    const Cost cost = estimate(file).objects[raw(file.top)];
    out += fmt::format("On an A500, about {:.0f} ms to load{}\n", cost.load_ms,
                       cost.frame_ms > 0 ? fmt::format(", and {:.0f} ms a frame", cost.frame_ms) : "");
    return out;
}

} // namespace wild

// Writes wilddump's default output: an indented line for each object, and then a summary of the file.
#include "analyse/dump/terminal_color.hpp"
#include "analyse/dump/values.hpp"
#include "base/text.hpp"

#include <wild/estimate.hpp>

namespace wild {
namespace {

constexpr std::size_t tree_indent_step = 2;

/// Appends a line for an object, and the lines of its descendants.
void append_tree_lines(std::string& out, const Inspection& file, ObjectIndex object, std::size_t depth, Ink ink) {
    const Graph& graph = file.graph;
    out += colorize(ink, terminal_grey, show_id(graph[object].id));
    out.append(1 + depth * tree_indent_step, ' ');
    out += colorize(ink, TerminalColor::cyan, printable(type_word(file, object)));

    if (const auto stored_name = graph.attribute(object, tag::Name)) {
        const ByteSpan without_nul = stored_name->first(stored_name->size() - 1);
        out += ' ';
        out += colorize(ink, TerminalColor::yellow, printable(as_text(without_nul)));
    }

    const std::vector<std::string> fields = show_fields(file, object);
    if (!fields.empty())
        out += fmt::format("  ({})", fmt::join(fields, "; "));
    out += '\n';

    for (const ObjectIndex child : graph[object].children)
        append_tree_lines(out, file, child, depth + 1, ink);
}

/// Appends the counts, the sizes and the estimated times, and then a line for each level.
void append_tree_summary(std::string& out, const Inspection& file) {
    const Totals& totals = file.totals;
    out += fmt::format("{}, {}, {}, {}, {}\n", show_count(totals.objects, "object"),
                       show_count(totals.sectors, "sector"), show_count(totals.points, "point"),
                       show_count(totals.edges, "edge"), show_count(totals.faces, "face"));
    out += fmt::format("{} bytes on disk ({}), {} in memory, of which {} in chip memory\n", totals.file_bytes,
                       show_packing(file), totals.image_bytes, totals.chip_bytes);

    const Estimates estimates = estimate(file);
    const Cost& cost = estimates.objects[raw(file.top)];
    out += fmt::format("On an {}, about {:.0f} ms to load", name_of(estimates.target), cost.load_ms);
    if (cost.frame_ms > 0)
        out += fmt::format(", and {:.0f} ms a frame", cost.frame_ms);
    out += '\n';
    for (const FrameRate& rate : estimate_frame_rates(file))
        out += describe(file.graph, rate, estimates.target) + '\n';
}

} // namespace

std::string dump_tree(const Inspection& file, Ink ink) {
    std::string out;
    append_tree_lines(out, file, file.top, /*depth=*/0, ink);
    out += '\n';
    append_tree_summary(out, file);
    return out;
}

} // namespace wild

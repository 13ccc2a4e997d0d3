#include "../base/text.hpp"
#include "values.hpp"

#include <fmt/format.h>

namespace wild {
namespace {

/// A frame as a source would give it, without what is as by default.
std::string show_ref(std::span<const std::int32_t> longs) {
    std::string text = fmt::format("at {}", fmt::join(longs.first(3), " "));
    if (!std::ranges::equal(longs.subspan(3), std::array{65536, 0, 0, 0, 65536, 0, 0, 0, 65536}))
        for (std::size_t axis = 0; axis < 3; ++axis)
            text += fmt::format(", {} {:.3g} {:.3g} {:.3g}", "ijk"[axis], longs[3 * axis + 3] / 65536.0,
                                longs[3 * axis + 4] / 65536.0, longs[3 * axis + 5] / 65536.0);
    return text;
}

std::string show(const Value& value, const FieldSpec* spec, Tag tag) {
    const Decoded decoded = decode_value(value.bytes, spec);
    if (const auto* flag = std::get_if<bool>(&decoded))
        return fmt::format("{}", *flag);
    if (const auto* integer = std::get_if<std::int64_t>(&decoded))
        return tag == tag::Flags ? fmt::format("${:02X}", *integer) : fmt::format("{}", *integer);
    if (const auto* real = std::get_if<double>(&decoded))
        return fmt::format("{:.10g}", *real);
    if (const auto* color = std::get_if<ColorValue>(&decoded))
        return fmt::format("#{:06x}", color->rgb);
    if (const auto* text = std::get_if<std::string_view>(&decoded))
        return fmt::format("\"{}\"", printable(*text));
    if (const auto* longs = std::get_if<std::vector<std::int32_t>>(&decoded))
        return spec->kind == Kind::Ref ? show_ref(*longs) : fmt::format("{}", fmt::join(*longs, " "));
    if (const auto count = entry_count(tag, value.bytes.size()))
        return fmt::format("{}", *count);
    return fmt::format("{} bytes{}", value.bytes.size(), value.bank == Bank::Chip ? " in chip memory" : "");
}

void add_object(std::string& out, const Inspection& file, ObjectIndex index, std::size_t indent) {
    const Graph& graph = file.graph;
    const Object& object = graph[index];
    const auto line = std::back_inserter(out);
    fmt::format_to(line, "{:08X} {:{}}{}", raw(object.id), "", indent, printable(type_word(file, index)));
    if (const auto name = graph.attribute(index, tag::Name))
        fmt::format_to(line, " {}", printable(as_text(name->first(name->size() - 1))));
    const char* separator = "  (";
    const auto add = [&](Tag tag, std::string_view arrow, const std::string& text) {
        fmt::format_to(line, "{}{}{}{}", std::exchange(separator, "; "),
                       printable(field_word(spec_of(file, index, tag), tag)), arrow, text);
    };
    for (const Attribute& attribute : object.attributes)
        if (attribute.tag != tag::Name)
            add(attribute.tag, " ", show(graph[attribute.value], spec_of(file, index, attribute.tag), attribute.tag));
    for (const Friend& entry : object.friends)
        if (entry.tag != tag::Parent || entry.target != object.parent)
            add(entry.tag, " -> ", printable(graph.path(entry.target)));
    out += *separator == ';' ? ")\n" : "\n";
    for (const ObjectIndex child : object.children)
        add_object(out, file, child, indent + 2);
}

} // namespace

std::string dump_tree(const Inspection& file) {
    std::string out;
    add_object(out, file, Graph::root, 0);
    const Totals& totals = file.totals;
    out += fmt::format("\n{} objects, {} sectors, {} points, {} edges, {} faces\n", totals.objects, totals.sectors,
                       totals.points, totals.edges, totals.faces);
    out += fmt::format("{} bytes on disk ({}), {} in memory, of which {} in chip memory\n", totals.file_bytes,
                       file.packing.empty() ? "not packed" : printable(file.packing), totals.image_bytes,
                       totals.chip_bytes);
    return out;
}

} // namespace wild

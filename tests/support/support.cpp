// Reads files and looks into compiled scenes for the tests.
#include "support.hpp"

namespace wild::test {
namespace {

/// Decodes one big-endian number in two's complement.
std::int32_t signed_big_endian(ByteSpan bytes) {
    const bool is_negative = bytes.front() >= 0x80;
    std::int32_t number = is_negative ? -1 : 0;
    for (const std::uint8_t byte : bytes)
        number = number * 256 + byte;
    return number;
}

void put_long(Bytes& out, std::size_t number) {
    put(out, format::U32{static_cast<std::uint32_t>(number)});
}

void transcribe_object(Bytes& out, const Graph& graph, ObjectIndex index) {
    const Object& object = graph[index];
    const std::uint32_t parent_id = object.parent ? raw(graph[*object.parent].id) : 0;
    put_long(out, raw(object.type));
    put_long(out, raw(object.id));
    put_long(out, parent_id);

    for (const Attribute& attribute : object.attributes) {
        if (attribute.tag == tag::Imports)
            continue;
        const ByteSpan value = graph.attribute(index, attribute.tag).value_or(ByteSpan());
        put_long(out, raw(attribute.tag));
        put_long(out, value.size());
        append(out, value);
        pad_to(out, sizeof(format::U32));
    }

    for (const Friend& entry : object.friends) {
        const ObjectIndex target = graph.find_friend(index, entry.tag).value_or(index);
        put_long(out, raw(entry.tag));
        put_long(out, raw(graph[target].id));
    }
}

} // namespace

std::string text_of(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics)
        text += to_string(diagnostic);
    return text;
}

Bytes read(const fs::path& path) {
    return must(read_file(path));
}

std::string read_text(const fs::path& path) {
    return std::string(as_text(read(path)));
}

ObjectIndex object_at(const Graph& graph, std::string_view path) {
    for (const ObjectIndex object : graph.walk())
        if (graph.path(object) == path)
            return object;
    throw std::runtime_error(fmt::format("there is no object {}", path));
}

std::vector<std::int32_t> numbers(const Graph& graph, std::string_view path, Tag tag, std::size_t size) {
    ByteSpan rest = graph.attribute(object_at(graph, path), tag).value_or(ByteSpan());
    std::vector<std::int32_t> result;
    while (!rest.empty()) {
        const std::size_t length = std::min(size, rest.size());
        result.push_back(signed_big_endian(rest.first(length)));
        rest = rest.subspan(length);
    }
    return result;
}

std::string friend_path(const Graph& graph, std::string_view path, Tag tag) {
    const std::optional<ObjectIndex> target = graph.find_friend(object_at(graph, path), tag);
    if (!target)
        return "";
    return graph.path(*target);
}

Bytes transcript(const Graph& graph) {
    Bytes out;
    for (const ObjectIndex index : graph.walk())
        transcribe_object(out, graph, index);
    return out;
}

} // namespace wild::test

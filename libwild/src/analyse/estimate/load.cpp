// Counts the work of loading a file, from the moment that its bytes are in memory until the engine has started.
#include "analyse/estimate/work.hpp"
#include "analyse/queries.hpp"

namespace wild {

namespace {

/// An array that the compact layout stores in a form of its own.
struct CompactArray {
    Tag tag;
    Work work;
    std::size_t record_bytes;
};

constexpr std::array compact_arrays{CompactArray{tag::Points, Work::compact_point, sizeof(format::Point)},
                                    CompactArray{tag::Corners, Work::compact_corner, sizeof(format::Corner)},
                                    CompactArray{tag::Faces, Work::compact_face, sizeof(format::Face)},
                                    CompactArray{tag::DetailPoints, Work::compact_point, sizeof(format::Point)},
                                    CompactArray{tag::DetailCorners, Work::compact_corner, sizeof(format::Corner)},
                                    CompactArray{tag::DetailFaces, Work::compact_face, sizeof(format::Face)}};

double real(std::size_t number) {
    return static_cast<double>(number);
}

} // namespace

Counts count_expanding(const Inspection& file) {
    Counts counts;
    if (file.packing.empty())
        return counts;
    const Graph& graph = file.graph;
    std::vector<bool> is_counted(graph.value_count());
    for (const ObjectIndex object : graph.walk()) {
        for (const Attribute& attribute : graph[object].attributes) {
            if (is_counted[raw(attribute.value)])
                continue;
            is_counted[raw(attribute.value)] = true;
            const Value& value = graph[attribute.value];
            const auto array = std::ranges::find(compact_arrays, attribute.tag, &CompactArray::tag);
            if (array != compact_arrays.end() && value.bank == Bank::Any)
                counts.push_back({object, array->work, real(value.bytes.size()) / real(array->record_bytes)});
        }
    }
    return counts;
}

Counts count_loading(const Inspection& file, ObjectIndex index, double packed_bytes) {
    const Graph& graph = file.graph;
    const Object& object = graph[index];
    const bool is_fast = file.packing == "FAST";
    const double bytes_in = file.packing.empty() ? 0 : packed_bytes;
    const double bytes_out = bytes_in * real(file.totals.stored_bytes) / real(file.totals.file_bytes);
    const bool is_node = becomes_node(object.type) && !is_scene_or_world(object.type);
    const std::size_t brothers = is_node ? graph[object.parent.value_or(index)].children.size() : 0;
    const std::size_t statics = attribute_entries<format::Static>(graph, index, tag::Statics).size();
    return {{index, Work::object, 1},
            {index, Work::attribute, real(object.attributes.size())},
            {index, Work::friend_link, real(object.friends.size())},
            {index, is_fast ? Work::fast_packed_byte : Work::nuke_packed_byte, bytes_in},
            {index, is_fast ? Work::fast_byte : Work::nuke_byte, bytes_out},
            {index, Work::node, is_node ? 1.0 : 0.0},
            {index, Work::brother_pair, real(brothers)},
            {index, Work::static_pair, real(statics) * real(object.children.size())}};
}

} // namespace wild

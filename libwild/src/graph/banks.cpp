// Lays out a graph's values in the two banks of an image.
#include "graph/banks.hpp"

#include "graph/image_layout.hpp"

namespace wild {
namespace {

/// The 68000 can read words and longs only at even addresses.
constexpr std::size_t value_alignment = 2;

/// What a value of Bank::Main holds.
struct PlaceInMainFile {
    format::U32 offset;
    format::U32 length;
};

/// Appends a value to its bank, and records its offset.
void place_value(ValueBanks& banks, const Graph& graph, ValueIndex index) {
    const Value& value = graph[index];
    const bool is_chip = value.bank == Bank::Chip;
    Bytes& bank = is_chip ? banks.chip : banks.data;
    pad_to(bank, is_chip ? chip_alignment : value_alignment);
    check_image_size(bank.size() + value.bytes.size());

    // An empty value keeps offset 0 of DATA, since the image may have no chip bank for it to point into.
    if (value.bytes.empty())
        return;
    auto offset = static_cast<std::uint32_t>(bank.size());
    if (is_chip)
        offset |= format::chip_offset;
    banks.offsets[raw(index)] = offset;
    append(bank, value.bytes);
}

} // namespace

ValueBanks lay_out_banks(const Graph& graph, std::span<const ObjectIndex> order,
                         std::span<const ValueIndex> mesh_values) {
    ValueBanks banks;
    banks.offsets.resize(graph.value_count());

    std::vector<bool> has_place(graph.value_count());
    for (const ValueIndex value : mesh_values)
        has_place[raw(value)] = true;

    const auto place_new_values = [&](std::span<const Attribute> attributes) {
        for (const Attribute& attribute : attributes) {
            if (has_place[raw(attribute.value)] || graph[attribute.value].bank == Bank::Main)
                continue;
            place_value(banks, graph, attribute.value);
            has_place[raw(attribute.value)] = true;
        }
    };
    for (const ObjectIndex object : order)
        place_new_values(graph[object].attributes);
    place_new_values(graph.kept);

    // In the compact layout the DATA chunk ends here.
    pad_to(banks.data, chunk_alignment);
    banks.meshes_start = banks.data.size();
    for (const ValueIndex value : mesh_values)
        place_value(banks, graph, value);
    return banks;
}

format::Attribute stored_attribute(const Graph& graph, const ValueBanks& banks, const Attribute& attribute) {
    const Value& value = graph[attribute.value];
    if (value.bank == Bank::Main && value.bytes.size() == sizeof(PlaceInMainFile)) {
        const PlaceInMainFile place = records<PlaceInMainFile>(value.bytes).front();
        return {.tag = raw(attribute.tag), .offset = place.offset | format::main_offset, .length = place.length};
    }
    return {.tag = raw(attribute.tag),
            .offset = banks.offsets[raw(attribute.value)],
            .length = static_cast<std::uint32_t>(value.bytes.size())};
}

} // namespace wild

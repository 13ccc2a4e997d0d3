// Shares out a file's bytes among its objects. Packing mixes them all, so each kind of content is given its part by how
// well a sample of it packs.
#include "analyse/estimate/work.hpp"
#include "analyse/queries.hpp"

#include <wild/image.hpp>
#include <wild/problem.hpp>

#include <numeric>

namespace wild {

namespace {

/// Enough to tell how well a kind of content packs.
constexpr std::size_t sample_bytes = 32 << 10;
/// What the XPK container adds to a sample.
constexpr std::size_t container_bytes = 52;
/// An object's entry in the index of IDs.
constexpr std::size_t index_entry_bytes = 2 * sizeof(format::U32);
/// A game's value that is longer than this is taken to be a file.
constexpr std::size_t longest_small_value = 64;

enum Content : std::uint8_t { Structure, Geometry, Pictures, Data, Values, content_count };

constexpr std::array<std::string_view, content_count> content_names{"objects", "geometry", "pictures", "data",
                                                                    "names and other values"};

using ByContent = std::array<double, content_count>;

Content content_of(TypeId type, Tag tag, std::size_t bytes) {
    if (holds_mesh_arrays(type) || type == type::Terrain)
        return Geometry;
    if (tag == tag::Pixels || tag == tag::Mask || tag == tag::TrueImage)
        return Pictures;
    if (tag == tag::Bytes || (is_game_tag(tag) && bytes > longest_small_value))
        return Data;
    return Values;
}

/// The unpacked bytes of a graph. A value that several objects share counts for the first.
struct Census {
    std::vector<ByContent> of_objects;
    std::vector<double> chip_bytes; ///< By object.
    ByContent totals{};
    std::array<Bytes, content_count> samples;
};

Census take_census(const Graph& graph) {
    Census census;
    census.of_objects.resize(graph.size());
    census.chip_bytes.resize(graph.size());
    std::vector<bool> is_counted(graph.value_count());
    for (const ObjectIndex object : graph.walk()) {
        ByContent& own = census.of_objects[raw(object)];
        own[Structure] = static_cast<double>(stream_bytes(graph, object) + index_entry_bytes);
        for (const Attribute& attribute : graph[object].attributes) {
            if (is_counted[raw(attribute.value)])
                continue;
            is_counted[raw(attribute.value)] = true;
            const Value& value = graph[attribute.value];
            const Content content = content_of(graph[object].type, attribute.tag, value.bytes.size());
            own.at(content) += static_cast<double>(value.bytes.size());
            if (value.bank == Bank::Chip)
                census.chip_bytes[raw(object)] += static_cast<double>(value.bytes.size());
            Bytes& sample = census.samples.at(content);
            append(sample, ByteSpan(value.bytes).first(std::min(value.bytes.size(), sample_bytes - sample.size())));
        }
        std::ranges::transform(census.totals, own, census.totals.begin(), std::plus());
    }
    return census;
}

/// The share of its bytes that each kind of content keeps when it is packed.
ByContent packing_ratios(const Inspection& file, const Census& census) {
    ByContent ratios;
    ratios.fill(1);
    if (file.packing.empty())
        return ratios;
    // Of an object, mostly its ID and its offsets are left. The compact layout keeps about a fifth of a mesh.
    ratios[Structure] = 0.3;
    ratios[Geometry] = 0.2;
    for (const Content content : {Pictures, Data, Values}) {
        const Bytes& sample = census.samples.at(content);
        if (sample.empty())
            continue;
        const std::size_t packed = or_throw(pack_xpk(sample, Packing::Fast)).size();
        ratios.at(content) = static_cast<double>(packed) / static_cast<double>(sample.size() + container_bytes);
    }
    return ratios;
}

double weighted_sum(const ByContent& bytes, const ByContent& ratios) {
    return std::inner_product(bytes.begin(), bytes.end(), ratios.begin(), 0.0);
}

} // namespace

void share_bytes(const Inspection& file, Estimates& estimates) {
    const Census census = take_census(file.graph);
    const ByContent ratios = packing_ratios(file, census);
    // These make the shares add up to the real sizes.
    const double to_file = static_cast<double>(file.totals.file_bytes) / weighted_sum(census.totals, ratios);
    const double to_image =
        static_cast<double>(file.totals.image_bytes) / std::reduce(census.totals.begin(), census.totals.end());

    for (std::size_t content = 0; content < content_count; ++content)
        estimates.packed.emplace_back(content_names.at(content),
                                      census.totals.at(content) * ratios.at(content) * to_file);
    for (const ObjectIndex object : file.graph.walk()) {
        const ByContent& own = census.of_objects[raw(object)];
        Cost& cost = estimates.objects[raw(object)];
        cost.packed_bytes = to_file * weighted_sum(own, ratios);
        cost.memory_bytes = std::reduce(own.begin(), own.end()) * to_image;
        cost.chip_bytes = census.chip_bytes[raw(object)];
    }
}

} // namespace wild

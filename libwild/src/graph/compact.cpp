#include "graph/compact.hpp"

#include "base/parallel.hpp"

#include <wild/format/expand.hpp>

#include <map>
#include <set>

namespace wild {
namespace {

enum Array : std::uint8_t { Edges, Corners, Points, Faces };
using Arrays = std::array<ValueIndex, 4>;

/// Each mesh's arrays start with its points.
void add_meshes(std::vector<Arrays>& meshes, const Graph& graph, std::span<const Attribute> attributes) {
    constexpr std::array tags{tag::Edges, tag::Corners, tag::Points, tag::Faces};
    Arrays arrays{};
    std::uint32_t found = 0;
    for (const Attribute& attribute : attributes) {
        const auto kind = static_cast<std::size_t>(std::ranges::find(tags, attribute.tag) - tags.begin());
        if (kind == tags.size() || graph[attribute.value].bank != Bank::Any)
            continue;
        arrays.at(kind) = attribute.value;
        found = (kind == Points ? 0 : found) | 1U << kind;
        if (found == 0xf)
            meshes.push_back(arrays);
    }
}

std::vector<Arrays> meshes_of(const Graph& graph, std::span<const ObjectIndex> order) {
    std::vector<Attribute> attributes;
    for (const ObjectIndex object : order)
        if (graph[object].type >= type::Nebula && graph[object].type <= type::Shell)
            attributes.insert(attributes.end(), graph[object].attributes.begin(), graph[object].attributes.end());
    std::vector<Arrays> meshes;
    add_meshes(meshes, graph, attributes);
    add_meshes(meshes, graph, graph.kept);
    return meshes;
}

void put_coordinate(Bytes& out, std::int16_t value, std::int16_t before) {
    const std::int32_t step = value - before;
    const auto add = [&](std::int32_t byte) { out.push_back(static_cast<std::uint8_t>(byte)); };
    if (step > compact::whole_word && step <= INT8_MAX) {
        add(step);
    } else if (step >= -2048 && step < 2048) {
        add((step >> 8) + compact::long_step);
        add(step);
    } else {
        add(compact::whole_word);
        put(out, format::S16{value});
    }
}

class TopologyWriter {
public:
    TopologyWriter(Bytes& out, std::span<const format::Edge> edges) : out_(out), edges_(edges) {}

    void add(const format::Face& face, std::span<const format::Corner> corners) {
        if (const auto look = std::pair(face.flags, static_cast<std::uint8_t>(face.color / format::index_scale));
            look != std::exchange(look_, look))
            out_.insert(out_.end(), {compact::close, look.first, look.second});
        const std::size_t edge = corners[0].edge / format::index_scale;
        const bool starts_at_edge = edge < edge_count_ && edge < edges_.size() && edges_[edge].b == corners[0].point;
        if (!starts_at_edge)
            add_point(corners[0].point);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            if (const std::size_t number = corners[i].edge / format::index_scale; number < edge_count_) {
                add_code(2 * (edge_count_ - number));
                continue;
            }
            ++edge_count_;
            if (i + 1 == corners.size())
                add_code(compact::close);
            else
                add_point(corners[i + 1].point);
        }
    }

private:
    void add_code(std::size_t code) {
        if (code >= compact::long_code)
            out_.push_back(static_cast<std::uint8_t>(compact::long_code + (code >> 8U)));
        out_.push_back(static_cast<std::uint8_t>(code));
    }

    void add_point(std::size_t offset) {
        const std::size_t number = offset / format::index_scale;
        add_code(number < point_count_ ? 2 * (point_count_ - number) + 1 : compact::new_point);
        point_count_ += number < point_count_ ? 0 : 1;
    }

    Bytes& out_;
    std::span<const format::Edge> edges_;
    std::size_t edge_count_ = 0;
    std::size_t point_count_ = 0;
    std::pair<std::uint8_t, std::uint8_t> look_{};
};

std::optional<Bytes> make_record(const Graph& graph, const Arrays& arrays) {
    const auto points = records<format::Point>(graph[arrays[Points]].bytes);
    const auto edges = records<format::Edge>(graph[arrays[Edges]].bytes);
    const auto corners = records<format::Corner>(graph[arrays[Corners]].bytes);
    const auto faces = records<format::Face>(graph[arrays[Faces]].bytes);
    const auto count = [](const auto& list) { return format::U16{static_cast<std::uint16_t>(list.size())}; };
    Bytes record;
    put(record, format::Packed{count(points), count(edges), count(corners), count(faces), 0});
    for (format::Point before{}; const format::Point& point : points) {
        put_coordinate(record, point.x, before.x);
        put_coordinate(record, point.y, before.y);
        put_coordinate(record, point.z, before.z);
        before = point;
    }
    TopologyWriter writer(record, edges);
    for (std::span rest = corners; const format::Face& face : faces) {
        if (face.count == 0 || face.count > rest.size())
            return std::nullopt;
        writer.add(face, std::exchange(rest, rest.subspan(face.count)).first(face.count));
    }
    pad_to(record, 2);

    Bytes ready;
    for (const ValueIndex array : arrays)
        append(ready, graph[array].bytes);
    Bytes trial(ready.size());
    append(trial, record);
    trial.resize(trial.size() + sizeof(format::Packed));
    Expansion state{trial, 0, 0, ready.size()};
    const bool same = expand_mesh(state) && state.written == ready.size() &&
                      std::ranges::equal(ready, ByteSpan(trial).first(ready.size()));
    return same ? std::optional(std::move(record)) : std::nullopt;
}

} // namespace

CompactMeshes compact_meshes(const Graph& graph, std::span<const ObjectIndex> order) {
    CompactMeshes meshes;
    std::map<ValueIndex, std::size_t> offsets;
    std::size_t written = 0;
    std::ptrdiff_t lead = 0; // the most that the arrays get ahead of the records
    std::vector<Arrays> distinct = meshes_of(graph, order);
    std::set<Arrays> seen;
    std::erase_if(distinct, [&](const Arrays& arrays) { return !seen.insert(arrays).second; });
    std::vector<std::optional<Bytes>> made(distinct.size());
    for_each_job(made.size(), many_meshes, [&](std::size_t i) { made[i] = make_record(graph, distinct[i]); });
    for (std::size_t i = 0; i < distinct.size(); ++i) {
        const Arrays& arrays = distinct[i];
        const auto [edges, corners, points, faces] = arrays;
        const bool shares = offsets.contains(edges) && offsets.contains(corners) &&
                            offsets[corners] == offsets[edges] + graph[edges].bytes.size();
        Arrays sorted = arrays;
        std::ranges::sort(sorted);
        const auto fresh = std::span(arrays).subspan(shares ? Points : Edges);
        if (std::ranges::adjacent_find(sorted) != sorted.end() ||
            std::ranges::any_of(fresh, [&](ValueIndex array) { return offsets.contains(array); }))
            continue;
        auto& record = made[i];
        if (!record)
            continue;
        format::at<format::Packed>(record->data()).shared =
            static_cast<std::uint32_t>(shares ? written - offsets[edges] : 0);
        for (const ValueIndex array : fresh) {
            meshes.values.push_back(array);
            offsets[array] = std::exchange(written, written + graph[array].bytes.size());
        }
        lead = std::max(lead, static_cast<std::ptrdiff_t>(written) - std::ssize(meshes.records));
        append(meshes.records, *record);
    }
    meshes.records.resize(round_up(meshes.records.size() + sizeof(format::Packed), 4));
    meshes.room = static_cast<std::size_t>(lead) + meshes.records.size();
    return meshes;
}

} // namespace wild

// Finds the meshes of a graph, and strings their records together for the compact layout.
#include "graph/compact.hpp"

#include "base/parallel.hpp"
#include "graph/image_layout.hpp"
#include "graph/mesh_record.hpp"

#include <map>
#include <set>

namespace wild {
namespace {

/// Gathers the distinct meshes in lists of attributes. A mesh is a POINTS attribute, with the EDGES, CORNERS and FACES
/// that follow it before the next POINTS. The arrays of the levels of detail are one more mesh.
class MeshCollector {
public:
    explicit MeshCollector(const Graph& graph) : graph_(graph) {}

    void scan(std::span<const Attribute> attributes) {
        PartialMesh mesh;
        for (const Attribute& attribute : attributes) {
            if (graph_[attribute.value].bank != Bank::Any)
                continue;
            if (attribute.tag == tag::Points || attribute.tag == tag::DetailPoints)
                mesh = {.points = attribute.value};
            else if (attribute.tag == tag::Edges || attribute.tag == tag::DetailEdges)
                mesh.edges = attribute.value;
            else if (attribute.tag == tag::Corners || attribute.tag == tag::DetailCorners)
                mesh.corners = attribute.value;
            else if (attribute.tag == tag::Faces || attribute.tag == tag::DetailFaces)
                mesh.faces = attribute.value;
            else
                continue;
            add_if_complete(mesh);
        }
    }

    /// Returns the meshes in the order in which they were first found.
    std::vector<MeshValues> take_meshes() { return std::move(meshes_); }

private:
    struct PartialMesh {
        std::optional<ValueIndex> edges{};
        std::optional<ValueIndex> corners{};
        std::optional<ValueIndex> points{};
        std::optional<ValueIndex> faces{};
    };

    void add_if_complete(const PartialMesh& partial) {
        if (!partial.edges || !partial.corners || !partial.points || !partial.faces)
            return;
        const MeshValues mesh{
            .edges = *partial.edges, .corners = *partial.corners, .points = *partial.points, .faces = *partial.faces};
        const bool is_new = seen_.insert(mesh).second;
        if (is_new)
            meshes_.push_back(mesh);
    }

    const Graph& graph_;
    std::vector<MeshValues> meshes_;
    std::set<MeshValues> seen_;
};

/// Returns the meshes of the graph's sectors, and then those among the values that it keeps for its pieces.
std::vector<MeshValues> find_meshes(const Graph& graph, std::span<const ObjectIndex> order) {
    // A sector's mesh is spread over its Nebula, Wire and Shell, so their attributes are scanned as one list.
    std::vector<Attribute> attributes;
    for (const ObjectIndex index : order) {
        const Object& object = graph[index];
        if (object.type == type::Nebula || object.type == type::Wire || object.type == type::Shell)
            attributes.insert(attributes.end(), object.attributes.begin(), object.attributes.end());
    }
    MeshCollector collector(graph);
    collector.scan(attributes);
    collector.scan(graph.kept);
    return collector.take_meshes();
}

/// Returns whether two of a mesh's arrays have equal bytes, and so are one value.
bool has_repeated_value(const MeshValues& mesh) {
    std::array values = mesh.all();
    std::ranges::sort(values);
    return std::ranges::adjacent_find(values) != values.end();
}

/// Strings records together, and tracks where the values that they expand to will lie.
class RecordSequence {
public:
    explicit RecordSequence(const Graph& graph) : graph_(graph) {}

    /// Adds a mesh's record, unless expanding it would store some value twice. The values of a mesh that is left out
    /// are stored in the ordinary way.
    void add(const MeshValues& mesh, Bytes record) {
        const bool shares_topology = has_topology_of(mesh);
        std::vector<ValueIndex> new_values{mesh.edges, mesh.corners, mesh.points, mesh.faces};
        if (shares_topology)
            new_values = {mesh.points, mesh.faces};
        const auto is_placed = [&](ValueIndex value) { return offsets_.contains(value); };
        if (has_repeated_value(mesh) || std::ranges::any_of(new_values, is_placed))
            return;

        if (shares_topology) {
            const std::size_t distance_back = expanded_size_ - offsets_.at(mesh.edges);
            format::at<format::Packed>(record.data()).shared = static_cast<std::uint32_t>(distance_back);
        }
        for (const ValueIndex value : new_values) {
            result_.values.push_back(value);
            offsets_[value] = expanded_size_;
            expanded_size_ += graph_[value].bytes.size();
        }
        if (expanded_size_ > result_.records.size())
            gap_ = std::max(gap_, expanded_size_ - result_.records.size());
        append(result_.records, record);
    }

    CompactMeshes finish() {
        put(result_.records, format::Packed{}); // An empty record ends the list.
        pad_to(result_.records, chunk_alignment);
        result_.room = gap_ + result_.records.size();
        return std::move(result_);
    }

private:
    /// Returns whether an earlier record produces this mesh's edges and corners, next to each other. The mesh's record
    /// can then refer to those.
    bool has_topology_of(const MeshValues& mesh) const {
        if (!offsets_.contains(mesh.edges) || !offsets_.contains(mesh.corners))
            return false;
        return offsets_.at(mesh.corners) == offsets_.at(mesh.edges) + graph_[mesh.edges].bytes.size();
    }

    const Graph& graph_;
    CompactMeshes result_;
    std::map<ValueIndex, std::size_t> offsets_; ///< Of each value that is produced, from the start of the first.
    std::size_t expanded_size_ = 0;
    /// The loader writes the values in front of the records, in the same buffer. This is the space that it must leave
    /// before the first record, so that no mesh overwrites its own record or a later one.
    std::size_t gap_ = 0;
};

} // namespace

CompactMeshes compact_meshes(const Graph& graph, std::span<const ObjectIndex> order) {
    const std::vector<MeshValues> meshes = find_meshes(graph, order);
    std::vector<std::optional<Bytes>> encoded(meshes.size());
    for_each_job(meshes.size(), mesh_parallel_threshold,
                 [&](std::size_t i) { encoded[i] = encode_mesh_record(graph, meshes[i]); });

    RecordSequence sequence(graph);
    for (std::size_t i = 0; i < meshes.size(); ++i) {
        if (encoded[i])
            sequence.add(meshes[i], std::move(*encoded[i]));
    }
    return sequence.finish();
}

} // namespace wild

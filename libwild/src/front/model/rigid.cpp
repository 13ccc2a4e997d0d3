// Factors each node's transform into a rigid frame, by orthonormalising its axes, and a residual that is applied to
// the node's mesh.
#include "front/model/rigid.hpp"

#include <boost/container_hash/hash.hpp>

#include <map>
#include <unordered_map>

namespace wild {
namespace {

/// A rotation this close to one made of right angles differs only by floating-point noise, and is made exact.
constexpr double right_angle_tolerance = 1e-4;

/// The X, Y and Z of a position that is rounded to whole units, in a form that can be hashed and ordered.
using RoundedPosition = std::array<double, 3>;

/// Nodes with equal keys can share one transformed mesh.
struct TransformedMeshKey {
    std::size_t model_mesh;
    bool is_mirrored;
    std::vector<RoundedPosition> positions;

    auto operator<=>(const TransformedMeshKey&) const = default;
};

RoundedPosition round_position(const Vec& position) {
    // Adding zero turns -0 into +0, so that equal positions have equal hashes.
    const Vec rounded = to_grid(position) + 0.0;
    return {rounded.x, rounded.y, rounded.z};
}

/// Returns the rotation that keeps the direction of the Y axis and the plane of X and Y. A mirror is taken to be in X.
glm::dmat3 rotation_of_axes(const glm::dmat3& axes) {
    const double handedness = glm::determinant(axes) < 0 ? -1.0 : 1.0;
    const Vec normal = glm::cross(axes[0], axes[1]) * handedness;
    const bool spans_plane = glm::length(normal) > 0;
    if (!spans_plane)
        return Frame().axes;

    const Vec y = glm::normalize(axes[1]);
    const Vec z = glm::normalize(normal);
    const Vec x = glm::cross(y, z);
    const glm::dmat3 rounded(glm::round(x), glm::round(y), glm::round(z));
    if (glm::length(x - rounded[0]) + glm::length(y - rounded[1]) < right_angle_tolerance)
        return rounded;
    return {x, y, z};
}

RigidNode make_rigid_node(const ModelNode& node, const RigidNode& parent) {
    const Frame exact = parent.exact * node.frame;
    Frame local = relative_to(parent.world, rigid_frame(exact));
    local.origin = to_grid(local.origin);
    return {.exact = exact, .world = parent.world * local, .local = local};
}

/// Tells for each node whether its mesh has a point where the mesh of another node has one.
std::vector<bool> find_touching_nodes(const Model& model, std::span<const RigidNode> nodes) {
    std::vector<bool> touches(nodes.size());
    if (nodes.size() < 2)
        return touches;

    std::unordered_map<RoundedPosition, std::size_t, boost::hash<RoundedPosition>> first_node_at;
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        const std::optional<std::size_t> mesh = model.nodes[node].mesh;
        if (!mesh)
            continue;
        for (const Vec& position : model.meshes[*mesh].positions) {
            const RoundedPosition in_world = round_position(nodes[node].exact(position));
            const auto entry = first_node_at.try_emplace(in_world, node).first;
            const std::size_t first_node = entry->second;
            if (first_node != node) {
                touches[node] = true;
                touches[first_node] = true;
            }
        }
    }
    return touches;
}

TransformedMeshKey transformed_mesh_key(const Model& model, std::size_t mesh, const Frame& transform) {
    std::vector<RoundedPosition> positions;
    for (const Vec& position : model.meshes[mesh].positions)
        positions.push_back(round_position(transform(position)));
    return {.model_mesh = mesh, .is_mirrored = glm::determinant(transform.axes) < 0, .positions = std::move(positions)};
}

/// Transforms each node's mesh by the residual, which is what the node's rigid frame leaves of its exact one.
void add_transformed_meshes(RigidModel& rigid, const Model& model) {
    const std::vector<bool> touches = find_touching_nodes(model, rigid.nodes);
    std::map<TransformedMeshKey, std::size_t> mesh_indices;
    for (std::size_t i = 0; i < model.nodes.size(); ++i) {
        const std::optional<std::size_t> mesh = model.nodes[i].mesh;
        if (!mesh)
            continue;
        RigidNode& node = rigid.nodes[i];

        // The residual's origin is the error of rounding the node's origin. Meshes that touch keep that error, so that
        // no crack opens between them. The others drop it, so that more nodes can share a mesh.
        Frame residual = relative_to(node.world, node.exact);
        if (!touches[i])
            residual.origin *= 0.0;

        TransformedMeshKey key = transformed_mesh_key(model, *mesh, residual);
        const auto [entry, is_new] = mesh_indices.try_emplace(std::move(key), rigid.meshes.size());
        if (is_new) {
            rigid.meshes.push_back({.mesh = {}, .name = model.nodes[i].name, .uses = 0});
            rigid.meshes.back().mesh.add(model.meshes[*mesh], residual);
        }
        node.mesh_index = entry->second;
        ++rigid.meshes[entry->second].uses;
    }
}

} // namespace

RigidModel make_rigid(const Model& model, const ModelOptions& options) {
    RigidModel rigid;
    for (const ModelNode& node : model.nodes) {
        const RigidNode parent = rigid_parent(node, rigid, options);
        rigid.nodes.push_back(make_rigid_node(node, parent));
    }
    add_transformed_meshes(rigid, model);
    return rigid;
}

RigidNode rigid_parent(const ModelNode& node, const RigidModel& rigid, const ModelOptions& options) {
    if (node.parent)
        return rigid.nodes[*node.parent];
    return {.exact = options.frame()};
}

Frame rigid_frame(const Frame& frame) {
    return {.origin = frame.origin, .axes = rotation_of_axes(frame.axes)};
}

} // namespace wild

// Makes the nodes of a model rigid. The runtime's frames can only rotate and translate, so each node's scale, mirror
// and shear are applied to its mesh instead.
#pragma once

#include "import/shape.hpp"

namespace wild {

/// The frames of one node of a model, all in Wild's units.
struct RigidNode {
    Frame exact;   ///< The node's frame in the world as the model has it, with any scale, mirror and shear.
    Frame world{}; ///< The rigid frame in the world that the runtime will compute.
    Frame local{}; ///< The rigid frame within the parent's. Its origin is rounded to whole units.
    std::optional<std::size_t> mesh_index{}; ///< An index into RigidModel::meshes, if the node has a mesh.
};

/// The nodes of a model with rigid frames, and its meshes transformed to suit those frames.
struct RigidModel {
    std::vector<RigidNode> nodes;   ///< In the same order as the model's nodes.
    std::vector<ScaledMesh> meshes; ///< The meshes. Nodes whose meshes round to the same points share one.
};

RigidModel make_rigid(const Model& model, const ModelOptions& options);

/// Returns the frames of a node's parent. For a node at the top, they are those of the model as a whole.
RigidNode rigid_parent(const ModelNode& node, const RigidModel& rigid, const ModelOptions& options);

/// Returns the frame without its scale, mirror and shear.
Frame rigid_frame(const Frame& frame);

} // namespace wild

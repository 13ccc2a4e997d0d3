// The runtime's frames only turn and move. So a node's scale, mirror and shear go into its mesh.
#pragma once

#include "import/shape.hpp"

#include <glm/gtc/quaternion.hpp>

namespace wild {

struct RigidNode {
    Frame whole; ///< As the model has it in the world, in units.
    Frame world; ///< As the runtime will have it.
    Frame local; ///< The same within its parent, with a whole origin.
    std::optional<std::size_t> part{};
};

struct RigidModel {
    std::vector<RigidNode> nodes;
    std::vector<Part> parts; ///< Nodes whose meshes round to the same points share one.
};

/// The turn in some axes.
glm::dmat3 turn_of(const glm::dmat3& axes);
/// `inner` as seen from a frame that only turns and moves.
Frame within(const Frame& outer, const Frame& inner);

RigidModel make_rigid(const Model& model, const ModelOptions& options);

/// The fewest ticks between which straight lines and even turns stay close to a track. None if it stays at rest.
struct Keys {
    std::vector<std::pair<std::size_t, Vec>> positions;
    std::vector<std::pair<std::size_t, glm::dquat>> rotations;
    bool scales = false;
};

Keys reduce_track(const Track& track, const Model& model, const RigidModel& rigid, const ModelOptions& options);

} // namespace wild

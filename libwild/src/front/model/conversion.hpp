// What the steps of turning a model into a syntax tree share.
#pragma once

#include "front/model/node_writer.hpp"
#include "front/model/rigid.hpp"

namespace wild {

/// The inputs, outputs and intermediate results of converting one model.
struct ModelConversion {
    const Model& model;
    const ModelOptions& options;
    Schema& schema;
    std::vector<Problem>& warnings;
    NodeWriter writer;

    // `write_model_nodes` fills in these three, for the steps after it.
    RigidModel rigid{};
    std::vector<std::string_view> node_names{}; ///< The object name of each node of the model.
    Box bounds{};                               ///< The box around all the meshes, in the world.
};

} // namespace wild

// Writes the animations of a model as actions.
#pragma once

#include "front/model/conversion.hpp"

namespace wild {

/// Adds a looping action for each animation clip that moves something. `write_model_nodes` must have run.
void write_model_actions(ModelConversion& conversion);

} // namespace wild

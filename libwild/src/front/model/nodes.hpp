// Writes the nodes of a model as sectors, lights, cameras and objects of a game's own types.
#pragma once

#include "front/model/conversion.hpp"

namespace wild {

/// Adds a child of the root for each node of the model. The model's hierarchy is kept in their `parent` fields.
void write_model_nodes(ModelConversion& conversion);

/// Adds a sun if the model has no point light or sun, and an ambient light if it has none of those.
void write_missing_lights(ModelConversion& conversion);

} // namespace wild

// Turns the custom properties that a modeller puts on a node into fields. docs/models.md has the rules.
#pragma once

#include "front/model/conversion.hpp"

namespace wild {

/// Returns the game's type that a node's property `type` names, or null. A near miss gives a warning.
const TypeSpec* find_game_type(ModelConversion& conversion, std::size_t node_index);

/// Writes the properties of `source` as the fields of an object of a game's type.
void write_game_fields(NodeWriter& writer, Node& node, const ModelNode& source, const TypeSpec& type);

/// Writes the properties of `source` as fields of a sector, light or camera, and declares those fields in the schema.
void write_custom_properties(NodeWriter& writer, Node& node, const ModelNode& source, Schema& schema);

} // namespace wild

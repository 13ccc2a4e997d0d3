// Connects the objects of a scene to the compiled scripts.
#pragma once

#include "graph/object_report.hpp"
#include "script/program.hpp"

namespace wild::script {

/// Gives each object that has a `script` field a DEFINITION attribute. That is the address of a record in the code,
/// which holds the object's methods and the initial values of its properties, as changed by its `with` field.
/// All methods must have been compiled. Returns the number of objects that got the attribute.
std::size_t bind_objects(Graph& graph, Program& program, ObjectReport& report);

} // namespace wild::script

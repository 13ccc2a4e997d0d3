// Reads the objects that stand for another file: Data, Script, and a Link to a compiled part.
#pragma once

#include "front/resolve/context.hpp"

#include <wild/compiled.hpp>

namespace wild {

/// Stores the bytes of a Data object's file.
void read_data_file(ResolveContext& context, const SceneObject& data, const FieldSet& fields);

/// Stores the name and the text of a Script object's file. The link stage compiles all the scripts together.
void read_script_file(ResolveContext& context, const SceneObject& script, const FieldSet& fields,
                      const CompileOptions& options);

/// Stores the path of the part that a Link names, and what the link overrides in the part's root. `link_number` counts
/// the scene's links to parts from 0.
void read_part_link(ResolveContext& context, const SceneObject& link, const FieldSet& fields,
                    const CompileOptions& options, std::size_t link_number);

} // namespace wild

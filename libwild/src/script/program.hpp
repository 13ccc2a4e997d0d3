// The state that all the passes of the script compiler share.
#pragma once

#include "script/code_generator.hpp"
#include "script/scene_objects.hpp"
#include "script/symbols.hpp"

namespace wild::script {

/// All the scripts of one scene, which are compiled together.
struct Program {
    explicit Program(const Graph& graph) : scene(graph) {}

    SceneObjects scene;
    SymbolTable symbols;
    CodeGenerator code;
};

} // namespace wild::script

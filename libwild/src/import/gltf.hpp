// Reads the JSON of a glTF file for what assimp leaves out or gets wrong, and rewrites the file for assimp.
#pragma once

#include "import/material_note.hpp"
#include "import/model.hpp"

#include <map>
#include <set>

namespace wild {

struct Gltf {
    /// The file for assimp. Each node and material is named by its number, since names may be absent or repeat.
    Bytes file;
    std::map<std::string, ModelNode> nodes; ///< Their names, properties and cameras, by those numbers.
    MaterialNotes materials;
    std::vector<Problem> warnings;
    std::set<std::string> joints;
    /// Animation, node and path of each channel that jumps from key to key.
    std::set<std::tuple<std::size_t, std::string, std::string>> steps;
};

/// Throws a Problem if the file needs an extension that would be misread.
Gltf read_gltf(ByteSpan bytes);

} // namespace wild

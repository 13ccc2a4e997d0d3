// Converts assimp's meshes.
#pragma once

#include "import/assimp_material.hpp"

namespace wild {

/// Converts the meshes of one scene, and adds the textures that they use to `model`.
class AssimpMeshConverter {
public:
    AssimpMeshConverter(const aiScene& scene, const AssimpSource& source, Model& model)
        : source_(source), materials_(scene, source, model) {}

    /// Returns a mesh in Wild's axes, with a colour for each face. Throws a Problem if its texture cannot be read.
    ModelMesh convert(const aiMesh& original);

private:
    const AssimpSource& source_;
    AssimpMaterialConverter materials_;
    FacePainter painter_;
};

} // namespace wild

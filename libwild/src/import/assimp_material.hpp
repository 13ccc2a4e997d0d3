// Converts assimp's materials, and loads their textures.
#pragma once

#include "import/assimp_scene.hpp"
#include "import/paint.hpp"

#include <array>
#include <map>

namespace wild {

/// A material as it applies to one mesh: what the painter needs, and how to find the attributes of the mesh's vertices.
struct AssimpMaterial {
    Material material;
    MaterialNote note;
    /// The mesh's texture coordinates for the material's texture, by vertex. It is null if no texture is used.
    const aiVector3D* uvs = nullptr;
    /// What happens beyond the texture's edges, along U, V and W. The default is that the texture repeats.
    std::array<aiTextureMapMode, 3> wrap_modes{};
    /// The colour for a vertex that has none, in a mesh whose other vertices have colours.
    Linear fallback_vertex_color{1};
};

/// Converts a colour of a material or a vertex to linear light.
Linear linear_from_assimp(const aiColor4D& color, const AssimpSource& source);

/// Converts the materials of one scene. A texture is added to the model only when a mesh uses it, and only once.
class AssimpMaterialConverter {
public:
    AssimpMaterialConverter(const aiScene& scene, const AssimpSource& source, Model& model)
        : scene_(scene), source_(source), model_(model) {}

    /// Returns the material of a mesh. Throws a Problem if its texture cannot be read.
    AssimpMaterial material_of(const aiMesh& mesh);

private:
    void read_texture(const aiMaterial& original, const aiMesh& mesh, AssimpMaterial& result);
    void read_color(const aiMaterial& original, const aiMesh& mesh, AssimpMaterial& result) const;
    void read_emission(const aiMaterial& original, AssimpMaterial& result) const;
    void read_flags(const aiMaterial& original, Appearance& appearance) const;
    bool is_gltf_material(const aiMaterial& original) const;
    std::size_t find_or_add_texture(const std::string& name);

    const aiScene& scene_;
    const AssimpSource& source_;
    Model& model_;
    std::map<std::string, std::size_t> textures_by_name_; ///< The values index Model::pictures.
};

} // namespace wild

// The parts of reading a model through assimp.
#pragma once

#include "import/gltf.hpp"
#include "import/paint.hpp"

#include <assimp/scene.h>

namespace wild {

/// assimp's +Y is up and its +Z comes out of the screen.
inline Vec to_wild(const aiVector3D& vector) {
    return {vector.x, -vector.y, -vector.z};
}

inline Frame to_wild(const aiMatrix4x4& m) {
    return {to_wild({m.a4, m.b4, m.c4}),
            {to_wild({m.a1, m.b1, m.c1}), -to_wild({m.a2, m.b2, m.c2}), -to_wild({m.a3, m.b3, m.c3})}};
}

/// Gives the meshes of a scene their colours. It reads a material's picture only when a mesh needs it.
class MeshConverter {
public:
    /// `linear` says how the file's colours are meant.
    MeshConverter(const aiScene& scene, MaterialNotes notes, std::filesystem::path path, const ModelFiles& files,
                  bool linear, Model& model)
        : scene_(scene), notes_(std::move(notes)), path_(std::move(path)), files_(files), linear_(linear),
          model_(model) {}

    ModelMesh convert(const aiMesh& source);

private:
    /// What a material says of a mesh's corners.
    struct Mapping {
        const aiVector3D* texels = nullptr;
        std::array<aiTextureMapMode, 3> modes{};
        MaterialNote note;
        Linear plain{1}; ///< For a point with no colour of its own.
    };

    Linear light_of(const aiColor4D& color) const;
    Material material_of(const aiMesh& mesh, Mapping& mapping);
    std::size_t picture_named(const aiString& name);

    const aiScene& scene_;
    MaterialNotes notes_;
    std::filesystem::path path_;
    const ModelFiles& files_;
    bool linear_;
    Model& model_;
    Painter painter_;
    std::map<std::string, std::size_t> pictures_;
};

/// A node's frame at each tick. `is_stepped` takes glTF's word for a channel.
std::vector<Frame> sample_channel(const aiAnimation& animation, const aiNodeAnim& channel, const aiNode& node,
                                  const std::function<bool(const char*)>& is_stepped);

} // namespace wild

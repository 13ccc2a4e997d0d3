// Gives each sector its mesh, from a model or from the source's own text. A mesh is read once, however many copies of
// its sector there are.
#pragma once

#include "front/resolve/context.hpp"
#include "front/resolve/inline_mesh.hpp"
#include "front/resolve/scene.hpp"

namespace wild {

/// Collects the sectors while the objects are read, and reads their meshes afterwards, so that it can use threads.
class SectorMeshes {
public:
    explicit SectorMeshes(ResolveContext& context) : context_(context) {}

    /// Notes which mesh a sector needs. The sector's stored fields must be in the graph already.
    void add_sector(const SceneObject& sector, const FieldSet& fields);

    /// Reads each distinct mesh, and gives each sector's Shell a TEXTURE friend for each texture of its mesh.
    std::vector<SceneMesh> read_all();

private:
    /// Sectors with equal keys share a mesh. Exactly one of the two pointers is set.
    struct MeshKey {
        const ImportedData* imported = nullptr;  ///< The mesh of a model.
        const SceneObject* written_in = nullptr; ///< The sector that spells out an inline mesh.
        std::optional<bool> two_sided{};         ///< Unset if the faces of a model stay as the model has them.
        bool bake = true;

        auto operator<=>(const MeshKey&) const = default;
    };

    /// One distinct mesh, and the sectors that have it.
    struct SharedMesh {
        MeshKey key;
        std::vector<const SceneObject*> sectors{};
    };

    /// The textures of a mesh. A face's texture number counts them from 1.
    using TextureList = std::vector<const SceneObject*>;

    MeshKey read_key(const SceneObject& sector, const FieldSet& fields) const;
    std::optional<Mesh> try_read_in_thread(const MeshKey& key) const;
    Mesh read_in_main_thread(const MeshKey& key, TextureList& textures);
    Mesh read_inline(const MeshKey& key, const FaceTextureFinder& find_texture, Report& report) const;
    FaceTexture find_face_texture(const FieldValue& value, TextureList& textures);
    const Picture* picture_of(const SceneObject& texture);
    const TextureList& model_textures(const SceneObject& sector);
    void add_texture_friends(const SceneObject& sector, const TextureList& textures);

    ResolveContext& context_;
    std::vector<SharedMesh> meshes_;              ///< In the order of their first sectors.
    std::map<MeshKey, std::size_t> mesh_indices_; ///< Indices into `meshes_`.
    std::map<const SceneObject*, TextureList> textures_by_model_owner_;
    std::map<const SceneObject*, const Picture*> pictures_by_texture_;
};

} // namespace wild

// Reads the meshes in two passes. The first pass is parallel, and takes only meshes that need nothing shared. A mesh
// that names a texture or has a diagnostic is left for the second pass, which runs in order on the main thread.
#include "front/resolve/sector_meshes.hpp"

#include "base/parallel.hpp"
#include "front/resolve/texture.hpp"

namespace wild {
namespace {

/// A face numbers its texture in one byte, from 1.
constexpr std::size_t most_sector_textures = 255;

Mesh copy_imported_mesh(const ImportedData& imported, std::optional<bool> two_sided) {
    Mesh mesh = imported.mesh;
    if (two_sided) {
        for (Face& face : mesh.faces)
            face.appearance.set_two_sided(*two_sided);
    }
    return mesh;
}

/// Inline faces are one-sided in XML. In WABL they are two-sided, unless the sector's flags say otherwise.
bool is_two_sided_by_default(const Graph& graph, const SceneObject& sector, Dialect dialect) {
    if (dialect != Dialect::Wabl)
        return false;
    const std::uint8_t flags = graph.attribute_as<std::uint8_t>(sector.index, tag::Flags).value_or(0);
    return (flags & format::sector_one_sided) == 0;
}

} // namespace

void SectorMeshes::add_sector(const SceneObject& sector, const FieldSet& fields) {
    const MeshKey key = read_key(sector, fields);
    if (key.imported != nullptr && key.imported->keep_whole)
        context_.set_true(sector, tag::Whole);

    const auto [entry, is_new] = mesh_indices_.try_emplace(key, meshes_.size());
    if (is_new)
        meshes_.push_back({.key = key});
    meshes_[entry->second].sectors.push_back(&sector);
}

SectorMeshes::MeshKey SectorMeshes::read_key(const SceneObject& sector, const FieldSet& fields) const {
    const SceneObject& original = sector.original();
    const Node& node = original.geometry_node();
    const std::optional<bool> two_sided = fields.read_bool("two-sided");
    if (node.imported != nullptr)
        return {.imported = node.imported, .two_sided = two_sided, .bake = node.imported->bake};

    const bool by_default = is_two_sided_by_default(context_.graph, sector, node.at.source->dialect);
    return {.written_in = &original,
            .two_sided = two_sided.value_or(by_default),
            .bake = fields.read_bool("bake").value_or(true)};
}

std::vector<SceneMesh> SectorMeshes::read_all() {
    std::vector<std::optional<Mesh>> first_pass(meshes_.size());
    for_each_job(meshes_.size(), mesh_parallel_threshold,
                 [&](std::size_t i) { first_pass[i] = try_read_in_thread(meshes_[i].key); });

    std::vector<SceneMesh> scene_meshes;
    for (std::size_t i = 0; i < meshes_.size(); ++i) {
        const auto& [key, sectors] = meshes_[i];
        std::optional<Mesh>& mesh = first_pass[i];
        TextureList inline_textures;
        if (!mesh)
            mesh = read_in_main_thread(key, inline_textures);

        SceneMesh scene_mesh{.mesh = std::move(*mesh), .at = sectors.front()->original().at, .bake = key.bake};
        for (const SceneObject* const sector : sectors) {
            scene_mesh.sectors.push_back(sector->index);
            add_texture_friends(*sector,
                                key.imported != nullptr ? model_textures(sector->original()) : inline_textures);
        }
        scene_meshes.push_back(std::move(scene_mesh));
    }
    return scene_meshes;
}

/// Returns nothing if the mesh must be read on the main thread.
std::optional<Mesh> SectorMeshes::try_read_in_thread(const MeshKey& key) const {
    if (key.imported != nullptr)
        return copy_imported_mesh(*key.imported, key.two_sided);
    if (has_textured_face(key.written_in->geometry_node()))
        return std::nullopt;

    // Whatever this trial reports is found again, and reported to the user, by the second pass.
    Report trial;
    std::optional<Mesh> mesh;
    trial.run([&] { mesh = read_inline(key, FaceTextureFinder(), trial); });
    if (!trial.empty())
        return std::nullopt;
    return mesh;
}

/// Reads an inline mesh, and lists the textures that its faces name.
Mesh SectorMeshes::read_in_main_thread(const MeshKey& key, TextureList& textures) {
    const FaceTextureFinder find_texture = [&](FieldValue value) {
        // A face is not an object, so its reference is looked up from its sector.
        value.written_on = key.written_in;
        return find_face_texture(value, textures);
    };
    return read_inline(key, find_texture, context_.report);
}

Mesh SectorMeshes::read_inline(const MeshKey& key, const FaceTextureFinder& find_texture, Report& report) const {
    const InlineMeshOptions options{.two_sided = key.two_sided.value_or(false), .bake = key.bake};
    return read_inline_mesh(key.written_in->geometry_node(), options, find_texture, context_.schema, report);
}

/// Adds the texture to `textures` if it is not there yet.
FaceTexture SectorMeshes::find_face_texture(const FieldValue& value, TextureList& textures) {
    const SceneObject* const texture = context_.lookup.resolve_as(value, "texture").object;
    if (texture == nullptr)
        return {};

    const auto index = static_cast<std::size_t>(std::ranges::find(textures, texture) - textures.begin());
    if (index == textures.size()) {
        if (textures.size() == most_sector_textures) {
            throw Problem(fmt::format("a sector can use at most {} textures", most_sector_textures),
                          "split it into several sectors");
        }
        textures.push_back(texture);
    }
    return {.number = static_cast<std::uint8_t>(index + 1), .picture = picture_of(*texture)};
}

const Picture* SectorMeshes::picture_of(const SceneObject& texture) {
    const auto [entry, is_new] = pictures_by_texture_.try_emplace(&texture);
    if (is_new)
        entry->second = read_texture_picture(context_.assets, texture, fields_of(texture, context_.report));
    return entry->second;
}

/// Returns the textures of the model that a sector's mesh comes from. They are children of the object that names the
/// model, which is either the sector itself or the root of the model's scope.
const SectorMeshes::TextureList& SectorMeshes::model_textures(const SceneObject& sector) {
    const SceneObject* const owner = sector.model_root != nullptr ? &sector : sector.base().scope->root;
    const auto [entry, is_new] = textures_by_model_owner_.try_emplace(owner);
    TextureList& textures = entry->second;
    if (!is_new)
        return textures;
    for (const SceneObject* const child : owner->children) {
        if (child->is(type::Texture) && child->base().node->imported != nullptr)
            textures.push_back(child);
    }
    return textures;
}

/// `textures` are those of the sector's original.
void SectorMeshes::add_texture_friends(const SceneObject& sector, const TextureList& textures) {
    Graph& graph = context_.graph;
    const std::optional<ObjectIndex> shell = graph.child_of_type(sector.index, type::Shell);
    if (!shell)
        return;
    for (const SceneObject* const texture : textures) {
        const SceneObject& target = redirect_into_copy(sector, sector.original(), *texture);
        graph[*shell].friends.push_back({.tag = tag::Texture, .target = target.index});
    }
}

} // namespace wild

// Reduces an assimp material to what a flat-shaded face can show: a colour, a diffuse texture, and flags for being
// two-sided, glowing or unlit. `aiMaterial::Get` leaves its output as it is if the material lacks that property.
#include "import/assimp_material.hpp"

#include "import/textures.hpp"

namespace wild {

Linear linear_from_assimp(const aiColor4D& color, const AssimpSource& source) {
    const glm::dvec3 channels(color.r, color.g, color.b);
    return source.has_linear_colors ? channels : to_linear(channels);
}

AssimpMaterial AssimpMaterialConverter::material_of(const aiMesh& mesh) {
    const aiMaterial& original = *scene_.mMaterials[mesh.mMaterialIndex];
    AssimpMaterial result;
    const auto note = source_.material_notes.find(original.GetName().C_Str());
    if (note != source_.material_notes.end())
        result.note = note->second;

    // The colour depends on whether there is a texture, and the emission is compared with the colour.
    read_texture(original, mesh, result);
    read_color(original, mesh, result);
    read_emission(original, result);
    read_flags(original, result.material.appearance);
    return result;
}

/// Returns the index among the model's pictures of the texture that assimp calls `name`.
std::size_t AssimpMaterialConverter::find_or_add_texture(const std::string& name) {
    const auto [entry, is_new] = textures_by_name_.try_emplace(name, model_.pictures.size());
    if (!is_new)
        return entry->second;
    if (const aiTexture* embedded = scene_.GetEmbeddedTexture(name.c_str())) {
        // For a texture that is stored as a picture file, assimp gives the number of its bytes as its width.
        const ByteSpan bytes(reinterpret_cast<const std::uint8_t*>(embedded->pcData), embedded->mWidth);
        add_embedded_texture(model_, embedded->mFilename.C_Str(), bytes);
    } else {
        add_texture_file(model_, name, source_.path, source_.files);
    }
    return entry->second;
}

/// The first diffuse texture is used, provided that the mesh has coordinates for it.
void AssimpMaterialConverter::read_texture(const aiMaterial& original, const aiMesh& mesh, AssimpMaterial& result) {
    aiString name;
    unsigned int uv_set = 0;
    const aiReturn status = original.GetTexture(aiTextureType_DIFFUSE, /*index=*/0, &name, /*mapping=*/nullptr, &uv_set,
                                                /*blend=*/nullptr, /*op=*/nullptr, result.wrap_modes.data());
    if (status != AI_SUCCESS || name.length == 0 || !mesh.HasTextureCoords(uv_set))
        return;
    const std::size_t index = find_or_add_texture(name.C_Str());
    result.uvs = mesh.mTextureCoords[uv_set];
    result.material.picture = &model_.pictures[index].picture;
    result.material.appearance.texture = static_cast<std::uint8_t>(std::min<std::size_t>(index + 1, UINT8_MAX));
}

/// Whether a material follows glTF's rules, which it does if it comes from a glTF file and has a base colour.
bool AssimpMaterialConverter::is_gltf_material(const aiMaterial& original) const {
    aiColor4D base_color;
    return source_.model_format == ModelFormat::Gltf && original.Get(AI_MATKEY_BASE_COLOR, base_color) == AI_SUCCESS;
}

/// In glTF, a material's colour tints its texture and the vertex colours. In the other formats, those replace it.
void AssimpMaterialConverter::read_color(const aiMaterial& original, const aiMesh& mesh, AssimpMaterial& result) const {
    aiColor4D given(1);
    original.Get(AI_MATKEY_BASE_COLOR, given);
    original.Get(AI_MATKEY_COLOR_DIFFUSE, given);
    const Linear color = linear_from_assimp(given, source_);

    if (is_gltf_material(original)) {
        result.material.color = color;
        return;
    }
    if (result.material.picture != nullptr)
        return;
    if (mesh.HasVertexColors(0))
        result.fallback_vertex_color = color;
    else
        result.material.color = color;
}

/// A face cannot be both lit and emissive. So a material glows, at full brightness, if it emits more than half as much
/// as it reflects, and otherwise its emission is ignored.
void AssimpMaterialConverter::read_emission(const aiMaterial& original, AssimpMaterial& result) const {
    aiColor4D given(0);
    // With an emissive texture, the colour is only a factor for that texture, and most of the surface may be dark.
    if (original.GetTextureCount(aiTextureType_EMISSIVE) == 0)
        original.Get(AI_MATKEY_COLOR_EMISSIVE, given);
    given *= static_cast<float>(std::min(result.note.glow, 1.0));
    const Linear emission = linear_from_assimp(given, source_);

    Material& material = result.material;
    const bool glows = max_component(emission) > max_component(material.color) / 2;
    if (!glows)
        return;
    material.appearance.flags |= format::face_full_bright;
    if (material.picture == nullptr)
        material.color = emission;
}

void AssimpMaterialConverter::read_flags(const aiMaterial& original, Appearance& appearance) const {
    int two_sided = 0;
    original.Get(AI_MATKEY_TWOSIDED, two_sided);
    appearance.set_two_sided(two_sided != 0);

    int shading_model = aiShadingMode_Flat;
    original.Get(AI_MATKEY_SHADING_MODEL, shading_model);
    if (shading_model == aiShadingMode_Unlit && is_gltf_material(original))
        appearance.flags |= format::face_no_shading;
}

} // namespace wild

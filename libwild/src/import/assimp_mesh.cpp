#include "base/text.hpp"
#include "import/assimp.hpp"

namespace wild {
namespace {

/// Where a face's corners fall in a picture that does not simply repeat.
void fold(std::span<Dab> dabs, int axis, double size, aiTextureMapMode mode) {
    double middle = 0;
    for (const Dab& dab : dabs)
        middle += dab.texel[axis] / static_cast<double>(dabs.size());
    for (Dab& dab : dabs) {
        if (mode == aiTextureMapMode_Clamp)
            dab.texel[axis] = std::clamp(dab.texel[axis], 0.0, size - 0.01);
        else if (mode == aiTextureMapMode_Mirror && std::fmod(std::floor(middle / size), 2) != 0)
            dab.texel[axis] *= -1;
    }
}

/// Some programs write the colours of an OBJ file's points from 0 to 255.
float full_color(const aiMesh& mesh) {
    const auto is_large = [](const aiColor4D& color) { return std::max({color.r, color.g, color.b}) >= 2; };
    return mesh.HasVertexColors(0) && std::ranges::any_of(std::span(mesh.mColors[0], mesh.mNumVertices), is_large) ? 255
                                                                                                                   : 1;
}

} // namespace

Linear MeshConverter::light_of(const aiColor4D& color) const {
    const glm::dvec3 channels(color.r, color.g, color.b);
    return linear_ ? channels : to_linear(channels);
}

std::size_t MeshConverter::picture_named(const aiString& name) {
    const auto [known, is_new] = pictures_.try_emplace(name.C_Str(), model_.pictures.size());
    if (!is_new)
        return known->second;
    const aiTexture* embedded = scene_.GetEmbeddedTexture(name.C_Str());
    const std::string title = embedded != nullptr ? embedded->mFilename.C_Str() : name.C_Str();
    add_picture(model_, path_, title, files_,
                embedded != nullptr
                    ? std::optional(ByteSpan(reinterpret_cast<const std::uint8_t*>(embedded->pcData), embedded->mWidth))
                    : std::nullopt);
    return known->second;
}

Material MeshConverter::material_of(const aiMesh& mesh, Mapping& mapping) {
    const aiMaterial& source = *scene_.mMaterials[mesh.mMaterialIndex];
    Material material;
    mapping.note = notes_[source.GetName().C_Str()];
    aiColor4D color(1);
    const bool is_factor =
        source.Get(AI_MATKEY_BASE_COLOR, color) == AI_SUCCESS && lower(path_.extension().string()).starts_with(".gl");
    source.Get(AI_MATKEY_COLOR_DIFFUSE, color);
    aiString name;
    unsigned int set = 0;
    if (source.GetTexture(aiTextureType_DIFFUSE, 0, &name, nullptr, &set, nullptr, nullptr, mapping.modes.data()) ==
            AI_SUCCESS &&
        name.length != 0 && mesh.HasTextureCoords(set)) {
        const std::size_t number = picture_named(name);
        mapping.texels = mesh.mTextureCoords[set];
        material.picture = &model_.pictures[number].picture;
        material.look.texture = static_cast<std::uint8_t>(std::min<std::size_t>(number + 1, UINT8_MAX));
    }
    // Only in glTF does the colour tint a picture or the corners' colours; elsewhere they replace it.
    if (is_factor || (material.picture == nullptr && !mesh.HasVertexColors(0)))
        material.color = light_of(color);
    else if (material.picture == nullptr)
        mapping.plain = light_of(color);

    int two_sided = 0;
    int shading = aiShadingMode_Flat;
    aiColor4D glow(0);
    source.Get(AI_MATKEY_TWOSIDED, two_sided);
    source.Get(AI_MATKEY_SHADING_MODEL, shading);
    if (source.GetTextureCount(aiTextureType_EMISSIVE) == 0)
        source.Get(AI_MATKEY_COLOR_EMISSIVE, glow);
    glow *= static_cast<float>(std::min(mapping.note.glow, 1.0));
    const bool glows = largest(light_of(glow)) > largest(material.color) / 2;
    if (glows && material.picture == nullptr)
        material.color = light_of(glow);
    material.look.flags = static_cast<std::uint8_t>(
        (two_sided != 0 ? format::face_two_sided : 0) | (glows ? format::face_full_bright : 0) |
        (is_factor && shading == aiShadingMode_Unlit ? format::face_no_shading : 0));
    return material;
}

ModelMesh MeshConverter::convert(const aiMesh& source) {
    ModelMesh mesh;
    for (const aiVector3D& vertex : std::span(source.mVertices, source.mNumVertices))
        mesh.positions.push_back(to_wild(vertex));
    Mapping mapping;
    const Material material = material_of(source, mapping);
    const float full = same_word(path_.extension().string(), ".obj") ? full_color(source) : 1;
    const glm::dvec2 size =
        material.picture != nullptr ? glm::dvec2(material.picture->width, material.picture->height) : glm::dvec2(1);
    std::vector<Dab> dabs;
    for (const aiFace& polygon : std::span(source.mFaces, source.mNumFaces)) {
        const std::span points(polygon.mIndices, polygon.mNumIndices);
        if (points.size() == 1)
            mesh.dots.push_back(points[0]);
        if (points.size() == 2)
            mesh.lines.push_back({points[0], points[1]});
        if (points.size() < 3)
            continue;
        Face& face = mesh.faces.emplace_back();
        dabs.clear();
        for (const std::uint32_t point : points) {
            face.corners.push_back({point});
            Dab& dab = dabs.emplace_back();
            if (source.HasVertexColors(0))
                dab.color = source.mColors[0][point].r < 0 ? mapping.plain : light_of(source.mColors[0][point] / full);
            if (const aiVector3D* const texels = mapping.texels)
                dab.texel =
                    (mapping.note.offset + mapping.note.axes * glm::dvec2(texels[point].x, 1 - texels[point].y)) * size;
        }
        for (const std::size_t axis : {0U, 1U})
            if (mapping.modes.at(axis) != aiTextureMapMode_Wrap)
                fold(dabs, static_cast<int>(axis), size[static_cast<int>(axis)], mapping.modes.at(axis));
        painter_.paint(face, material, dabs);
    }
    return mesh;
}

} // namespace wild

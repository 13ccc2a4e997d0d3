#include "../base/text.hpp"
#include "assimp.hpp"

namespace wild {
namespace {

namespace fs = std::filesystem;

/// glTF writes a space as %20.
std::string without_escapes(std::string text) {
    for (std::size_t at = 0; (at = text.find('%', at)) != std::string::npos; ++at)
        if (const std::string digits = text.substr(at + 1, 2);
            digits.size() == 2 && digits.find_first_not_of("0123456789abcdefABCDEF") == std::string::npos)
            text.replace(at, 3, 1, static_cast<char>(std::stoi(digits, nullptr, 16)));
    return text;
}

} // namespace

Linear MeshConverter::light_of(const aiColor4D& color) const {
    const glm::dvec3 channels(color.r, color.g, color.b);
    return linear_ ? channels : to_linear(channels);
}

/// Modellers often write the path on their own machine, so the file is also looked for beside the model.
Picture MeshConverter::read_file(std::string name) const {
    std::ranges::replace(name, '\\', '/');
    const fs::path folder = path_.parent_path();
    for (const fs::path& path :
         {folder / name, folder / without_escapes(name), folder / name.substr(name.find_last_of("/:") + 1)})
        if (std::error_code unreadable; fs::is_regular_file(path, unreadable))
            return read_picture(files_.read(path));
    if (!files_.placeholders)
        throw Problem("there is no such file", "add it, or let --placeholders stand in for it");
    model_.missing.push_back(folder / name);
    return placeholder_picture(0, 0);
}

std::size_t MeshConverter::picture_named(const aiString& name) {
    const auto [known, is_new] = pictures_.try_emplace(name.C_Str(), model_.pictures.size());
    if (!is_new)
        return known->second;
    const aiTexture* embedded = scene_.GetEmbeddedTexture(name.C_Str());
    const std::string title = embedded != nullptr ? embedded->mFilename.C_Str() : name.C_Str();
    try {
        const std::string stem = fs::path(title.substr(title.find_last_of("/\\:") + 1)).stem().string();
        model_.pictures.push_back(
            {stem, embedded != nullptr
                       ? read_picture({reinterpret_cast<const std::uint8_t*>(embedded->pcData), embedded->mWidth})
                       : read_file(title)});
    } catch (const Problem& problem) {
        throw Problem(fmt::format("its texture {}: {}", quote(title), problem.what()), problem.fix());
    }
    return known->second;
}

Material MeshConverter::material_of(const aiMesh& mesh, const aiVector3D*& texels) {
    const aiMaterial& source = *scene_.mMaterials[mesh.mMaterialIndex];
    Material material;
    aiColor4D color(1);
    const bool is_factor =
        source.Get(AI_MATKEY_BASE_COLOR, color) == AI_SUCCESS && lower(path_.extension().string()).starts_with(".gl");
    source.Get(AI_MATKEY_COLOR_DIFFUSE, color);
    aiString name;
    unsigned int set = 0;
    if (source.GetTexture(aiTextureType_DIFFUSE, 0, &name, nullptr, &set) == AI_SUCCESS && name.length != 0 &&
        mesh.HasTextureCoords(set)) {
        const std::size_t number = picture_named(name);
        texels = mesh.mTextureCoords[set];
        material.picture = &model_.pictures[number].picture;
        material.look.texture = static_cast<std::uint8_t>(std::min<std::size_t>(number + 1, UINT8_MAX));
    }
    // Only in glTF does the colour tint a picture or the corners' colours; elsewhere they replace it.
    if (is_factor || (material.picture == nullptr && !mesh.HasVertexColors(0)))
        material.color = light_of(color);

    int two_sided = 0;
    int shading = aiShadingMode_Flat;
    aiColor4D glow(0);
    source.Get(AI_MATKEY_TWOSIDED, two_sided);
    source.Get(AI_MATKEY_SHADING_MODEL, shading);
    if (source.GetTextureCount(aiTextureType_EMISSIVE) == 0)
        source.Get(AI_MATKEY_COLOR_EMISSIVE, glow);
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
    const aiVector3D* texels = nullptr;
    const Material material = material_of(source, texels);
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
                dab.color = light_of(source.mColors[0][point]);
            if (texels != nullptr)
                dab.texel = glm::dvec2(texels[point].x, 1 - texels[point].y) *
                            glm::dvec2(material.picture->width, material.picture->height);
        }
        painter_.paint(face, material, dabs);
    }
    return mesh;
}

} // namespace wild

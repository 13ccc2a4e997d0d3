// Converts an assimp mesh, which has a single material. It gathers the colour and the texture coordinates at each
// corner of a face, and the painter reduces those to one colour.
#include "import/assimp_mesh.hpp"

namespace wild {
namespace {

/// Returns the value that stands for full intensity in a mesh's vertex colours. That is 1, except that some programs
/// write the vertex colours of an OBJ file from 0 to 255.
float full_vertex_intensity(const aiMesh& mesh, ModelFormat model_format) {
    if (model_format != ModelFormat::Obj || !mesh.HasVertexColors(0))
        return 1;
    for (const aiColor4D& color : std::span(mesh.mColors[0], mesh.mNumVertices))
        if (std::max({color.r, color.g, color.b}) >= 2)
            return UINT8_MAX;
    return 1;
}

/// Keeps a face's texels inside the texture along one axis. `size` is the texture's size along that axis.
void clamp_texels(std::span<VertexAttributes> corners, int axis, double size) {
    // A coordinate equal to the size would wrap round to the first pixel.
    constexpr double margin = 0.01;
    for (VertexAttributes& corner : corners)
        corner.texel[axis] = std::clamp(corner.texel[axis], 0.0, size - margin);
}

/// Every second repeat of a mirrored texture is reversed. This reflects a face whose centre lies in such a repeat.
void mirror_texels(std::span<VertexAttributes> corners, int axis, double size) {
    double centre = 0;
    for (const VertexAttributes& corner : corners)
        centre += corner.texel[axis] / static_cast<double>(corners.size());
    const double repeat = std::floor(centre / size);
    const bool is_reversed = std::fmod(repeat, 2) != 0;
    if (!is_reversed)
        return;
    for (VertexAttributes& corner : corners)
        corner.texel[axis] *= -1;
}

/// Reads the attributes of the vertices of one mesh.
class AssimpVertexReader {
public:
    AssimpVertexReader(const aiMesh& mesh, const AssimpMaterial& material, const AssimpSource& source)
        : mesh_(mesh), material_(material), source_(source),
          full_intensity_(full_vertex_intensity(mesh, source.model_format)) {}

    /// Replaces the contents of `attributes` by those at each corner of a face.
    void read_face(const Corners& corners, std::vector<VertexAttributes>& attributes) const {
        attributes.clear();
        for (const Corner& corner : corners)
            attributes.push_back({.color = color_of(corner.point), .texel = texel_of(corner.point)});
        if (material_.uvs != nullptr)
            apply_wrap_modes(attributes);
    }

private:
    glm::dvec2 texture_size() const {
        const Picture& texture = *material_.material.picture;
        return {texture.width, texture.height};
    }

    Linear color_of(std::uint32_t vertex) const {
        if (!mesh_.HasVertexColors(0))
            return Linear(1);
        const aiColor4D& color = mesh_.mColors[0][vertex];
        // `tidy_wavefront` marks a vertex that has no colour by giving it a negative one.
        if (color.r < 0)
            return material_.fallback_vertex_color;
        return linear_from_assimp(color / full_intensity_, source_);
    }

    glm::dvec2 texel_of(std::uint32_t vertex) const {
        if (material_.uvs == nullptr)
            return glm::dvec2(0);
        // assimp's texture coordinates have their origin at the bottom left.
        const aiVector3D& uv = material_.uvs[vertex];
        const glm::dvec2 from_top_left(uv.x, 1 - uv.y);
        const glm::dvec2 transformed = material_.note.offset + material_.note.axes * from_top_left;
        return transformed * texture_size();
    }

    /// The painter takes every texture to repeat, so this moves texels to where a repeating texture has their colour.
    void apply_wrap_modes(std::span<VertexAttributes> corners) const {
        const glm::dvec2 size = texture_size();
        for (int axis = 0; axis < 2; ++axis) {
            const aiTextureMapMode mode = material_.wrap_modes.at(static_cast<std::size_t>(axis));
            if (mode == aiTextureMapMode_Clamp)
                clamp_texels(corners, axis, size[axis]);
            else if (mode == aiTextureMapMode_Mirror)
                mirror_texels(corners, axis, size[axis]);
        }
    }

    const aiMesh& mesh_;
    const AssimpMaterial& material_;
    const AssimpSource& source_;
    float full_intensity_;
};

} // namespace

ModelMesh AssimpMeshConverter::convert(const aiMesh& original) {
    ModelMesh mesh;
    for (const aiVector3D& vertex : std::span(original.mVertices, original.mNumVertices))
        mesh.positions.push_back(from_assimp(vertex));

    const AssimpMaterial material = materials_.material_of(original);
    const AssimpVertexReader vertices(original, material, source_);
    std::vector<VertexAttributes> attributes;
    for (const aiFace& polygon : std::span(original.mFaces, original.mNumFaces)) {
        Face face;
        for (const std::uint32_t point : std::span(polygon.mIndices, polygon.mNumIndices))
            face.corners.push_back({.point = point});
        if (face.corners.size() < 3) {
            mesh.add_point_or_line(face.corners);
            continue;
        }
        vertices.read_face(face.corners, attributes);
        painter_.paint(face, material.material, attributes);
        mesh.faces.push_back(std::move(face));
    }
    return mesh;
}

} // namespace wild

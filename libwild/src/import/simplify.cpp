// Simplifies a mesh with meshoptimizer, which offers edge collapse under Garland and Heckbert's quadric error metric,
// and vertex clustering. This file converts a mesh to the indexed triangles that the library takes, and back again.
#include "import/simplify.hpp"

#include <meshoptimizer.h>

#include <map>

namespace wild {
namespace {

/// An entry of the vertex buffer. meshoptimizer reads only the position.
struct SimplifyVertex {
    glm::vec3 position;
    Corner corner;
    Appearance appearance; ///< That of the first face that used the vertex.
};

struct IndexedTriangles {
    std::vector<SimplifyVertex> vertices;
    std::vector<unsigned int> indices; ///< There are three for each triangle.
};

/// Corners that have equal keys share a vertex.
struct SimplifyVertexKey {
    std::uint32_t point = 0;
    std::uint16_t texel_x = 0;
    std::uint16_t texel_y = 0;
    Appearance appearance{};

    auto operator<=>(const SimplifyVertexKey&) const = default;
};

/// meshoptimizer preserves the seams along which different vertices have the same position. So a border is kept by
/// giving the faces on each side of it their own vertices.
SimplifyVertexKey vertex_key(const Corner& corner, const Appearance& appearance, SimplifyMethod method) {
    if (method != SimplifyMethod::KeepColorBorders)
        return {.point = corner.point};
    return {.point = corner.point, .texel_x = corner.texel.x, .texel_y = corner.texel.y, .appearance = appearance};
}

IndexedTriangles to_indexed_triangles(const ModelMesh& mesh, SimplifyMethod method) {
    IndexedTriangles triangles;
    std::map<SimplifyVertexKey, unsigned int> index_of_key;
    for (const Face& face : mesh.faces) {
        for (const Face& triangle : triangulate(face, mesh.positions)) {
            for (const Corner& corner : triangle.corners) {
                const auto next_index = static_cast<unsigned int>(triangles.vertices.size());
                const auto [entry, is_new] =
                    index_of_key.try_emplace(vertex_key(corner, face.appearance, method), next_index);
                if (is_new)
                    triangles.vertices.push_back(
                        {.position = mesh.positions[corner.point], .corner = corner, .appearance = face.appearance});
                triangles.indices.push_back(entry->second);
            }
        }
    }
    return triangles;
}

/// Returns the indices of the simplified triangles, which use the same vertices.
std::vector<unsigned int> simplified_indices(const IndexedTriangles& triangles, const SimplifySettings& settings) {
    const std::vector<unsigned int>& indices = triangles.indices;
    const float* const positions = &triangles.vertices[0].position.x;
    const std::size_t vertex_count = triangles.vertices.size();
    constexpr std::size_t stride = sizeof(SimplifyVertex);

    // meshoptimizer measures errors as a share of the size of the mesh.
    const double mesh_size = std::max(1.0F, meshopt_simplifyScale(positions, vertex_count, stride));
    const auto relative_error = static_cast<float>(settings.target_error / mesh_size);
    const std::size_t target_triangles =
        static_cast<std::size_t>(settings.target_share * static_cast<double>(indices.size())) / 3;
    const std::size_t target_indices = 3 * target_triangles;

    std::vector<unsigned int> result(indices.size());
    std::size_t result_size = 0;
    if (settings.method == SimplifyMethod::ClusterVertices)
        result_size = meshopt_simplifySloppy(result.data(), indices.data(), indices.size(), positions, vertex_count,
                                             stride, target_indices, std::min(relative_error, 1.0F), nullptr);
    else
        result_size = meshopt_simplify(result.data(), indices.data(), indices.size(), positions, vertex_count, stride,
                                       target_indices, relative_error, /*options=*/0, nullptr);
    result.resize(result_size);
    return result;
}

Vec face_centre(const Face& face, const ModelMesh& mesh) {
    return centre_of(polygon_of(face.corners, mesh.positions));
}

/// Gives each of `faces` the appearance of the face of `original` whose centre is nearest to its own.
void copy_nearest_looks(std::span<Face> faces, const ModelMesh& original) {
    std::vector<Vec> original_centres;
    original_centres.reserve(original.faces.size());
    for (const Face& face : original.faces)
        original_centres.push_back(face_centre(face, original));

    for (Face& face : faces) {
        const Vec centre = face_centre(face, original);
        const auto squared_distance = [&](const Vec& other) { return glm::dot(other - centre, other - centre); };
        const auto nearest = std::ranges::min_element(original_centres, {}, squared_distance);
        face.appearance = original.faces[static_cast<std::size_t>(nearest - original_centres.begin())].appearance;
    }
}

} // namespace

ModelMesh simplify(const ModelMesh& mesh, const SimplifySettings& settings) {
    ModelMesh result{.positions = mesh.positions, .lines = mesh.lines, .loose_points = mesh.loose_points};
    if (mesh.faces.empty() || settings.method == SimplifyMethod::RemoveAllFaces)
        return result;

    const IndexedTriangles triangles = to_indexed_triangles(mesh, settings.method);
    const std::vector<unsigned int> indices = simplified_indices(triangles, settings);
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        const SimplifyVertex& a = triangles.vertices[indices[i]];
        const SimplifyVertex& b = triangles.vertices[indices[i + 1]];
        const SimplifyVertex& c = triangles.vertices[indices[i + 2]];
        result.faces.push_back({.corners = {a.corner, b.corner, c.corner}, .appearance = a.appearance});
    }
    // Without the borders, faces of different colours share vertices, so a vertex does not tell a triangle's colour.
    if (settings.method != SimplifyMethod::KeepColorBorders)
        copy_nearest_looks(result.faces, mesh);
    return result;
}

} // namespace wild

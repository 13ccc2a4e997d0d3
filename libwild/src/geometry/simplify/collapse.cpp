// Simplifies a mesh with meshoptimizer, which offers edge collapse under Garland and Heckbert's quadric error metric,
// and vertex clustering. This file converts a mesh to the indexed triangles that the library takes, and back again.
#include "geometry/simplify/collapse.hpp"

#include "geometry/polygon.hpp"

#include <meshoptimizer.h>

#include <map>

namespace wild::simplifier {
namespace {

/// An entry of the vertex buffer. meshoptimizer reads only the position.
struct CollapseVertex {
    glm::vec3 position;
    Corner corner;
    Appearance appearance; ///< That of the first face that used the vertex.
};

struct IndexedTriangles {
    std::vector<CollapseVertex> vertices;
    std::vector<unsigned int> indices; ///< There are three for each triangle.
};

/// Corners that have equal keys share a vertex.
struct CollapseVertexKey {
    std::uint32_t point = 0;
    std::uint16_t texel_x = 0;
    std::uint16_t texel_y = 0;
    Appearance appearance{};

    auto operator<=>(const CollapseVertexKey&) const = default;
};

/// meshoptimizer preserves the seams along which different vertices have the same position. So a border is kept by
/// giving the faces on each side of it their own vertices.
CollapseVertexKey vertex_key(const Corner& corner, const Appearance& appearance, CollapseMethod method) {
    if (method != CollapseMethod::KeepColorBorders)
        return {.point = corner.point};
    return {.point = corner.point, .texel_x = corner.texel.x, .texel_y = corner.texel.y, .appearance = appearance};
}

IndexedTriangles to_indexed_triangles(const Mesh& mesh, CollapseMethod method) {
    const std::vector<Vec> positions = positions_of(mesh);
    IndexedTriangles triangles;
    std::map<CollapseVertexKey, unsigned int> index_of_key;
    for (const Face& face : mesh.faces) {
        for (const Face& triangle : triangulate(face, positions)) {
            for (const Corner& corner : triangle.corners) {
                const auto next_index = static_cast<unsigned int>(triangles.vertices.size());
                const auto [entry, is_new] =
                    index_of_key.try_emplace(vertex_key(corner, face.appearance, method), next_index);
                if (is_new)
                    triangles.vertices.push_back(
                        {.position = positions[corner.point], .corner = corner, .appearance = face.appearance});
                triangles.indices.push_back(entry->second);
            }
        }
    }
    return triangles;
}

} // namespace

Mesh collapse(const Mesh& mesh, CollapseMethod method, std::size_t triangles, bool keeps_borders) {
    const auto [vertices, indices] = to_indexed_triangles(mesh, method);
    Mesh result{.points = mesh.points, .edges = mesh.edges, .faces = {}};
    if (indices.empty())
        return result;
    const float* const positions = &vertices[0].position.x;
    constexpr std::size_t stride = sizeof(CollapseVertex);
    const std::size_t target = std::min(3 * triangles, indices.size());

    // meshoptimizer measures errors as a share of the size of the mesh.
    constexpr float any_error = 1;
    std::vector<unsigned int> kept(indices.size());
    if (method == CollapseMethod::ClusterVertices)
        kept.resize(meshopt_simplifySloppy(kept.data(), indices.data(), indices.size(), positions, vertices.size(),
                                           stride, target, any_error, nullptr));
    else
        kept.resize(meshopt_simplify(kept.data(), indices.data(), indices.size(), positions, vertices.size(), stride,
                                     target, any_error, keeps_borders ? meshopt_SimplifyLockBorder : 0, nullptr));

    for (std::size_t i = 0; i < kept.size(); i += 3) {
        const CollapseVertex& a = vertices[kept[i]];
        const Face face{.corners = {a.corner, vertices[kept[i + 1]].corner, vertices[kept[i + 2]].corner},
                        .appearance = a.appearance};
        if (area_vector(polygon_of(face.corners, mesh)) != Vec(0))
            result.faces.push_back(face);
    }
    return result;
}

} // namespace wild::simplifier

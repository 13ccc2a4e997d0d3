#include "import/shape.hpp"

#include <meshoptimizer.h>

#include <map>

namespace wild {
namespace {

/// Of the model's size. Beyond this, a shape suffers more from keeping its colours' borders than from losing them.
constexpr double most_error_with_borders = 0.1;

struct Vertex {
    glm::vec3 position;
    Corner corner;
    Look look;
};

Look nearest_look(const ModelMesh& mesh, std::span<const Vec> centres, const Vec& place) {
    const auto nearest = std::ranges::min_element(
        centres, {}, [&](const Vec& centre) { return glm::dot(centre - place, centre - place); });
    return mesh.faces[static_cast<std::size_t>(nearest - centres.begin())].look;
}

} // namespace

ModelMesh simplify(const ModelMesh& mesh, double coarseness, double share, double model_size) {
    ModelMesh result{mesh.positions, {}, mesh.lines, mesh.dots};
    if (mesh.faces.empty() || coarseness >= most_coarseness)
        return result;
    // meshoptimizer keeps the seams along which two vertices share a position.
    const bool borders = coarseness <= 1;
    std::vector<Vertex> vertices;
    std::vector<unsigned int> indices;
    std::vector<Vec> centres;
    std::map<std::tuple<std::uint32_t, std::uint16_t, std::uint16_t, Look>, unsigned int> numbers;
    for (const Face& face : mesh.faces) {
        centres.push_back(centre_of(polygon_of(face.corners, mesh.positions)));
        for (const Face& triangle : triangulate(face, mesh.positions)) {
            for (const Corner& corner : triangle.corners) {
                const auto key = borders ? std::tuple(corner.point, corner.texel.x, corner.texel.y, face.look)
                                         : decltype(numbers)::key_type(corner.point, 0, 0, {});
                const auto [known, is_new] = numbers.try_emplace(key, static_cast<unsigned int>(vertices.size()));
                if (is_new)
                    vertices.push_back({mesh.positions[corner.point], corner, face.look});
                indices.push_back(known->second);
            }
        }
    }

    const float* const positions = &vertices[0].position.x;
    const double within = coarseness - std::ceil(coarseness) + 1;
    const double own_size = std::max(1.0F, meshopt_simplifyScale(positions, vertices.size(), sizeof(Vertex)));
    const auto error = static_cast<float>(within * within *
                                          (borders           ? most_error_with_borders
                                           : coarseness <= 2 ? 0.25
                                                             : 1) *
                                          model_size / own_size);
    const auto target = static_cast<std::size_t>(share * static_cast<double>(indices.size())) / 3 * 3;
    std::vector<unsigned int> kept(indices.size());
    kept.resize(coarseness <= 2
                    ? meshopt_simplify(kept.data(), indices.data(), indices.size(), positions, vertices.size(),
                                       sizeof(Vertex), target, error, 0, nullptr)
                    : meshopt_simplifySloppy(kept.data(), indices.data(), indices.size(), positions, vertices.size(),
                                             sizeof(Vertex), target, std::min(error, 1.0F), nullptr));
    for (std::size_t i = 0; i < kept.size(); i += 3) {
        const Corners corners{vertices[kept[i]].corner, vertices[kept[i + 1]].corner, vertices[kept[i + 2]].corner};
        result.faces.push_back(
            {corners, borders ? vertices[kept[i]].look
                              : nearest_look(mesh, centres, centre_of(polygon_of(corners, mesh.positions)))});
    }
    return result;
}

} // namespace wild

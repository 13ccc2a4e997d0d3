// Modellers mark every material two-sided. A back can be seen only through the mesh's holes, and the solid angle that
// the rims of those holes span, seen from a face, says how much of its sky they are.
#include "import/shape.hpp"

#include <boost/pending/disjoint_sets.hpp>

#include <map>
#include <numbers>

namespace wild {
namespace {

constexpr double half_sky = 2 * std::numbers::pi;
/// Of a piece's backs' sky.
constexpr double most_open = 0.1;
constexpr std::size_t samples = 32;

using Rim = std::vector<std::pair<std::uint32_t, std::uint32_t>>;

/// The sides that no side in the other direction cancels.
Rim rim_of(const ModelMesh& mesh) {
    Rim sides;
    Rim reversed;
    for (const Face& face : mesh.faces) {
        for (std::size_t i = 0, last = face.corners.size() - 1; i < face.corners.size(); last = i++) {
            sides.emplace_back(face.corners[last].point, face.corners[i].point);
            reversed.emplace_back(face.corners[i].point, face.corners[last].point);
        }
    }
    std::ranges::sort(sides);
    std::ranges::sort(reversed);
    Rim rim;
    std::ranges::set_difference(sides, reversed, std::back_inserter(rim));
    return rim;
}

/// Sums the triangles from each side of the rim to the face's zenith, by Van Oosterom and Strackee's formula.
double openness(const Polygon& face, const Rim& rim, std::span<const Vec> positions) {
    const Vec up = glm::normalize(area_vector(face));
    const Vec eye = centre_of(face) - 0.01 * up;
    double angle = 0;
    for (const auto& [from, to] : rim) {
        const Vec a = glm::normalize(positions[from] - eye);
        const Vec b = glm::normalize(positions[to] - eye);
        angle += 2 * std::atan2(glm::dot(up, glm::cross(a, b)), 1 + glm::dot(a, b) + glm::dot(a + b, up));
    }
    return std::abs(std::remainder(angle, 2 * half_sky)) / half_sky;
}

} // namespace

void drop_hidden_backs(ModelMesh& mesh) {
    const auto is_two_sided = [](const Face& face) { return face.look.is_two_sided(); };
    if (std::ranges::none_of(mesh.faces, is_two_sided))
        return;
    boost::disjoint_sets_with_storage<> joined(mesh.positions.size());
    for (const Face& face : mesh.faces)
        for (const Corner& corner : face.corners)
            joined.union_set(std::size_t{corner.point}, std::size_t{face.corners[0].point});
    std::map<std::size_t, std::vector<Face*>> pieces;
    for (Face& face : mesh.faces)
        if (is_two_sided(face))
            pieces[joined.find_set(std::size_t{face.corners[0].point})].push_back(&face);

    const Rim rim = rim_of(mesh);
    for (const auto& [root, faces] : pieces) {
        double area = 0;
        double open = 0;
        for (std::size_t i = 0; i < faces.size(); i += faces.size() / samples + 1) {
            const Polygon polygon = polygon_of(faces[i]->corners, mesh.positions);
            const double size = glm::length(area_vector(polygon));
            area += size;
            open += size > 0 ? size * openness(polygon, rim, mesh.positions) : 0;
        }
        if (open <= most_open * area)
            for (Face* face : faces)
                face->look.set_two_sided(false);
    }
}

} // namespace wild

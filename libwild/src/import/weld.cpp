// Welds points by looking each one up in a hash table, and then renumbers all that refers to them.
#include "import/weld.hpp"

#include "import/shape.hpp"

#include <boost/container_hash/hash.hpp>

#include <unordered_map>

namespace wild {
namespace {

struct WeldKeyHash {
    std::size_t operator()(const Vec& key) const {
        // Adding 0 turns -0 into +0, which is equal to it and so must have the same hash.
        const Vec normalized = key + 0.0;
        std::size_t hash = 0;
        boost::hash_combine(hash, normalized.x);
        boost::hash_combine(hash, normalized.y);
        boost::hash_combine(hash, normalized.z);
        return hash;
    }
};

/// Joins the points that have equal keys. `keys` has an entry for each point.
ModelMesh weld_by_keys(const ModelMesh& source, std::span<const Vec> keys) {
    ModelMesh mesh{.positions = {}, .faces = source.faces, .lines = source.lines, .loose_points = source.loose_points};
    std::unordered_map<Vec, std::uint32_t, WeldKeyHash> point_of_key(keys.size());
    std::vector<std::uint32_t> new_numbers;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const auto next_number = static_cast<std::uint32_t>(mesh.positions.size());
        const auto [entry, is_new] = point_of_key.try_emplace(keys[i], next_number);
        if (is_new)
            mesh.positions.push_back(source.positions[i]);
        new_numbers.push_back(entry->second);
    }

    for (Face& face : mesh.faces)
        for (Corner& corner : face.corners)
            corner.point = new_numbers[corner.point];
    for (Edge& line : mesh.lines)
        line = {.a = new_numbers[line.a], .b = new_numbers[line.b]};
    for (std::uint32_t& point : mesh.loose_points)
        point = new_numbers[point];
    std::erase_if(mesh.lines, [](const Edge& line) { return line.a == line.b; });
    return mesh;
}

/// Drops each corner that has the same point as the corner before it, going round the face.
void drop_collapsed_sides(Corners& corners) {
    const auto have_same_point = [](const Corner& a, const Corner& b) { return a.point == b.point; };
    corners.erase(std::unique(corners.begin(), corners.end(), have_same_point), corners.end());
    if (have_same_point(corners.front(), corners.back()))
        corners.pop_back();
}

} // namespace

ModelMesh weld_equal_points(const ModelMesh& mesh) {
    return weld_by_keys(mesh, mesh.positions);
}

ModelMesh weld_on_grid(const ModelMesh& mesh) {
    std::vector<Vec> rounded(mesh.positions.size());
    std::ranges::transform(mesh.positions, rounded.begin(), to_grid);
    ModelMesh welded = weld_by_keys(mesh, rounded);
    for (Face& face : welded.faces)
        drop_collapsed_sides(face.corners);
    std::erase_if(welded.faces, [](const Face& face) { return face.corners.size() < 3; });
    return welded;
}

} // namespace wild

// Turns the errors of levels into the distances from which they are drawn, and stores them.
#include "link/attributes.hpp"
#include "link/detail/detail.hpp"

#include <cmath>

namespace wild {
namespace {

std::size_t count_coarse_levels(std::span<const DetailLevel> levels) {
    constexpr std::size_t most_coarse_faces = 30;
    const auto is_coarse = [](const DetailLevel& level) { return level.mesh.faces.size() <= most_coarse_faces; };
    return static_cast<std::size_t>(std::ranges::count_if(levels, is_coarse));
}

/// The sectors of a mesh, by their pixel error and by how many of its levels they get.
auto group_by_error_and_count(const Graph& graph, const MeshLevels& mesh, const Coarsenings& coarsenings) {
    std::map<std::pair<double, std::size_t>, std::vector<ObjectIndex>> by_error_and_count;
    for (const ObjectIndex sector : mesh.sectors) {
        const auto found = coarsenings.find(child_of_world_around(graph, sector));
        const Coarsening coarsening = found != coarsenings.end() ? found->second : Coarsening();
        const double error = std::max(pixel_error_of(graph, sector), coarsening.least_pixel_error);
        const std::size_t count = coarsening.drops_fine_levels ? count_coarse_levels(mesh.levels) : mesh.levels.size();
        by_error_and_count[{error, count}].push_back(sector);
    }
    return by_error_and_count;
}

void extend_parts(Graph& graph, ObjectIndex sector, std::span<const MeshDetail> details,
                  const PartFinders::mapped_type& part_of) {
    Bytes parts(std::from_range, graph.attribute(sector, tag::Parts).value());
    for (const MeshDetail& detail : details)
        for (const Face& face : detail.mesh.faces)
            parts.push_back(part_of(polygon_of(face.corners, detail.mesh)));
    graph.set(sector, tag::Parts, parts);
}

} // namespace

std::vector<MeshDetail> levels_at_error(std::span<const DetailLevel> levels, double pixel_error) {
    constexpr double least_share_of_distances = 0.85;
    std::vector<MeshDetail> details;
    double most_distance = INT16_MAX;
    for (const DetailLevel& level : levels) {
        const double distance =
            std::ceil(std::max(level.error * format::detail_focal_length / pixel_error, level.least_distance));
        if (distance > most_distance)
            continue;
        details.push_back({.mesh = level.mesh, .distance = static_cast<std::uint16_t>(distance)});
        most_distance = least_share_of_distances * distance - 1;
    }
    return details;
}

DetailsBySector store_detail_levels(Graph& graph, std::span<const MeshLevels> meshes, const PartFinders& parts,
                                    const Coarsenings& coarsenings) {
    DetailsBySector stored;
    for (const MeshLevels& mesh : meshes) {
        for (const auto& [key, sectors] : group_by_error_and_count(graph, mesh, coarsenings)) {
            const auto [error, count] = key;
            const auto details = std::make_shared<const std::vector<MeshDetail>>(
                levels_at_error(std::span(mesh.levels).first(count), error));
            if (details->empty())
                continue;
            store_details(graph, *details, sectors);
            for (const ObjectIndex sector : sectors) {
                stored[sector] = details;
                if (parts.contains(sector))
                    extend_parts(graph, sector, *details, parts.at(sector));
            }
        }
    }
    return stored;
}

} // namespace wild

// Turns the errors of levels into the distances from which they are drawn, and stores them.
#include "link/attributes.hpp"
#include "link/detail/detail.hpp"

#include <cmath>

namespace wild {
namespace {

/// A level is left out if it would be drawn only from further than the format can say, or if a coarser one is drawn
/// from nearly as close.
std::vector<MeshDetail> levels_at_error(std::span<const DetailLevel> levels, double pixel_error) {
    constexpr double least_share_of_distances = 0.85;
    std::vector<MeshDetail> details;
    double most_distance = INT16_MAX;
    for (const DetailLevel& level : levels) {
        const double distance = std::ceil(level.error * format::detail_focal_length / pixel_error);
        if (distance > most_distance)
            continue;
        details.push_back(
            {.mesh = level.mesh, .distance = static_cast<std::uint16_t>(distance), .deviation = level.deviation});
        most_distance = least_share_of_distances * distance - 1;
    }
    return details;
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

DetailsBySector store_detail_levels(Graph& graph, std::span<const MeshLevels> meshes, const PartFinders& parts,
                                    const RaisedErrors& raised) {
    DetailsBySector stored;
    for (const MeshLevels& mesh : meshes) {
        std::map<double, std::vector<ObjectIndex>> by_error;
        for (const ObjectIndex sector : mesh.sectors) {
            const auto least = raised.find(child_of_world_around(graph, sector));
            by_error[std::max(pixel_error_of(graph, sector), least != raised.end() ? least->second : 0)].push_back(
                sector);
        }
        for (const auto& [pixel_error, sectors] : by_error) {
            const auto details =
                std::make_shared<const std::vector<MeshDetail>>(levels_at_error(mesh.levels, pixel_error));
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

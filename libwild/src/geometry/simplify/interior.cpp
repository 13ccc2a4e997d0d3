// A face is within the mesh if the probe sees little of it, and is open if the air reaches its front.
#include "geometry/simplify/interior.hpp"

#include "geometry/air.hpp"
#include "geometry/simplify/probe.hpp"

namespace wild {
namespace {

constexpr double interior_probe_pixels = 20'000;
/// The mean view shows a quarter of the area of a face that nothing hides.
constexpr double most_shown_share_within = 0.02;
constexpr double least_interior_share = 0.15;

} // namespace

bool has_open_interior(const Mesh& mesh) {
    const std::vector<double> shown =
        simplifier::Probe(mesh, interior_probe_pixels, /*is_grounded=*/false).shown_areas(mesh);
    std::vector<Polygon> reversed;
    std::vector<double> areas_within;
    double area = 0;
    for (std::size_t i = 0; i < mesh.faces.size(); ++i) {
        const Polygon polygon = polygon_of(mesh.faces[i].corners, mesh);
        reversed.emplace_back(polygon.rbegin(), polygon.rend());
        const double own = glm::length(area_vector(polygon));
        area += own;
        areas_within.push_back(shown[i] < most_shown_share_within * own ? own : 0);
    }
    if (std::ranges::fold_left(areas_within, 0.0, std::plus()) < least_interior_share * area)
        return false;

    // A house stands on the ground, so an open bottom is no way in.
    const Air air(reversed, {.is_grounded = true});
    double open_area = 0;
    for (std::size_t i = 0; i < reversed.size(); ++i)
        if (areas_within[i] != 0 && air.reaches_back_of(i))
            open_area += areas_within[i];
    return open_area >= least_interior_share * area;
}

} // namespace wild

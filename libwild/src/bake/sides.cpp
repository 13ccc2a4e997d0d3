#include "sides.hpp"

namespace wild {
namespace {

constexpr double most_tilt = 4;

double unit_of(Measure measure) {
    return measure == Measure::Strict ? 0.75 : 2;
}

} // namespace

Facet::Facet(const Face& face, const Mesh& mesh)
    : polygon(polygon_of(face.corners, mesh)), centre(centre_of(polygon)), two_sided(face.look.is_two_sided()) {
    const Vec area = area_vector(polygon);
    plane.normal = area != Vec(0) ? glm::normalize(area) : area;
    plane.distance = glm::dot(plane.normal, centre);
    for (const Vec& point : polygon) {
        box.add(point);
        radius = std::max(radius, glm::distance(point, centre));
    }
    const Vec size = box.size();
    width = size.x * size.y * size.z == 0 ? std::numeric_limits<double>::infinity() : glm::length(area) / radius;
}

double Facet::tolerance(const Facet& other, Measure measure) const {
    if (std::isinf(width))
        return 0.5;
    return unit_of(measure) * std::min(1 + (glm::distance(centre, other.centre) + other.radius) / width, most_tilt);
}

Sides::Sides(std::span<const Facet> facets, Measure measure) : facets_(facets), bits_(facets.size() * facets.size()) {
    const double widest = unit_of(measure) * most_tilt;
    std::uint8_t* bits = bits_.data();
    for (const Facet& plane : facets) {
        for (const Facet& face : facets) {
            double low = plane.plane.height(face.centre);
            double high = low;
            if (std::abs(low) <= face.radius + widest) {
                for (const Vec& point : face.polygon) {
                    const double height = plane.plane.height(point);
                    low = std::min(low, height);
                    high = std::max(high, height);
                }
            }
            const auto is_close = [&](double reach) { return reach > 0.5 && reach <= widest; };
            const double tolerance = is_close(high) || is_close(-low) ? plane.tolerance(face, measure) : 0.5;
            *bits++ = &face == &plane ? 0 : (high > tolerance ? in_front : 0) | (low < -tolerance ? behind : 0);
        }
    }
}

} // namespace wild

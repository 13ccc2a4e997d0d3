#include "geometry/bake/sides.hpp"

#include <tuple>

namespace wild {
namespace {

/// Rounding tilts a narrow face's plane, so its tolerance grows with the reach from the face.
struct Slack {
    Slack(float near, float for_each_unit) : least(near), growth(for_each_unit) {}
    Slack(const Facet& plane, Measure measure)
        : least(std::isinf(plane.width)      ? 0.5F
                : measure == Measure::Strict ? 0.75F
                                             : 2),
          growth(static_cast<float>(least / plane.width)) {}

    float at(float reach) const {
        const float grown = least + reach * growth;
        const float most = 4 * least;
        return grown < most ? grown : most;
    }

    float least;
    float growth;
};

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
    return Slack(*this, measure).at(static_cast<float>(glm::distance(centre, other.centre) + other.radius));
}

// Each face against all planes at once, a column for each number, so that the compiler can use vector instructions.
Sides::Sides(std::span<const Facet> facets, Measure measure)
    : both_(facets.size()), bits_(facets.size() * facets.size()) {
    const std::size_t count = facets.size();
    std::array<std::vector<float>, 11> columns;
    columns.fill(std::vector<float>(count));
    float *nx{}, *ny{}, *nz{}, *distance{}, *cx{}, *cy{}, *cz{}, *least{}, *growth{}, *low{}, *high{};
    std::tie(nx, ny, nz, distance, cx, cy, cz, least, growth, low, high) =
        std::apply([](auto&... column) { return std::tuple{column.data()...}; }, columns);
    for (std::size_t i = 0; i < count; ++i) {
        const glm::vec3 normal = facets[i].plane.normal;
        const glm::vec3 centre = facets[i].centre;
        const Slack slack(facets[i], measure);
        std::tie(nx[i], ny[i], nz[i], cx[i], cy[i], cz[i]) =
            std::tie(normal.x, normal.y, normal.z, centre.x, centre.y, centre.z);
        std::tie(least[i], growth[i]) = std::tie(slack.least, slack.growth);
        both_[i] = facets[i].two_sided ? in_front | behind : 0;
        distance[i] = static_cast<float>(facets[i].plane.distance);
    }
    for (std::size_t face = 0; face < count; ++face) {
        std::fill_n(low, count, 0.0F);
        std::fill_n(high, count, 0.0F);
        for (const glm::vec3 point : facets[face].polygon) {
#pragma omp simd
            for (std::size_t i = 0; i < count; ++i) {
                const float height = nx[i] * point.x + ny[i] * point.y + nz[i] * point.z - distance[i];
                low[i] = height < low[i] ? height : low[i];
                high[i] = height > high[i] ? height : high[i];
            }
        }
        const glm::vec3 centre = facets[face].centre;
        const auto radius = static_cast<float>(facets[face].radius);
        std::uint8_t* const bits = &bits_[face * count];
#pragma omp simd
        for (std::size_t i = 0; i < count; ++i) {
            const float x = cx[i] - centre.x;
            const float y = cy[i] - centre.y;
            const float z = cz[i] - centre.z;
            const float tolerance = Slack(least[i], growth[i]).at(std::sqrt(x * x + y * y + z * z) + radius);
            bits[i] =
                static_cast<std::uint8_t>((high[i] > tolerance ? in_front : 0) | (low[i] < -tolerance ? behind : 0));
        }
        bits[face] = 0;
    }
}

} // namespace wild

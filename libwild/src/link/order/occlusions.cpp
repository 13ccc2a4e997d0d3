// Samples occlusions by Monte Carlo ray casting. Each ray is tested against every face, except where a fragment's
// bounding box or a face's bounding sphere rules that out.
#include "link/order/occlusions.hpp"

#include "base/parallel.hpp"

#include <random>

namespace wild::static_order {
namespace {

constexpr std::size_t rays_per_fragment = 1000;
constexpr std::size_t most_rays = 8000;
/// Starting threads takes longer than this many tests of a ray against a face.
constexpr std::size_t tests_worth_threads = 500'000;

/// Bounding volumes are widened by this much, so that rounding cannot make a ray miss a flat one.
constexpr double bounds_margin = 1;
/// A close eye lies in the fragments' box, grown by a fifth. This is half the size of that, as a share of the box.
constexpr double close_eye_reach = 0.6;

/// Hits that are this close along a ray count as being in one plane.
constexpr double coplanar_distance = 0.5;
/// Of two faces in one plane the later sector's should show, but it is no glaring mistake if the other does.
constexpr double coplanar_weight = 0.01;

struct Ray {
    Vec eye;
    Vec direction; ///< One unit long.
};

/// A face, with what makes it quick to test against a ray.
struct TargetFace {
    const Polygon* polygon = nullptr;
    bool two_sided = false;
    Plane3d plane{};
    Box box{};
    Vec sphere_centre{};
    double sphere_radius_squared = 0;
};

/// For each fragment, a TargetFace for each of its polygons.
using TargetFaces = std::vector<std::vector<TargetFace>>;

TargetFace make_target(const Polygon& polygon, bool two_sided) {
    TargetFace face{.polygon = &polygon, .two_sided = two_sided};
    Vec normal = area_vector(polygon);
    if (normal != Vec(0))
        normal = glm::normalize(normal);
    face.plane = {normal, glm::dot(normal, centre_of(polygon))};
    for (const Vec& point : polygon) {
        face.box.add(point - bounds_margin);
        face.box.add(point + bounds_margin);
    }
    const Vec diagonal = face.box.size();
    face.sphere_centre = face.box.centre();
    face.sphere_radius_squared = glm::dot(diagonal, diagonal) / 4 + bounds_margin;
    return face;
}

TargetFaces make_targets(std::span<const Fragment> fragments) {
    TargetFaces targets;
    for (const Fragment& fragment : fragments) {
        std::vector<TargetFace>& faces = targets.emplace_back();
        for (std::size_t face = 0; face < fragment.polygons.size(); ++face)
            faces.push_back(make_target(fragment.polygons[face], fragment.two_sided[face]));
    }
    return targets;
}

/// Makes random rays. It does without the standard distributions, whose results differ between libraries.
class RayGenerator {
public:
    explicit RayGenerator(std::span<const Fragment> fragments) {
        double area = 0;
        for (const Fragment& fragment : fragments) {
            box_.add(fragment.box.low);
            box_.add(fragment.box.high);
            for (const Polygon& polygon : fragment.polygons) {
                area += glm::length(area_vector(polygon));
                polygons_.push_back(&polygon);
                cumulative_areas_.push_back(area);
            }
        }
    }

    /// Close and distant eyes alternate. Every other close eye looks in any direction, and the rest aim at a face.
    Ray make_ray(std::size_t number) {
        const Vec eye = number % 2 == 0 ? close_eye() : distant_eye();
        if (number % 4 == 0)
            return {eye, glm::normalize(point_in_cube())};
        return {eye, glm::normalize(point_on_surface() - eye)};
    }

    std::size_t face_count() const { return polygons_.size(); }

private:
    /// Between 0 and 1, and never either.
    double uniform() {
        constexpr double outcomes = 0x1p32;
        return (static_cast<double>(engine_()) + 0.5) / outcomes;
    }

    /// Each coordinate is between -1 and 1.
    Vec point_in_cube() {
        const double x = uniform();
        const double y = uniform();
        const double z = uniform();
        return Vec(x, y, z) * 2.0 - 1.0;
    }

    Vec close_eye() { return box_.centre() + close_eye_reach * point_in_cube() * box_.size(); }

    /// From a half to one and a half diagonals of the box away from its centre.
    Vec distant_eye() {
        const Vec direction = glm::normalize(point_in_cube());
        const double diagonals = 0.5 + uniform();
        return box_.centre() + direction * glm::length(box_.size()) * diagonals;
    }

    /// Picks a polygon in proportion to its area, and then a point in the triangle from its centre to one side.
    Vec point_on_surface() {
        const double area = uniform() * cumulative_areas_.back();
        const auto index = std::ranges::lower_bound(cumulative_areas_, area) - cumulative_areas_.begin();
        const Polygon& polygon = *polygons_[static_cast<std::size_t>(index)];
        const std::size_t corner = engine_() % polygon.size();
        const std::size_t next_corner = (corner + 1) % polygon.size();
        const Vec on_side = glm::mix(polygon[corner], polygon[next_corner], uniform());
        return glm::mix(centre_of(polygon), on_side, std::sqrt(uniform()));
    }

    Box box_; ///< Around all the fragments.
    std::vector<const Polygon*> polygons_;
    std::vector<double> cumulative_areas_; ///< For each polygon, its area plus that of all before it.
    std::mt19937 engine_{1};
};

/// The slab test, for the whole line that the ray is on.
bool line_meets_box(const Ray& ray, const Box& box) {
    const Vec to_low = (box.low - bounds_margin - ray.eye) / ray.direction;
    const Vec to_high = (box.high + bounds_margin - ray.eye) / ray.direction;
    const double last_entry = max_component(glm::min(to_low, to_high));
    const double first_exit = -max_component(-glm::max(to_low, to_high));
    return last_entry <= first_exit;
}

bool line_meets_sphere(const Ray& ray, const TargetFace& face) {
    const Vec to_centre = face.sphere_centre - ray.eye;
    const double along = glm::dot(to_centre, ray.direction);
    return glm::dot(to_centre, to_centre) - along * along <= face.sphere_radius_squared;
}

/// Whether a point of a face's plane is within the face.
bool contains(const TargetFace& face, const Vec& point) {
    const bool is_in_box = point == glm::clamp(point, face.box.low, face.box.high);
    return is_in_box && covers(*face.polygon, face.plane.normal, point);
}

struct Intersection {
    double distance; ///< From the eye.
    RayHit hit;
};

using Intersections = boost::container::small_vector<Intersection, 16>;

/// Adds each face of one fragment that the ray meets, except for backfaces.
void intersect(const Ray& ray, std::size_t fragment, std::span<const TargetFace> faces, Intersections& found) {
    for (std::size_t i = 0; i < faces.size(); ++i) {
        const TargetFace& face = faces[i];
        if (!line_meets_sphere(ray, face))
            continue;
        const double eye_height = face.plane.signed_distance(ray.eye);
        const bool is_drawn = face.two_sided || eye_height > 0;
        const double distance = -eye_height / glm::dot(face.plane.normal, ray.direction);
        const Vec point = ray.eye + distance * ray.direction;
        if (is_drawn && distance > 0 && contains(face, point))
            found.push_back({distance, {.fragment = fragment, .face = i, .point = point, .plane = face.plane}});
    }
}

struct RayResult {
    bool hits_anything = false;
    std::vector<Occlusion> occlusions{}; ///< Their weights are still to be divided by the number of rays.
};

RayResult cast(const Ray& ray, std::span<const Fragment> fragments, const TargetFaces& targets) {
    Intersections found;
    for (std::size_t fragment = 0; fragment < fragments.size(); ++fragment)
        if (line_meets_box(ray, fragments[fragment].box))
            intersect(ray, fragment, targets[fragment], found);
    if (found.empty())
        return {};

    // The visible face is the last of those that lie in the nearest one's plane.
    const double nearest = std::ranges::min_element(found, {}, &Intersection::distance)->distance;
    const auto is_coplanar = [&](const Intersection& each) { return each.distance < nearest + coplanar_distance; };
    const Intersection& visible = *std::find_if(found.rbegin(), found.rend(), is_coplanar);

    RayResult result{.hits_anything = true};
    for (const Intersection& hidden : found) {
        if (&hidden == &visible)
            continue;
        const double weight = is_coplanar(hidden) ? coplanar_weight : 1;
        result.occlusions.push_back({.eye = ray.eye,
                                     .visible = visible.hit,
                                     .hidden = hidden.hit,
                                     .weight = weight,
                                     .is_coplanar = is_coplanar(hidden)});
    }
    return result;
}

} // namespace

std::vector<Occlusion> sample_occlusions(std::span<const Fragment> fragments) {
    // The rays are all made first, so that threads cannot change which random numbers each one gets.
    RayGenerator generator(fragments);
    std::vector<Ray> rays(std::min(rays_per_fragment * fragments.size(), most_rays));
    for (std::size_t i = 0; i < rays.size(); ++i)
        rays[i] = generator.make_ray(i);

    const TargetFaces targets = make_targets(fragments);
    const std::size_t rays_worth_threads = tests_worth_threads / (generator.face_count() + 1);
    std::vector<RayResult> results(rays.size());
    for_each_job(rays.size(), rays_worth_threads,
                 [&](std::size_t i) { results[i] = cast(rays[i], fragments, targets); });

    std::vector<Occlusion> occlusions;
    for (const RayResult& result : results)
        occlusions.insert(occlusions.end(), result.occlusions.begin(), result.occlusions.end());
    const auto rays_that_hit = static_cast<double>(std::ranges::count_if(results, &RayResult::hits_anything));
    for (Occlusion& occlusion : occlusions)
        occlusion.weight /= rays_that_hit;
    return occlusions;
}

} // namespace wild::static_order

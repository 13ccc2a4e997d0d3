// Fills the table of sides with point-plane tests against thick planes. For each face and each plane, it finds the
// least and greatest signed distance of the face's corners, and compares those with a tolerance.
//
// Baking spends much of its time here, so one face is tested against all the planes at once with SIMD instructions. For
// that the planes are a structure of arrays in single precision, and the inner loops use only plain pointers and
// values.
#include "geometry/bake/sides.hpp"

#include <cmath>

namespace wild {
namespace {

// The tolerances, in units, at the centre of the face whose plane is being tested against.
constexpr float axis_aligned_tolerance = 0.5F; // Such a plane is exact, and corners are whole units away from it.
constexpr float strict_tolerance = 0.75F;
constexpr float lenient_tolerance = 2;

/// A tolerance grows with distance to no more than this many times its value at the centre.
constexpr float most_tolerance_growth = 4;

/// The tolerance of a face's plane. Rounding tilts the plane, so its error grows with the distance from the face.
struct PlaneTolerance {
    float base = 0;  ///< At the face's centre.
    float slope = 0; ///< The increase for each unit of distance from there.
};

PlaneTolerance tolerance_of(const MeasuredFace& face, Strictness strictness) {
    float base = lenient_tolerance;
    if (std::isinf(face.width))
        base = axis_aligned_tolerance;
    else if (strictness == Strictness::Strict)
        base = strict_tolerance;
    return {.base = base, .slope = static_cast<float>(base / face.width)};
}

float tolerance_at(float distance, float base, float slope) {
    const float grown = base + distance * slope;
    const float limit = most_tolerance_growth * base;
    return grown < limit ? grown : limit;
}

/// A list of vectors, with an array for each coordinate.
struct VectorColumns {
    explicit VectorColumns(std::size_t count) : x(count), y(count), z(count) {}

    void set(std::size_t index, const glm::vec3& vector) {
        x[index] = vector.x;
        y[index] = vector.y;
        z[index] = vector.z;
    }

    std::vector<float> x;
    std::vector<float> y;
    std::vector<float> z;
};

/// Classifies one face at a time against the planes of a list of faces. Every array has an entry for each plane.
class PlaneClassifier {
public:
    PlaneClassifier(std::span<const MeasuredFace> faces, Strictness strictness)
        : count_(faces.size()), normals_(count_), plane_distances_(count_), centres_(count_), tolerance_bases_(count_),
          tolerance_slopes_(count_), lowest_(count_), highest_(count_) {
        for (std::size_t i = 0; i < count_; ++i) {
            const MeasuredFace& face = faces[i];
            const PlaneTolerance tolerance = tolerance_of(face, strictness);
            normals_.set(i, face.plane.normal);
            plane_distances_[i] = static_cast<float>(face.plane.distance);
            centres_.set(i, face.centre);
            tolerance_bases_[i] = tolerance.base;
            tolerance_slopes_[i] = tolerance.slope;
        }
    }

    /// Writes into `row` the sides of each plane to which a face reaches.
    void classify(const MeasuredFace& face, std::span<SideMask> row) {
        std::ranges::fill(lowest_, 0.0F);
        std::ranges::fill(highest_, 0.0F);
        for (const Vec& corner : face.polygon)
            measure_corner(corner);
        compare_with_tolerances(face.centre, static_cast<float>(face.radius), row.data());
    }

private:
    /// Widens each plane's range of signed distances to include that of one corner.
    void measure_corner(glm::vec3 corner) {
        const std::size_t count = count_;
        const float* const normal_x = normals_.x.data();
        const float* const normal_y = normals_.y.data();
        const float* const normal_z = normals_.z.data();
        const float* const plane_distance = plane_distances_.data();
        float* const lowest = lowest_.data();
        float* const highest = highest_.data();
#pragma omp simd
        for (std::size_t i = 0; i < count; ++i) {
            const float along_normal = normal_x[i] * corner.x + normal_y[i] * corner.y + normal_z[i] * corner.z;
            const float distance = along_normal - plane_distance[i];
            lowest[i] = distance < lowest[i] ? distance : lowest[i];
            highest[i] = distance > highest[i] ? distance : highest[i];
        }
    }

    /// Turns the ranges of distances into sides, for a face with this bounding sphere. Each plane's tolerance is taken
    /// at the far side of the sphere.
    void compare_with_tolerances(glm::vec3 centre, float radius, SideMask* row) const {
        const std::size_t count = count_;
        const float* const centre_x = centres_.x.data();
        const float* const centre_y = centres_.y.data();
        const float* const centre_z = centres_.z.data();
        const float* const base = tolerance_bases_.data();
        const float* const slope = tolerance_slopes_.data();
        const float* const lowest = lowest_.data();
        const float* const highest = highest_.data();
#pragma omp simd
        for (std::size_t i = 0; i < count; ++i) {
            const float x = centre_x[i] - centre.x;
            const float y = centre_y[i] - centre.y;
            const float z = centre_z[i] - centre.z;
            const float furthest = std::sqrt(x * x + y * y + z * z) + radius;
            const float tolerance = tolerance_at(furthest, base[i], slope[i]);
            const int front_bit = highest[i] > tolerance ? side_front : 0;
            const int back_bit = lowest[i] < -tolerance ? side_back : 0;
            row[i] = static_cast<SideMask>(front_bit | back_bit);
        }
    }

    std::size_t count_;
    VectorColumns normals_;
    std::vector<float> plane_distances_;
    VectorColumns centres_; ///< Of the faces that the planes belong to.
    std::vector<float> tolerance_bases_;
    std::vector<float> tolerance_slopes_;
    std::vector<float> lowest_;  ///< How far the current face reaches behind each plane, as a distance of 0 or less.
    std::vector<float> highest_; ///< How far it reaches in front of each plane, as a distance of 0 or more.
};

} // namespace

MeasuredFace::MeasuredFace(const Face& face, const Mesh& mesh)
    : polygon(polygon_of(face.corners, mesh)), centre(centre_of(polygon)),
      is_two_sided(face.appearance.is_two_sided()) {
    const Vec area = area_vector(polygon);
    plane.normal = area == Vec(0) ? area : glm::normalize(area);
    plane.distance = glm::dot(plane.normal, centre);

    for (const Vec& corner : polygon) {
        box.add(corner);
        radius = std::max(radius, glm::distance(corner, centre));
    }

    const Vec size = box.size();
    const bool is_axis_aligned = size.x == 0 || size.y == 0 || size.z == 0;
    if (is_axis_aligned)
        width = std::numeric_limits<double>::infinity();
    else
        width = glm::length(area) / radius;
}

double MeasuredFace::tolerance_for(const MeasuredFace& other, Strictness strictness) const {
    const PlaneTolerance tolerance = tolerance_of(*this, strictness);
    const auto furthest = static_cast<float>(glm::distance(centre, other.centre) + other.radius);
    return tolerance_at(furthest, tolerance.base, tolerance.slope);
}

std::vector<MeasuredFace> measure_faces(std::span<const Face> faces, const Mesh& mesh) {
    std::vector<MeasuredFace> measured;
    measured.reserve(faces.size());
    for (const Face& face : faces)
        measured.emplace_back(face, mesh);
    return measured;
}

SideTable::SideTable(std::span<const MeasuredFace> faces, Strictness strictness)
    : count_(faces.size()), sides_(count_ * count_), both_sides_if_two_sided_(count_) {
    PlaneClassifier classifier(faces, strictness);
    for (std::size_t face = 0; face < count_; ++face) {
        const std::span<SideMask> row = std::span(sides_).subspan(face * count_, count_);
        classifier.classify(faces[face], row);
        row[face] = side_coplanar; // Even a face that is slightly bent lies in its own plane.
        if (faces[face].is_two_sided)
            both_sides_if_two_sided_[face] = side_front | side_back;
    }
}

} // namespace wild

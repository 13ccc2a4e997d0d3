// The voxels that polygons pass through are solid, and a flood fill finds the others that an eye can reach. A voxel is
// thicker than many a wall, so the way from a polygon's back to an open voxel is then tested against the polygons
// themselves.
#include "geometry/air.hpp"

#include "geometry/frame.hpp"

#include <cmath>

namespace wild {
namespace {

// A small shape gets so many voxels along its longest side. A large one gets voxels that fit through a narrow door, as
// far as their number allows.
constexpr double voxels_along_small_shape = 64;
constexpr double usual_voxel_size = 16;
constexpr double most_voxels = 1e6;

/// The voxels around the bounding box, through which the flood gets to every side.
constexpr int outer_voxels = 2;
constexpr int voxels_along_bucket = 4;

// In voxels. Samples that are less than half a voxel apart leave no hole for the flood.
constexpr double solid_sample_spacing = 0.45;
constexpr double back_sample_spacing = 3;
constexpr double ray_step = 0.5;
constexpr int most_ray_steps = 16;

/// A ray starts so many units behind its polygon, so that neither that nor a decal on it is in the way.
constexpr double ray_start_depth = 0.3;

/// Calls `visit` for points all over a convex polygon, which are at most `spacing` apart, until it returns true. Rows
/// and points lie `inset` of a step away from the borders.
template <class Visit>
bool any_sample(const Polygon& polygon, double spacing, double inset, const Visit& visit) {
    const auto steps_along = [&](double length) { return std::max(1, static_cast<int>(std::ceil(length / spacing))); };
    const Vec& apex = polygon[0];
    for (std::size_t i = 2; i < polygon.size(); ++i) {
        const int rows = steps_along(std::max(glm::distance(apex, polygon[i - 1]), glm::distance(apex, polygon[i])));
        for (int row = 0; row + inset <= rows; ++row) {
            const Vec left = glm::mix(apex, polygon[i - 1], (row + inset) / rows);
            const Vec right = glm::mix(apex, polygon[i], (row + inset) / rows);
            const int columns = steps_along(glm::distance(left, right));
            for (int column = 0; column + inset <= columns; ++column)
                if (visit(glm::mix(left, right, (column + inset) / columns)))
                    return true;
        }
    }
    return false;
}

/// Calls `visit` for each index from `first` to `last`, both included.
template <class Visit>
void for_each_index(const glm::ivec3& first, const glm::ivec3& last, const Visit& visit) {
    for (int z = first.z; z <= last.z; ++z)
        for (int y = first.y; y <= last.y; ++y)
            for (int x = first.x; x <= last.x; ++x)
                visit(glm::ivec3(x, y, z));
}

std::size_t flat_index(const glm::ivec3& index, const glm::ivec3& counts) {
    const int flat = (index.z * counts.y + index.y) * counts.x + index.x;
    return static_cast<std::size_t>(flat);
}

} // namespace

Air::Air(std::span<const Polygon> polygons, const AirSources& sources) : polygons_(polygons) {
    Box box;
    for (const Polygon& polygon : polygons) {
        planes_.push_back(plane_of(polygon));
        for (const Vec& corner : polygon)
            box.add(corner);
    }
    const double longest = std::max(max_component(box.size()), 1.0);
    voxel_size_ = std::min(longest / voxels_along_small_shape, usual_voxel_size);
    const auto counts_for_size = [&] { return glm::ceil(box.size() / voxel_size_) + (2.0 * outer_voxels + 1); };
    while (counts_for_size().x * counts_for_size().y * counts_for_size().z > most_voxels)
        voxel_size_ *= 1.1;

    // The highest corner of the box lies in the middle of a voxel. +Y points down.
    counts_ = counts_for_size();
    origin_ = box.high - (Vec(counts_) - (outer_voxels + 0.5)) * voxel_size_;
    if (sources.is_grounded)
        counts_.y -= outer_voxels;

    fill_solid_voxels();
    sort_into_buckets();
    flood_from({0, 0, 0});
    for (const Vec& viewpoint : sources.viewpoints)
        flood_around(viewpoint);
}

void Air::fill_solid_voxels() {
    voxels_.assign(index_of(counts_ - 1) + 1, Voxel::Enclosed);
    for (const Polygon& polygon : polygons_) {
        any_sample(polygon, solid_sample_spacing * voxel_size_, 0, [&](const Vec& point) {
            voxels_[index_of(voxel_at(point))] = Voxel::Solid;
            return false;
        });
    }
}

void Air::sort_into_buckets() {
    bucket_counts_ = counts_ / voxels_along_bucket + 1;
    buckets_.resize(flat_index(bucket_counts_ - 1, bucket_counts_) + 1);
    const double bucket_size = voxels_along_bucket * voxel_size_;
    for (std::uint32_t i = 0; i < polygons_.size(); ++i) {
        const Box box = box_of(polygons_[i]);
        for_each_index(voxel_at(box.low) / voxels_along_bucket, voxel_at(box.high) / voxels_along_bucket,
                       [&](const glm::ivec3& bucket) {
                           const Vec middle = origin_ + (Vec(bucket) + 0.5) * bucket_size;
                           if (std::abs(planes_[i].signed_distance(middle)) <= bucket_size)
                               buckets_[flat_index(bucket, bucket_counts_)].push_back(i);
                       });
    }
}

void Air::flood_from(const glm::ivec3& start) {
    std::vector<glm::ivec3> stack;
    const auto open = [&](const glm::ivec3& voxel) {
        if (!is_in_grid(voxel) || voxels_[index_of(voxel)] != Voxel::Enclosed)
            return;
        voxels_[index_of(voxel)] = Voxel::Open;
        stack.push_back(voxel);
    };
    open(start);
    while (!stack.empty()) {
        const glm::ivec3 voxel = stack.back();
        stack.pop_back();
        for (const glm::ivec3& step : {glm::ivec3(0, 0, 1), glm::ivec3(0, 1, 0), glm::ivec3(1, 0, 0)}) {
            open(voxel - step);
            open(voxel + step);
        }
    }
}

/// The viewpoint's own voxel is solid if a wall is near.
void Air::flood_around(const Vec& viewpoint) {
    const glm::ivec3 own = voxel_at(viewpoint);
    for_each_index(own - 1, own + 1, [&](const glm::ivec3& voxel) {
        if (!is_blocked(viewpoint, origin_ + (Vec(voxel) + 0.5) * voxel_size_))
            flood_from(voxel);
    });
}

glm::ivec3 Air::voxel_at(const Vec& position) const {
    return glm::floor((position - origin_) / voxel_size_);
}

bool Air::is_in_grid(const glm::ivec3& voxel) const {
    return voxel.x >= 0 && voxel.y >= 0 && voxel.z >= 0 && voxel.x < counts_.x && voxel.y < counts_.y &&
           voxel.z < counts_.z;
}

std::size_t Air::index_of(const glm::ivec3& voxel) const {
    return flat_index(voxel, counts_);
}

bool Air::reaches_back_of(std::size_t polygon) const {
    const Vec backwards = -planes_[polygon].normal;
    if (backwards == Vec(0))
        return false;
    // One ray goes straight back, and four more at 45 degrees to it.
    const glm::dmat3 axes = looking_along(backwards);
    const std::array<Vec, 5> directions{backwards, glm::normalize(backwards + axes[0]),
                                        glm::normalize(backwards - axes[0]), glm::normalize(backwards + axes[1]),
                                        glm::normalize(backwards - axes[1])};
    return any_sample(polygons_[polygon], back_sample_spacing * voxel_size_, 0.5, [&](const Vec& point) {
        const Vec start = point + ray_start_depth * backwards;
        return std::ranges::any_of(directions, [&](const Vec& direction) { return leads_to_air(start, direction); });
    });
}

/// Follows a ray to the first voxel that is not solid.
bool Air::leads_to_air(const Vec& start, const Vec& direction) const {
    for (int step = 1; step <= most_ray_steps; ++step) {
        const Vec end = start + step * ray_step * voxel_size_ * direction;
        const glm::ivec3 voxel = voxel_at(end);
        if (!is_in_grid(voxel))
            return false;
        if (voxels_[index_of(voxel)] != Voxel::Solid)
            return voxels_[index_of(voxel)] == Voxel::Open && !is_blocked(start, end);
    }
    return false;
}

bool Air::is_blocked(const Vec& from, const Vec& to) const {
    const auto crosses = [&](std::uint32_t i) {
        const double from_height = planes_[i].signed_distance(from);
        const double to_height = planes_[i].signed_distance(to);
        if ((from_height < 0) == (to_height < 0))
            return false;
        return covers(polygons_[i], planes_[i].normal, glm::mix(from, to, from_height / (from_height - to_height)));
    };
    const glm::ivec3 first = glm::max(voxel_at(glm::min(from, to)) / voxels_along_bucket, 0);
    const glm::ivec3 last = glm::min(voxel_at(glm::max(from, to)) / voxels_along_bucket, bucket_counts_ - 1);
    bool is_crossed = false;
    for_each_index(first, last, [&](const glm::ivec3& bucket) {
        is_crossed = is_crossed || std::ranges::any_of(buckets_[flat_index(bucket, bucket_counts_)], crosses);
    });
    return is_crossed;
}

} // namespace wild

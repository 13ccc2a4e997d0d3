// Finds out which sides of a set of polygons an eye can get to see, by flooding the space around them.
#pragma once

#include "geometry/plane.hpp"

namespace wild {

/// Where an eye may be to begin with. It may always be outside the polygons' bounding box.
struct AirSources {
    bool is_grounded = false;      ///< No eye is lower than the lowest polygon, so none looks in from below.
    std::vector<Vec> viewpoints{}; ///< These may lie within a closed shape.
};

/// The space that an eye can reach. It is a grid of voxels, so it does not pass through a gap that is narrower than
/// about a thirtieth of a small shape.
class Air {
public:
    /// The polygons must be convex, and must outlive this.
    Air(std::span<const Polygon> polygons, const AirSources& sources);

    /// Whether some of the back of one of the polygons lies open to the air.
    bool reaches_back_of(std::size_t polygon) const;

private:
    enum class Voxel : std::uint8_t { Enclosed, Solid, Open };

    void fill_solid_voxels();
    void sort_into_buckets();
    void flood_from(const glm::ivec3& start);
    void flood_around(const Vec& viewpoint);

    glm::ivec3 voxel_at(const Vec& position) const;
    bool is_in_grid(const glm::ivec3& voxel) const;
    std::size_t index_of(const glm::ivec3& voxel) const;

    bool leads_to_air(const Vec& start, const Vec& direction) const;
    bool is_blocked(const Vec& from, const Vec& to) const;

    std::span<const Polygon> polygons_;
    std::vector<Plane3d> planes_;
    double voxel_size_ = 1;
    Vec origin_{0};
    glm::ivec3 counts_{0};
    std::vector<Voxel> voxels_;
    glm::ivec3 bucket_counts_{0};
    std::vector<std::vector<std::uint32_t>> buckets_; ///< For each block of voxels, the polygons that may cross it.
};

} // namespace wild

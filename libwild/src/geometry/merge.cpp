// Merges faces by region growing, followed by the Hertel-Mehlhorn algorithm.
//
// A region is a connected set of coplanar faces with one material. It is flood-filled from a seed face, and the largest
// faces are the first seeds because their planes are the most accurate. A region with a convex outline becomes one
// face. In any other region the inner edges are removed one by one, longest first, wherever the result stays convex.
#include "geometry/merge.hpp"

#include "geometry/outline.hpp"
#include "geometry/ring.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>

namespace wild {
namespace {

/// How far, in units, a merged face may be from flat and from convex. Rounding to whole units does much more.
constexpr double merge_tolerance = 0.25;

/// Two normals count as parallel if the cosine of their angle is at least this, which is about 2.6 degrees.
constexpr double parallel_cosine = 0.999;

/// The direction of an area vector as short as this is mostly rounding error, so it is not held against a face.
constexpr double negligible_area = 1e-3;

constexpr std::uint32_t no_region = UINT32_MAX;

/// The side of a face that runs from one point to another. A neighbouring face has the opposite half-edge.
struct HalfEdge {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    std::uint32_t face = 0;

    auto operator<=>(const HalfEdge&) const = default;
};

/// An edge that two faces of one region share.
struct InnerEdge {
    double length = 0;
    std::uint32_t face = 0;
    std::uint32_t neighbour = 0;
};

struct Region {
    std::uint32_t seed = 0;
    std::vector<std::uint32_t> faces{};
    std::vector<InnerEdge> inner_edges{};
};

/// Merges one list of faces. Faces keep their indices throughout: one that is merged into another loses its corners,
/// and is removed at the end.
class Merger {
public:
    Merger(std::vector<Face> faces, std::span<const Vec> positions)
        : faces_(std::move(faces)), positions_(positions), seed_of_(faces_.size(), no_region),
          merged_into_(faces_.size()) {
        std::iota(merged_into_.begin(), merged_into_.end(), 0);
        for (std::uint32_t face = 0; face < faces_.size(); ++face) {
            const Corners& corners = faces_[face].corners;
            area_vectors_.push_back(area_vector(polygon_of(corners, positions_)));
            for (std::size_t i = 0; i < corners.size(); ++i)
                half_edges_.push_back(half_edge_into(face, i));
        }
        std::ranges::sort(half_edges_);
    }

    std::vector<Face> merge() {
        for (const std::uint32_t seed : faces_from_largest()) {
            const bool has_plane = area_vectors_[seed] != Vec(0);
            if (seed_of_[seed] == no_region && has_plane)
                merge_region(grow_region(seed));
        }
        std::erase_if(faces_, [](const Face& face) { return face.corners.empty(); });
        return std::move(faces_);
    }

private:
    /// The half-edge of a face that ends at one of its corners.
    HalfEdge half_edge_into(std::uint32_t face, std::size_t corner) const {
        const Corners& corners = faces_[face].corners;
        const std::size_t previous = previous_in_ring(corner, corners.size());
        return {.from = corners[previous].point, .to = corners[corner].point, .face = face};
    }

    /// The half-edges that run the other way between the same two points. A mesh that is not manifold has several.
    std::span<const HalfEdge> opposites_of(const HalfEdge& edge) const {
        const HalfEdge lowest{.from = edge.to, .to = edge.from, .face = 0};
        const auto first = std::lower_bound(half_edges_.begin(), half_edges_.end(), lowest);
        auto end = first;
        while (end != half_edges_.end() && end->from == edge.to && end->to == edge.from)
            ++end;
        return {first, end};
    }

    std::vector<std::uint32_t> faces_from_largest() const {
        std::vector<std::uint32_t> order(faces_.size());
        std::iota(order.begin(), order.end(), 0);
        const auto squared_area = [&](std::uint32_t face) {
            return glm::dot(area_vectors_[face], area_vectors_[face]);
        };
        std::ranges::stable_sort(order, std::greater(), squared_area);
        return order;
    }

    /// Whether a face has the seed's material, points the same way, and lies in the seed's plane.
    bool matches_seed(std::uint32_t face, std::uint32_t seed) const {
        if (faces_[face].appearance != faces_[seed].appearance)
            return false;

        const Vec normal = glm::normalize(area_vectors_[seed]);
        const Vec& area = area_vectors_[face];
        const bool is_parallel = glm::dot(area, normal) >= parallel_cosine * glm::length(area) - negligible_area;
        if (!is_parallel)
            return false;

        const Vec& on_plane = positions_[faces_[seed].corners[0].point];
        return std::ranges::all_of(faces_[face].corners, [&](const Corner& corner) {
            return std::abs(glm::dot(normal, positions_[corner.point] - on_plane)) <= merge_tolerance;
        });
    }

    /// A breadth-first flood fill, in which the region's list of faces is also the queue.
    Region grow_region(std::uint32_t seed) {
        Region region{.seed = seed};
        add_to_region(region, seed);
        for (std::size_t next = 0; next < region.faces.size(); ++next) {
            const std::uint32_t face = region.faces[next];
            for (std::size_t corner = 0; corner < faces_[face].corners.size(); ++corner)
                grow_across(region, half_edge_into(face, corner));
        }
        return region;
    }

    void add_to_region(Region& region, std::uint32_t face) {
        seed_of_[face] = region.seed;
        region.faces.push_back(face);
    }

    /// Adds the matching faces on the other side of an edge, and notes the edge if it is then inside the region.
    void grow_across(Region& region, const HalfEdge& edge) {
        for (const HalfEdge& opposite : opposites_of(edge)) {
            const std::uint32_t neighbour = opposite.face;
            if (seed_of_[neighbour] == no_region && matches_seed(neighbour, region.seed))
                add_to_region(region, neighbour);
            if (seed_of_[neighbour] == region.seed && neighbour != edge.face) {
                const double length = glm::distance(positions_[edge.from], positions_[edge.to]);
                region.inner_edges.push_back({.length = length, .face = edge.face, .neighbour = neighbour});
            }
        }
    }

    void merge_region(Region region) {
        if (region.faces.size() == 1)
            return;
        const bool merged_whole = merge_if_convex(region.faces);
        if (merged_whole)
            return;

        // One merge can make another possible, so the passes go on until one changes nothing.
        std::ranges::stable_sort(region.inner_edges, std::greater(), &InnerEdge::length);
        bool changed = true;
        while (changed)
            changed = remove_inner_edges(region.inner_edges);
    }

    /// One pass of Hertel-Mehlhorn. Returns whether it merged any faces.
    bool remove_inner_edges(std::span<const InnerEdge> edges) {
        bool changed = false;
        for (const InnerEdge& edge : edges) {
            const std::uint32_t face = find_survivor(edge.face);
            const std::uint32_t neighbour = find_survivor(edge.neighbour);
            if (face == neighbour)
                continue;
            if (merge_if_convex(std::array{face, neighbour}))
                changed = true;
        }
        return changed;
    }

    /// The face that has taken in this one, or else the face itself. This is union-find with path halving.
    std::uint32_t find_survivor(std::uint32_t face) {
        while (merged_into_[face] != face) {
            const std::uint32_t grandparent = merged_into_[merged_into_[face]];
            merged_into_[face] = grandparent;
            face = grandparent;
        }
        return face;
    }

    /// Merges faces into the earliest of them if together they form a convex polygon. Returns whether they do.
    bool merge_if_convex(std::span<const std::uint32_t> faces) {
        Corners outline = union_outline(faces_, faces);
        if (outline.empty() || !is_convex(polygon_of(outline, positions_), merge_tolerance))
            return false;
        const std::uint32_t survivor = std::ranges::min(faces);
        for (const std::uint32_t face : faces) {
            faces_[face].corners.clear();
            merged_into_[face] = survivor;
        }
        faces_[survivor].corners = std::move(outline);
        return true;
    }

    std::vector<Face> faces_;
    std::span<const Vec> positions_;
    std::vector<Vec> area_vectors_;          ///< For each face, as it was before any merging.
    std::vector<HalfEdge> half_edges_;       ///< Those of all the faces before any merging, sorted for binary search.
    std::vector<std::uint32_t> seed_of_;     ///< For each face, the seed of its region, or no_region.
    std::vector<std::uint32_t> merged_into_; ///< For each face, its parent in the union-find forest.
};

} // namespace

std::vector<Face> merge_faces(std::vector<Face> faces, std::span<const Vec> positions) {
    return Merger(std::move(faces), positions).merge();
}

} // namespace wild

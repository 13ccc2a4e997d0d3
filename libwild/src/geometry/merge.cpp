#include "geometry/merge.hpp"

#include <algorithm>
#include <numeric>

namespace wild {
namespace {

/// In units: well below what rounding to the grid does.
constexpr double flat_enough = 0.25;
constexpr std::uint32_t none = UINT32_MAX;

struct Side {
    std::uint32_t from, to, face;

    auto operator<=>(const Side&) const = default;
};

template <class Visit>
void for_each_side(const Corners& corners, const Visit& visit) {
    for (std::size_t i = 0, last = corners.size() - 1; i < corners.size(); last = i++)
        visit(corners[last], corners[i]);
}

/// The one loop that is left of some faces' sides when those that two of them share cancel. Empty if there is none.
Corners outline(std::span<const Corners* const> faces) {
    struct Step {
        std::uint32_t from, to;
        const Corner* corner;
    };
    const auto ends = [](const Step& step) { return std::pair(step.from, step.to); };
    boost::container::small_vector<Step, 16> all;
    for (const Corners* corners : faces)
        for_each_side(*corners, [&](const Corner& a, const Corner& b) { all.push_back({a.point, b.point, &a}); });
    std::ranges::sort(all, {}, ends);
    if (std::ranges::adjacent_find(all, {}, ends) != all.end())
        return {};
    boost::container::small_vector<Step, 16> open;
    for (const Step& step : all)
        if (!std::ranges::binary_search(all, std::pair(step.to, step.from), {}, ends))
            open.push_back(step);
    if (open.empty() || std::ranges::adjacent_find(open, {}, &Step::from) != open.end())
        return {};
    Corners loop;
    auto step = open.begin();
    do {
        loop.push_back(*step->corner);
        step = std::ranges::lower_bound(open, step->to, {}, &Step::from);
    } while (step != open.begin());
    return loop.size() == open.size() ? loop : Corners();
}

/// Grows flat regions from the largest faces. One with a convex outline becomes a face; in the others, neighbours join
/// for as long as they stay convex, across the longest edges first (Hertel and Mehlhorn).
class Merger {
public:
    Merger(std::vector<Face> faces, std::span<const Vec> positions)
        : faces_(std::move(faces)), positions_(positions), region_(faces_.size(), none), joined_to_(faces_.size()) {
        std::iota(joined_to_.begin(), joined_to_.end(), 0);
        for (const std::uint32_t face : joined_to_) {
            areas_.push_back(area_vector(polygon_of(faces_[face].corners, positions_)));
            for_each_side(faces_[face].corners,
                          [&](const Corner& a, const Corner& b) { sides_.push_back({a.point, b.point, face}); });
        }
        std::ranges::sort(sides_);
    }

    std::vector<Face> run() {
        std::vector<std::uint32_t> seeds = joined_to_;
        std::ranges::stable_sort(seeds, std::greater(),
                                 [&](std::uint32_t face) { return glm::dot(areas_[face], areas_[face]); });
        for (const std::uint32_t seed : seeds)
            if (region_[seed] == none && areas_[seed] != Vec(0))
                merge_region(seed);
        std::erase_if(faces_, [](const Face& face) { return face.corners.empty(); });
        return std::move(faces_);
    }

private:
    struct Border {
        double length;
        std::uint32_t a, b;
    };

    bool fits(std::uint32_t face, std::uint32_t seed) const {
        const Vec normal = glm::normalize(areas_[seed]);
        const Vec& origin = positions_[faces_[seed].corners[0].point];
        return faces_[face].look == faces_[seed].look &&
               glm::dot(areas_[face], normal) >= 0.999 * glm::length(areas_[face]) - 1e-3 &&
               std::ranges::all_of(faces_[face].corners, [&](const Corner& corner) {
                   return std::abs(glm::dot(normal, positions_[corner.point] - origin)) <= flat_enough;
               });
    }

    void merge_region(std::uint32_t seed) {
        std::vector<std::uint32_t> region{region_[seed] = seed};
        std::vector<Border> borders;
        for (std::size_t next = 0; next < region.size(); ++next) {
            const std::uint32_t face = region[next];
            for_each_side(faces_[face].corners, [&](const Corner& a, const Corner& b) {
                for (auto side = std::ranges::lower_bound(sides_, Side{b.point, a.point, 0}, std::less());
                     side != sides_.end() && side->from == b.point && side->to == a.point; ++side) {
                    if (region_[side->face] == none && fits(side->face, seed)) {
                        region_[side->face] = seed;
                        region.push_back(side->face);
                    }
                    if (region_[side->face] == seed && side->face != face)
                        borders.push_back({glm::distance(positions_[a.point], positions_[b.point]), face, side->face});
                }
            });
        }
        if (region.size() == 1 || join(region))
            return;
        std::ranges::stable_sort(borders, std::greater(), &Border::length);
        for (bool changed = true; changed;) {
            changed = false;
            for (const Border& border : borders)
                if (const std::array pair{owner(border.a), owner(border.b)}; pair[0] != pair[1])
                    changed = join(pair) || changed;
        }
    }

    std::uint32_t owner(std::uint32_t face) {
        while (joined_to_[face] != face)
            face = joined_to_[face] = joined_to_[joined_to_[face]];
        return face;
    }

    bool join(std::span<const std::uint32_t> faces) {
        boost::container::small_vector<const Corners*, 4> parts;
        for (const std::uint32_t face : faces)
            parts.push_back(&faces_[face].corners);
        Corners loop = outline({parts.data(), parts.size()});
        if (loop.empty() || !is_convex(polygon_of(loop, positions_), flat_enough))
            return false;
        const std::uint32_t first = std::ranges::min(faces);
        for (const std::uint32_t face : faces) {
            faces_[face].corners.clear();
            joined_to_[face] = first;
        }
        faces_[first].corners = std::move(loop);
        return true;
    }

    std::vector<Face> faces_;
    std::span<const Vec> positions_;
    std::vector<Vec> areas_;
    std::vector<Side> sides_;
    std::vector<std::uint32_t> region_; ///< By face: the seed of its region.
    std::vector<std::uint32_t> joined_to_;
};

} // namespace

std::vector<Face> merge_faces(std::vector<Face> faces, std::span<const Vec> positions) {
    return Merger(std::move(faces), positions).run();
}

void straighten(std::vector<Face>& faces, std::span<const Vec> positions) {
    std::vector<bool> needed(positions.size());
    std::vector<std::pair<std::uint32_t, std::uint32_t>> neighbours(positions.size(), {none, none});
    for (const Face& face : faces) {
        const std::size_t count = face.corners.size();
        for (std::size_t i = 0; i < count; ++i) {
            const std::uint32_t point = face.corners[i].point;
            const std::pair<std::uint32_t, std::uint32_t> ends =
                std::minmax(face.corners[(i + count - 1) % count].point, face.corners[(i + 1) % count].point);
            const auto [here, a, b] = std::tie(positions[point], positions[ends.first], positions[ends.second]);
            if (count == 3 || distance_to_line(here, a, b) > 1e-4 * glm::distance(a, b) ||
                (neighbours[point].first != none && neighbours[point] != ends))
                needed[point] = true;
            neighbours[point] = ends;
        }
    }
    for (Face& face : faces)
        face.corners.erase(std::remove_if(face.corners.begin(), face.corners.end(),
                                          [&](const Corner& corner) { return !needed[corner.point]; }),
                           face.corners.end());
    std::erase_if(faces, [](const Face& face) { return face.corners.size() < 3; });
}

} // namespace wild

// Neighbouring boxes share their samples. Merging is agglomerative clustering, so the borders of cells come to follow
// the walls.
#include "link/visibility/cells.hpp"

#include "base/parallel.hpp"

#include <cmath>
#include <map>
#include <queue>

namespace wild::visibility {
namespace {

std::array<GridIndex, 8> corners_of(const GridIndex& box) {
    std::array<GridIndex, 8> corners;
    for (int i = 0; i < 8; ++i)
        corners.at(static_cast<std::size_t>(i)) = {box[0] + i % 2, box[1] + i / 2 % 2, box[2] + i / 4};
    return corners;
}

std::vector<GridIndex> distinct_corners(const WalkableSpace& space) {
    std::set<GridIndex> corners;
    for (const GridIndex& box : space.boxes)
        corners.insert_range(corners_of(box));
    return {corners.begin(), corners.end()};
}

/// The faces of the full meshes that can be seen from a point. A sector that has levels of detail counts as a whole,
/// unless the eye is within it: the few faces that it would lose are not worth their bits.
FaceSet full_faces_seen_from(const Level& level, const Vec& eye) {
    FaceSet visible = faces_seen_from(level, eye);
    for (const LevelSector& sector : level.sectors) {
        const DetailRun& full = sector.runs.back();
        const bool is_exact = &sector.run_for(eye) == &full && (sector.runs.size() == 1 || sector.box.contains(eye));
        if (is_exact || !shows_any_of(visible, sector))
            continue;
        visible.reset(sector.first_face(), full.first_face - sector.first_face());
        visible.set(full.first_face, full.face_count, true);
    }
    return visible;
}

/// For each cell, the others that have a box next to one of its own.
std::vector<std::set<std::size_t>> find_neighbours(std::span<const Cell> cells) {
    std::map<GridIndex, std::size_t> cell_of_box;
    for (std::size_t cell = 0; cell < cells.size(); ++cell)
        for (const GridIndex& box : cells[cell].boxes)
            cell_of_box[box] = cell;

    std::vector<std::set<std::size_t>> neighbours(cells.size());
    for (const auto& [box, cell] : cell_of_box) {
        for (const GridIndex& beside : corners_of(box)) {
            const auto other = cell_of_box.find(beside);
            if (other == cell_of_box.end() || other->second == cell)
                continue;
            neighbours[cell].insert(other->second);
            neighbours[other->second].insert(cell);
        }
    }
    return neighbours;
}

class CellMerger {
public:
    explicit CellMerger(std::vector<Cell>& cells) : cells_(cells), neighbours_(find_neighbours(cells)) {
        for (std::size_t cell = 0; cell < cells.size(); ++cell)
            for (const std::size_t other : neighbours_[cell])
                if (cell < other)
                    propose(cell, other);
    }

    /// Leaves one cell with no boxes. Returns false if no two touch.
    bool merge_best_pair() {
        for (; !pairs_.empty(); pairs_.pop()) {
            const Pair pair = pairs_.top();
            const std::size_t first_boxes = cells_[pair.first].boxes.size();
            const std::size_t second_boxes = cells_[pair.second].boxes.size();
            if (first_boxes == pair.first_boxes && second_boxes == pair.second_boxes) {
                merge(pair.first, pair.second);
                return true;
            }
        }
        return false;
    }

private:
    struct Pair {
        double cost;
        std::size_t first, second;
        std::size_t first_boxes, second_boxes; ///< These tell whether either cell has changed since.

        auto operator<=>(const Pair&) const = default;
    };

    /// The cost is by what share of its own the set of each box would grow, summed over the boxes.
    void propose(std::size_t first, std::size_t second) {
        const auto together = static_cast<double>((cells_[first].visible | cells_[second].visible).count());
        double cost = 0;
        for (const Cell* const cell : {&cells_[first], &cells_[second]}) {
            const auto own = static_cast<double>(cell->visible.count());
            cost += static_cast<double>(cell->boxes.size()) * (together - own) / (own + 1);
        }
        pairs_.push({cost, first, second, cells_[first].boxes.size(), cells_[second].boxes.size()});
    }

    void merge(std::size_t kept, std::size_t gone) {
        cells_[kept].boxes.append_range(std::exchange(cells_[gone].boxes, {}));
        cells_[kept].visible |= cells_[gone].visible;
        for (const std::size_t other : std::exchange(neighbours_[gone], {})) {
            neighbours_[other].erase(gone);
            if (other == kept)
                continue;
            neighbours_[other].insert(kept);
            neighbours_[kept].insert(other);
        }
        for (const std::size_t other : neighbours_[kept])
            propose(kept, other);
    }

    std::vector<Cell>& cells_;
    std::vector<std::set<std::size_t>> neighbours_;
    std::priority_queue<Pair, std::vector<Pair>, std::greater<>> pairs_;
};

} // namespace

std::size_t count_samples(const WalkableSpace& space) {
    return distinct_corners(space).size() + space.boxes.size();
}

std::vector<Cell> sample_cells(const Level& level, const WalkableSpace& space) {
    const std::vector<GridIndex> corners = distinct_corners(space);
    std::vector<FaceSet> seen(corners.size());
    for_each_job(corners.size(), 2,
                 [&](std::size_t i) { seen[i] = full_faces_seen_from(level, space.grid.corner(corners[i])); });

    std::vector<Cell> cells;
    cells.reserve(space.boxes.size());
    for (const GridIndex& box : space.boxes)
        cells.push_back({.boxes = {box}, .visible = {}});
    for_each_job(cells.size(), 2, [&](std::size_t i) {
        const GridIndex& box = cells[i].boxes.front();
        FaceSet& visible = cells[i].visible;
        visible = full_faces_seen_from(level, space.grid.middle(box));
        for (const GridIndex& corner : corners_of(box))
            visible |= seen[static_cast<std::size_t>(std::ranges::lower_bound(corners, corner) - corners.begin())];
    });
    return cells;
}

void merge_cells(std::vector<Cell>& cells, std::size_t count) {
    CellMerger merger(cells);
    std::size_t left = cells.size();
    while (left > count && merger.merge_best_pair())
        --left;
    std::erase_if(cells, [](const Cell& cell) { return cell.boxes.empty(); });
}

double screen_share(const LevelFace& face, const Vec& eye) {
    const double area = glm::length(area_vector(face.corners));
    const Vec way = eye - centre_of(face.corners);
    const double square = glm::dot(way, way) + area / 2 + 1;
    const double facing_area = area * std::max(glm::dot(face.plane.normal, way), 0.0) / std::sqrt(square);
    return facing_area / square * (1 - way.y * way.y / square);
}

bool shows_any_of(const FaceSet& visible, const LevelSector& sector) {
    return visible[sector.first_face()] || visible.find_next(sector.first_face()) < sector.end_of_faces();
}

std::vector<double> screen_shares(std::span<const Cell> cells, const Grid& grid, const Level& level) {
    std::vector<double> shares(level.faces.size());
    for (const Cell& cell : cells) {
        const Vec eye = grid.middle(cell.boxes.front());
        for (const LevelSector& sector : level.sectors) {
            const DetailRun& run = sector.runs.back();
            for (std::size_t i = run.first_face; i < run.first_face + run.face_count; ++i)
                if (cell.visible[i])
                    shares[i] += static_cast<double>(cell.boxes.size()) * screen_share(level.faces[i], eye);
        }
    }
    return shares;
}

} // namespace wild::visibility

// Small patches grow from seeds through the open boxes. Those that see much the same are merged, and the result then
// grows into the walls, so that an eye which is close to one is still in a cell.
#include "link/stand_in/regions.hpp"

#include "base/parallel.hpp"
#include "link/level/open_space.hpp"

#include <deque>

namespace wild {
namespace {

constexpr std::size_t seeds_for_each_region = 12;
constexpr int layers_in_thick_layer = 3;

/// Gives each box of `unclaimed` to the cell that is fewest steps away, if any can reach it.
void grow_cells(std::span<visibility::Cell> cells, std::set<GridIndex> unclaimed) {
    std::deque<std::pair<GridIndex, visibility::Cell*>> queue;
    for (visibility::Cell& cell : cells) {
        for (const GridIndex& box : cell.boxes) {
            unclaimed.erase(box);
            queue.emplace_back(box, &cell);
        }
    }
    for (; !queue.empty(); queue.pop_front()) {
        const auto [box, cell] = queue.front();
        for (const GridIndex& next : neighbours_of(box)) {
            if (unclaimed.erase(next) == 0)
                continue;
            cell->boxes.push_back(next);
            queue.emplace_back(next, cell);
        }
    }
}

GridIndex thick_box_of(const GridIndex& box, const Grid& grid) {
    return with_thick_layers(grid).box_around(grid.middle(box));
}

/// Moves cells to the grid with thick layers, and lets them grow through all of `boxes` and one more to each side.
void fill_thick_layers(std::span<visibility::Cell> cells, const std::set<GridIndex>& boxes, const Grid& grid) {
    std::set<GridIndex> unclaimed;
    for (const GridIndex& box : boxes) {
        const GridIndex thick = thick_box_of(box, grid);
        unclaimed.insert(thick);
        for (const GridIndex& next : neighbours_of(thick))
            if (next[1] == thick[1])
                unclaimed.insert(next);
    }
    for (visibility::Cell& cell : cells)
        for (const GridIndex& box : std::exchange(cell.boxes, {}))
            if (unclaimed.erase(thick_box_of(box, grid)) != 0)
                cell.boxes.push_back(thick_box_of(box, grid));
    grow_cells(cells, std::move(unclaimed));
}

std::vector<Vec> middles_of(const std::ranges::range auto& boxes, const Grid& grid) {
    std::vector<Vec> middles;
    middles.reserve(boxes.size());
    for (const GridIndex& box : boxes)
        middles.push_back(grid.middle(box));
    return middles;
}

} // namespace

Grid with_thick_layers(const Grid& grid) {
    // Most floors have their boxes in layer 0, which becomes the middle of a thick one.
    return {.origin = grid.corner({0, -1, 0}), .step = grid.step * Vec(1, layers_in_thick_layer, 1)};
}

std::vector<Region> divide_into_regions(const Level& level, const WalkableSpace& space, const std::set<GridIndex>& open,
                                        std::size_t count) {
    const std::vector<Vec> seeds = spread_out(middles_of(open, space.grid), seeds_for_each_region * count);
    std::vector<visibility::Cell> cells(seeds.size());
    for_each_job(seeds.size(), 2, [&](std::size_t i) {
        cells[i] = {.boxes = {space.grid.box_around(seeds[i])},
                    .visible = visibility::faces_seen_from(level, seeds[i])};
    });
    grow_cells(cells, open);
    merge_cells(cells, count);
    // Cells that touch no other cannot be merged. The smallest of those are likely to be out of reach.
    std::ranges::stable_sort(cells, std::greater(), [](const visibility::Cell& cell) { return cell.boxes.size(); });
    cells.resize(std::min(cells.size(), count));

    std::vector<Region> regions;
    regions.reserve(cells.size());
    for (const visibility::Cell& cell : cells)
        regions.push_back({.cell = {}, .open_places = middles_of(cell.boxes, space.grid)});
    fill_thick_layers(cells, space.boxes, space.grid);
    for (std::size_t i = 0; i < cells.size(); ++i)
        regions[i].cell = std::move(cells[i]);
    return regions;
}

} // namespace wild

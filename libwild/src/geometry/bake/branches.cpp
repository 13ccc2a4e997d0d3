// Any run of faces that are in draw order is in draw order itself, so whichever plane parts a run will do.
#include "geometry/bake/order.hpp"
#include "geometry/bake/sides.hpp"

#include <algorithm>
#include <optional>

namespace wild {
namespace {

class BranchFinder {
public:
    BranchFinder(std::span<const Facet> facets, Effort effort)
        : facets_(facets), sides_(facets, Measure::Lenient), effort_(effort) {}

    bool run(std::vector<Branch>& branches) const {
        for (std::vector<std::pair<std::size_t, std::size_t>> runs{{0, facets_.size()}}; !runs.empty();) {
            auto [first, end] = runs.back();
            runs.pop_back();
            for (std::size_t stop = 0; first < end; first = stop) {
                if ((stop = end_of_tangle(first, end)) == first + 1)
                    continue;
                Branch branch = by_face(first, stop, 0).value_or(by_axis(first, stop));
                for (std::size_t strays = 1; branch.back + branch.front == 0; strays *= 2) {
                    if (effort_ == Effort::Exact)
                        return false;
                    branch = by_face(first, stop, strays).value_or(branch);
                }
                branches.push_back(branch);
                runs.emplace_back(stop - branch.front, stop);
                runs.emplace_back(first, first + branch.back);
            }
        }
        std::ranges::stable_sort(branches, {}, &Branch::first);
        return true;
    }

    bool is_convex() const {
        for (std::size_t near = 0; near < facets_.size(); ++near)
            for (std::size_t far = 0; far < facets_.size(); ++far)
                if (sides_.can_hide(near, far))
                    return false;
        return true;
    }

private:
    /// The end of the shortest run from `first` in which no face can hide one that comes after the run.
    std::size_t end_of_tangle(std::size_t first, std::size_t end) const {
        std::size_t stop = first + 1;
        for (std::size_t near = first; near < stop; ++near)
            for (std::size_t far = end; far > stop; --far)
                if (sides_.can_hide(near, far - 1))
                    stop = far;
        return stop;
    }

    /// At most `strays` faces may reach to the wrong side.
    std::optional<Branch> by_face(std::size_t first, std::size_t end, std::size_t strays) const {
        for (std::size_t step = 0; step < end - first; ++step) {
            const std::size_t plane = step % 2 == 0 ? (first + end) / 2 + step / 2 : (first + end) / 2 - step / 2 - 1;
            std::size_t found = 0;
            for (std::size_t face = first; face < end && found <= strays; ++face)
                found += (sides_.of(face, plane) & (face < plane ? in_front : behind)) != 0 ? 1U : 0U;
            if (found <= strays)
                return Branch{first, plane - first, end - plane - 1, format::plane_between};
        }
        return std::nullopt;
    }

    Branch by_axis(std::size_t first, std::size_t end) const {
        std::vector<Box> rest(end - first + 1);
        for (std::size_t i = end - first; i-- > 0;)
            (rest[i] = rest[i + 1]).add(facets_[first + i].box.low);
        Branch best;
        Box before;
        for (std::size_t back = 1; back < end - first; ++back) {
            before.add(facets_[first + back - 1].box.high);
            const std::size_t front = end - first - back;
            for (int axis = 0; axis < 3; ++axis)
                if (before.high[axis] <= rest[back].low[axis] && back * front > best.back * best.front)
                    best = {first, back, front, static_cast<std::uint32_t>(axis),
                            static_cast<std::int32_t>(before.high[axis])};
        }
        return best;
    }

    std::span<const Facet> facets_;
    Sides sides_;
    Effort effort_;
};

} // namespace

bool find_branches(Mesh& mesh, Effort effort) {
    std::vector<Facet> facets;
    facets.reserve(mesh.faces.size());
    for (const Face& face : mesh.faces)
        facets.emplace_back(face, mesh);
    const BranchFinder finder(facets, effort);
    mesh.branches.clear();
    if (!finder.run(mesh.branches))
        return false;
    mesh.order = format::sector_ordered | (mesh.branches.empty() && finder.is_convex() ? format::sector_convex : 0);
    return true;
}

} // namespace wild

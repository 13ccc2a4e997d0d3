#include "geometry/bake/order.hpp"
#include "geometry/bake/sides.hpp"

#include <algorithm>
#include <optional>

namespace wild {
namespace {

using Faces = std::vector<Face>;
using Numbers = std::vector<std::size_t>;

/// Tarjan's strongly connected components of "must be drawn before", in draw order and else as near as can be to the
/// order that the faces have.
class Cycles {
public:
    Cycles(std::span<const Facet> facets, const Sides& sides) : facets_(facets), sides_(sides), marks_(facets.size()) {
        for (std::size_t face = 0; face < facets.size(); ++face)
            if (marks_[face] == 0)
                visit(face);
    }

    const std::vector<Numbers>& groups() const { return groups_; }

private:
    static constexpr std::size_t done = SIZE_MAX;

    /// Of two faces in one plane, the later is painted over the earlier.
    bool lies_on(std::size_t later, std::size_t earlier) const {
        return earlier < later && sides_.of(later, earlier) == 0 &&
               covers(facets_[earlier].polygon, facets_[earlier].plane.normal, facets_[later].centre);
    }

    std::size_t visit(std::size_t face) {
        open_.push_back(face);
        const std::size_t mark = marks_[face] = open_.size();
        std::size_t lowest = mark;
        for (std::size_t other = 0; other < facets_.size(); ++other)
            if (marks_[other] < lowest && (sides_.can_hide(face, other) || lies_on(face, other)))
                lowest = std::min(lowest, marks_[other] == 0 ? visit(other) : marks_[other]);
        if (lowest == mark) {
            Numbers& group = groups_.emplace_back(open_.begin() + static_cast<std::ptrdiff_t>(mark - 1), open_.end());
            open_.resize(mark - 1);
            std::ranges::sort(group);
            for (const std::size_t member : group)
                marks_[member] = done;
        }
        return lowest;
    }

    std::span<const Facet> facets_;
    const Sides& sides_;
    Numbers marks_;
    Numbers open_;
    std::vector<Numbers> groups_;
};

struct Divider {
    Knife knife{};
    std::optional<std::size_t> face{};
    double cost = std::numeric_limits<double>::infinity();
};

/// Few cuts count for more than an even split, since cycles mostly end within a few planes.
double cost_of(std::size_t back, std::size_t front, std::size_t cut, std::size_t count) {
    const auto real = [](std::size_t number) { return static_cast<double>(number); };
    const double gain = real(count - cut - std::max(back, front));
    return gain > 0 ? (real(cut) + 0.3) / std::sqrt(gain) : std::numeric_limits<double>::infinity();
}

Divider best_face(const Numbers& group, std::span<const Facet> facets, const Sides& sides) {
    Divider best;
    for (const std::size_t plane : group) {
        std::array<std::size_t, 4> counts{};
        for (const std::size_t face : group)
            ++counts[sides.of(face, plane)];
        // A sliver's plane is mostly rounding.
        const double cost = cost_of(counts[behind], counts[in_front], counts[behind | in_front], group.size()) *
                            (1 + 2 / (facets[plane].width + 1));
        if (cost < best.cost)
            best = {facets[plane].plane, plane, cost};
    }
    return best;
}

Divider best_axis(const Numbers& group, std::span<const Facet> facets) {
    Divider best;
    for (int axis = 0; axis < 3; ++axis) {
        std::vector<double> lows;
        std::vector<double> highs;
        for (const std::size_t face : group) {
            const Box& box = facets[face].box;
            highs.push_back(box.high[axis]);
            lows.push_back(box.low[axis] - (box.low[axis] == box.high[axis] ? 0.5 : 0)); // one in the plane is behind
        }
        std::ranges::sort(lows);
        std::ranges::sort(highs);
        for (std::size_t back = 1; back < group.size(); ++back) {
            const double position = highs[back - 1];
            const auto front = static_cast<std::size_t>(lows.end() - std::ranges::lower_bound(lows, position));
            if (const double cost = cost_of(back, front, group.size() - back - front, group.size());
                highs[back] != position && cost < best.cost)
                best = {Knife::across(axis, position), std::nullopt, cost};
        }
    }
    return best;
}

class Arranger {
public:
    Arranger(Mesh& mesh, std::size_t most) : mesh_(mesh), cutter_(mesh), count_(mesh.faces.size()), most_(most) {}

    void run() {
        for (waiting_.push_back(std::exchange(mesh_.faces, {})); !waiting_.empty();) {
            Faces faces = std::move(waiting_.back());
            waiting_.pop_back();
            if (faces.size() > 1 && count_ <= most_)
                sort(faces);
            else
                std::ranges::move(faces, std::back_inserter(mesh_.faces));
        }
        for (Face& face : mesh_.faces)
            cutter_.mend(face);
    }

private:
    void sort(Faces& faces) {
        std::vector<Facet> facets;
        facets.reserve(faces.size());
        for (Face& face : faces) {
            cutter_.mend(face);
            facets.emplace_back(face, mesh_);
        }
        const Sides sides(facets, Measure::Strict);
        const Cycles cycles(facets, sides);
        std::vector<Faces> parts;
        for (const Numbers& group : cycles.groups())
            if (!peel(group, faces, sides, parts))
                part(group, faces, facets, sides, parts);
        std::move(parts.rbegin(), parts.rend(), std::back_inserter(waiting_));
    }

    /// A face with all others on one side needs no cut: it goes last if they are behind it, and else first.
    static bool peel(const Numbers& group, Faces& faces, const Sides& sides, std::vector<Faces>& parts) {
        Numbers first;
        Numbers rest;
        Numbers last;
        for (const std::size_t plane : group) {
            std::uint32_t reach = 0;
            for (const std::size_t face : group)
                reach |= sides.of(face, plane);
            ((reach & in_front) == 0 ? last : (reach & behind) == 0 ? first : rest).push_back(plane);
        }
        if (rest.size() == group.size())
            return false;
        for (const Numbers* numbers : {&first, &rest, &last})
            for (const std::size_t face : *numbers)
                (numbers != &rest || face == rest[0] ? parts.emplace_back() : parts.back())
                    .push_back(std::move(faces[face]));
        return true;
    }

    void part(const Numbers& group, Faces& faces, std::span<const Facet> facets, const Sides& sides,
              std::vector<Faces>& parts) {
        const Divider by =
            std::ranges::min(best_face(group, facets, sides), best_axis(group, facets), {}, &Divider::cost);
        std::array<Faces, 3> by_side;
        for (const std::size_t face : group) {
            const Box& box = facets[face].box;
            const std::uint8_t side = by.face                          ? sides.of(face, *by.face)
                                      : by.knife.height(box.high) <= 0 ? behind
                                      : by.knife.height(box.low) >= 0  ? in_front
                                                                       : behind | in_front;
            if (side == (behind | in_front)) {
                by_side[in_front].push_back(cutter_.cut(
                    faces[face], by.knife, by.face ? facets[*by.face].tolerance(facets[face], Measure::Strict) : 0));
                ++count_;
            }
            by_side.at(std::min(side, behind)).push_back(std::move(faces[face]));
        }
        parts.push_back(std::move(by_side[behind]));
        for (Face& face : by_side[0])
            parts.push_back({std::move(face)});
        parts.push_back(std::move(by_side[in_front]));
    }

    Mesh& mesh_;
    Cutter cutter_;
    std::size_t count_;
    std::size_t most_;
    std::vector<Faces> waiting_; ///< The next to be drawn is last.
};

} // namespace

void arrange_faces(Mesh& mesh, std::size_t most) {
    Arranger(mesh, most).run();
}

} // namespace wild

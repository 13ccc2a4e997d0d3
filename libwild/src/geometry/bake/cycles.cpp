// Tarjan's algorithm for strongly connected components, on the occlusion graph. That graph has an arc from each face to
// every face that must be drawn before it. The algorithm finishes a component only after all those that it has arcs to,
// so the components come out in draw order.
#include "geometry/bake/cycles.hpp"

#include <algorithm>

namespace wild {
namespace {

/// One depth-first search through all the faces. A face's position on the stack serves as its Tarjan index.
class ComponentFinder {
public:
    ComponentFinder(std::span<const MeasuredFace> faces, const SideTable& sides)
        : faces_(faces), sides_(sides), stack_positions_(faces.size(), unvisited) {}

    std::vector<FaceGroup> find() {
        for (std::size_t face = 0; face < faces_.size(); ++face) {
            if (stack_positions_[face] == unvisited)
                visit(face);
        }
        return std::move(components_);
    }

private:
    // These two marks compare as lower and as higher than every real position on the stack.
    static constexpr std::size_t unvisited = 0;
    static constexpr std::size_t finished = SIZE_MAX;

    /// Whether a face is a decal on another: it is coplanar, comes later in the list, and has its centre on the other.
    bool is_decal_on(std::size_t face, std::size_t base) const {
        if (face <= base || sides_.side_of(face, base) != side_coplanar)
            return false;
        return covers(faces_[base].polygon, faces_[base].plane.normal, faces_[face].centre);
    }

    bool must_be_drawn_after(std::size_t face, std::size_t other) const {
        return sides_.can_hide(face, other) || is_decal_on(face, other);
    }

    /// Searches from a face, and returns its low-link: the lowest position on the stack that can be reached from it.
    std::size_t visit(std::size_t face) {
        stack_.push_back(face);
        const std::size_t position = stack_.size();
        stack_positions_[face] = position;

        std::size_t low_link = position;
        for (std::size_t other = 0; other < faces_.size(); ++other) {
            // Testing the position first saves most of the tests for an arc, which cost more.
            const std::size_t other_position = stack_positions_[other];
            if (other_position >= low_link || !must_be_drawn_after(face, other))
                continue;
            if (other_position == unvisited)
                low_link = std::min(low_link, visit(other));
            else
                low_link = other_position;
        }

        if (low_link == position)
            pop_component(position);
        return low_link;
    }

    /// Makes a component of the faces on the stack from `root_position` to the top.
    void pop_component(std::size_t root_position) {
        const std::size_t faces_below = root_position - 1;
        const auto members = std::span(stack_).subspan(faces_below);
        FaceGroup component(members.begin(), members.end());
        stack_.resize(faces_below);
        std::ranges::sort(component);
        for (const std::size_t face : component)
            stack_positions_[face] = finished;
        components_.push_back(std::move(component));
    }

    std::span<const MeasuredFace> faces_;
    const SideTable& sides_;
    std::vector<std::size_t> stack_;           ///< The faces that have been visited, but are in no component yet.
    std::vector<std::size_t> stack_positions_; ///< For each face, its position counted from 1, or one of the marks.
    std::vector<FaceGroup> components_;
};

} // namespace

std::vector<FaceGroup> group_by_occlusion(std::span<const MeasuredFace> faces, const SideTable& sides) {
    return ComponentFinder(faces, sides).find();
}

} // namespace wild

// The greedy heuristic for a BSP splitting plane. The candidates are the plane of every face, and the axis-aligned
// planes at the upper ends of the faces' bounding boxes, which are found by a sweep along each axis. The candidate with
// the lowest cost wins.
#include "geometry/bake/splitter.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace wild {
namespace {

constexpr double useless_split = std::numeric_limits<double>::infinity();

/// What a split costs besides its cuts, measured in cuts. It makes balance decide between planes that cut nothing.
constexpr double split_overhead = 0.3;

/// The extra cost of the plane of a face that has no width, as a multiple of its plain cost. The direction of a
/// sliver's plane is mostly rounding error.
constexpr double sliver_penalty = 2;

/// How many faces of a group are on each side of a plane.
struct SideCounts {
    std::size_t back = 0;
    std::size_t front = 0;
    std::size_t coplanar = 0;
    std::size_t spanning = 0;
};

struct SplitCandidate {
    BspSplitter splitter{};
    double cost = useless_split;
};

/// Few cuts count for more than an even split, because a few planes are usually enough to break all cycles.
double split_cost(const SideCounts& counts) {
    // The progress is the number of faces that the larger side is rid of.
    const std::size_t progress = counts.coplanar + std::min(counts.back, counts.front);
    if (progress == 0)
        return useless_split;
    return (static_cast<double>(counts.spanning) + split_overhead) / std::sqrt(static_cast<double>(progress));
}

SideCounts count_sides(const FaceGroup& group, std::size_t plane_face, const SideTable& sides) {
    std::array<std::size_t, side_spanning + 1> by_mask{};
    for (const std::size_t face : group)
        ++by_mask[sides.side_of(face, plane_face)];
    return {.back = by_mask[side_back],
            .front = by_mask[side_front],
            .coplanar = by_mask[side_coplanar],
            .spanning = by_mask[side_spanning]};
}

SplitCandidate best_face_plane(const FaceGroup& group, std::span<const MeasuredFace> faces, const SideTable& sides) {
    SplitCandidate best;
    for (const std::size_t face : group) {
        const double sliver_factor = 1 + sliver_penalty / (faces[face].width + 1);
        const double cost = split_cost(count_sides(group, face, sides)) * sliver_factor;
        if (cost < best.cost)
            best = {.splitter = {.plane = faces[face].plane, .face = face}, .cost = cost};
    }
    return best;
}

/// Where the bounding boxes of a group's faces start and end along one axis. Each list is sorted on its own.
struct SweepEvents {
    std::vector<double> starts;
    std::vector<double> ends;
};

SweepEvents sweep_events(const FaceGroup& group, std::span<const MeasuredFace> faces, int axis) {
    // A face that lies in a candidate plane must count only as behind it, so such a face starts a little early.
    constexpr double flat_face_depth = 0.5;
    SweepEvents events;
    events.starts.reserve(group.size());
    events.ends.reserve(group.size());
    for (const std::size_t face : group) {
        double start = faces[face].box.low[axis];
        const double end = faces[face].box.high[axis];
        if (start == end)
            start -= flat_face_depth;
        events.starts.push_back(start);
        events.ends.push_back(end);
    }
    std::ranges::sort(events.starts);
    std::ranges::sort(events.ends);
    return events;
}

SplitCandidate best_axis_plane(const FaceGroup& group, std::span<const MeasuredFace> faces, int axis) {
    const SweepEvents events = sweep_events(group, faces, axis);
    SplitCandidate best;
    for (std::size_t back = 1; back < group.size(); ++back) {
        // A plane at this position has `back` faces behind it, unless the next face ends there too.
        const double position = events.ends[back - 1];
        if (events.ends[back] == position)
            continue;
        const auto first_in_front = std::ranges::lower_bound(events.starts, position);
        const auto front = static_cast<std::size_t>(events.starts.end() - first_in_front);
        const double cost = split_cost({.back = back, .front = front, .spanning = group.size() - back - front});
        if (cost < best.cost)
            best = {.splitter = {.plane = Plane3d::perpendicular_to(axis, position)}, .cost = cost};
    }
    return best;
}

} // namespace

BspSplitter choose_splitter(const FaceGroup& group, std::span<const MeasuredFace> faces, const SideTable& sides) {
    SplitCandidate best = best_face_plane(group, faces, sides);
    for (int axis = 0; axis < 3; ++axis) {
        const SplitCandidate candidate = best_axis_plane(group, faces, axis);
        if (candidate.cost < best.cost)
            best = candidate;
    }
    return best.splitter;
}

} // namespace wild

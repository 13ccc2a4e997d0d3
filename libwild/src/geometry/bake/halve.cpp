// Halves a mesh by a median split, as in building a k-d tree: the dividing plane is perpendicular to the longest axis
// of the bounding box, and passes through the median point. Faces that span the plane are cut along it.
#include "geometry/bake/halve.hpp"

#include "geometry/arrays.hpp"
#include "geometry/bake/cutter.hpp"
#include "geometry/bake/renumber.hpp"

namespace wild {
namespace {

/// If more than one face in this many spans the plane, then none is cut: the halves would hardly be smaller.
constexpr std::size_t faces_per_allowed_cut = 4;

/// A division is lopsided if one half gets less than one item in this many.
constexpr std::size_t lopsided_ratio = 16;

/// A list of up to this many items may be divided lopsidedly, because it is far from filling a sector.
constexpr std::size_t harmless_list_size = most_faces / 4;

/// The axis, from 0 to 2, along which a box is longest. A tie goes to the horizontal axes, X and then Z.
int longest_axis_of(const Box& box) {
    const Vec size = box.size();
    const double longest = max_component(size);
    if (size.x == longest)
        return 0;
    if (size.z == longest)
        return 2;
    return 1;
}

Plane3d median_plane(std::vector<Vec> positions) {
    Box box;
    for (const Vec& position : positions)
        box.add(position);
    const int axis = longest_axis_of(box);
    const auto median = positions.begin() + std::ssize(positions) / 2;
    std::ranges::nth_element(positions, median, {}, [&](const Vec& position) { return position[axis]; });
    return Plane3d::perpendicular_to(axis, (*median)[axis]);
}

/// Whether a face has corners on both sides of a plane.
bool spans_plane(const Mesh& mesh, const Face& face, const Plane3d& plane) {
    bool reaches_back = false;
    bool reaches_front = false;
    for (const Corner& corner : face.corners) {
        const double distance = plane.signed_distance(mesh.points[corner.point].position);
        reaches_back = reaches_back || distance < 0;
        reaches_front = reaches_front || distance > 0;
    }
    return reaches_back && reaches_front;
}

/// Cuts the faces that span a plane, unless there are too many of them.
void cut_spanning_faces(Mesh& mesh, const Plane3d& plane) {
    std::vector<std::size_t> spanning;
    for (std::size_t face = 0; face < mesh.faces.size(); ++face) {
        if (spans_plane(mesh, mesh.faces[face], plane))
            spanning.push_back(face);
    }
    if (spanning.size() > mesh.faces.size() / faces_per_allowed_cut)
        return;

    constexpr double no_tolerance = 0;
    Cutter cutter(mesh);
    for (const std::size_t face : spanning) {
        Face front = cutter.cut(mesh.faces[face], plane, no_tolerance);
        mesh.faces.push_back(std::move(front));
    }
    for (Face& face : mesh.faces)
        cutter.fix_t_junctions(face);
}

/// Divides faces, edges or points by the side of the plane that they are on. If that would be lopsided, the list is
/// divided in the middle instead, so that repeated halving is sure to make it small.
template <class Item, class IsInFront>
Halves<std::vector<Item>> divide_list(std::vector<Item> items, const IsInFront& is_in_front) {
    const std::size_t count = items.size();
    const auto front_count = static_cast<std::size_t>(std::ranges::count_if(items, is_in_front));
    const std::size_t smaller_half = std::min(front_count, count - front_count);
    const bool is_lopsided = count > harmless_list_size && smaller_half < count / lopsided_ratio;

    Halves<std::vector<Item>> halves;
    for (std::size_t i = 0; i < count; ++i) {
        const bool is_past_middle = 2 * i >= count;
        const bool goes_in_front = is_lopsided ? is_past_middle : is_in_front(items[i]);
        if (goes_in_front)
            halves.front.push_back(std::move(items[i]));
        else
            halves.back.push_back(std::move(items[i]));
    }
    return halves;
}

} // namespace

Halves<Mesh> halve(Mesh mesh) {
    const Plane3d plane = median_plane(positions_of(mesh));
    cut_spanning_faces(mesh, plane);

    const auto point_is_in_front = [&](std::uint32_t point) {
        return plane.signed_distance(mesh.points[point].position) > 0;
    };
    const auto edge_is_in_front = [&](const Edge& edge) { return point_is_in_front(edge.a); };
    const auto face_is_in_front = [&](const Face& face) {
        return plane.signed_distance(centre_of(polygon_of(face.corners, mesh))) > 0;
    };
    const auto loose_points = divide_list(find_unused_points(mesh), point_is_in_front);
    auto edges = divide_list(std::move(mesh.edges), edge_is_in_front);
    auto faces = divide_list(std::move(mesh.faces), face_is_in_front);

    // Each half starts with all the points, and then drops those that only the other half needs.
    Mesh back{.points = mesh.points, .edges = std::move(edges.back), .faces = std::move(faces.back)};
    Mesh front{.points = mesh.points, .edges = std::move(edges.front), .faces = std::move(faces.front)};
    drop_unused_points(back, loose_points.back);
    drop_unused_points(front, loose_points.front);
    return {.back = std::move(back), .front = std::move(front)};
}

} // namespace wild

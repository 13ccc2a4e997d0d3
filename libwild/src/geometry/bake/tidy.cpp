#include "geometry/bake/tidy.hpp"

#include "geometry/arrays.hpp"
#include "geometry/bake/cutter.hpp"
#include "geometry/merge.hpp"

#include <numeric>

namespace wild {
namespace {

constexpr std::uint32_t unused = UINT32_MAX;

void add_convex(std::vector<Face>& out, Face face, std::span<const Vec> positions) {
    const Polygon polygon = polygon_of(face.corners, positions);
    const std::size_t count = polygon.size();
    if (area_vector(polygon) == Vec(0))
        return;
    if (count > 3 && (thickness(polygon) > thickest || !is_convex(polygon, deepest_dent))) {
        std::vector<Face> pieces = triangulate(face, positions);
        if (std::vector<Face> merged = merge_faces(pieces, positions); merged.size() > 1)
            pieces = std::move(merged);
        for (Face& piece : pieces)
            add_convex(out, std::move(piece), positions);
    } else if (count > most_face_corners) {
        const auto middle = face.corners.begin() + static_cast<std::ptrdiff_t>(count / 2);
        Face rest{{middle, face.corners.end()}, face.look};
        rest.corners.push_back(face.corners[0]);
        add_convex(out, {{face.corners.begin(), middle + 1}, face.look}, positions);
        add_convex(out, std::move(rest), positions);
    } else {
        out.push_back(std::move(face));
    }
}

/// Keeps the points that `order` lists, in that order.
void keep_points(Mesh& mesh, std::span<const std::uint32_t> order) {
    std::vector<std::uint32_t> numbers(mesh.points.size(), unused);
    std::vector<Point> points;
    const auto change = [&](std::uint32_t& point) { point = numbers[point]; };
    for (const std::uint32_t point : order) {
        if (numbers[point] == unused) {
            numbers[point] = static_cast<std::uint32_t>(points.size());
            points.push_back(mesh.points[point]);
        }
    }
    for (Face& face : mesh.faces)
        for (Corner& corner : face.corners)
            change(corner.point);
    for (Edge& edge : mesh.edges) {
        change(edge.a);
        change(edge.b);
    }
    mesh.points = std::move(points);
}

std::vector<std::uint32_t> all_points(const Mesh& mesh) {
    std::vector<std::uint32_t> numbers(mesh.points.size());
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

std::vector<std::uint32_t> points_in_use(const Mesh& mesh) {
    std::vector<std::uint32_t> order;
    for (const Face& face : mesh.faces)
        for (const Corner& corner : face.corners)
            order.push_back(corner.point);
    for (const Edge& edge : mesh.edges)
        order.insert(order.end(), {edge.a, edge.b});
    return order;
}

/// Shares out things by their places along an axis; if that leaves a half with nearly all, by their numbers instead.
template <class Thing, class IsInFront>
std::array<std::vector<Thing>, 2> share_out(std::vector<Thing> things, const IsInFront& is_in_front) {
    const auto in_front = static_cast<std::size_t>(std::ranges::count_if(things, is_in_front));
    const bool uneven =
        things.size() > most_faces / 4 && std::min(in_front, things.size() - in_front) < things.size() / 16;
    std::array<std::vector<Thing>, 2> halves;
    for (std::size_t i = 0; i < things.size(); ++i)
        halves.at((uneven ? 2 * i >= things.size() : is_in_front(things[i])) ? 1 : 0).push_back(std::move(things[i]));
    return halves;
}

/// Across the longest side of the box, through the middle one of the points.
Knife middle_of(std::vector<Vec> points) {
    Box box;
    for (const Vec& point : points)
        box.add(point);
    const int axis = box.size().x == largest(box.size()) ? 0 : box.size().z == largest(box.size()) ? 2 : 1;
    const auto middle = points.begin() + static_cast<std::ptrdiff_t>(points.size() / 2);
    std::ranges::nth_element(points, middle, {}, [&](const Vec& point) { return point[axis]; });
    return Knife::across(axis, (*middle)[axis]);
}

void cut_across(Mesh& mesh, const Knife& knife) {
    const auto straddles = [&](const Face& face) {
        const auto [low, high] = std::ranges::minmax(polygon_of(face.corners, mesh), {},
                                                     [&](const Vec& point) { return knife.height(point); });
        return knife.height(low) < 0 && knife.height(high) > 0;
    };
    if (static_cast<std::size_t>(std::ranges::count_if(mesh.faces, straddles)) > mesh.faces.size() / 4)
        return; // the halves would hardly be smaller
    Cutter cutter(mesh);
    for (std::size_t i = 0, count = mesh.faces.size(); i < count; ++i)
        if (straddles(mesh.faces[i]))
            mesh.faces.push_back(cutter.cut(mesh.faces[i], knife, 0));
    for (Face& face : mesh.faces)
        cutter.mend(face);
}

} // namespace

void make_convex(Mesh& mesh) {
    const std::vector<Vec> positions = positions_of(mesh);
    std::vector<Face> faces = std::exchange(mesh.faces, {});
    mesh.faces.reserve(faces.size());
    for (Face& face : faces)
        add_convex(mesh.faces, std::move(face), positions);
}

void renumber(Mesh& mesh) {
    EdgeTable edges(mesh.points.size());
    for (Face& face : mesh.faces) {
        const std::size_t count = face.corners.size();
        const auto corner = [&](std::size_t i) { return face.corners[i < count ? i : i - count].point; };
        const auto picked = plane_corners(count);
        // Among equally good planes, the newest known edge packs best. The position settles the rest.
        const auto merit = [&](std::size_t start) {
            const auto at = [&](std::size_t i) { return Vec(mesh.points[corner(start + picked.at(i))].position); };
            const Vec span = glm::cross(at(2) - at(0), at(3) - at(1));
            return std::tuple(glm::dot(span, span), edges.find(corner(start), corner(start + 1)), at(0).x, at(0).y,
                              at(0).z);
        };
        std::size_t best = 0;
        auto most = merit(best);
        for (std::size_t start = 1; start < count; ++start)
            if (const auto own = merit(start); own > most)
                std::tie(best, most) = std::tie(start, own);
        std::rotate(face.corners.begin(), face.corners.begin() + static_cast<std::ptrdiff_t>(best), face.corners.end());
        for (std::size_t i = 0; i < count; ++i)
            edges.number(corner(i), corner(i + 1));
    }
    drop_unused_points(mesh, all_points(mesh));
}

std::array<Mesh, 2> halve(Mesh mesh) {
    const Knife knife = middle_of(positions_of(mesh));
    cut_across(mesh, knife);
    std::vector<std::uint32_t> loose = all_points(mesh);
    for (const std::uint32_t point : points_in_use(mesh))
        loose[point] = unused;
    std::erase(loose, unused);

    const auto is_in_front = [&](std::uint32_t point) { return knife.height(mesh.points[point].position) > 0; };
    auto faces = share_out(std::move(mesh.faces), [&](const Face& face) {
        return knife.height(centre_of(polygon_of(face.corners, mesh))) > 0;
    });
    auto edges = share_out(std::move(mesh.edges), [&](const Edge& edge) { return is_in_front(edge.a); });
    const auto points = share_out(std::move(loose), is_in_front);
    std::array<Mesh, 2> halves;
    for (std::size_t side = 0; side < 2; ++side) {
        Mesh& half = halves.at(side) = {mesh.points, std::move(edges.at(side)), std::move(faces.at(side))};
        drop_unused_points(half, points.at(side));
    }
    return halves;
}

void drop_unused_points(Mesh& mesh, std::span<const std::uint32_t> kept) {
    std::vector<std::uint32_t> order = points_in_use(mesh);
    order.insert(order.end(), kept.begin(), kept.end());
    keep_points(mesh, order);
}

} // namespace wild

// Judges baked draw orders. It paints the faces back to front as the baked BSP trees say, from many viewpoints, and
// counts the pixels in which the face that was painted last is not the nearest.
#include "geometry/arrays.hpp"
#include "link/attributes.hpp"
#include "zbuffer.hpp"

#include <wild/format/order.hpp>

#include <glm/matrix.hpp>

#include <functional>

namespace wild::test {
namespace {

constexpr int viewpoints = 100;
/// The width, the height and the focal length of each view, in pixels.
constexpr int view_size = 96;
/// A face may be this many units behind the nearest and still count as right, since points are rounded to whole units.
constexpr double depth_tolerance = 0.5;

/// A sector with its baked order, as it stands in the world.
struct PlacedSector {
    Mesh mesh;
    Frame frame;
    std::span<const format::Face> faces;
    std::span<const format::Branch> branches;
    /// If the arena's order cuts the sector, this tells for each face which of the sector's `Static` entries draws it.
    ByteSpan parts;
};

/// Tells whether the eye is behind a branch's plane.
using IsBehind = std::function<bool(const format::Branch& branch)>;
/// Paints some geometry for an eye at a position in the world.
using PaintView = std::function<void(ZBuffer& buffer, const Vec& eye)>;

PlacedSector place_sector(const Graph& graph, ObjectIndex sector, std::span<const Frame> frames) {
    const ObjectIndex shell = graph.child_of_type(sector, type::Shell).value_or(sector);
    return {.mesh = read_mesh(graph, sector),
            .frame = frames[raw(sector)],
            .faces = array_attribute<format::Face>(graph, shell, tag::Faces),
            .branches = array_attribute<format::Branch>(graph, shell, tag::Branches),
            .parts = array_attribute<std::uint8_t>(graph, sector, tag::Parts)};
}

/// Returns the numbers of `count` items in the order in which they are drawn.
std::vector<std::size_t> back_to_front(std::span<const format::Branch> branches, std::size_t count,
                                       const IsBehind& is_behind) {
    EXPECT_TRUE(branches_fit(branches, count));
    std::vector<std::uint16_t> places(count + 1);
    draw_order(branches, places, is_behind);

    // A place that no item takes keeps a number that is out of range, which makes the caller throw.
    std::vector<std::size_t> order(count, count);
    for (std::size_t item = 0; item < count; ++item)
        order.at(places[item]) = item;
    return order;
}

/// Paints a sector's faces in their baked order: all of them, or only those of one `Static` entry.
void paint_sector(ZBuffer& buffer, const PlacedSector& sector, const Vec& eye_in_world,
                  std::optional<std::size_t> only_part = std::nullopt) {
    const glm::ivec3 local(glm::round(glm::inverse(sector.frame.axes) * (eye_in_world - sector.frame.origin)));
    const Eye eye({local.x, local.y, local.z});
    const auto is_behind = [&](const format::Branch& branch) { return eye.is_behind(branch, sector.faces); };

    for (const std::size_t number : back_to_front(sector.branches, sector.faces.size(), is_behind)) {
        if (only_part && !sector.parts.empty() && sector.parts[number] != *only_part)
            continue;
        const Face& face = sector.mesh.faces.at(number);
        Polygon polygon = polygon_of(face.corners, sector.mesh);
        for (Vec& point : polygon)
            point = sector.frame(point);
        buffer.draw(polygon, face.appearance.is_two_sided());
    }
}

Box world_bounds(std::span<const PlacedSector> sectors) {
    Box bounds;
    for (const PlacedSector& sector : sectors)
        for (const Point& point : sector.mesh.points)
            bounds.add(sector.frame(point.position));
    return bounds;
}

/// Returns a camera that looks at the centre of the bounds. Every fourth view is from within them.
Frame random_camera(Random& random, const Box& bounds, int view) {
    const Vec direction{random.real(), random.real(), random.real()};
    Vec offset = direction * bounds.size() / 2.0;
    if (view % 4 != 0) {
        const double diagonals_away = 1.2 + random.real() / 2;
        offset = glm::normalize(direction) * glm::length(bounds.size()) * diagonals_away;
    }
    return {.origin = glm::round(bounds.centre() + offset), .axes = looking_along(-direction)};
}

/// Returns the share of covered pixels, over all viewpoints, in which `paint` leaves the nearest face on top.
double measure_agreement(const Box& bounds, const PaintView& paint) {
    const double near_distance = glm::length(bounds.size()) / 50;
    Random random(1);
    double covered = 1e-9; // This avoids dividing by 0 when nothing is drawn.
    double wrong = 0;
    for (int view = 0; view < viewpoints; ++view) {
        const Frame camera = random_camera(random, bounds, view);
        ZBuffer buffer(camera, view_size, view_size, view_size, near_distance);
        paint(buffer, camera.origin);
        for (const ZBuffer::Pixel& pixel : buffer.pixels()) {
            if (std::isfinite(pixel.nearest))
                covered += 1;
            if (pixel.latest > pixel.nearest + depth_tolerance)
                wrong += 1;
        }
    }
    return 1 - wrong / covered;
}

double judge_sector(const PlacedSector& sector) {
    const auto paint = [&](ZBuffer& buffer, const Vec& eye) { paint_sector(buffer, sector, eye); };
    return measure_agreement(world_bounds({&sector, 1}), paint);
}

/// Tells whether an eye, given in an arena's frame, is behind the plane of one of the arena's branches.
bool is_behind_arena_branch(const format::Branch& branch, std::span<const format::Plane> planes, const Vec& eye) {
    // Unless the plane is listed, `plane` is the axis that it is perpendicular to.
    if (branch.plane != format::plane_listed)
        return eye[branch.plane] < branch.position;
    const format::Plane& plane = planes[static_cast<std::size_t>(branch.position)];
    const Vec normal(+plane.normal.x, +plane.normal.y, +plane.normal.z);
    return glm::dot(normal, eye - from_vector(plane.point)) < 0;
}

/// Judges the order among the static sectors of an arena.
double judge_arena(const Graph& graph, ObjectIndex arena, std::span<const Frame> frames) {
    const auto statics = array_attribute<format::Static>(graph, arena, tag::Statics);
    const auto branches = array_attribute<format::Branch>(graph, arena, tag::Branches);
    const auto planes = array_attribute<format::Plane>(graph, arena, tag::Planes);
    const Frame& frame = frames[raw(arena)];

    std::vector<PlacedSector> sectors;
    for (const format::Static& entry : statics)
        sectors.push_back(place_sector(graph, graph[arena].children.at(entry.child), frames));

    const auto paint = [&](ZBuffer& buffer, const Vec& eye_in_world) {
        const Vec eye = (eye_in_world - frame.origin) * frame.axes;
        const auto is_behind = [&](const format::Branch& branch) {
            return is_behind_arena_branch(branch, planes, eye);
        };
        for (const std::size_t number : back_to_front(branches, sectors.size(), is_behind))
            paint_sector(buffer, sectors.at(number), eye_in_world, statics[number].part);
    };
    return measure_agreement(world_bounds(sectors), paint);
}

} // namespace

Agreement judge_order(const Graph& graph) {
    const std::vector<Frame> frames = world_frames(graph);
    Agreement worst;
    for (const ObjectIndex object : graph.walk()) {
        if (graph.child_of_type(object, type::Shell))
            worst.worst_sector = std::min(worst.worst_sector, judge_sector(place_sector(graph, object, frames)));
        if (!array_attribute<format::Static>(graph, object, tag::Statics).empty())
            worst.scene = std::min(worst.scene, judge_arena(graph, object, frames));
    }
    return worst;
}

} // namespace wild::test

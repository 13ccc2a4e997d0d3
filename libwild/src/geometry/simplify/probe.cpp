// The directions of view lie on a Fibonacci spiral, so none is along an axis and thin faces are sampled evenly.
#include "geometry/simplify/probe.hpp"

#include "geometry/frame.hpp"
#include "geometry/hull.hpp"

#include <cmath>
#include <map>
#include <numbers>

namespace wild::simplifier {
namespace {

constexpr int view_count = 24;
constexpr int view_margin = 2;
constexpr double golden_angle = 2.399963;

/// The sine of the steepest angle from which a walker looks up at what stands on the ground.
constexpr double lowest_grounded_view = -0.3;

// A view of scenery spans a quarter of a turn, and somewhat more upwards and downwards than a usual window does.
constexpr int scenery_view_width = 48;
constexpr int scenery_view_height = 34;

constexpr double ambient_share = 0.4;

/// Of two faces that are within so many units of each other, the later one shows.
constexpr float decal_depth = 0.25;

Vec view_direction(int number, bool is_grounded) {
    const double lowest = is_grounded ? lowest_grounded_view : -1;
    double share = (number + 0.5) / view_count;
    // A walker mostly looks level, and other things are seen from above more often than from below.
    share = is_grounded ? share * glm::mix(0.45, 1.0, share * share) : std::sqrt(share);
    const double downward = glm::mix(lowest, 1.0, share);
    const double level = std::sqrt(1 - downward * downward);
    const double angle = golden_angle * (number + 1);
    return {level * std::cos(angle), downward, level * std::sin(angle)};
}

/// The light comes from above, and from one side or the other of the eye, since a mesh may be turned any way in its
/// scene.
Vec light_in(const ProbeView& view, std::size_t number) {
    const double side = number % 2 == 0 ? 0.7 : -0.7;
    return glm::normalize(side * view.axes[0] - 0.6 * view.axes[2] + Vec(0, -0.8, 0));
}

Vec channels_in_bytes(Rgb color) {
    return {color >> 16U & 0xffU, color >> 8U & 0xffU, color & 0xffU};
}

bool is_unshaded(const Appearance& appearance) {
    return (appearance.flags & (format::face_no_shading | format::face_full_bright)) != 0;
}

/// The box around a box that is seen along other axes.
Box turned_box(const Box& box, const glm::dmat3& axes) {
    Box turned;
    for (int corner = 0; corner < 8; ++corner)
        turned.add(glm::mix(box.low, box.high, Vec(corner % 2, corner / 2 % 2, corner >= 4 ? 1 : 0)) * axes);
    return turned;
}

} // namespace

Probe::Probe(const Mesh& original, double pixels, bool is_grounded) {
    for (const Face& face : original.faces)
        box_.add(box_of(polygon_of(face.corners, original)));

    double area = 1;
    for (int number = 0; number < view_count; ++number) {
        const Vec size = turned_box(box_, looking_along(view_direction(number, is_grounded))).size();
        area += size.x * size.y;
    }
    pixel_size_ = std::sqrt(area / pixels);

    for (int number = 0; number < view_count; ++number) {
        const glm::dmat3 axes = looking_along(view_direction(number, is_grounded));
        const Box seen = turned_box(box_, axes / pixel_size_);
        const glm::ivec3 size = glm::ivec3(seen.size()) + (2 * view_margin + 1);
        add_view({.axes = axes,
                  .eye = std::nullopt,
                  .scale = 1 / pixel_size_,
                  .middle = view_margin - 0.5 - seen.low,
                  .width = size.x,
                  .height = size.y,
                  .first_pixel = 0});
    }
    take_targets(original);
    mark_footprint(original);
}

Probe::Probe(const Mesh& original, const Surroundings& surroundings) : surroundings_(&surroundings) {
    double angle = 0;
    for (const Vec& eye : surroundings.eyes) {
        for (int side = 0; side < 4; ++side) {
            const double heading = angle + side * std::numbers::pi / 2;
            add_view({.axes = looking_along({std::cos(heading), 0, std::sin(heading)}),
                      .eye = eye,
                      .scale = scenery_view_width / 2.0,
                      .middle = glm::dvec2(scenery_view_width + 1, scenery_view_height + 1) / 2.0,
                      .width = scenery_view_width + 1,
                      .height = scenery_view_height + 1,
                      .first_pixel = 0});
        }
        angle += golden_angle;
    }
    take_targets(original);
    mark_background();
}

void Probe::add_view(ProbeView view) {
    view.first_pixel = targets_.size();
    targets_.resize(view.first_pixel + static_cast<std::size_t>(view.width) * static_cast<std::size_t>(view.height));
    views_.push_back(view);
    lights_.push_back(light_in(view, views_.size()));
}

Patch Probe::patch_of(const Face& face, const Polygon& polygon, const Plane3d& plane) const {
    Vec color = channels_in_bytes(face.appearance.color);
    if (surroundings_ != nullptr && !is_unshaded(face.appearance))
        color *= surroundings_->brightness(centre_of(polygon), plane.normal);
    const double area = glm::length(area_vector(polygon));
    return {.face = face, .polygon = polygon, .plane = plane, .area = area, .color = color};
}

std::optional<Shade> Probe::shade_in(const ProbeView& view, const Patch& patch) const {
    const ProbeView::Facing facing = view.facing(patch.plane);
    if (facing == ProbeView::Facing::EdgeOn ||
        (facing == ProbeView::Facing::Back && !patch.face.appearance.is_two_sided()))
        return std::nullopt;
    if (surroundings_ != nullptr || is_unshaded(patch.face.appearance))
        return patch.color;
    const Vec front = facing == ProbeView::Facing::Front ? patch.plane.normal : -patch.plane.normal;
    const Vec& light = lights_[static_cast<std::size_t>(&view - views_.data())];
    return patch.color * glm::mix(ambient_share, 1.0, std::max(glm::dot(front, light), 0.0));
}

void Probe::take_targets(const Mesh& original) {
    std::map<Appearance, std::uint32_t> numbers;
    std::vector<std::uint32_t> appearance_of_face;
    for (const Face& face : original.faces) {
        const auto [entry, is_new] = numbers.try_emplace(face.appearance, static_cast<std::uint32_t>(numbers.size()));
        if (is_new)
            appearances_.push_back(face.appearance);
        appearance_of_face.push_back(entry->second);
    }

    const Picture picture = render(original);
    appearance_of_pixel_.assign(pixel_count(), no_face);
    for (std::size_t pixel = 0; pixel < pixel_count(); ++pixel) {
        if (picture.faces[pixel] == no_face)
            continue;
        targets_[pixel] = {.shade = picture.shades[pixel], .error_if_empty = full_error};
        appearance_of_pixel_[pixel] = appearance_of_face[picture.faces[pixel]];
    }
}

/// What has the background's colour need not be drawn. But below the horizon, a gap is a hole in the ground.
void Probe::mark_background() {
    const Shade background = channels_in_bytes(surroundings_->background);
    for (const ProbeView& view : views_) {
        const auto pixels = std::span(targets_).subspan(view.first_pixel, static_cast<std::size_t>(view.width) *
                                                                              static_cast<std::size_t>(view.height));
        for (std::size_t i = 0; i < pixels.size(); ++i) {
            if (pixels[i].shade == no_shade)
                pixels[i].shade = background;
            const int weight = 2 * i > pixels.size() ? hole_error / full_error : 1;
            pixels[i].error_if_empty = static_cast<std::int16_t>(weight * difference(pixels[i].shade, background));
        }
    }
}

/// A tile often has no underside, so a hole in it shows no backface. What it stands on is taken to be one.
void Probe::mark_footprint(const Mesh& original) {
    const std::vector<Vec> positions = positions_of(original);
    std::vector<Corner> lowest;
    for (const Face& face : original.faces)
        for (const Corner& corner : face.corners)
            if (positions[corner.point].y == box_.high.y)
                lowest.push_back(corner);
    const Plane3d ground = Plane3d::perpendicular_to(1, box_.high.y);
    const Polygon footprint = polygon_of(convex_hull(std::move(lowest), positions, ground.normal), positions);
    if (footprint.size() < 3)
        return;
    for (const ProbeView& view : views_) {
        if (view.facing(ground) != ProbeView::Facing::Back)
            continue;
        view.draw(footprint, ground, [&](std::size_t pixel, float /*depth*/) {
            if (targets_[pixel].error_if_empty != 0)
                targets_[pixel].error_if_empty = hole_error;
        });
    }
}

Probe::Picture Probe::render(const Mesh& mesh) const {
    Picture picture{.faces = std::vector(pixel_count(), no_face), .shades = std::vector(pixel_count(), no_shade)};
    std::vector<float> depths(pixel_count(), std::numeric_limits<float>::infinity());
    for (std::uint32_t number = 0; number < mesh.faces.size(); ++number) {
        const Polygon polygon = polygon_of(mesh.faces[number].corners, mesh);
        const Patch patch = patch_of(mesh.faces[number], polygon, plane_of(polygon));
        for (const ProbeView& view : views_) {
            if (const std::optional<Shade> shade = shade_in(view, patch)) {
                view.draw(polygon, patch.plane, [&](std::size_t pixel, float depth) {
                    if (depth - decal_depth * view.depth_of_unit(depth) > depths[pixel])
                        return;
                    depths[pixel] = depth;
                    picture.faces[pixel] = number;
                    picture.shades[pixel] = *shade;
                });
            } else if (minds_backfaces() && view.facing(patch.plane) == ProbeView::Facing::Back) {
                view.draw(polygon, patch.plane, [&](std::size_t pixel, float /*depth*/) {
                    if (picture.faces[pixel] == no_face)
                        picture.shades[pixel] = hole_shade;
                });
            }
        }
    }
    return picture;
}

/// This is the two-pass distance transform. The border of each view is never marked.
std::vector<std::uint8_t> Probe::depths_within(std::vector<std::uint8_t> is_marked) const {
    std::vector<std::uint8_t> depths = std::move(is_marked);
    for (const ProbeView& view : views_) {
        const auto width = static_cast<std::size_t>(view.width);
        const std::size_t first = view.first_pixel + width;
        const std::size_t end = view.first_pixel + width * static_cast<std::size_t>(view.height - 1);
        for (std::size_t i = first; i < end; ++i)
            if (depths[i] != 0)
                depths[i] =
                    static_cast<std::uint8_t>(std::min({depths[i - 1], depths[i - width], std::uint8_t{254}}) + 1);
        for (std::size_t i = end - 1; i >= first; --i)
            depths[i] = static_cast<std::uint8_t>(std::min({+depths[i], depths[i + 1] + 1, depths[i + width] + 1}));
    }
    return depths;
}

double Probe::area_of_error(std::int64_t error) const {
    return static_cast<double>(error) / full_error * pixel_size_ * pixel_size_ / static_cast<double>(views_.size());
}

double Probe::wrong_area(const Mesh& mesh) const {
    const Picture picture = render(mesh);
    std::int64_t error = 0;
    for (std::size_t pixel = 0; pixel < pixel_count(); ++pixel)
        error += error_at(pixel, picture.shades[pixel]);
    return area_of_error(error);
}

Comparison Probe::compare(const Mesh& mesh) const {
    const Picture picture = render(mesh);
    std::int64_t error = 0;
    std::size_t covered = 0;
    std::size_t missing = 0;
    std::vector<std::uint8_t> is_wrong(pixel_count());
    for (std::size_t pixel = 0; pixel < pixel_count(); ++pixel) {
        const int own = error_at(pixel, picture.shades[pixel]);
        error += own;
        is_wrong[pixel] = own >= full_error ? 1 : 0;
        if (targets_[pixel].error_if_empty == 0)
            continue;
        ++covered;
        if (picture.faces[pixel] == no_face)
            ++missing;
    }
    // A line that is thinner than a pixel already has a depth of 1.
    const int widest = std::max(std::ranges::max(depths_within(std::move(is_wrong))) - 1, 0);
    return {.wrong_area = area_of_error(error),
            .wrong_radius = widest * pixel_size_,
            .missing_share = static_cast<double>(missing) / static_cast<double>(std::max<std::size_t>(covered, 1))};
}

std::vector<double> Probe::shown_areas(const Mesh& mesh) const {
    std::vector<double> areas(mesh.faces.size());
    for (const std::uint32_t face : render(mesh).faces)
        if (face != no_face)
            areas[face] += area_of_error(full_error);
    return areas;
}

void Probe::recolor(Mesh& mesh) const {
    if (appearances_.size() == 1)
        return;
    const Picture picture = render(mesh);
    std::vector<std::map<std::uint32_t, int>> votes(mesh.faces.size());
    for (std::size_t pixel = 0; pixel < pixel_count(); ++pixel)
        if (picture.faces[pixel] != no_face && appearance_of_pixel_[pixel] != no_face)
            ++votes[picture.faces[pixel]][appearance_of_pixel_[pixel]];

    for (std::size_t face = 0; face < mesh.faces.size(); ++face) {
        Appearance& appearance = mesh.faces[face].appearance;
        if (votes[face].empty() || appearance.texture != 0)
            continue;
        const auto most = std::ranges::max_element(votes[face], {}, [](const auto& vote) { return vote.second; });
        const Appearance& chosen = appearances_[most->first];
        const bool is_two_sided = appearance.is_two_sided();
        appearance.color = chosen.color;
        appearance.flags = chosen.flags;
        appearance.set_two_sided(is_two_sided);
    }
}

} // namespace wild::simplifier

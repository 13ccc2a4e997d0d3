// Rasterizes polygons for the z-buffer: Sutherland-Hodgman clipping against the near plane, perspective projection, and
// a scanline fill. Each pixel's depth comes from intersecting its ray with the polygon's plane.
#include "zbuffer.hpp"

namespace wild::test {
namespace {

/// Polygons whose depths differ by no more than this are coplanar, and the later one counts as the nearer.
constexpr double coplanar_depth = 0.01;

/// The stretch of a row that a polygon covers. It is empty if `left` is past `right`.
struct RowSpan {
    double left = 0;
    double right = 0;
};

/// Returns the first pixel whose centre is at or after `position`, limited to a screen of `size` pixels.
int first_pixel_from(double position, int size) {
    return static_cast<int>(std::clamp<double>(std::ceil(position - 0.5), 0, size));
}

/// Finds where the sides of a convex outline cross the line through the centres of a row's pixels.
RowSpan span_in_row(std::span<const glm::dvec2> outline, int row, int width) {
    const double y = row + 0.5;
    RowSpan span{.left = static_cast<double>(width), .right = 0};
    glm::dvec2 from = outline.back();
    for (const glm::dvec2& to : outline) {
        const bool crosses_row = (from.y <= y) != (to.y <= y);
        if (crosses_row) {
            const double x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
            span.left = std::min(span.left, x);
            span.right = std::max(span.right, x);
        }
        from = to;
    }
    return span;
}

} // namespace

ZBuffer::ZBuffer(const Frame& camera, int width, int height, double focal, double near)
    : camera_(camera), width_(width), height_(height), focal_(focal), near_(near),
      pixels_(static_cast<std::size_t>(width) * static_cast<std::size_t>(height)) {}

void ZBuffer::draw(const Polygon& polygon, bool two_sided, std::uint32_t label) {
    Polygon in_view;
    for (const Vec& point : polygon)
        in_view.push_back((point - camera_.origin) * camera_.axes);

    const Vec normal = area_vector(in_view);
    const double plane_distance = glm::dot(normal, centre_of(in_view));
    const bool is_edge_on = plane_distance == 0;
    const bool is_backface = plane_distance > 0;
    if (is_edge_on || (is_backface && !two_sided))
        return;

    const Outline outline = clip_and_project(in_view);
    if (outline.empty())
        return;

    const auto [top, bottom] = std::ranges::minmax(outline, {}, [](const glm::dvec2& point) { return point.y; });
    const int end_row = first_pixel_from(bottom.y, height_);
    for (int y = first_pixel_from(top.y, height_); y < end_row; ++y) {
        const RowSpan span = span_in_row({outline.data(), outline.size()}, y, width_);
        const int end_column = first_pixel_from(span.right, width_);
        for (int x = first_pixel_from(span.left, width_); x < end_column; ++x) {
            const double depth = plane_distance / glm::dot(normal, ray_through(x, y));
            plot(x, y, depth, label);
        }
    }
}

/// Takes a point from the camera's frame to the screen.
glm::dvec2 ZBuffer::project(const Vec& point) const {
    const glm::dvec2 screen_centre = glm::dvec2(width_, height_) / 2.0;
    return glm::dvec2(point) * focal_ / point.z + screen_centre;
}

/// Projects what lies beyond the near plane of a polygon that is in the camera's frame.
ZBuffer::Outline ZBuffer::clip_and_project(const Polygon& polygon) const {
    Outline outline;
    Vec from = polygon.back();
    for (const Vec& to : polygon) {
        const bool crosses_near_plane = (from.z < near_) != (to.z < near_);
        if (crosses_near_plane) {
            const double fraction = (near_ - from.z) / (to.z - from.z);
            outline.push_back(project(glm::mix(from, to, fraction)));
        }
        if (to.z >= near_)
            outline.push_back(project(to));
        from = to;
    }
    return outline;
}

/// Returns the direction from the camera through a pixel's centre, scaled to a depth of 1.
Vec ZBuffer::ray_through(int x, int y) const {
    return {(x + 0.5 - width_ / 2.0) / focal_, (y + 0.5 - height_ / 2.0) / focal_, 1};
}

void ZBuffer::plot(int x, int y, double depth, std::uint32_t label) {
    const int index = y * width_ + x;
    Pixel& pixel = pixels_[static_cast<std::size_t>(index)];
    if (depth <= pixel.nearest + coplanar_depth)
        pixel.label = label;
    pixel.latest = depth;
    pixel.nearest = std::min(pixel.nearest, depth);
}

} // namespace wild::test

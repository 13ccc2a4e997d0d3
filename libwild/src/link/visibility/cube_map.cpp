// Draws the level into a depth buffer for each side of a cube around the eye, and then tests every face against those.
// The buffers are coarse, so two things keep small faces from being lost. Each pixel takes the furthest depth of its
// neighbours, and a face is tested along its edges as well as at the pixels that it covers. Sectors are drawn from the
// nearest on, and one whose box is already hidden is left out.
#include "link/visibility/cube_map.hpp"

#include <cmath>

namespace wild::visibility {
namespace {

constexpr int resolution = 96;
constexpr double half_resolution = resolution / 2.0;

/// A face this far behind the nearest one may still be painted over it, as a decal is.
constexpr float depth_tolerance = 4;

/// A smaller sector is as quick to draw as its box is to test.
constexpr std::size_t fewest_faces_to_test_box = 20;

constexpr unsigned outcode_bits = 4;
constexpr unsigned outcode_mask = (1U << outcode_bits) - 1;

/// For each side of the cube in turn, a bit for each of its four borders that a point is beyond.
unsigned outcode_of(const Vec& point) {
    unsigned outcode = 0;
    for (int axis = 0; axis < 3; ++axis) {
        const double depth = point[axis];
        const double across = point[(axis + 1) % 3];
        const double down = point[(axis + 2) % 3];
        const unsigned beyond = unsigned{across > depth} | unsigned{-across > depth} << 1U |
                                unsigned{down > depth} << 2U | unsigned{-down > depth} << 3U;
        // The opposite side has the same planes for its borders, and lies on their other sides.
        outcode |= (beyond | (beyond ^ outcode_mask) << outcode_bits)
                   << (2 * outcode_bits * static_cast<unsigned>(axis));
    }
    return outcode;
}

/// How far a box is from the origin, along the axis on which that is furthest.
double distance_to(const Box& box) {
    return max_component(glm::max(box.low, -box.high));
}

/// A corner on one side of the cube. Its z is 1 over its depth, which is linear across a face.
using Projected = glm::vec3;

/// One side of the cube, with the faces that reach into it.
class CubeSide {
public:
    /// Sides 0 and 1 look along +X and -X, 2 and 3 along Y, and 4 and 5 along Z.
    explicit CubeSide(int side) : axis_(side / 2), sign_(side % 2 == 0 ? 1 : -1) {}

    /// Draws a face. `corners` are relative to the eye.
    void add(std::size_t face, const Polygon& corners, bool needs_clipping) {
        const Outline outline = project(face, corners, needs_clipping);
        if (outline.corner_count == 0)
            return;
        outlines_.push_back(outline);
        draw(corners_of(outline));
    }

    /// Whether a polygon is in front of what has been drawn so far, at some pixel.
    bool is_unhidden(const Polygon& corners) {
        const Outline outline = project(0, corners, /*needs_clipping=*/true);
        return outline.corner_count != 0 && shows_within(corners_of(outline));
    }

    void find_visible(FaceSet& visible) {
        widen_gaps();
        for (const Outline& outline : outlines_)
            if (!visible[outline.face] && (shows_at_edges(corners_of(outline)) || shows_within(corners_of(outline))))
                visible.set(outline.face);
    }

private:
    struct Outline {
        std::size_t face;
        std::size_t first_corner;
        std::size_t corner_count;
    };

    using Row = std::array<float, resolution>;
    using Buffer = std::array<Row, resolution>;

    /// The pixels of one row whose middles a face covers.
    struct Span {
        std::span<float> pixels;
        float nearness; ///< At the first.
        float step;
    };

    Outline project(std::size_t face, const Polygon& corners, bool needs_clipping) {
        Polygon turned;
        for (const Vec& corner : corners)
            turned.emplace_back(corner[(axis_ + 1) % 3], corner[(axis_ + 2) % 3], sign_ * corner[axis_]);
        if (needs_clipping) {
            clip_to_front(turned, Plane3d::perpendicular_to(2, clearance));
            for (const Vec& normal : {Vec(1, 0, 1), Vec(-1, 0, 1), Vec(0, 1, 1), Vec(0, -1, 1)})
                clip_to_front(turned, {normal, 0});
        }
        const Outline outline{face, corners_.size(), turned.size()};
        for (const Vec& corner : turned) {
            const double nearness = 1 / corner.z;
            corners_.emplace_back((corner.x * nearness + 1) * half_resolution,
                                  (corner.y * nearness + 1) * half_resolution, nearness);
        }
        return outline;
    }

    std::span<const Projected> corners_of(const Outline& outline) const {
        return std::span(corners_).subspan(outline.first_corner, outline.corner_count);
    }

    /// The first pixel whose middle is at or after a coordinate.
    static std::size_t first_pixel_from(float coordinate) {
        return static_cast<std::size_t>(
            resolution - static_cast<int>(std::clamp<float>(resolution + 0.5F - coordinate, 0, resolution)));
    }

    static std::size_t pixel_at(float coordinate) {
        return static_cast<std::size_t>(std::clamp(static_cast<int>(coordinate), 0, resolution - 1));
    }

    Span span_in_row(std::span<const Projected> corners, std::size_t row) {
        const float y = static_cast<float>(row) + 0.5F;
        Projected left(resolution);
        Projected right(0);
        Projected last = corners.back();
        for (const Projected& corner : corners) {
            if ((last.y <= y) != (corner.y <= y)) {
                const Projected crossing = glm::mix(last, corner, (y - last.y) / (corner.y - last.y));
                if (crossing.x < left.x)
                    left = crossing;
                if (crossing.x > right.x)
                    right = crossing;
            }
            last = corner;
        }
        const std::size_t first = first_pixel_from(left.x);
        const std::size_t end = first_pixel_from(right.x);
        if (first >= end)
            return {};
        const float step = (right.z - left.z) / (right.x - left.x);
        return {.pixels = std::span(nearness_[row]).subspan(first, end - first),
                .nearness = left.z + step * (static_cast<float>(first) + 0.5F - left.x),
                .step = step};
    }

    static std::pair<std::size_t, std::size_t> rows_of(std::span<const Projected> corners) {
        const auto [top, bottom] = std::ranges::minmax(corners, {}, [](const Projected& corner) { return corner.y; });
        return {first_pixel_from(top.y), first_pixel_from(bottom.y)};
    }

    void draw(std::span<const Projected> corners) {
        for (auto [row, end] = rows_of(corners); row < end; ++row) {
            Span span = span_in_row(corners, row);
            for (float& pixel : span.pixels) {
                pixel = std::max(pixel, span.nearness);
                span.nearness += span.step;
            }
        }
    }

    /// Gives each pixel the least nearness with which a face may show there or beside it.
    void widen_gaps() {
        Buffer along_rows;
        for (std::size_t y = 0; y < resolution; ++y) {
            const Row& row = nearness_[y];
            for (std::size_t x = 0; x < resolution; ++x)
                along_rows[y][x] = std::min({row[before(x)], row[x], row[after(x)]});
        }
        for (std::size_t y = 0; y < resolution; ++y) {
            for (std::size_t x = 0; x < resolution; ++x) {
                const float furthest = std::min({along_rows[before(y)][x], along_rows[y][x], along_rows[after(y)][x]});
                nearness_[y][x] = furthest / (1 + depth_tolerance * furthest);
            }
        }
    }

    static std::size_t before(std::size_t pixel) { return std::max<std::size_t>(pixel, 1) - 1; }
    static std::size_t after(std::size_t pixel) { return std::min<std::size_t>(pixel + 1, resolution - 1); }

    bool shows_at_edges(std::span<const Projected> corners) const {
        Projected last = corners.back();
        for (const Projected& corner : corners) {
            const Projected edge = corner - last;
            const int steps = 1 + static_cast<int>(std::max(std::abs(edge.x), std::abs(edge.y)));
            const Projected step = edge / static_cast<float>(steps);
            for (int i = 0; i < steps; ++i) {
                if (last.z >= nearness_[pixel_at(last.y)][pixel_at(last.x)])
                    return true;
                last += step;
            }
            last = corner;
        }
        return false;
    }

    bool shows_within(std::span<const Projected> corners) {
        for (auto [row, end] = rows_of(corners); row < end; ++row) {
            Span span = span_in_row(corners, row);
            for (const float pixel : span.pixels) {
                if (span.nearness >= pixel)
                    return true;
                span.nearness += span.step;
            }
        }
        return false;
    }

    int axis_;
    double sign_;
    std::vector<Outline> outlines_;
    std::vector<Projected> corners_;
    Buffer nearness_{}; ///< 1 over the depth, so 0 where there is nothing.
};

class CubeMap {
public:
    explicit CubeMap(std::size_t face_count) : visible_(face_count) {
        constexpr int side_count = 6;
        sides_.reserve(side_count);
        for (int side = 0; side < side_count; ++side)
            sides_.emplace_back(side);
    }

    /// `corners` are relative to the eye, as is the box of the next function.
    void add(std::size_t face, const Polygon& corners) {
        Box box;
        unsigned common_outcode = ~0U;
        unsigned any_outcode = 0;
        for (const Vec& corner : corners) {
            box.add(corner);
            const unsigned outcode = outcode_of(corner);
            common_outcode &= outcode;
            any_outcode |= outcode;
        }
        const bool is_close = distance_to(box) <= clearance;
        if (is_close)
            visible_.set(face);
        for (CubeSide& side : sides_) {
            if ((common_outcode & outcode_mask) == 0)
                side.add(face, corners, is_close || (any_outcode & outcode_mask) != 0);
            common_outcode >>= outcode_bits;
            any_outcode >>= outcode_bits;
        }
    }

    /// Whether what has been drawn so far surely hides a box.
    bool hides(Box box) {
        // The box grows by two pixels, for the same reason that gaps are widened.
        const double margin = depth_tolerance + 2 * max_component(glm::max(-box.low, box.high)) / half_resolution;
        box = {box.low - margin, box.high + margin};
        if (distance_to(box) <= clearance)
            return false;
        for (int axis = 0; axis < 3; ++axis) {
            if (box.low[axis] <= 0 && box.high[axis] >= 0)
                continue;
            Polygon nearer_side{box.low, box.low, box.high, box.high};
            nearer_side[1][(axis + 1) % 3] = box.high[(axis + 1) % 3];
            nearer_side[3][(axis + 1) % 3] = box.low[(axis + 1) % 3];
            for (Vec& corner : nearer_side)
                corner[axis] = box.low[axis] > 0 ? box.low[axis] : box.high[axis];
            if (std::ranges::any_of(sides_, [&](CubeSide& side) { return side.is_unhidden(nearer_side); }))
                return false;
        }
        return true;
    }

    FaceSet find_visible() && {
        for (CubeSide& side : sides_)
            side.find_visible(visible_);
        return std::move(visible_);
    }

private:
    std::vector<CubeSide> sides_;
    FaceSet visible_;
};

void add_run(CubeMap& cube, const Level& level, const DetailRun& run, const Vec& eye) {
    Polygon corners;
    for (std::size_t i = run.first_face; i < run.first_face + run.face_count; ++i) {
        const LevelFace& face = level.faces[i];
        if (!face.appearance.is_two_sided() && face.plane.signed_distance(eye) <= 0)
            continue;
        corners.clear();
        for (const Vec& corner : face.corners)
            corners.push_back(corner - eye);
        cube.add(i, corners);
    }
}

} // namespace

FaceSet faces_seen_from(const Level& level, const Vec& eye) {
    const auto box_from_eye = [&](const LevelSector& sector) {
        return Box{sector.box.low - eye, sector.box.high - eye};
    };
    std::vector<std::pair<double, const LevelSector*>> nearest_first;
    nearest_first.reserve(level.sectors.size());
    for (const LevelSector& sector : level.sectors)
        nearest_first.emplace_back(distance_to(box_from_eye(sector)), &sector);
    std::ranges::sort(nearest_first);

    CubeMap cube(level.faces.size());
    for (const auto& [distance, sector] : nearest_first) {
        const DetailRun& run = sector->run_for(eye);
        if (run.face_count < fewest_faces_to_test_box || !cube.hides(box_from_eye(*sector)))
            add_run(cube, level, run, eye);
    }
    return std::move(cube).find_visible();
}

} // namespace wild::visibility

// A grid is laid over the sector as seen from above, and each face has the box of grid lines around it. A plane's
// function is linear, so its value at a corner of a box is the sum of one table entry for X and one for Z.
#include "render/face_boxes.hpp"

#include "render/statistics.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

constexpr std::size_t grid_lines = 32;
constexpr std::array<std::size_t, 2> grid_axes{0, 2};

/// The grid along one axis.
struct Grid {
    Grid(const Shape& shape, std::size_t axis)
        : start(word(shape.middle[axis] - shape.half_size[axis])),
          step(word(divide(2 * shape.half_size[axis] + 1, grid_lines - 1) + 1)) {}

    Word start;
    Word step;
};

/// Drops the faces in whose boxes `offset` plus the dot product with `normal` is negative throughout.
void cull_at_plane(FaceIndex* faces, const FaceBox* boxes, const Shape& shape, const Words& normal, Long offset) {
    // A box is as high as the sector.
    Long highest = plus(offset, multiply(normal[1], shape.middle[1]));
    highest = plus(highest, multiply(word(magnitude(normal[1])), shape.half_size[1]) + magnitude(normal[1]));
    std::array<Long, grid_axes.size() * grid_lines> table;
    BoxJob job{.faces = faces, .table = table.data(), .lines = {}};
    Long lowest = 0;
    Long* entry = table.data();
    for (std::size_t i = 0; i < grid_axes.size(); ++i) {
        const Grid grid(shape, grid_axes[i]);
        const Word slope = normal[grid_axes[i]];
        const Long step = multiply(slope, grid.step);
        Long value = plus(multiply(slope, grid.start), i == 0 ? highest : 0);
        for (const Long* const end = entry + grid_lines; entry != end; ++entry) {
            *entry = value;
            value = plus(value, step);
        }
        lowest = plus(lowest, slope < 0 ? entry[-1] : *(entry - grid_lines));
        job.lines[i] = slope < 0 ? &boxes->low[i] : &boxes->high[i];
    }
    if (lowest < 0)
        kernel_cull_boxes(&job);
}

} // namespace

void measure_face_boxes(Shape& shape, std::span<FaceBox> boxes) {
    with_box(shape);
    for (std::size_t i = 0; i < grid_axes.size(); ++i) {
        const Grid grid(shape, grid_axes[i]);
        const auto entry_of = [&](Word line) {
            return static_cast<std::uint8_t>((i * grid_lines + std::size_t(line)) * sizeof(Long));
        };
        FaceBox* box = boxes.data();
        for (const format::Face& face : shape.faces) {
            Word low = INT16_MAX;
            Word high = INT16_MIN;
            for (const format::Corner& corner : std::span(&at_offset(shape.corners, face.corners), face.count)) {
                const format::Point& point = point_of(shape.points.data(), corner.point);
                const Word value = i == 0 ? point.x : point.z;
                low = std::min(low, value);
                high = std::max(high, value);
            }
            box->low[i] = entry_of(divide(low - grid.start, grid.step));
            box->high[i] = entry_of(divide(high - grid.start + grid.step - 1, grid.step));
            ++box;
        }
    }
}

void cull_by_face_boxes(FaceIndex* faces, const FaceBox* boxes, const Shape& shape, const Projection& projection) {
    note_work(RenderWork::boxed_sector, 1);
    const auto& [u_row, v_row, w_row] = projection.rows;
    cull_at_plane(faces, boxes, shape, u_row, projection.offset[0]);

    // Within the right side, 256 U is less than the limit times W. One more pixel covers the rounding.
    const Word width = word(projection.limit.x + 1);
    Words normal;
    for (std::size_t i = 0; i < 3; ++i)
        normal[i] = word(((multiply(w_row[i], width) + 128) >> 8) - u_row[i]);
    const Long margin = 2 * shape.outer + (Long{width} << 8);
    const Long offset = minus(multiply(word(projection.offset[2] >> 16), width) << 8, projection.offset[0]);
    cull_at_plane(faces, boxes, shape, normal, plus(offset, margin));
}

} // namespace wild::engine

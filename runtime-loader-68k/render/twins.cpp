// What the assembly beside this file computes, bit for bit, for the host.
#include "render/kernels.hpp"

#include <wild_rects.hpp>

#include <algorithm>
#include <span>

namespace wild::engine {
namespace {

/// The look of a face after a backface test.
std::uint16_t look_from_side(std::uint16_t look, bool sees_front, bool is_two_sided) {
    const bool showed_front = (look & FaceState::front) != 0;
    if (sees_front)
        return showed_front ? look & (FaceState::culled - 1) : FaceState::front;
    if (!is_two_sided)
        return look | FaceState::culled;
    return showed_front ? 0 : look;
}

/// The outcodes of a point that is not divided. Those of the right and the bottom may be missing just outside them.
Word outcodes_of(const Homogeneous& point, const Projection& projection) {
    const auto [u, v, w] = point;
    const Word depth = word((w >> 16) + 1);
    int codes = w < projection.near ? BeyondNear : 0;
    codes |= u < 0 ? BeyondLeft : 0;
    codes |= v < 0 ? BeyondTop : 0;
    codes |= u >> 8 >= depth * projection.limit.x ? BeyondRight : 0;
    codes |= v >> 8 >= depth * projection.limit.y ? BeyondBottom : 0;
    return word(codes);
}

WildSpot project_point(const Projection& projection, std::uint16_t corner_point) {
    const Homogeneous point = projection.transform(corner_point);
    if (point[2] < projection.near || point[0] < 0 || point[1] < 0)
        return {no_spot, outcodes_of(point, projection)};
    const auto [u, v, divisor] = with_short_divisor(point);
    const Long x = u / divisor;
    const Long y = v / divisor;
    const int codes = (x >= projection.limit.x ? BeyondRight : 0) | (y >= projection.limit.y ? BeyondBottom : 0);
    if (codes != 0)
        return {no_spot, word(codes)};
    return {word(x + projection.corner.x), word(y + projection.corner.y)};
}

enum class Extent : std::uint8_t { Inside, Crossing, Outside };

Extent project_corners(ProjectJob& job, const format::Face& face) {
    Word shared_codes = -1;
    std::size_t outside = 0;
    for (std::size_t i = 0; i < face.count; ++i) {
        const std::uint16_t point = (&at_offset(job.corners, face.corners))[i].point;
        WildSpot& spot = at_offset(job.point_spots, point);
        if (spot.x == no_spot && spot.y == 0)
            spot = project_point(job.projection, point);
        job.next_spot[i] = spot;
        if (spot.x < 0) {
            shared_codes = word(shared_codes & spot.y);
            ++outside;
        }
    }
    if (outside == 0)
        return Extent::Inside;
    return outside == face.count && shared_codes != 0 ? Extent::Outside : Extent::Crossing;
}

/// One side of a rectangle.
struct Border {
    WildS16 WildSpot::* across;
    WildS16 WildSpot::* along;
    Word position;
    int inwards; ///< 1 or -1.

    bool holds(WildSpot spot) const { return (spot.*across - position) * inwards >= 0; }

    WildSpot crossing(WildSpot inner, WildSpot outer) const {
        const Long length = std::abs(outer.*across - inner.*across);
        const Long product = std::abs(position - inner.*across) * (outer.*along - inner.*along);
        const Long rounding = product < 0 ? -(length / 2) : length / 2;
        WildSpot spot{};
        spot.*across = position;
        spot.*along = word(inner.*along + (product + rounding) / length);
        return spot;
    }
};

/// Returns the end of the output.
WildSpot* clip_at(const Border& border, std::span<const WildSpot> polygon, WildSpot* output) {
    std::size_t crossings = 0;
    WildSpot before = polygon.back();
    for (const WildSpot spot : polygon) {
        const bool is_inside = border.holds(spot);
        if (is_inside != border.holds(before)) {
            const WildSpot inner = is_inside ? spot : before;
            const WildSpot outer = is_inside ? before : spot;
            ++crossings;
            if (crossings <= most_crossings && inner.*border.across != border.position)
                *output++ = border.crossing(inner, outer);
        }
        if (is_inside)
            *output++ = spot;
        before = spot;
    }
    return output;
}

} // namespace

void kernel_list_faces(const FacingJob* job) {
    std::uint16_t listed = 0;
    for (std::size_t i = 0; i < job->count; ++i) {
        job->ranks[i] = listed;
        FaceState& state = job->states[i];
        if (state.expiry <= job->travelled) {
            const format::Face& face = job->faces[i];
            const Long height = minus(dot(job->eye, face.normal), face.distance >> job->shift);
            const auto distance = static_cast<std::uint32_t>(height > 0 ? height : minus(0, height));
            state.expiry = static_cast<std::uint16_t>(job->travelled + std::min(distance >> 14U, 0x7fffU));
            state.look = look_from_side(state.look, height > 0, (face.flags & format::face_two_sided) != 0);
        }
        if ((state.look & FaceState::culled) == 0) {
            job->listed[listed] = static_cast<FaceIndex>(i * sizeof(FaceState));
            ++listed;
        }
    }
    job->ranks[job->count] = listed;
}

void kernel_cull_boxes(const BoxJob* job) {
    FaceIndex* kept = job->faces;
    for (const FaceIndex* face = job->faces; *face != end_of_faces; ++face)
        if (plus(at_offset(job->table, job->lines[0][*face]), at_offset(job->table, job->lines[1][*face])) >= 0)
            *kept++ = *face;
    *kept = end_of_faces;
}

void kernel_forget_points(WildSpot* point_spots, Long count) {
    std::fill_n(point_spots, count, WildSpot{no_spot, 0});
}

void kernel_make_products(Projection* projection, const Word* magnitudes) {
    Homogeneous* positive = projection->products.data();
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const std::span list(magnitudes + 1, static_cast<std::size_t>(*magnitudes));
        for (const Word magnitude : list) {
            for (std::size_t row = 0; row < 3; ++row) {
                const Long offset = axis == 0 ? projection->offset[row] : 0;
                const Long product = projection->rows[row][axis] * magnitude;
                positive[0][row] = plus(offset, product);
                positive[1][row] = minus(offset, product);
            }
            positive += 2;
        }
        magnitudes += 1 + list.size();
    }
}

ProjectResult kernel_project(ProjectJob* job) {
    while (*job->next_face != end_of_faces) {
        if (job->next_polygon >= job->polygon_end || job->next_spot >= job->spot_limit)
            return ProjectResult::Full;
        const std::size_t number = static_cast<std::size_t>(*job->next_face) / sizeof(FaceState);
        ++job->next_face;
        const format::Face& face = job->faces[number];
        const Extent extent = project_corners(*job, face);
        if (extent == Extent::Outside)
            continue;

        const std::uint16_t look = job->states[number].look;
        job->common_look &= look;
        WildPolygon& polygon = job->next_polygon->drawn;
        polygon.corners = format::scaled_index(static_cast<std::size_t>(job->next_spot - job->first_spot));
        polygon.count = face.count;
        polygon.face = static_cast<WildU16>(number * sizeof(format::Face));
        polygon.front = (look & FaceState::front) != 0 ? 1 : 0;
        set_shade(polygon, look);
        if (extent == Extent::Crossing)
            return ProjectResult::NeedsClipping;
        ++job->next_polygon;
        job->next_spot += face.count;
    }
    return ProjectResult::Done;
}

Long kernel_clip(WildSpot* spots, Long count, const WildRect* clip, WildSpot* scratch) {
    const std::array<Border, 4> borders{{{&WildSpot::x, &WildSpot::y, clip->left, 1},
                                         {&WildSpot::x, &WildSpot::y, clip->right, -1},
                                         {&WildSpot::y, &WildSpot::x, clip->top, 1},
                                         {&WildSpot::y, &WildSpot::x, clip->bottom, -1}}};
    WildSpot* end = spots + count;
    for (const Border& border : borders)
        if (end != spots)
            end = std::copy(scratch, clip_at(border, {spots, end}, scratch), spots);
    return static_cast<Long>(end - spots);
}

void kernel_measure(ListedPolygon* polygons, Long count, const WildSpot* first_spot, WildRect* all) {
    *all = no_rect;
    for (ListedPolygon& polygon : std::span(polygons, static_cast<std::size_t>(count))) {
        polygon.box = no_rect;
        for (const WildSpot spot : std::span(&at_offset(first_spot, polygon.drawn.corners), polygon.drawn.count))
            include(polygon.box, {spot.x, spot.y, spot.x, spot.y});
        include(*all, polygon.box);
    }
}

} // namespace wild::engine

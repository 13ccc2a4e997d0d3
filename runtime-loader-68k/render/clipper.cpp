// Clipping is done on the screen, where it is cheap. So a face must first get a spot for each of its corners. Only one
// that reaches behind the near plane, or outside the guard band, is cut in three dimensions before that.
//
// Both faces of an edge get the same points on it, so clipping opens no cracks.
#include "render/clipper.hpp"

#include "render/statistics.hpp"

#include <algorithm>
#include <span>

namespace wild::engine {
namespace {

/// The near plane, and then the four sides of the guard band.
constexpr std::size_t plane_count = 5;

[[gnu::always_inline]] inline bool is_in_guard_band(const Homogeneous& point) {
    return std::max(magnitude(point[0]), magnitude(point[1])) >> guard_band_shift <= point[2];
}

[[gnu::always_inline]] inline WildSpot spot_of(const Homogeneous& point, const Projection& projection) {
    const WildSpot spot = divide_by_depth(point);
    return {word(spot.x + projection.corner.x), word(spot.y + projection.corner.y)};
}

/// Heights above planes are quartered, so that the difference of two fits a long.
[[gnu::always_inline]] inline Long height_above_near(const Homogeneous& point, const Projection& projection) {
    return (point[2] >> 2) - (projection.near >> 2);
}

/// The point so many 32,768ths of the way from `from` to `to`.
[[gnu::always_inline]] inline Long interpolate(Long from, Long to, Word fraction) {
    const Long half = (to >> 1) - (from >> 1);
    const Long high = multiply(word(half >> 16), fraction);
    const Long low = multiply(word(static_cast<std::uint16_t>(half) >> 1U), fraction);
    return plus(from, plus(high << 2, low >> 13));
}

Homogeneous interpolate(const Homogeneous& from, const Homogeneous& to, Word fraction) {
    return {interpolate(from[0], to[0], fraction), interpolate(from[1], to[1], fraction),
            interpolate(from[2], to[2], fraction)};
}

/// Where an edge crosses a plane, given its ends' heights above that. Any rounding is towards the inner end.
Homogeneous crossing(const Homogeneous& inner, Long above, const Homogeneous& outer, Long below) {
    Long span = above - below;
    Long part = above;
    for (; span > INT16_MAX << 4; span >>= 4)
        part >>= 4;
    for (; span >= INT16_MAX; span >>= 1)
        part >>= 1;
    const Word fraction = divide(part << 15, word(span + 1));

    // On an edge of over 4,096 units, a step of the fraction would show. The steps around the crossing are cut again.
    constexpr Long longest_span = 1 << 24;
    constexpr Word steps = 8;
    if (above - below < longest_span || fraction > INT16_MAX - steps)
        return interpolate(inner, outer, fraction);
    const Word start = std::max<Word>(word(fraction - steps / 2), 0);
    const Word end = word(fraction + steps);
    return crossing(interpolate(inner, outer, start), interpolate(above, below, start), interpolate(inner, outer, end),
                    interpolate(above, below, end));
}

/// Sutherland and Hodgman's clipper in its re-entrant form. Each plane is a stage, which hands its vertices straight on
/// to the next one, so no polygon is stored in between.
class PlaneClipper {
public:
    PlaneClipper(const Projection& projection, WildSpot* output) : projection_(projection), next_(output) {}

    /// Returns the end of the output.
    WildSpot* run(std::span<const format::Corner> corners) {
        for (Stage& stage : stages_)
            stage.has_begun = false;
        for (const format::Corner& corner : corners)
            add(0, projection_.transform(corner.point));
        for (std::size_t plane = 0; plane < plane_count; ++plane)
            if (const Stage& stage = stages_[plane]; stage.has_begun)
                add_crossing(plane, stage.first, stage.first_height);
        return next_;
    }

private:
    struct Stage {
        Homogeneous first, last;
        Long first_height, last_height;
        std::uint16_t crossings;
        bool has_begun;
    };

    /// Is not negative on the inner side.
    [[gnu::always_inline]] Long height_above(std::size_t plane, const Homogeneous& point) const {
        if (plane == 0)
            return height_above_near(point, projection_);
        const Long sideways = point[(plane - 1) / 2] >> (guard_band_shift + 2);
        return (point[2] >> 2) + (plane % 2 == 0 ? sideways : -sideways);
    }

    /// Hands on the point, if there is one, where the edge from the stage's last vertex to this one crosses its plane.
    [[gnu::always_inline]] void add_crossing(std::size_t plane, const Homogeneous& point, Long height) {
        Stage& stage = stages_[plane];
        if ((height ^ stage.last_height) >= 0 || stage.crossings == most_crossings)
            return;
        ++stage.crossings;
        if (height < 0)
            pass_on(plane, crossing(stage.last, stage.last_height, point, height));
        else
            pass_on(plane, crossing(point, height, stage.last, stage.last_height));
    }

    void add(std::size_t plane, const Homogeneous& point) {
        Stage& stage = stages_[plane];
        const Long height = height_above(plane, point);
        if (stage.has_begun) {
            add_crossing(plane, point, height);
        } else {
            stage.has_begun = true;
            stage.crossings = 0;
            stage.first = point;
            stage.first_height = height;
        }
        stage.last = point;
        stage.last_height = height;
        if (height >= 0)
            pass_on(plane, point);
    }

    [[gnu::noinline]] void pass_on(std::size_t plane, const Homogeneous& point) {
        if (plane + 1 < plane_count) {
            add(plane + 1, point);
            return;
        }
        // Rounding may have left it just outside the guard band.
        const Long limit = std::min<Long>(point[2], INT32_MAX >> guard_band_shift) << guard_band_shift;
        *next_++ =
            spot_of({std::clamp(point[0], -limit, limit), std::clamp(point[1], -limit, limit), point[2]}, projection_);
    }

    const Projection& projection_;
    WildSpot* next_;
    std::array<Stage, plane_count> stages_;
};

/// Gives a face's corners their spots, and cuts it at the near plane. That is all that most faces need in three
/// dimensions.
class NearClipper {
public:
    NearClipper(ProjectJob& job, WildSpot* output) : job_(job), next_(output) {}

    /// Returns the end of the output, or null if a vertex is outside the guard band.
    WildSpot* run(std::span<const format::Corner> corners) {
        std::uint16_t before = corners.back().point;
        bool was_behind = is_behind(at_offset(job_.point_spots, before));
        std::size_t crossings = 0;
        for (const format::Corner& corner : corners) {
            const WildSpot spot = at_offset(job_.point_spots, corner.point);
            const bool is_now_behind = is_behind(spot);
            if (is_now_behind != was_behind) {
                ++crossings;
                if (crossings > most_crossings ||
                    !(was_behind ? add_crossing(corner.point, before) : add_crossing(before, corner.point)))
                    return nullptr;
            }
            if (spot.x >= 0)
                *next_++ = spot;
            else if (!is_now_behind && !add_outside(corner.point))
                return nullptr;
            before = corner.point;
            was_behind = is_now_behind;
        }
        return next_;
    }

private:
    static bool is_behind(WildSpot spot) { return spot.x < 0 && (spot.y & BeyondNear) != 0; }

    /// Returns false if the point is outside the guard band, as the next two do.
    [[gnu::always_inline]] bool add(const Homogeneous& point) {
        if (!is_in_guard_band(point))
            return false;
        *next_++ = spot_of(point, job_.projection);
        return true;
    }

    /// The spot of a point outside the view is kept for its other faces.
    [[gnu::always_inline]] bool add_outside(std::uint16_t point) {
        WildSpot& entry = at_offset(job_.point_spots, point);
        WildSpot& kept = at_offset(job_.outside_spots, point);
        if (entry.x == spot_is_outside) {
            *next_++ = kept;
            return true;
        }
        note_work(RenderWork::outside_point, 1);
        if (!add(job_.projection.transform(point)))
            return false;
        entry.x = spot_is_outside;
        kept = next_[-1];
        return true;
    }

    [[gnu::noinline]] bool add_crossing(std::uint16_t inner_point, std::uint16_t outer_point) {
        note_work(RenderWork::near_crossing, 1);
        const Projection& projection = job_.projection;
        const Homogeneous inner = projection.transform(inner_point);
        const Homogeneous outer = projection.transform(outer_point);
        return add(crossing(inner, height_above_near(inner, projection), outer, height_above_near(outer, projection)));
    }

    ProjectJob& job_;
    WildSpot* next_;
};

[[gnu::noinline]] WildSpot* cut_at_guard_band(const Projection& projection, std::span<const format::Corner> corners,
                                              WildSpot* spots) {
    note_work(RenderWork::guard_clip, 1);
    return PlaneClipper(projection, spots).run(corners);
}

} // namespace

void clip_polygon(ProjectJob& job, const WildRect& clip, WildSpot* scratch) {
    WildPolygon& polygon = job.next_polygon->drawn;
    const std::span corners(&at_offset(job.corners, at_offset(job.faces, polygon.face).corners), polygon.count);
    WildSpot* const spots = job.next_spot;
    note_work(RenderWork::clip, 1);
    const WildSpot* end = NearClipper(job, spots).run(corners);
    if (end == nullptr)
        end = cut_at_guard_band(job.projection, corners, spots);
    auto count = static_cast<Long>(end - spots);
    if (count >= 3)
        count = kernel_clip(spots, count, &clip, scratch);
    if (count < 3)
        return;
    polygon.count = static_cast<WildU8>(std::min<Long>(count, UINT8_MAX));
    job.next_spot += polygon.count;
    ++job.next_polygon;
}

} // namespace wild::engine

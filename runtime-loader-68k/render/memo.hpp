// What the renderer remembers of a sector from one frame to the next. It changes how long a picture takes, and never
// the picture.
#pragma once

#include "core/frames.hpp"
#include "render/kernels.hpp"
#include "render/renderer.hpp"

#include <algorithm>

namespace wild::engine {

/// A point light, as a sector sees it.
struct Beam {
    Longs place;   ///< In the world's frame.
    Longs inside;  ///< In the sector's, if it is near.
    Words way;     ///< If it is far, from the sector to it, as long as it is strong.
    Words outside; ///< The same in the world's frame.
    Word strength;
    bool is_near;
};

struct Memo {
    Shape* owner; ///< Or null for free room.
    std::size_t bytes;

    ProjectJob project;
    FacingJob facing;
    ShadeJob shade;
    WildDrawing drawing;
    WildPolygon** shown;
    std::uint16_t* sequence; ///< The faces in draw order.
    bool* behind;            ///< For each branch.
    std::uint16_t shift;     ///< Makes the largest coordinate 15 bits long.
    bool is_new;

    std::uint32_t pose_stamp, seen_stamp; ///< Of the sector, as the rest is for.
    Lens lens;
    Longs back;       ///< From the sector to the camera.
    Words short_back; ///< The same, if it is short.
    void (*kernel)(const ProjectJob* job, const Lens* lens);
    bool is_short;
    Word lens_shift; ///< Down, for the lens's axes.

    std::uint32_t lamps_stamp;
    Longs lit_centre;
    std::uint16_t beam_count;
    bool has_one_way;
    std::array<Beam, Lighting::most_lamps> beams;
};

/// The most distinct sizes of coordinates for which a sector gets a table of products.
inline constexpr std::size_t most_sizes = 127;

/// The most that a memo takes for each point, and for each face with a branch.
inline constexpr std::size_t memo_bytes_each_point = sizeof(Use) + sizeof(WildSpot) + sizeof(Tally) + sizeof(Word);
inline constexpr std::size_t memo_bytes_each_face =
    2 * sizeof(std::uint16_t) + sizeof(WildPolygon) + sizeof(void*) + sizeof(bool);

/// Makes the ring one free block.
void start_memos(Renderer& renderer);
/// Forgets them all.
void drop_memos(Renderer& renderer);
/// Makes one, in the place of the oldest if there is no room.
Memo& make_memo(Shape& shape);

/// Forgets how far each face is from turning.
void start_again(Memo& memo, const Shape& shape);
/// Follows up the faces from `turned` to `end`, and the branches. It shades those that come to show if `is_lit`.
void follow_turns(Memo& memo, WildPolygon** turned, WildPolygon** end, bool is_lit);

/// Brings up to date which faces show, in which order, and which points they need.
///
/// An eye that is some way from a face's plane stays on its side until it has travelled that far. So most faces need no
/// test in most frames, and the lists of faces and points change only when one turns.
[[gnu::always_inline]] inline void see_faces(Memo& memo, const Shape& shape, const Words& eye, std::uint16_t shift,
                                             bool is_lit) {
    FacingJob& job = memo.facing;
    const auto apart = [&](std::size_t axis) {
        return static_cast<std::uint16_t>(eye[axis] > job.eye[axis] ? eye[axis] - job.eye[axis]
                                                                    : job.eye[axis] - eye[axis]);
    };
    const std::uint16_t x = apart(0);
    const std::uint16_t y = apart(1);
    const std::uint16_t z = apart(2);
    // At least the distance, even by a normal that is a little too long.
    const auto step =
        static_cast<std::uint16_t>(static_cast<std::uint16_t>(std::max(std::max(x, y), z) + x + y + z) / 2U);
    job.travelled = static_cast<std::uint16_t>(job.travelled + step + step / 128U + 1);
    if (memo.is_new || shift != job.shift || (x | y | z) >= 0x2000 || job.travelled > INT16_MAX)
        start_again(memo, shape);
    job.eye = eye;
    job.shift = shift;
    WildPolygon** const turned = renderer_of(*shape.node).listed;
    if (WildPolygon** const end = kernel_face(&job, turned); end != turned || memo.is_new || !shape.branches.empty())
        follow_turns(memo, turned, end, is_lit);
}

struct Lamps {
    static constexpr std::uint32_t flat = UINT32_MAX; ///< A stamp for no shading.

    const Lighting* lighting;
    std::uint32_t stamp; ///< Changes with all that the lighting depends on.
};

/// Finds where the lights are from the sector's centre.
void place_beams(Memo& memo, const Lamps& lamps, const Shape& shape);
void aim_each(Memo& memo, const Pose& pose);
void shade_each(const Memo& memo, WildPolygon* const* polygons, Long count);

/// Sets the level and slot of polygons.
[[gnu::always_inline]] inline void shade(const Memo& memo, WildPolygon* const* polygons, Long count) {
    memo.has_one_way ? kernel_shade(&memo.shade, polygons, count) : shade_each(memo, polygons, count);
}

/// After the sector or a light has moved.
[[gnu::always_inline]] inline void light_again(Memo& memo, const Lamps& lamps, const Shape& shape, const Pose& pose,
                                               bool has_shifted) {
    if (memo.lamps_stamp != lamps.stamp || (has_shifted && !same(memo.lit_centre, shape.centre)))
        place_beams(memo, lamps, shape);
    memo.has_one_way ? kernel_along(&memo.shade.light, &pose.axes, &memo.beams[0].outside) : aim_each(memo, pose);
    shade(memo, memo.shown, memo.drawing.count);
}

} // namespace wild::engine

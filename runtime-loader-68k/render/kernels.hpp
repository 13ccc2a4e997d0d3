// The renderer's inner loops. They are faces.s, project.s and clip.s on the 68000, and twins.cpp on the host.
#pragma once

#include "render/polygon.hpp"
#include "render/projection.hpp"

namespace wild::engine {

/// What is remembered of a face from one frame to the next. All zeros stand for a face of which nothing is known.
struct FaceState {
    // The bits of `look`. Its low byte is the slot, and the four bits above that are the level of light.
    static constexpr std::uint16_t culled = 0x8000; ///< The eye is behind it, and it has only one side.
    static constexpr std::uint16_t front = 0x4000;  ///< The side that is drawn is its front.
    static constexpr std::uint16_t shaded = 0x2000; ///< The level and the slot are right for that side.
    static constexpr std::uint16_t shade_bits = 0x0fff;

    /// The expiry of a face that baked visibility has left out.
    static constexpr std::uint16_t never = UINT16_MAX;

    bool is_occluded() const { return expiry == never; }

    /// An eye stays on its side of a plane until it has travelled as far as it was from it. So the face needs no
    /// backface test until the job's `travelled` has reached this.
    std::uint16_t expiry;
    std::uint16_t look;
};

/// Gives a polygon the level and the slot of a FaceState's `look`.
[[gnu::always_inline]] inline void set_shade(WildPolygon& polygon, std::uint16_t look) {
    polygon.level = static_cast<WildU8>((look & FaceState::shade_bits) >> 8U);
    polygon.slot = static_cast<WildU8>(look);
}

/// A face's number times 4, which is the offset of its FaceState.
using FaceIndex = std::int16_t;
inline constexpr FaceIndex end_of_faces = -1;

struct FacingJob {
    FaceState* states;
    const format::Face* faces;
    FaceIndex* listed;    ///< Gets the faces that are not culled, in their stored order.
    std::uint16_t* ranks; ///< Gets how many of those come before each face, and then how many there are.
    Words eye;            ///< In the sector's frame, and halved `shift` times.
    std::uint16_t shift;
    std::uint16_t travelled; ///< Below $8000.
    std::uint16_t count;     ///< 1 or more.
};

/// The grid lines around a face along X and Z, as offsets into a BoxJob's table. See face_boxes.cpp.
struct FaceBox {
    std::array<std::uint8_t, 2> low, high;
};
static_assert(sizeof(FaceBox) == sizeof(FaceState), "a FaceIndex is the offset of both");

struct BoxJob {
    FaceIndex* faces; ///< The list ends with end_of_faces.
    const Long* table;
    std::array<const std::uint8_t*, 2> lines; ///< The first face's two lines that meet at the corner to be tested.
};

/// The sides of the frustum that a point can be beyond.
enum Outcode : std::uint8_t { BeyondLeft = 1, BeyondRight = 2, BeyondTop = 4, BeyondBottom = 8, BeyondNear = 16 };

/// Stands for the x of a point that has no spot in the window. Its y then holds the point's outcodes, or is 0 if the
/// point has yet to be projected.
inline constexpr Word no_spot = INT16_MIN;
/// The same for a point that the clipper has given an entry of `outside_spots`.
inline constexpr Word spot_is_outside = no_spot + 1;

struct ProjectJob {
    ListedPolygon* next_polygon;
    WildSpot* next_spot;
    WildSpot* point_spots;      ///< For each of the sector's points.
    const FaceIndex* next_face; ///< The list ends with end_of_faces.

    const format::Face* faces;
    const format::Corner* corners;
    const FaceState* states;
    WildSpot* outside_spots;          ///< Only the clipper uses these.
    const WildSpot* first_spot;       ///< A polygon's `corners` is the offset of its spots from here.
    const ListedPolygon* polygon_end; ///< There is no room for a polygon here.
    const WildSpot* spot_limit;       ///< A polygon's spots may start only before this.
    std::uint16_t common_look;        ///< Is ANDed with the `look` of each face that becomes a polygon.

    Projection projection;
};

enum class ProjectResult : Long { Done, Full, NeedsClipping };

/// The most vertices that clipping adds to a polygon at one border. A convex one needs two, but rounding can dent it.
inline constexpr std::size_t most_crossings = 8;

extern "C" {

/// Backface culling.
void kernel_list_faces(const FacingJob* job);

/// Takes the faces out of the list whose two entries of the table have a negative sum.
void kernel_cull_boxes(const BoxJob* job);

/// Marks `count` points as not yet projected.
void kernel_forget_points(WildSpot* point_spots, Long count);

/// Fills in a projection's products from a list of magnitudes, which for each axis has a count and then so many words.
void kernel_make_products(Projection* projection, const Word* magnitudes);

/// Turns faces into polygons, and projects each point when a face first needs it. A face whose corners are all beyond
/// one side of the frustum is dropped. The job's first members are kept up to date, so it can be called again.
///
/// It stops after a face that needs clipping. That is then at `next_polygon`, with no spots yet.
ProjectResult kernel_project(ProjectJob* job);

/// Clips a polygon to a rectangle, in place, and returns how many spots are left. Two spots may differ by at most
/// 32,767. The polygon and `scratch` both need room for 4 * most_crossings more spots than `count`.
Long kernel_clip(WildSpot* spots, Long count, const WildRect* clip, WildSpot* scratch);

/// Sets the `box` of `count` polygons, which is 1 or more, and sets `all` to the box around them.
void kernel_measure(ListedPolygon* polygons, Long count, const WildSpot* first_spot, WildRect* all);
}

} // namespace wild::engine

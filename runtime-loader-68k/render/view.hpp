// A view is what one rectangle of a window shows: its camera, its frustum and its projection matrix.
#pragma once

#include "core/pose.hpp"

#include <wild_engine.h>

namespace wild::engine {

struct Projection;

struct View {
    /// The frustum along one axis of the screen.
    struct Extent {
        Word focal_length;
        Word before, after; ///< The pixels from the window's middle to the two sides. One may be negative.
        Word normal_length; ///< At least that of either side's plane, whose normal is made of the numbers above.
    };

    WildRect clip;
    WildSpot middle; ///< Of the window, where the camera's Z axis shows.
    Extent across, down;
    Long near, far;
    bool is_shaded;     ///< False for a wireframe.
    bool is_simplified; ///< Whether levels of detail are drawn.
    bool is_foggy;

    Pose camera;
    Axes rows;           ///< The projection matrix, for the world's frame. See projection.hpp.
    std::uint16_t shift; ///< How often the matrix has been halved to fit words, as a long focal length needs.

    /// A box around the frustum, in the world's frame. Only a view with a near enough far plane has one.
    Longs low, high;
    bool has_box;
};

/// A window's focal length across, in pixels.
Word focal_length_of(const WildWindow& window);

/// Sets up the view of a part of a window. `fog` is the distance at which everything has vanished, or 0.
void set_view(View& view, const WildWindow& window, std::uint32_t flags, const WildRect& clip, Long fog);

/// Whether a sphere, in the world's frame, may reach into the frustum.
bool may_show(const View& view, const Longs& centre, Long radius);

/// Sets up all of a projection but its points, for a sector that has no point further than `outer` from its origin.
void set_projection(Projection& projection, const View& view, const Pose& pose, Long outer);

} // namespace wild::engine

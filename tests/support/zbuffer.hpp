// A floating-point z-buffer renderer. It shares no code with the engine's renderer, so it can judge the engine's
// pictures and the draw orders that the compiler bakes.
#pragma once

#include "geometry/frame.hpp"
#include "geometry/polygon.hpp"
#include "support.hpp"

namespace wild::test {

/// Records for each pixel both the nearest polygon and the one that was drawn last. Where those differ, the painter's
/// algorithm would show the wrong one.
class ZBuffer {
public:
    struct Pixel {
        /// The depth of the nearest polygon. It is infinite until one covers the pixel.
        double nearest = std::numeric_limits<double>::infinity();
        double latest = 0;       ///< The depth of the polygon that was drawn last.
        std::uint32_t label = 0; ///< The label of the nearest polygon.
    };

    /// `focal` is the focal length in pixels, and `near` the distance to the near plane.
    ZBuffer(const Frame& camera, int width, int height, double focal, double near = 1);

    /// Draws a convex polygon, given in the world's frame, into the pixels whose centres it covers. A backface is drawn
    /// only if it is two-sided.
    void draw(const Polygon& polygon, bool two_sided, std::uint32_t label = 0);

    /// Returns the pixels, row by row from the top.
    std::span<const Pixel> pixels() const { return pixels_; }

private:
    /// A polygon on the screen.
    using Outline = boost::container::small_vector<glm::dvec2, 8>;

    glm::dvec2 project(const Vec& point) const;
    Outline clip_and_project(const Polygon& polygon) const;
    Vec ray_through(int x, int y) const;
    void plot(int x, int y, double depth, std::uint32_t label);

    Frame camera_;
    int width_;
    int height_;
    double focal_;
    double near_;
    std::vector<Pixel> pixels_;
};

/// The share of covered pixels, from 0 to 1, in which painting in the baked order shows what the z-buffer shows.
struct Agreement {
    double worst_sector = 1; ///< For the worst sector, when each is painted alone.
    double scene = 1;        ///< For the worst arena, when its static sectors are painted together.
};

/// Measures the baked orders from 100 seeded viewpoints: a quarter within the geometry's bounds, and the rest around
/// them. The near plane is at 2% of the size of the bounds.
Agreement judge_order(const Graph& graph);

} // namespace wild::test

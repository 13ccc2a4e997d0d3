// A floating-point renderer, as the judge of draw orders.
#pragma once

#include "geometry/frame.hpp"
#include "geometry/polygon.hpp"
#include "support.hpp"

namespace wild::test {

class ZBuffer {
public:
    struct Pixel {
        double nearest = std::numeric_limits<double>::infinity();
        double latest = 0;       ///< The depth of what was drawn last.
        std::uint32_t label = 0; ///< Of the nearest.
    };

    ZBuffer(const Frame& camera, int width, int height, double focal, double near = 1);

    /// A convex polygon in the world's frame, which covers the pixels whose centres it holds.
    void draw(const Polygon& polygon, bool two_sided, std::uint32_t label = 0);

    std::span<const Pixel> pixels() const { return pixels_; }

private:
    Frame camera_;
    int width_, height_;
    double focal_, near_;
    std::vector<Pixel> pixels_;
};

/// Shares of the covered pixels where painting in the baked order shows what the z-buffer does.
struct Agreement {
    double worst_sector = 1;
    double scene = 1;
};

/// From 100 seeded viewpoints: a quarter within the bounds, and the rest around them. The near plane is at 2% of
/// their size.
Agreement judge_order(const Graph& graph);

} // namespace wild::test

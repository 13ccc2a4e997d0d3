// Cuts faces along planes, and leaves no crack beside a cut.
#pragma once

#include "geometry/polygon.hpp"

#include <unordered_map>

namespace wild {

struct Knife {
    Vec normal; ///< One unit long.
    double distance;

    static Knife across(int axis, double position) {
        Knife knife{Vec(0), position};
        knife.normal[axis] = 1;
        return knife;
    }

    double height(const Vec& point) const { return glm::dot(normal, point) - distance; }
};

class Cutter {
public:
    explicit Cutter(Mesh& mesh) : mesh_(mesh) {}

    /// Leaves the part behind the knife in `face`, and returns the part in front. Points within `tolerance` of the
    /// knife count as on it; the face must have one beyond that on each side.
    Face cut(Face& face, const Knife& knife, double tolerance);

    /// Gives a face the points that cuts of its neighbours have put on its sides.
    void mend(Face& face) const;

private:
    Corner between(const Corner& a, const Corner& b, std::uint32_t point) const;
    void add_side(Corners& corners, const Corner& a, const Corner& b) const;
    Corner crossing(const Corner& a, const Corner& b, const Knife& knife);

    Mesh& mesh_;
    std::unordered_map<std::uint64_t, std::uint32_t> middles_; ///< By the ends of an edge that is cut.
};

} // namespace wild

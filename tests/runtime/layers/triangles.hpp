// Answers collision queries in floating point and by brute force, for tests to compare the engine's answers with.
#pragma once

#include "geometry/polygon.hpp"
#include "support.hpp"

namespace wild::test {

/// All the faces of a scene, as triangles in the world's frame.
class Triangles {
public:
    struct Triangle {
        Vec a;
        Vec b;
        Vec c;
    };

    explicit Triangles(const Graph& graph);

    /// How far a segment goes, as a fraction of its length, before it enters the front of a face. It is 1 if the
    /// segment enters none.
    double cast(const Vec& from, const Vec& to) const;

    /// The distance from a point to the nearest face.
    double distance(const Vec& point) const;

private:
    std::vector<Triangle> triangles_;
};

} // namespace wild::test

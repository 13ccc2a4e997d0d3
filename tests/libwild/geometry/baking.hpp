// The fixture for the tests of baking, and ways to make meshes for them.
#pragma once

#include "geometry/frame.hpp"
#include "geometry/polygon.hpp"
#include "scenes.hpp"

namespace wild::test {

/// Adds a face. Its corners are rounded to whole units, and reuse the mesh's points where those are the same.
void add_face(Mesh& mesh, const std::vector<Vec>& corners, Appearance look = {});

/// Adds a box whose centre is the frame's origin.
void add_box(Mesh& mesh, const Frame& frame, const Vec& size);

/// Returns `count` boxes that pass through each other, in a space about `size` wide.
Mesh jumble_of_boxes(Random& random, std::size_t count, double size);

/// Returns `count` loose triangles that pass through each other. Every second one is two-sided.
Mesh jumble_of_triangles(Random& random, std::size_t count, double size);

/// Returns the total area of the faces.
double area_of(const Mesh& mesh);

/// Returns a mesh as the XML of a sector. `fields` go into the sector's tag.
std::string sector_xml(const Mesh& mesh, std::string_view fields = "");

class Baking : public testing::Test {
protected:
    /// Compiles a mesh as a sector with these fields, and returns the mesh that the scene then has.
    Mesh baked(const Mesh& mesh, std::string_view fields = "") const;

    const Scratch scratch;
};

} // namespace wild::test

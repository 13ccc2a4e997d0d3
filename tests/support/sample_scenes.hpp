// Scenes for tests to run and draw: boxes, a hall with awkward views of it, and real models from the shared data.
#pragma once

#include "geometry/frame.hpp"
#include "support.hpp"

namespace wild::test {

/// The XML contents of a sector that is a box around the origin, with these half sizes.
std::string box(int x, int y, int z, std::string_view color = "#cccccc");

/// The same box with its faces turned inwards, which makes it a room.
std::string inward_box(int x, int y, int z, std::string_view color);

/// The source of a lit room with two boxes and a two-sided flag in it, above a ground that is 40,000 units wide.
std::string hall();

/// A random camera for hall(). It is often one that strains clipping or precision: inside a box, on the plane of a
/// face, square to the walls, or up to a billion units away.
Frame awkward_camera(Random& random);

/// A vector whose components are each from -1 to 1. They are drawn in the order X, Y, Z.
glm::dvec3 random_xyz(Random& random);

/// A real model or scene.
struct Sample {
    const char* name;
    const char* file;             ///< Its path within the shared data.
    const char* camera = nullptr; ///< The XML attributes of a camera, if the scene's own view will not do.
};

inline constexpr std::array<Sample, 6> samples{{
    {"Simple", "wabl/simple.wabl"},
    {"Pilka", "models/benchmark/pilka.obj"},
    {"Stairs", "models/kenney/stairs.glb"},
    {"Gate", "models/kenney/wall-gate.glb"},
    {"Cornell", "models/obj/cornell_box.obj", "position='700 -750 -60' target='520 -380 -900'"},
    {"Level", "models/level/scene.glb"},
}};

Graph compile_sample(const Sample& sample);

} // namespace wild::test

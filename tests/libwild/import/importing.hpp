// The fixture for the tests of importing, which make their own models.
#pragma once

#include "geometry/frame.hpp"
#include "geometry/polygon.hpp"
#include "gltf.hpp"
#include "scenes.hpp"

namespace wild::test {

/// The glTF nodes of a model that has only the cube, as the node `a`.
inline constexpr std::string_view one_cube = R"([{"name": "a", "mesh": 0}])";

/// Returns the bounding box of a sector's points in the world's frame.
inline Box world_box(const Graph& scene, std::string_view path) {
    const Frame frame = world_frames(scene)[raw(object_at(scene, path))];
    const Mesh mesh = mesh_at(scene, path);
    Box box;
    for (const Point& point : mesh.points)
        box.add(frame(point.position));
    return box;
}

/// Models have Y up and Z towards the viewer. Wild has both the other way, so those coordinates change sign.
class Import : public testing::Test {
protected:
    /// Writes `gltf` with these nodes as m.gltf, and compiles it. Its nodes become the objects of the arena `m`.
    Graph compile_gltf(std::string_view nodes, const CompileOptions& options = {.scale = 100}) {
        return compile_file(gltf.write(scratch, nodes), options);
    }

    const Scratch scratch;
    GltfWriter gltf;
};

} // namespace wild::test

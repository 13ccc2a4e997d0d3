// Tests where a model's geometry ends up: its scale, its axes, its mirroring and its rounding to whole units. It also
// tests the ways in which a scene can use a model.
#include "libwild/import/importing.hpp"

namespace wild::test {
namespace {

/// Expects each face of a convex mesh around the origin to face away from the origin.
void expect_faces_outward(const Graph& scene, std::string_view path) {
    const Mesh mesh = mesh_at(scene, path);
    for (const Face& face : mesh.faces) {
        const Polygon polygon = polygon_of(face.corners, mesh);
        EXPECT_GT(glm::dot(area_vector(polygon), centre_of(polygon)), 0) << path;
    }
}

/// Expects each point to be within a square as high as the screen, seen from the scene's own camera.
void expect_in_view(const Graph& scene, const Mesh& mesh) {
    constexpr double focal_length = 256;
    constexpr double half_screen_height = 128;
    const Frame camera = from_ref(scene.attribute_as<format::Ref>(Graph::root, tag::Camera).value());
    for (const Point& point : mesh.points) {
        const Vec in_view = (Vec(point.position) - camera.origin) * camera.axes;
        const double off_centre = std::max(std::abs(in_view.x), std::abs(in_view.y));
        EXPECT_LT(focal_length * off_centre, half_screen_height * in_view.z);
    }
}

TEST_F(Import, AModelAloneGetsAScaleACameraAndLight) {
    const CompileOptions no_scale;

    const Graph scene = compile_gltf(R"([{"name": "Cube.001", "mesh": 0, "scale": [0.003, 0.003, 0.003]}])", no_scale);

    const Mesh cube = mesh_at(scene, "m.Cube_001");
    EXPECT_EQ(world_box(scene, "m.Cube_001").size(), Vec(600));
    EXPECT_EQ(cube.faces.size(), 6U);
    EXPECT_EQ(scene[object_at(scene, "m.Sun")].type, type::Light);
    expect_in_view(scene, cube);
}

TEST_F(Import, AMirroredCopyKeepsItsFacesOutward) {
    const Graph scene = compile_gltf(R"([
        {"name": "a", "mesh": 0},
        {"name": "b", "mesh": 0, "translation": [3, 0, 0], "scale": [-1, 2, 1]},
        {"name": "c", "mesh": 0, "translation": [6, 0, 0], "rotation": [0, 0.6, 0, 0.8]}])");

    expect_faces_outward(scene, "m.a");
    expect_faces_outward(scene, "m.b");
    EXPECT_EQ(world_box(scene, "m.b").size(), Vec(100, 200, 100));
    EXPECT_TRUE(share_faces(scene, "m.a", "m.c")) << "a copy that is only turned needs no mesh of its own";
}

TEST_F(Import, UpIsUpWhereverTheFileHoldsItsAxisChange) {
    // The root node turns Z up into Y up.
    const Graph turned_by_node = compile_gltf(R"([
        {"rotation": [-0.70710678, 0, 0, 0.70710678], "children": [1]},
        {"name": "a", "mesh": 0, "translation": [0, 0, 2]}])");
    EXPECT_EQ(world_box(turned_by_node, "m.a").centre(), Vec(0, -200, 0));
    EXPECT_EQ(friend_path(turned_by_node, "m.a", tag::Parent), "m.Node");

    scratch.write("t.obj", "o t\nv 0 0 0\nv 1 0 0\nv 0 2 3\nf 1 2 3\n");
    const Graph y_up = scratch.graph("<sector name='s' mesh='t.obj'/>");
    const Graph z_up = scratch.graph("<sector name='s' mesh='t.obj' up='z'/>");
    EXPECT_EQ(world_box(y_up, "Arena.s").low, Vec(0, -200, -300));
    EXPECT_EQ(world_box(z_up, "Arena.s").centre(), Vec(50, -150, 100));
}

TEST_F(Import, TouchingMeshesRoundOnOneGrid) {
    constexpr int cubes = 12;
    nlohmann::json row_of_cubes;
    for (int i = 0; i < cubes; ++i)
        row_of_cubes.push_back({{"name", std::to_string(i)}, {"mesh", 0}, {"translation", {i, 0, 0}}});

    const Graph scene = compile_gltf(row_of_cubes.dump(), {.scale = 100.37});

    for (int i = 1; i < cubes; ++i) {
        const Box left = world_box(scene, fmt::format("m.{}", i - 1));
        const Box right = world_box(scene, fmt::format("m.{}", i));
        EXPECT_EQ(right.low.x, left.high.x);
    }
}

TEST_F(Import, AScaleThatHarmsOrOverflowsIsNamed) {
    const fs::path cube = gltf.write(scratch, one_cube);
    EXPECT_THAT(errors_of_file(cube, {.scale = 3.3}),
                HasSubstr("warning: at scale 3.3, rounding to whole units distorts"));
    EXPECT_THAT(errors_of_file(cube, {.scale = 70'000}),
                HasSubstr("error: at scale 70000, a point of 'a' is 35000 units"));

    gltf.write(scratch, R"([{"mesh": 0, "scale": [900, 900, 900]}])");
    EXPECT_THAT(scratch.errors("<sector mesh='m.gltf'/>"),
                HasSubstr("warning: 'm.gltf': it is too large for the usual scale of 100, and gets 1"));
}

TEST_F(Import, AModelCanBeLinkedCopiedLimitedOrKeptAsItIs) {
    gltf.write(scratch, R"([{"name": "a", "mesh": 0}, {"name": "b", "mesh": 0, "translation": [5, 0, 0]}])");

    const Graph scene = scratch.graph(R"(<scene scale='10'>
        <arena name='A'>
            <link href='m.gltf'/>
            <instance name='n' of='A.m'/>
            <sector name='raw' mesh='m.gltf' bake='false'/>
            <sector name='few' mesh='m.gltf' scale='100' max-faces='10'/>
        </arena>
    </scene>)");

    EXPECT_EQ(world_box(scene, "A.n.b").low, Vec(45, -5, -5));
    EXPECT_TRUE(share_faces(scene, "A.m.a", "A.n.b"));
    const Mesh unbaked = mesh_at(scene, "A.raw");
    EXPECT_EQ(unbaked.points.size(), 72U);
    EXPECT_EQ(unbaked.faces.size(), 24U);
    const Mesh limited = mesh_at(scene, "A.few");
    EXPECT_GE(limited.faces.size(), 4U);
    EXPECT_LE(limited.faces.size(), 10U);

    const std::string rescaled_instance =
        "<arena name='A'><sector name='s' mesh='m.gltf'/><instance of='A.s' scale='5'/></arena>";
    EXPECT_THAT(scratch.errors(rescaled_instance), HasSubstr("cannot change 'scale'"));
}

} // namespace
} // namespace wild::test

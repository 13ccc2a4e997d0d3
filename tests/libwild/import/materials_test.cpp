// Tests what a model's materials become: the colours of faces, kept textures, and two-sided faces.
#include "libwild/import/importing.hpp"

namespace wild::test {
namespace {

/// Returns the material of a sector's first face.
Appearance first_look(const Graph& scene, std::string_view path) {
    return mesh_at(scene, path).faces.at(0).appearance;
}

TEST_F(Import, ColoursAreLinearInTheFile) {
    gltf.json["materials"][0] =
        nlohmann::json::parse(R"({"pbrMetallicRoughness": {"baseColorFactor": [0.5, 0.2159, 0, 1]}})");
    EXPECT_EQ(first_look(compile_gltf(one_cube), "m.a").color, 0xbc8000U);

    // Vertex colours multiply the material's before it is converted to sRGB.
    const std::vector<float> half_grey(GltfWriter::cube_vertices * 3, 0.5F);
    const std::size_t vertex_colors = gltf.accessor(half_grey, 3);
    gltf.json["meshes"][0]["primitives"][0]["attributes"]["COLOR_0"] = vertex_colors;
    EXPECT_EQ(first_look(compile_gltf(one_cube), "m.a").color, 0x895c00U);
}

TEST_F(Import, EachFaceTakesTheColourOfItsSwatch) {
    // The top half of the picture has a red gradient beside a blue swatch, and the bottom half is green.
    scratch.must_run("convert -size 8x16 gradient:#f00-#c00 xc:#00f +append "
                     "-size 16x16 xc:#0f0 -append 'PNG24:my swatches.png'");
    scratch.write("t.mtl", "newmtl m\nmap_Kd C:\\art\\my swatches.png\n");
    scratch.write("t.obj", "mtllib t.mtl\nusemtl m\n"
                           "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 2 0 0\n"
                           "vt 0.2 0.6\nvt 0.2 0.9\nvt 0.8 0.7\n"
                           "f 1/1 2/1 3/2\nf 1/1 3/2 4/2\n" // a square on the gradient
                           "f 2/3 5/3 3/3\n");              // a triangle on the blue swatch

    const Compiled flat = must(scratch.compile("<sector name='s' mesh='t.obj'/>"));
    const Mesh mesh = mesh_at(flat.graph, "Arena.s");
    ASSERT_EQ(mesh.faces.size(), 2U) << "the gradient is one colour, so its two triangles merge";
    EXPECT_GE(mesh.faces[0].appearance.color, 0xe00000U);
    EXPECT_LE(mesh.faces[0].appearance.color, 0xea0000U);
    EXPECT_EQ(mesh.faces[1].appearance.color, 0x0000ffU);
    EXPECT_THAT(flat.inputs, testing::UnorderedElementsAre(scratch / "scene.xml", scratch / "t.obj", scratch / "t.mtl",
                                                           scratch / "my swatches.png"));

    const Graph textured = scratch.graph("<sector name='s' mesh='t.obj' keep-texels='true'/>");
    EXPECT_EQ(friend_path(textured, "Arena.s.Shell", tag::Texture), "Arena.s.my swatches");
    const Face blue_triangle = mesh_at(textured, "Arena.s").faces.at(2);
    EXPECT_THAT(blue_triangle.corners, testing::Each(testing::Field(&Corner::texel, glm::u16vec2(13, 10))));

    fs::remove(scratch / "my swatches.png");
    EXPECT_THAT(scratch.errors("<sector mesh='t.obj'/>"), HasSubstr("error: 't.obj': its texture"));
    EXPECT_EQ(scratch.errors("<sector mesh='t.obj'/>", {.placeholders = true}), "");
}

TEST_F(Import, TwoSidedStaysOnlyWhereABackCanBeSeen) {
    gltf.json["materials"][0]["doubleSided"] = true;
    const Graph closed_cube = compile_gltf(one_cube);
    EXPECT_FALSE(first_look(closed_cube, "m.a").is_two_sided());

    const Graph forced = scratch.graph("<sector name='s' mesh='m.gltf' two-sided='true'/>");
    EXPECT_TRUE(first_look(forced, "Arena.s").is_two_sided());

    // Shorter accessors leave out some of the cube's sides.
    constexpr int vertices_of_a_sheet = 6;
    constexpr int vertices_of_an_open_box = 30;
    for (const int vertices : {vertices_of_a_sheet, vertices_of_an_open_box}) {
        gltf.json["accessors"][0]["count"] = vertices;
        gltf.json["accessors"][1]["count"] = vertices;
        EXPECT_TRUE(first_look(compile_gltf(one_cube), "m.a").is_two_sided()) << vertices;
    }
}

} // namespace
} // namespace wild::test

// What is particular to each model format.
#include "geometry/arrays.hpp"
#include "gltf.hpp"

namespace wild::test {
namespace {

using nlohmann::json;

class Formats : public testing::Test, protected Scratch {
protected:
    static Graph model(const fs::path& path) { return must(wild::compile(path, {.scale = 100})).graph; }
    static std::string said(const fs::path& path) { return text_of(wild::compile(path, {.scale = 100}).diagnostics); }

    /// Of all faces, in order of size.
    static std::vector<Rgb> colors_of(const fs::path& path) {
        const Graph scene = model(path);
        std::vector<Rgb> colors;
        for (const ObjectIndex object : scene.walk())
            for (const Mesh mesh = read_mesh(scene, object); const Face& face : mesh.faces)
                colors.push_back(face.look.color);
        std::ranges::sort(colors);
        return colors;
    }

    static fs::path seed(const char* name) { return source_dir() / "tests/fuzz/seeds" / name; }
};

TEST_F(Formats, PlyFacesHaveColoursAndAFileThatIsCutShortIsRefused) {
    EXPECT_THAT(colors_of(seed("tent.ply")), ElementsAre(0x0000ff, 0xff0000));
    const std::string whole = read_text(seed("tent.ply"));
    for (std::size_t size = 0; size + 4 < whole.size(); ++size)
        EXPECT_THAT(said(write("a.ply", whole.substr(0, size))), HasSubstr("error")) << size;
}

TEST_F(Formats, BinaryPlyMayStartWithALineFeed) {
    Bytes file;
    append(file, as_bytes("ply\nformat binary_big_endian 1.0\nelement vertex 3\nproperty char x\nproperty short y\n"
                          "element face 1\nproperty list uchar uchar vertex_index\nend_header\n"));
    append(file, Bytes{10, 0, 0, 0xfe, 0, 0, 0, 0xff, 0xfd, 3, 0, 1, 2});
    write("a.ply", file);
    EXPECT_THAT(
        numbers(graph("<sector name='S' mesh='a.ply' scale='1' bake='false'/>"), "Arena.S.Nebula", tag::Points, 2),
        ElementsAre(10, 0, 0, -2, 0, 0, 0, 3, 0));
}

TEST_F(Formats, AssimpAgreesOnAPlyFileThatItWrote) {
    output(fmt::format("assimp export {} a.ply -fplyb && assimp export a.ply a.obj",
                       word(source_dir() / "examples/quest/hut.obj")));
    const auto faces = [&](const char* name) {
        return numbers(graph(fmt::format("<sector name='S' mesh='{}' scale='1'/>", name)), "Arena.S.Nebula",
                       tag::Points, 2);
    };
    EXPECT_THAT(faces("a.ply"), AllOf(testing::UnorderedElementsAreArray(faces("a.obj")), Not(IsEmpty())));
}

TEST_F(Formats, DxfBlocksAreTurnedScaledAndColoured) {
    EXPECT_THAT(colors_of(seed("blocks.dxf")), ElementsAre(0xff0000, 0xff8000));
    EXPECT_THAT(said(seed("blocks.dxf")), HasSubstr("'CIRCLE' are left out"));
    const Graph scene = model(seed("blocks.dxf"));
    std::vector<glm::ivec3> points;
    for (const Point& point : read_mesh(scene, object_at(scene, "blocks.Red")).points)
        points.push_back(point.position);
    EXPECT_THAT(points, testing::UnorderedElementsAre(glm::ivec3(500, 0, 0), glm::ivec3(500, 0, 200),
                                                      glm::ivec3(500, -200, 0)));
    EXPECT_THAT(said(write("a.dxf", read_text(seed("blocks.dxf")).substr(0, 200))), HasSubstr("cut short"));
    EXPECT_THAT(said(write("a.stl", "solid a\nfacet normal 0 0 1\n")), HasSubstr("cut short"));
}

TEST_F(Formats, ObjObjectsKeepTheirNamesAndColours) {
    write("m.mtl", "newmtl grey\nKd .5\n");
    write("n.mtl", "newmtl blue\nKd 0 0 1\n");
    write("a.obj",
          "mtllib m.mtl n.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1 200 20 20\nv 1 0 1 200 20 20\nv 0 1 1 200 20 20\n"
          "o Left Wing\nusemtl grey\nf 1 2 3\no Left Leg\nf 4 5 6\no Left Wing\nusemtl blue\nf 3 2 1\n");
    EXPECT_THAT(colors_of(*this / "a.obj"), ElementsAre(0x0000ff, 0x808080, 0xc81414));
    const Graph scene = model(*this / "a.obj");
    for (const char* path : {"a.Left Wing", "a.Left Leg", "a.Left Wing_2"})
        EXPECT_EQ(read_mesh(scene, object_at(scene, path)).faces.size(), 1U) << path;
}

TEST_F(Formats, TexturesAreTransformedClampedAndMirrored) {
    output("convert -size 8x8 xc:red -fill blue -draw 'rectangle 4,0 7,7' PNG24:halves.png");
    const auto color = [&](double offset, int wrap) {
        GltfWriter gltf;
        gltf.json["images"][0]["uri"] = "halves.png";
        gltf.json["samplers"][0]["wrapS"] = wrap;
        gltf.json["textures"][0] = {{"source", 0}, {"sampler", 0}};
        json& texture = gltf.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"] = {{"index", 0}};
        texture["extensions"]["KHR_texture_transform"] = {{"offset", {offset, 0.0}}, {"scale", {0.2, 0.2}}};
        return colors_of(gltf.write(*this, R"([{"mesh": 0}])"));
    };
    constexpr int repeat = 10497;
    EXPECT_THAT(color(0.1, repeat), testing::Each(0xff0000));
    EXPECT_THAT(color(1.6, repeat), testing::Each(0x0000ff));
    EXPECT_THAT(color(1.1, 33071), testing::Each(0x0000ff));
    EXPECT_THAT(color(1.6, 33648), testing::Each(0xff0000));

    write("m.mtl", "newmtl m\nmap_Kd -o 0.6 0 0 -s 0.2 0.2 1 halves.png\n");
    write("a.obj", "mtllib m.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n");
    EXPECT_THAT(colors_of(*this / "a.obj"), ElementsAre(0x0000ff));
}

TEST_F(Formats, AMirroredGltfNodeThatSlidesDoesNotTurn) {
    GltfWriter gltf;
    gltf.json["animations"][0]["samplers"][0] = {{"input", gltf.accessor({0, 1}, 1)},
                                                 {"output", gltf.accessor({0, 0, 0, 1, 0, 0}, 3)}};
    gltf.json["animations"][0]["channels"][0] = {{"sampler", 0}, {"target", {{"node", 0}, {"path", "translation"}}}};
    gltf.json["cameras"][0] = {{"type", "perspective"},
                               {"perspective", {{"yfov", 1.047198}, {"aspectRatio", 1.7320508}, {"znear", 1}}}};
    const char* const nodes = R"([{"mesh": 0, "scale": [-1, 1, 1]}, {"name": "Eye", "camera": 0}])";
    const Graph scene = model(gltf.write(*this, nodes));
    EXPECT_TRUE(scene.attribute(object_at(scene, "m.Action.Move1"), tag::PositionKeys));
    EXPECT_FALSE(scene.attribute(object_at(scene, "m.Action.Move1"), tag::RotationKeys));
    EXPECT_THAT(numbers(scene, "m.Eye", tag::Fov), ElementsAre(90 << 16));
    gltf.json["accessors"].back()["componentType"] = 5122;
    EXPECT_THAT(said(gltf.write(*this, nodes)), HasSubstr("keyframes are quantized"));
}

TEST_F(Formats, GltfNodesPastTheLimitOfDepthAreRefused) {
    json file = {{"asset", {{"version", "2.0"}}}, {"scenes", {{{"nodes", {0}}}}}};
    for (std::size_t node = 0; node < 20'000; ++node)
        file["nodes"][node]["children"] = {node + 1};
    file["nodes"].push_back(json::object());
    EXPECT_THAT(said(write("a.gltf", file.dump())), HasSubstr("deeper than the limit"));
}

} // namespace
} // namespace wild::test

// Tests what is particular to each model format, and that a damaged file is refused.
#include "libwild/import/importing.hpp"

namespace wild::test {
namespace {

constexpr Rgb pure_red = 0xff0000;
constexpr Rgb pure_blue = 0x0000ff;

class Formats : public testing::Test {
protected:
    const Scratch scratch;
};

/// Returns the path of one of the small models that also seed the fuzzer.
fs::path fuzzing_seed(const char* name) {
    return source_dir() / "tests/fuzz/seeds" / name;
}

Graph import_at_scale_100(const fs::path& path) {
    return compile_file(path, {.scale = 100});
}

std::string errors_at_scale_100(const fs::path& path) {
    return errors_of_file(path, {.scale = 100});
}

/// Returns the colour of each of a model's faces, sorted.
std::vector<Rgb> face_colors_of(const fs::path& path) {
    std::vector<Rgb> colors;
    for (const Mesh& mesh : all_meshes(import_at_scale_100(path)))
        for (const Face& face : mesh.faces)
            colors.push_back(face.appearance.color);
    std::ranges::sort(colors);
    return colors;
}

/// Imports a model of the scratch folder at scale 1, and returns the X, Y and Z of each point.
std::vector<std::int32_t> coordinates_of(const Scratch& scratch, const char* name) {
    const Graph scene = scratch.graph(fmt::format("<sector name='S' mesh='{}' scale='1'/>", name));
    return words_at(scene, "Arena.S.Nebula", tag::Points);
}

/// glTF's codes for what a sampler does outside the texture.
enum class GltfWrap : std::uint16_t { Repeat = 10497, ClampToEdge = 33071, MirroredRepeat = 33648 };

/// Returns the colours of a cube whose U runs from `offset` to `offset` + 0.2 in the picture halves.png.
std::vector<Rgb> colors_of_textured_cube(const Scratch& scratch, double offset, GltfWrap wrap) {
    nlohmann::json texture;
    texture["index"] = 0;
    texture["extensions"]["KHR_texture_transform"] = {{"offset", {offset, 0.0}}, {"scale", {0.2, 0.2}}};

    GltfWriter gltf;
    gltf.json["images"][0]["uri"] = "halves.png";
    gltf.json["samplers"][0]["wrapS"] = raw(wrap);
    gltf.json["textures"][0] = {{"source", 0}, {"sampler", 0}};
    gltf.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"] = texture;
    return face_colors_of(gltf.write(scratch, R"([{"mesh": 0}])"));
}

TEST_F(Formats, PlyFacesHaveColoursAndAFileThatIsCutShortIsRefused) {
    EXPECT_THAT(face_colors_of(fuzzing_seed("tent.ply")), ElementsAre(pure_blue, pure_red));

    // A cut within the last number leaves a valid file.
    const std::string whole = read_text(fuzzing_seed("tent.ply"));
    constexpr std::string_view last_number = "255\n";
    for (std::size_t size = 0; size + last_number.size() < whole.size(); ++size) {
        const fs::path cut_short = scratch.write("a.ply", whole.substr(0, size));
        EXPECT_THAT(errors_at_scale_100(cut_short), HasSubstr("error")) << size;
    }
}

TEST_F(Formats, BinaryPlyMayStartWithALineFeed) {
    constexpr std::string_view header = "ply\n"
                                        "format binary_big_endian 1.0\n"
                                        "element vertex 3\n"
                                        "property char x\n"
                                        "property short y\n"
                                        "element face 1\n"
                                        "property list uchar uchar vertex_index\n"
                                        "end_header\n";
    Bytes file;
    append(file, as_bytes(header));
    append(file, Bytes{10, 0, 0});      // X is 10, which is the code of a line feed.
    append(file, Bytes{0xfe, 0, 0});    // X is -2.
    append(file, Bytes{0, 0xff, 0xfd}); // Y is -3.
    append(file, Bytes{3, 0, 1, 2});    // The face has those three vertices.
    scratch.write("a.ply", file);

    const Graph scene = scratch.graph("<sector name='S' mesh='a.ply' scale='1' bake='false'/>");

    EXPECT_THAT(words_at(scene, "Arena.S.Nebula", tag::Points), ElementsAre(10, 0, 0, -2, 0, 0, 0, 3, 0));
}

TEST_F(Formats, AssimpAgreesOnAPlyFileThatItWrote) {
    scratch.must_run(fmt::format("assimp export {} a.ply -fplyb", word(example_path("quest/hut.obj"))));
    scratch.must_run("assimp export a.ply a.obj");

    const std::vector<std::int32_t> from_ply = coordinates_of(scratch, "a.ply");
    const std::vector<std::int32_t> from_obj = coordinates_of(scratch, "a.obj");

    EXPECT_THAT(from_ply, Not(IsEmpty()));
    EXPECT_THAT(from_ply, testing::UnorderedElementsAreArray(from_obj));
}

TEST_F(Import, DxfIsRead) {
    // Each value follows its group code. Codes 10, 20 and 30 are the first corner's X, Y and Z, and so on.
    scratch.write("a.dxf", "0\nSECTION\n2\nENTITIES\n"
                           "0\n3DFACE\n8\nWall\n"
                           "10\n0\n20\n0\n30\n0\n"
                           "11\n2\n21\n0\n31\n0\n"
                           "12\n2\n22\n0\n32\n1\n"
                           "13\n0\n23\n0\n33\n1\n"
                           "0\nENDSEC\n0\nEOF\n");

    const Graph scene = scratch.graph("<sector name='s' mesh='a.dxf'/>");

    EXPECT_EQ(world_box(scene, "Arena.s").size(), Vec(200, 100, 0));
}

TEST_F(Formats, DxfBlocksAreTurnedScaledAndColoured) {
    const fs::path blocks = fuzzing_seed("blocks.dxf");
    EXPECT_THAT(face_colors_of(blocks), ElementsAre(pure_red, 0xff8000));
    EXPECT_THAT(errors_at_scale_100(blocks), HasSubstr("'CIRCLE' are left out"));

    const Mesh red_layer = mesh_at(import_at_scale_100(blocks), "blocks.Red");
    std::vector<glm::ivec3> positions;
    positions.reserve(red_layer.points.size());
    for (const Point& point : red_layer.points)
        positions.push_back(point.position);
    EXPECT_THAT(positions, testing::UnorderedElementsAre(glm::ivec3(500, 0, 0), glm::ivec3(500, 0, 200),
                                                         glm::ivec3(500, -200, 0)));

    const fs::path cut_dxf = scratch.write("a.dxf", read_text(blocks).substr(0, 200));
    EXPECT_THAT(errors_at_scale_100(cut_dxf), HasSubstr("cut short"));
    const fs::path cut_stl = scratch.write("a.stl", "solid a\nfacet normal 0 0 1\n");
    EXPECT_THAT(errors_at_scale_100(cut_stl), HasSubstr("cut short"));
}

TEST_F(Formats, ObjObjectsKeepTheirNamesAndColours) {
    scratch.write("m.mtl", "newmtl grey\nKd .5\n");
    scratch.write("n.mtl", "newmtl blue\nKd 0 0 1\n");
    const fs::path model = scratch.write("a.obj", "mtllib m.mtl n.mtl\n"
                                                  "v 0 0 0\nv 1 0 0\nv 0 1 0\n"
                                                  "v 0 0 1 200 20 20\nv 1 0 1 200 20 20\nv 0 1 1 200 20 20\n"
                                                  "o Left Wing\nusemtl grey\nf 1 2 3\n"
                                                  "o Left Leg\nf 4 5 6\n"
                                                  "o Left Wing\nusemtl blue\nf 3 2 1\n");

    constexpr Rgb grey = 0x808080;
    constexpr Rgb vertex_color = 0xc81414;
    EXPECT_THAT(face_colors_of(model), ElementsAre(pure_blue, grey, vertex_color));
    const Graph scene = import_at_scale_100(model);
    for (const char* path : {"a.Left Wing", "a.Left Leg", "a.Left Wing_2"})
        EXPECT_EQ(mesh_at(scene, path).faces.size(), 1U) << path;
}

TEST_F(Formats, TexturesAreTransformedClampedAndMirrored) {
    // The left half of the picture is red, and the right half blue.
    scratch.must_run("convert -size 8x8 xc:red -fill blue -draw 'rectangle 4,0 7,7' PNG24:halves.png");

    EXPECT_THAT(colors_of_textured_cube(scratch, 0.1, GltfWrap::Repeat), testing::Each(pure_red));
    EXPECT_THAT(colors_of_textured_cube(scratch, 1.6, GltfWrap::Repeat), testing::Each(pure_blue));
    EXPECT_THAT(colors_of_textured_cube(scratch, 1.1, GltfWrap::ClampToEdge), testing::Each(pure_blue));
    EXPECT_THAT(colors_of_textured_cube(scratch, 1.6, GltfWrap::MirroredRepeat), testing::Each(pure_red));

    scratch.write("m.mtl", "newmtl m\nmap_Kd -o 0.6 0 0 -s 0.2 0.2 1 halves.png\n");
    const fs::path obj = scratch.write("a.obj", "mtllib m.mtl\nusemtl m\n"
                                                "v 0 0 0\nv 1 0 0\nv 0 1 0\n"
                                                "vt 0 0\nvt 1 0\nvt 0 1\n"
                                                "f 1/1 2/2 3/3\n");
    EXPECT_THAT(face_colors_of(obj), ElementsAre(pure_blue));
}

TEST_F(Formats, AMirroredGltfNodeThatSlidesDoesNotTurn) {
    GltfWriter gltf;
    const std::size_t times = gltf.accessor({0, 1}, 1);
    const std::size_t translations = gltf.accessor({0, 0, 0, 1, 0, 0}, 3);
    gltf.json["animations"][0]["samplers"][0] = {{"input", times}, {"output", translations}};
    gltf.json["animations"][0]["channels"][0] = {{"sampler", 0}, {"target", {{"node", 0}, {"path", "translation"}}}};
    // The camera sees 60 degrees vertically, which at this aspect ratio is 90 horizontally.
    gltf.json["cameras"][0] = {{"type", "perspective"},
                               {"perspective", {{"yfov", 1.047198}, {"aspectRatio", 1.7320508}, {"znear", 1}}}};
    constexpr std::string_view nodes = R"([{"mesh": 0, "scale": [-1, 1, 1]}, {"name": "Eye", "camera": 0}])";

    const Graph scene = import_at_scale_100(gltf.write(scratch, nodes));

    EXPECT_TRUE(has_attribute(scene, "m.Action.Move1", tag::PositionKeys));
    EXPECT_FALSE(has_attribute(scene, "m.Action.Move1", tag::RotationKeys));
    EXPECT_THAT(numbers(scene, "m.Eye", tag::Fov), ElementsAre(90 << 16));

    constexpr int gltf_short = 5122;
    gltf.json["accessors"][translations]["componentType"] = gltf_short;
    EXPECT_THAT(errors_at_scale_100(gltf.write(scratch, nodes)), HasSubstr("keyframes are quantized"));
}

TEST_F(Formats, GltfNodesPastTheLimitOfDepthAreRefused) {
    auto chain = nlohmann::json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}]})");
    for (std::size_t node = 0; node < 20'000; ++node)
        chain["nodes"][node]["children"] = {node + 1};
    chain["nodes"].push_back(nlohmann::json::object());

    const fs::path model = scratch.write("a.gltf", chain.dump());

    EXPECT_THAT(errors_at_scale_100(model), HasSubstr("deeper than the limit"));
}

TEST_F(Import, ADamagedModelIsAnErrorAndNeverACrash) {
    const std::string whole = read_text(gltf.write(scratch, one_cube));
    scratch.write("m.gltf", whole.substr(0, whole.size() / 2));
    EXPECT_THAT(scratch.errors("<sector mesh='m.gltf'/>"),
                HasSubstr("scene.xml:1:15: error: 'm.gltf': not valid glTF"));

    scratch.write("m.gltf", whole);
    fs::remove(scratch / "m.bin");
    EXPECT_THAT(scratch.errors("<sector mesh='m.gltf'/>"), HasSubstr("m.bin"));

    using namespace std::string_view_literals;
    constexpr auto polygon_without_points = "FORM\0\0\0\x20LWOB"
                                            "POLS\0\0\0\x0a"
                                            "\0\3\0\0\0\1\0\2\0\1"sv; // three corners: 0, 1 and 2; and surface 1
    scratch.write("a.lwo", polygon_without_points);
    EXPECT_THAT(scratch.errors("<sector mesh='a.lwo'/>"), HasSubstr("point 0, which the file lacks"));
}

} // namespace
} // namespace wild::test

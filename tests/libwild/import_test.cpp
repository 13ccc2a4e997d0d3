// Importing, on models that are made here.
#include "geometry/arrays.hpp"
#include "geometry/frame.hpp"
#include "geometry/polygon.hpp"
#include "gltf.hpp"

#include <glm/gtc/quaternion.hpp>

#include <set>

namespace wild::test {
namespace {

using nlohmann::json;

class Import : public testing::Test, protected Scratch {
protected:
    Graph model(std::string_view nodes, const CompileOptions& options = {.scale = 100}) {
        return must(wild::compile(gltf.write(*this, nodes), options)).graph;
    }

    static Mesh mesh_at(const Graph& scene, std::string_view path) { return read_mesh(scene, object_at(scene, path)); }

    static Box placed_box(const Graph& scene, std::string_view path) {
        const Frame frame = world_frames(scene)[raw(object_at(scene, path))];
        Box box;
        for (const Point& point : mesh_at(scene, path).points)
            box.add(frame(point.position));
        return box;
    }

    static const void* faces_of(const Graph& scene, const std::string& path) {
        return scene.attribute(object_at(scene, path + ".Shell"), tag::Faces).value().data();
    }

    GltfWriter gltf;
};

TEST_F(Import, AModelAloneGetsAScaleACameraAndLight) {
    const Graph scene = model(R"([{"name": "Cube.001", "mesh": 0, "scale": [0.003, 0.003, 0.003]}])", {});
    EXPECT_EQ(placed_box(scene, "m.Cube_001").size(), Vec(600));
    EXPECT_EQ(mesh_at(scene, "m.Cube_001").faces.size(), 6U);
    EXPECT_EQ(scene[object_at(scene, "m.Sun")].type, type::Light);
    const Frame camera = from_ref(scene.attribute_as<format::Ref>(Graph::root, tag::Camera).value());
    for (const Point& point : mesh_at(scene, "m.Cube_001").points) {
        const Vec seen = (Vec(point.position) - camera.origin) * camera.axes;
        EXPECT_LT(256 * std::max(std::abs(seen.x), std::abs(seen.y)), 128 * seen.z);
    }
}

TEST_F(Import, AMirroredCopyKeepsItsFacesOutward) {
    const Graph scene =
        model(R"([{"name": "a", "mesh": 0}, {"name": "b", "mesh": 0, "translation": [3, 0, 0], "scale": [-1, 2, 1]},
                                  {"name": "c", "mesh": 0, "translation": [6, 0, 0], "rotation": [0, 0.6, 0, 0.8]}])");
    for (const char* path : {"m.a", "m.b"})
        for (const Mesh mesh = mesh_at(scene, path); const Face& face : mesh.faces)
            EXPECT_GT(glm::dot(area_vector(polygon_of(face.corners, mesh)), centre_of(polygon_of(face.corners, mesh))),
                      0)
                << path;
    EXPECT_EQ(placed_box(scene, "m.b").size(), Vec(100, 200, 100));
    EXPECT_EQ(faces_of(scene, "m.a"), faces_of(scene, "m.c"));
}

TEST_F(Import, UpIsUpWhereverTheFileHoldsItsAxisChange) {
    const Graph scene = model(
        R"([{"rotation": [-0.70710678, 0, 0, 0.70710678], "children": [1]}, {"name": "a", "mesh": 0, "translation": [0, 0, 2]}])");
    EXPECT_EQ(placed_box(scene, "m.a").centre(), Vec(0, -200, 0));
    EXPECT_EQ(friend_path(scene, "m.a", tag::Parent), "m.Node");
    write("t.obj", "o t\nv 0 0 0\nv 1 0 0\nv 0 2 3\nf 1 2 3\n");
    EXPECT_EQ(placed_box(graph("<sector name='s' mesh='t.obj'/>"), "Arena.s").low, Vec(0, -200, -300));
    EXPECT_EQ(placed_box(graph("<sector name='s' mesh='t.obj' up='z'/>"), "Arena.s").centre(), Vec(50, -150, 100));
}

TEST_F(Import, TouchingMeshesRoundOnOneGrid) {
    json nodes;
    for (int i = 0; i < 12; ++i)
        nodes.push_back({{"name", std::to_string(i)}, {"mesh", 0}, {"translation", {i, 0, 0}}});
    const Graph scene = model(nodes.dump(), {.scale = 100.37});
    for (int i = 1; i < 12; ++i)
        EXPECT_EQ(placed_box(scene, fmt::format("m.{}", i)).low.x,
                  placed_box(scene, fmt::format("m.{}", i - 1)).high.x);
}

TEST_F(Import, AScaleThatHarmsOrOverflowsIsNamed) {
    const fs::path path = gltf.write(*this, R"([{"name": "a", "mesh": 0}])");
    EXPECT_THAT(text_of(wild::compile(path, {.scale = 3.3}).diagnostics),
                HasSubstr("warning: at scale 3.3, rounding to whole units distorts"));
    EXPECT_THAT(text_of(wild::compile(path, {.scale = 70'000}).diagnostics),
                HasSubstr("error: at scale 70000, a point of 'a' is 35000 units"));
    gltf.write(*this, R"([{"mesh": 0, "scale": [900, 900, 900]}])");
    EXPECT_THAT(errors("<sector mesh='m.gltf'/>"),
                HasSubstr("warning: 'm.gltf': it is too large for the usual scale of 100, and gets 1"));
}

TEST_F(Import, ColoursAreLinearInTheFile) {
    gltf.json["materials"][0] = json::parse(R"({"pbrMetallicRoughness": {"baseColorFactor": [0.5, 0.2159, 0, 1]}})");
    EXPECT_EQ(mesh_at(model(R"([{"name": "a", "mesh": 0}])"), "m.a").faces.at(0).look.color, 0xbc8000U);
    gltf.json["meshes"][0]["primitives"][0]["attributes"]["COLOR_0"] =
        gltf.accessor(std::vector(std::size_t{36} * 3, 0.5F), 3);
    EXPECT_EQ(mesh_at(model(R"([{"name": "a", "mesh": 0}])"), "m.a").faces.at(0).look.color, 0x895c00U);
}

TEST_F(Import, EachFaceTakesTheColourOfItsSwatch) {
    output("convert -size 8x16 gradient:#f00-#c00 xc:#00f +append -size 16x16 xc:#0f0 -append 'PNG24:my swatches.png'");
    write("t.mtl", "newmtl m\nmap_Kd C:\\art\\my swatches.png\n");
    write("t.obj",
          "mtllib t.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 2 0 0\nvt 0.2 0.6\nvt 0.2 0.9\nvt 0.8 0.7\n"
          "f 1/1 2/1 3/2\nf 1/1 3/2 4/2\nf 2/3 5/3 3/3\n");
    const Compiled scene = must(compile("<sector name='s' mesh='t.obj'/>"));
    const Mesh mesh = mesh_at(scene.graph, "Arena.s");
    ASSERT_EQ(mesh.faces.size(), 2U) << "the gradient is one colour, so its two triangles merge";
    EXPECT_THAT(mesh.faces[0].look.color, AllOf(testing::Ge(0xe00000U), testing::Le(0xea0000U)));
    EXPECT_EQ(mesh.faces[1].look.color, 0x0000ffU);
    EXPECT_THAT(scene.inputs, testing::UnorderedElementsAre(*this / "scene.xml", *this / "t.obj", *this / "t.mtl",
                                                            *this / "my swatches.png"));

    const Graph kept = graph("<sector name='s' mesh='t.obj' keep-texels='true'/>");
    EXPECT_EQ(friend_path(kept, "Arena.s.Shell", tag::Texture), "Arena.s.my swatches");
    EXPECT_THAT(mesh_at(kept, "Arena.s").faces.at(2).corners,
                testing::Each(testing::Field(&Corner::texel, glm::u16vec2(13, 10))));
    fs::remove(*this / "my swatches.png");
    EXPECT_THAT(errors("<sector mesh='t.obj'/>"), HasSubstr("error: 't.obj': its texture"));
    EXPECT_EQ(errors("<sector mesh='t.obj'/>", {.placeholders = true}), "");
}

TEST_F(Import, TwoSidedStaysOnlyWhereABackCanBeSeen) {
    gltf.json["materials"][0]["doubleSided"] = true;
    EXPECT_FALSE(mesh_at(model(R"([{"name": "a", "mesh": 0}])"), "m.a").faces.at(0).look.is_two_sided());
    EXPECT_TRUE(
        mesh_at(graph("<sector name='s' mesh='m.gltf' two-sided='true'/>"), "Arena.s").faces.at(0).look.is_two_sided());
    for (const int points : {6, 30}) { // a sheet, and a box with no lid
        gltf.json["accessors"][0]["count"] = gltf.json["accessors"][1]["count"] = points;
        EXPECT_TRUE(mesh_at(model(R"([{"name": "a", "mesh": 0}])"), "m.a").faces.at(0).look.is_two_sided()) << points;
    }
}

TEST_F(Import, EmptiesCamerasLightsAndPropertiesSurvive) {
    gltf.json["cameras"] = json::parse(R"([{"type": "perspective", "perspective": {"yfov": 1, "znear": 1}}])");
    gltf.json["extensions"] = json::parse(
        R"({"KHR_lights_punctual": {"lights": [{"type": "point", "color": [1, 0, 0], "intensity": 900}]}})");
    gltf.json["extensionsUsed"] = {"KHR_lights_punctual"};
    const Inspection file = must(inspect(must(write_image(model(R"([
        {"name": "Spawn", "translation": [1, 2, 3], "extras": {"team": "red", "lives": 3, "speed": 2, "position": "goal", "mod": {"on": true}}},
        {"name": "Spawn", "extras": {"speed": 0.5}}, {"name": "Eye", "camera": 0, "translation": [0, 1, 5]},
        {"name": "Lamp", "translation": [0, 4, 0], "extensions": {"KHR_lights_punctual": {"light": 0}}}])")))));
    const Graph& scene = file.graph;
    EXPECT_THAT(
        dump_tree(file),
        HasSubstr(
            R"(Sector Spawn  (ref at 100 -200 -300; lives 3; mod_on true; position_ "goal"; speed 2; team "red"))"));
    EXPECT_THAT(numbers(scene, "m.Spawn_2", game_tag("speed")), ElementsAre(0x8000));
    EXPECT_THAT(numbers(scene, "Scene", tag::Camera),
                ElementsAre(0, -100, -500, 65536, 0, 0, 0, 65536, 0, 0, 0, 65536));
    EXPECT_THAT(numbers(scene, "m.Lamp", tag::Position), ElementsAre(0, -400, 0));
    EXPECT_THAT(numbers(scene, "m.Lamp", tag::Color), ElementsAre(0xff0000));
}

TEST_F(Import, PropertiesSelectAndFillADeclaredType) {
    const std::string text = "<arena name='A' mesh='m.gltf'><type name='Door'><field name='key' type='u8'/><friend "
                             "name='opens'/></type></arena>";
    gltf.write(
        *this,
        R"([{"name": "Gate", "mesh": 0, "extras": {"type": "door", "key": 7, "opens": "Wall.001"}}, {"name": "Wall.001"}])");
    const Graph scene = graph(text);
    EXPECT_EQ(scene[object_at(scene, "A.Gate")].type, game_type("Door"));
    EXPECT_THAT(numbers(scene, "A.Gate", game_tag("key"), 1), ElementsAre(7));
    EXPECT_EQ(friend_path(scene, "A.Gate", game_tag("opens")), "A.Wall_001");
    EXPECT_EQ(mesh_at(scene, "A.Gate.Gate_Mesh").faces.size(), 6U);
    gltf.write(
        *this,
        R"([{"name": "Gate", "extras": {"type": "Door", "key": 300}}, {"name": "b", "extras": {"type": "Dor"}}])");
    EXPECT_THAT(errors(text), AllOf(HasSubstr("m.gltf: error: node 'Gate': key: '300' is outside 0 to 255"),
                                    HasSubstr("did you mean 'Door'?")));
}

TEST_F(Import, AModelCanBeLinkedCopiedLimitedOrKeptAsItIs) {
    gltf.write(*this, R"([{"name": "a", "mesh": 0}, {"name": "b", "mesh": 0, "translation": [5, 0, 0]}])");
    const Graph scene = graph("<scene scale='10'><arena name='A'><link href='m.gltf'/><instance name='n' "
                              "of='A.m'/><sector name='raw' mesh='m.gltf' bake='false'/>"
                              "<sector name='few' mesh='m.gltf' scale='100' max-faces='10'/></arena></scene>");
    EXPECT_EQ(placed_box(scene, "A.n.b").low, Vec(45, -5, -5));
    EXPECT_EQ(faces_of(scene, "A.m.a"), faces_of(scene, "A.n.b"));
    EXPECT_EQ(mesh_at(scene, "A.raw").points.size(), 72U);
    EXPECT_EQ(mesh_at(scene, "A.raw").faces.size(), 24U);
    EXPECT_THAT(mesh_at(scene, "A.few").faces, testing::SizeIs(AllOf(testing::Ge(4U), testing::Le(10U))));
    EXPECT_THAT(errors("<arena name='A'><sector name='s' mesh='m.gltf'/><instance of='A.s' scale='5'/></arena>"),
                HasSubstr("cannot change 'scale'"));
}

TEST_F(Import, AnimationBecomesFewKeysThatStayClose) {
    std::vector<float> times;
    std::vector<float> places;
    std::vector<float> turns;
    for (int frame = 0; frame <= 100; ++frame) {
        const float time = static_cast<float>(frame) / 25;
        times.push_back(time);
        places.insert(places.end(), {std::min(time, 2.0F), 0, 0});
        turns.insert(turns.end(), {0, std::sin(time * 0.75F), 0, std::cos(time * 0.75F)});
    }
    const std::size_t input = gltf.accessor(times, 1);
    gltf.json["animations"][0] = {
        {"name", "Roll"},
        {"samplers",
         {{{"input", input}, {"output", gltf.accessor(places, 3)}},
          {{"input", input}, {"output", gltf.accessor(turns, 4)}}}},
        {"channels",
         json::parse(
             R"([{"sampler": 0, "target": {"node": 0, "path": "translation"}}, {"sampler": 1, "target": {"node": 0, "path": "rotation"}}])")}};
    const Graph scene = model(R"([{"name": "a", "mesh": 0}])");
    EXPECT_EQ(friend_path(scene, "m.Roll.Move1", tag::Target), "m.a");
    EXPECT_THAT(numbers(scene, "m.Roll.Move1", tag::PositionKeys, 2),
                ElementsAre(0, 0, 0, 0, 0, 0, 0, 100, 0, 200, 0, 0, 0, 0, 200, 0, 200, 0, 0, 0, 0));
    const auto keys =
        records<format::RotationKey>(scene.attribute(object_at(scene, "m.Roll.Move1"), tag::RotationKeys).value());
    EXPECT_THAT(keys.size(), AllOf(testing::Ge(5U), testing::Le(12U)));
    for (std::size_t i = 1; i < keys.size(); ++i) {
        for (int tick = keys[i - 1].tick; tick <= keys[i].tick; ++tick) {
            const double part = 1.0 * (tick - keys[i - 1].tick) / (keys[i].tick - keys[i - 1].tick);
            const double half_angle = std::atan2(std::lerp(+keys[i - 1].axis.y, +keys[i].axis.y, part),
                                                 std::lerp(+keys[i - 1].w, +keys[i].w, part));
            ASSERT_NEAR(half_angle, -0.75 * tick / 50, glm::radians(0.3)) << tick;
        }
    }
    gltf.json["animations"][0]["samplers"][0] = {{"input", gltf.accessor({0, 4}, 1)},
                                                 {"output", gltf.accessor({0, 0, 0, 1, 0, 0}, 3)},
                                                 {"interpolation", "STEP"}};
    EXPECT_THAT(numbers(model(R"([{"name": "a", "mesh": 0}])"), "m.Roll.Move1", tag::PositionKeys, 2),
                ElementsAre(0, 0, 0, 0, 0, 0, 0, 199, 0, 0, 0, 0, 0, 0, 200, 0, 100, 0, 0, 0, 0));
}

TEST_F(Import, DxfIsRead) {
    write("a.dxf", "0\nSECTION\n2\nENTITIES\n0\n3DFACE\n8\nWall\n10\n0\n20\n0\n30\n0\n11\n2\n21\n0\n31\n0\n12\n2\n22\n0"
                   "\n32\n1\n13\n0\n23\n0\n33\n1\n0\nENDSEC\n0\nEOF\n");
    EXPECT_EQ(placed_box(graph("<sector name='s' mesh='a.dxf'/>"), "Arena.s").size(), Vec(200, 100, 0));
}

TEST_F(Import, ADamagedModelIsAnErrorAndNeverACrash) {
    const std::string text = read_text(gltf.write(*this, R"([{"name": "a", "mesh": 0}])"));
    write("m.gltf", text.substr(0, text.size() / 2));
    EXPECT_THAT(errors("<sector mesh='m.gltf'/>"), HasSubstr("scene.xml:1:15: error: 'm.gltf': not valid glTF"));
    write("m.gltf", text);
    fs::remove(*this / "m.bin");
    EXPECT_THAT(errors("<sector mesh='m.gltf'/>"), HasSubstr("m.bin"));
    write("a.lwo", std::string_view("FORM\0\0\0\x20LWOBPOLS\0\0\0\x0a\0\3\0\0\0\1\0\2\0\1", 30));
    EXPECT_THAT(errors("<sector mesh='a.lwo'/>"), HasSubstr("point 0, which the file lacks"));
}

} // namespace
} // namespace wild::test

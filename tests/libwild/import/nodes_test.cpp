// Tests what a model has besides meshes: empty nodes, cameras, lights, custom properties and animation.
#include "libwild/import/importing.hpp"

#include <glm/trigonometric.hpp>

namespace wild::test {
namespace {

/// The rolling cube turns about Y at twice this many radians a second. A quaternion holds half of its angle.
constexpr float half_angle_per_second = 0.75F;
constexpr int engine_ticks_per_second = 50;

/// Adds the animation `Roll` for node 0, with a keyframe for each of 25 frames a second. The node slides two units
/// along X in two seconds and then stops, and it turns steadily for all four seconds.
void add_roll_animation(GltfWriter& gltf) {
    std::vector<float> times;
    std::vector<float> translations;
    std::vector<float> rotations;
    for (int frame = 0; frame <= 100; ++frame) {
        const float time = static_cast<float>(frame) / 25;
        const float half_angle = time * half_angle_per_second;
        times.push_back(time);
        translations.insert(translations.end(), {std::min(time, 2.0F), 0, 0});
        rotations.insert(rotations.end(), {0, std::sin(half_angle), 0, std::cos(half_angle)});
    }
    const std::size_t time_accessor = gltf.accessor(times, 1);
    const std::size_t translation_accessor = gltf.accessor(translations, 3);
    const std::size_t rotation_accessor = gltf.accessor(rotations, 4);

    nlohmann::json& animation = gltf.json["animations"][0];
    animation["name"] = "Roll";
    animation["samplers"][0] = {{"input", time_accessor}, {"output", translation_accessor}};
    animation["samplers"][1] = {{"input", time_accessor}, {"output", rotation_accessor}};
    animation["channels"] = nlohmann::json::parse(R"([
        {"sampler": 0, "target": {"node": 0, "path": "translation"}},
        {"sampler": 1, "target": {"node": 0, "path": "rotation"}}])");
}

/// Blends each pair of keys in a straight line, as the engine does, and expects the roll's angle at every tick.
void expect_keys_follow_the_roll(std::span<const format::RotationKey> keys) {
    for (std::size_t i = 1; i < keys.size(); ++i) {
        const format::RotationKey& from = keys[i - 1];
        const format::RotationKey& to = keys[i];
        for (int tick = from.tick; tick <= to.tick; ++tick) {
            const double fraction = static_cast<double>(tick - from.tick) / (to.tick - from.tick);
            const double sine = std::lerp(+from.axis.y, +to.axis.y, fraction);
            const double cosine = std::lerp(+from.w, +to.w, fraction);
            const double expected = -double{half_angle_per_second} * tick / engine_ticks_per_second;
            ASSERT_NEAR(std::atan2(sine, cosine), expected, glm::radians(0.3)) << tick;
        }
    }
}

TEST_F(Import, EmptiesCamerasLightsAndPropertiesSurvive) {
    gltf.json["cameras"] =
        nlohmann::json::parse(R"([{"type": "perspective", "perspective": {"yfov": 1, "znear": 1}}])");
    gltf.json["extensions"] = nlohmann::json::parse(
        R"({"KHR_lights_punctual": {"lights": [{"type": "point", "color": [1, 0, 0], "intensity": 900}]}})");
    gltf.json["extensionsUsed"] = {"KHR_lights_punctual"};
    constexpr std::string_view nodes = R"([
        {"name": "Spawn", "translation": [1, 2, 3],
         "extras": {"team": "red", "lives": 3, "speed": 2, "position": "goal", "mod": {"on": true}}},
        {"name": "Spawn", "extras": {"speed": 0.5}},
        {"name": "Eye", "camera": 0, "translation": [0, 1, 5]},
        {"name": "Lamp", "translation": [0, 4, 0], "extensions": {"KHR_lights_punctual": {"light": 0}}}])";

    const Inspection file = inspect_image(compile_gltf(nodes));

    EXPECT_THAT(dump_tree(file), HasSubstr(R"(Sector Spawn  (ref at 100 -200 -300; lives 3; mod_on true; )"
                                           R"(position_ "goal"; speed 2; team "red"))"));
    constexpr std::int32_t one = 0x10000; // In 16.16 fixed point.
    const Graph& scene = file.graph;
    EXPECT_THAT(numbers(scene, "m.Spawn_2", game_tag("speed")), ElementsAre(one / 2));
    const std::vector<std::int32_t> camera{
        0,   -100, -500, // the origin
        one, 0,    0,    // axis I
        0,   one,  0,    // axis J
        0,   0,    one,  // axis K
    };
    EXPECT_EQ(numbers(scene, "Scene", tag::Camera), camera);
    EXPECT_THAT(numbers(scene, "m.Lamp", tag::Position), ElementsAre(0, -400, 0));
    EXPECT_THAT(numbers(scene, "m.Lamp", tag::Color), ElementsAre(0xff0000));
}

TEST_F(Import, LampsKeepTheirRelativeStrengthsInAnyUnit) {
    constexpr std::string_view nodes = R"([{"mesh": 0},
        {"name": "Dim", "translation": [0, 4, 0], "extensions": {"KHR_lights_punctual": {"light": 0}}},
        {"name": "Bright", "translation": [4, 0, 0], "extensions": {"KHR_lights_punctual": {"light": 1}}}])";
    gltf.json["extensionsUsed"] = {"KHR_lights_punctual"};
    const auto ranges_for = [&](double dim) {
        gltf.json["extensions"]["KHR_lights_punctual"]["lights"] = {{{"type", "point"}, {"intensity", dim}},
                                                                    {{"type", "point"}, {"intensity", 9 * dim}}};
        const Graph scene = compile_gltf(nodes);
        const auto range_of = [&](const char* path) -> int {
            return scene.attribute_as<format::U16>(object_at(scene, path), tag::Range).value();
        };
        return std::pair(range_of("m.Dim"), range_of("m.Bright"));
    };

    const auto [dim, bright] = ranges_for(2);

    // Nine times the strength reaches three times as far.
    EXPECT_GT(dim, 10);
    EXPECT_NEAR(bright, 3 * dim, 2);
    EXPECT_EQ(ranges_for(50'000), std::pair(dim, bright));
}

TEST_F(Import, PropertiesSelectAndFillADeclaredType) {
    constexpr std::string_view source = R"(<arena name='A' mesh='m.gltf'>
        <type name='Door'><field name='key' type='u8'/><friend name='opens'/></type>
    </arena>)";

    gltf.write(scratch, R"([
        {"name": "Gate", "mesh": 0, "extras": {"type": "door", "key": 7, "opens": "Wall.001"}},
        {"name": "Wall.001"}])");
    const Graph scene = scratch.graph(source);
    EXPECT_EQ(scene[object_at(scene, "A.Gate")].type, game_type("Door"));
    EXPECT_THAT(bytes_at(scene, "A.Gate", game_tag("key")), ElementsAre(7));
    EXPECT_EQ(friend_path(scene, "A.Gate", game_tag("opens")), "A.Wall_001");
    EXPECT_EQ(mesh_at(scene, "A.Gate.Gate_Mesh").faces.size(), 6U);

    gltf.write(scratch, R"([
        {"name": "Gate", "extras": {"type": "Door", "key": 300}},
        {"name": "b", "extras": {"type": "Dor"}}])");
    const std::string errors = scratch.errors(source);
    EXPECT_THAT(errors, HasSubstr("m.gltf: error: node 'Gate': key: '300' is outside 0 to 255"));
    EXPECT_THAT(errors, HasSubstr("did you mean 'Door'?"));
}

TEST_F(Import, AnimationBecomesFewKeysThatStayClose) {
    add_roll_animation(gltf);

    const Graph scene = compile_gltf(one_cube);

    EXPECT_EQ(friend_path(scene, "m.Roll.Move1", tag::Target), "m.a");
    // A position key is a tick, and then X, Y and Z in two words each.
    const std::vector<std::int32_t> slide_and_stop{
        0,   0, 0,   0, 0, 0, 0, // the start
        100, 0, 200, 0, 0, 0, 0, // the end of the slide
        200, 0, 200, 0, 0, 0, 0, // the end of the animation
    };
    EXPECT_EQ(words_at(scene, "m.Roll.Move1", tag::PositionKeys), slide_and_stop);
    const auto rotation_keys = records<format::RotationKey>(attribute_at(scene, "m.Roll.Move1", tag::RotationKeys));
    EXPECT_GE(rotation_keys.size(), 5U);
    EXPECT_LE(rotation_keys.size(), 12U);
    expect_keys_follow_the_roll(rotation_keys);

    // Replace the slide with one step after four seconds.
    const std::size_t times = gltf.accessor({0, 4}, 1);
    const std::size_t translations = gltf.accessor({0, 0, 0, 1, 0, 0}, 3);
    gltf.json["animations"][0]["samplers"][0] = {{"input", times}, {"output", translations}, {"interpolation", "STEP"}};
    const std::vector<std::int32_t> wait_and_jump{
        0,   0, 0,   0, 0, 0, 0, // the start
        199, 0, 0,   0, 0, 0, 0, // the tick before the step
        200, 0, 100, 0, 0, 0, 0, // the step
    };
    EXPECT_EQ(words_at(compile_gltf(one_cube), "m.Roll.Move1", tag::PositionKeys), wait_and_jump);
}

} // namespace
} // namespace wild::test

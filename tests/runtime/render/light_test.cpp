// Tests the levels of light that the renderer gives to faces.
#include "recording_painter.hpp"

namespace wild::test {
namespace {

/// The levels, from darkest to brightest, of the three faces of a cube that look towards -X, -Y and -Z.
std::vector<int> light_levels(std::string_view lights, WildU32 window_flags = 0) {
    constexpr std::string_view source = R"(<scene>
        <camera position='-900 -900 -900' target='0 0 0'/>
        <arena name='A'>{}<sector name='S'>{}</sector></arena>
    </scene>)";
    RunningScene scene(fmt::format(source, lights, box(100, 100, 100)));
    scene.window.flags |= window_flags;
    RecordingPainter painter;
    wild_render(scene.get(), &painter);

    std::vector<int> levels;
    levels.reserve(painter.faces.size());
    for (const auto& [id, drawn] : painter.faces)
        levels.push_back(drawn.polygon.level);
    std::ranges::sort(levels);
    return levels;
}

TEST(Render, LightFollowsTheCosine) {
    // The cosines are 0, 0.6 and 0.8, and a level is 16 of intensity.
    EXPECT_THAT(light_levels("<light position='0 -30000 -40000' intensity='200'/>"), ElementsAre(0, 7, 10));

    // A negative intensity makes an ambient light.
    EXPECT_THAT(light_levels("<light position='0 -30000 -40000' intensity='100'/><light intensity='-64'/>"),
                ElementsAre(3, 7, 8));

    // Each light counts, and no level is above 15.
    EXPECT_THAT(light_levels("<light position='0 -30000 0' intensity='999'/>"
                             "<light position='-30000 0 0' intensity='128'/>"),
                ElementsAre(0, 8, 15));

    // A light that is close by meets the faces at a shallow angle.
    EXPECT_THAT(light_levels("<light position='0 -130 -140' intensity='192'/>"), ElementsAre(0, 2, 3));

    // In a scene with no lights the camera carries one, and a wireframe ignores the lights.
    EXPECT_THAT(light_levels(""), ElementsAre(11, 11, 11));
    EXPECT_THAT(light_levels("<light intensity='-20'/>", WILD_WINDOW_WIREFRAME), ElementsAre(15, 15, 15));
}

TEST(Render, EveryLampCounts) {
    std::string lamps;
    for (int i = 0; i < 10; ++i)
        lamps += "<light position='0 -30000 0' intensity='20'/>";

    EXPECT_THAT(light_levels(lamps), ElementsAre(0, 0, 12));
}

TEST(Render, ALampFallsOffBeyondItsRange) {
    // The shares are a half, a fifth and a tenth.
    EXPECT_THAT(light_levels("<light position='0 -3000 0' intensity='400' range='3000'/>"), ElementsAre(0, 0, 12));
    EXPECT_THAT(light_levels("<light position='0 -6000 0' intensity='440' range='3000'/>"), ElementsAre(0, 0, 5));
    EXPECT_THAT(light_levels("<light position='0 -9000 0' intensity='400' range='3000'/>"), ElementsAre(0, 0, 2));

    // For a lamp that is close by, the distance is each face's own.
    EXPECT_THAT(light_levels("<light position='0 -200 0' intensity='400' range='100'/>"), ElementsAre(0, 0, 12));
}

} // namespace
} // namespace wild::test

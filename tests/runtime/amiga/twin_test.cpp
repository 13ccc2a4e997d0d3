// Tests the engine on the 68000, with its assembly kernels, against the engine on the host, with their C++ twins. Given
// the same steps, the two must give the same results to the last bit.
#include "drive_steps.hpp"

#include <set>

namespace wild::test {
namespace {

/// Tests use this to show that their steps have given varied results, and not a blank screen each time.
std::size_t count_distinct(const Longs& results) {
    return std::set(results.begin(), results.end()).size();
}

TEST(Twins, AThousandCamerasGiveTheSamePolygonsWithinTheWindow) {
    const Graph graph = Scratch().graph(hall());
    const DriveSteps steps = thousand_awkward_views();

    const Longs on_host = drive_on_host(graph, steps);
    const Longs on_68000 = drive_on_68000(graph, steps);

    EXPECT_THAT(on_host, testing::SizeIs(1000));
    EXPECT_THAT(on_host, Not(testing::Contains(outside_window)));
    EXPECT_GT(count_distinct(on_host), 700U);
    EXPECT_EQ(on_68000, on_host);
}

/// Views of the origin from a camera that spirals in towards it and then passes over it.
DriveSteps spiral_views() {
    DriveSteps steps;
    for (int view = 0; view < 40; ++view) {
        const glm::dmat3 turn = rotation_from_degrees({0, view * 4.0, 0});
        const glm::dvec3 position = turn * glm::dvec3(0, -300, 60.0 * view - 2200);
        steps.render({position, looking_along(-position)});
    }
    return steps;
}

TEST(Twins, TheSamplesGiveTheSamePolygons) {
    NEED_SHARED_DATA();
    const DriveSteps steps = spiral_views();
    for (const Sample& sample : samples) {
        const Graph graph = compile_sample(sample);
        EXPECT_EQ(drive_on_68000(graph, steps), drive_on_host(graph, steps)) << sample.name;
    }
}

/// A scene for the game of rig/drive.cpp: a player, a shot that flies and spins, and a guard that follows keyframes.
Graph compile_shooting_game() {
    constexpr std::string_view source = R"(<scene><world player="Room.Hero"><arena name="Room">
        <light position="0 -900 0"/>
        <alien name="Hero"><sector name="Body">{0}</sector></alien>
        <alien name="Shot" prototype="true">
          <sector name="Tip">{0}</sector>
          <action play="true"><move>
            <set speed="0.3 -9 4.7" acceleration="0 0.31 0" turn-speed="7" turn-acceleration="-0.1" axis="1 2 3"/>
          </move></action>
        </alien>
        <alien name="Guard">
          <sector name="Body">{0}</sector>
          <action play="true" loop="true"><move>
            <key tick="0" position="-200 0 99" rotation="0 0 0"/>
            <key tick="37" position="301 0 -7" rotation="20 140 0"/>
          </move></action>
        </alien>
    </arena></world></scene>)";
    return Scratch().graph(fmt::format(source, box(30, 40, 50)));
}

/// A move of the mouse, or a press or a release of one of the game's four keys.
WildInput random_input(Random& random) {
    WildInput input{};
    input.kind = static_cast<WildU16>(random.between(WILD_INPUT_MOVE, WILD_INPUT_RELEASE));
    input.code = static_cast<WildU16>(random.between(1, 4));
    input.x = static_cast<WildS16>(random.between(0, 319));
    input.y = 9;
    return input;
}

TEST(Twins, RecordedInputGivesTheSameWorld) {
    const Graph graph = compile_shooting_game();
    const Frame camera{{0, -200, -800}, looking_along({0, 1, 4})};
    DriveSteps steps;
    Random random(2);
    for (int frame = 0; frame < 200; ++frame) {
        steps.input(random_input(random));
        steps.advance(random.between(0, 6));
        steps.report();
        steps.render(camera);
    }

    const Longs on_host = drive_on_host(graph, steps);
    const Longs on_68000 = drive_on_68000(graph, steps);

    EXPECT_GT(count_distinct(on_host), 1000U);
    EXPECT_EQ(on_68000, on_host);
}

TEST(Twins, TheRuntimeIsAtMost64KiB) {
    EXPECT_LE(Machine("wildengine.o").code_size(), 64U * 1024);
}

} // namespace
} // namespace wild::test

// Tests actions and their moves: speeds, accelerations, turns and keyframes.
#include "engine.hpp"

namespace wild::test {
namespace {

/// A ball that is thrown at tick 10, a wheel that turns for ever, and a keyframed lift that waits to be played.
constexpr std::string_view funfair_source = R"(<scene><arena name="A">
    <alien name="Ball">
      <action name="Throw" play="true">
        <move start="10" duration="40"><set speed="3 -20 0" acceleration="0 1 0"/></move>
      </action>
    </alien>
    <alien name="Wheel">
      <sector name="Rim" position="1000 0 0"/>
      <action name="Spin" play="true" loop="true">
        <move duration="7"><set turn-speed="1.5" axis="0 0 1"/></move>
      </action>
    </alien>
    <alien name="Lift">
      <sector name="Arm" position="1000 0 0"/>
      <action name="Rise" loop="true"><move>
        <key tick="0" position="0 0 0" rotation="0 0 0"/>
        <key tick="20" position="0 -100 0" rotation="0 90 0"/>
      </move></action>
    </alien>
</arena></scene>)";

TEST(Animation, FollowsTheFormulas) {
    RunningScene scene(funfair_source);

    // The ball has flown for 20 ticks, and the wheel has turned by 45 degrees.
    scene.advance(30);
    EXPECT_THAT(scene.position("A.Ball"), ElementsAre(60, -200, 0));
    const WildVector rim = origin_of(scene.node("A.Wheel.Rim"));
    EXPECT_NEAR(rim.x, 707, 5);
    EXPECT_NEAR(rim.y, 707, 5);

    // The ball has landed, and the lift is half way through its third loop.
    ASSERT_EQ(wild_action_play(scene.node("A.Lift.Rise"), nullptr), WILD_OK);
    scene.advance(50);
    EXPECT_THAT(scene.position("A.Ball"), ElementsAre(120, 0, 0));
    EXPECT_THAT(scene.position("A.Lift.Arm"), ElementsAre(707, -50, -707));

    // The lift stays where it is stopped.
    wild_action_stop(scene.node("A.Lift.Rise"));
    scene.advance(3);
    EXPECT_THAT(scene.position("A.Lift.Arm"), ElementsAre(707, -50, -707));
}

TEST(Animation, IsTheSameAtAnyFrameRate) {
    RunningScene smooth(funfair_source);
    RunningScene jerky(funfair_source);
    wild_action_play(smooth.node("A.Lift.Rise"), nullptr);
    wild_action_play(jerky.node("A.Lift.Rise"), nullptr);
    Random random(5);

    for (int frame = 0; frame < 200; ++frame) {
        const long ticks = random.between(0, 30);
        jerky.advance(ticks);
        for (long tick = 0; tick < ticks; ++tick)
            smooth.advance(1);

        for (const char* path : {"A.Ball", "A.Wheel.Rim", "A.Lift.Arm"})
            ASSERT_EQ(jerky.position(path), smooth.position(path));
    }
}

TEST(Animation, AWheelKeepsItsSizeForHours) {
    constexpr long ticks_per_hour = 50L * 3600;
    RunningScene scene(funfair_source);

    scene.advance(3 * ticks_per_hour);

    const WildVector rim = origin_of(scene.node("A.Wheel.Rim"));
    EXPECT_NEAR(std::hypot(rim.x, rim.y, rim.z), 1000, 1.5);
}

} // namespace
} // namespace wild::test

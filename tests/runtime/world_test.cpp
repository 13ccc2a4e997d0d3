// The world tree and the simulation layer.
#include "engine.hpp"

namespace wild::test {
namespace {

constexpr std::string_view house = R"(<scene><arena name="Room" position="0 0 1000">
    <alien name="Table" position="100 0 0" rotation="0 90 0"><sector name="Top" position="0 -50 10"/></alien>
    <sector name="Cup" parent="Room.Table.Top" position="5 0 0"/>
    <alien name="Fly" prototype="true"><sector name="Wing" position="1 2 3"/>
      <action name="Buzz" play="true"><move><set speed="2 0 0"/></move></action></alien>
    </arena></scene>)";

std::vector<std::string> names_in(const WildNode* holder) {
    std::vector<std::string> names;
    for (const WildNode* node = wild_node_child(holder); node != nullptr; node = wild_node_brother(node))
        names.emplace_back(wild_node_name(node));
    return names;
}

std::vector<long> heard; // NOLINT(*-non-const-global-variables): a handler has no other memory

void hear(WildNode* /*node*/, long value) {
    heard.push_back(value);
}

TEST(World, AnEmptyEngineHasWindowsAndAPlayer) {
    std::vector<std::uint64_t> block(static_cast<std::size_t>(wild_engine_size(nullptr, 0)) / 8);
    auto* const engine = reinterpret_cast<WildEngine*>(block.data());
    EXPECT_EQ(wild_engine_start(engine, wild_engine_size(nullptr, 0) - 1, nullptr, 0), WILD_ERROR_MEMORY);
    ASSERT_EQ(wild_engine_start(engine, wild_engine_size(nullptr, 0), nullptr, 0), WILD_OK);
    EXPECT_THAT(names_in(wild_world(engine)), ElementsAre("Windows", "Player"));
    EXPECT_EQ(wild_node_add(wild_world(engine), "More"), nullptr);
}

TEST(World, PathsFollowNestingAndFramesFollowParents) {
    Running game(house);
    EXPECT_THAT(names_in(game.node("Room")), ElementsAre("Table", "Cup"));
    EXPECT_EQ(wild_node_find(game.node("Room"), "Table.Top"), game.node("Room.Table.Top"));
    for (const char* path : {"Room.Tab", "Room.Table.", "Room..Table", "", "Room.Fly"})
        EXPECT_FALSE(game.has(path)) << path;
    EXPECT_THAT(game.place("Room.Cup"), ElementsAre(110, -50, 995));
    wild_node_place(game.node("Room.Table"), 0, 7, 0);
    wild_node_turn(game.node("Room.Table"), 0, WILD_ANGLE_TURN / 2, 0);
    EXPECT_THAT(game.place("Room.Cup"), ElementsAre(-5, -43, 990));
}

TEST(World, BrothersHaveDistinctNames) {
    Running game(house);
    EXPECT_EQ(wild_node_add(game.node("Room"), "Cup"), nullptr);
    EXPECT_EQ(wild_node_add(game.node("Room"), "a.b"), nullptr);
    EXPECT_EQ(wild_node_rename(game.node("Room.Cup"), "Table"), 0);
    EXPECT_EQ(wild_node_rename(game.node("Room.Cup"), "Mug"), 1);
    EXPECT_NE(wild_node_add(game.node("Room"), "Cup"), nullptr);
    EXPECT_THAT(names_in(game.node("Room")), ElementsAre("Table", "Mug", "Cup"));
}

TEST(World, ASpawnedPrototypeIsWholeAndPlays) {
    Running game(house);
    const WildObject fly = game.object("Room.Fly");
    ASSERT_NE(wild_node_spawn(game.node("Room"), &fly, "First"), nullptr);
    game.move(10);
    ASSERT_NE(wild_node_spawn(game.node("Room"), &fly, "Second"), nullptr);
    game.move(5);
    EXPECT_THAT(game.place("Room.First.Wing"), ElementsAre(31, 2, 1003));
    EXPECT_THAT(game.place("Room.Second.Wing"), ElementsAre(11, 2, 1003));
}

TEST(World, ASpawnWithNoRoomLeavesNothing) {
    Running game(house, 1);
    const WildObject fly = game.object("Room.Fly");
    std::size_t made = 0;
    while (wild_node_spawn(game.node("Room"), &fly, nullptr) != nullptr)
        ++made;
    EXPECT_EQ(made, 1U);
    EXPECT_EQ(names_in(game.node("Room")).size(), 3U);
    for (int round = 0; round < 100; ++round) {
        wild_node_delete(game.node("Room.Fly"));
        ASSERT_NE(wild_node_spawn(game.node("Room"), &fly, nullptr), nullptr);
    }
}

TEST(World, DeletingUnplugsASubtreeAndLeavesWhatRodeOnItInPlace) {
    Running game(house);
    heard.clear();
    wild_post(game.node("Room.Table.Top"), 1, hear, 1);
    wild_post(game.node("Room.Cup"), 1, hear, 2);
    game.window.camera = game.node("Room.Table.Top");
    wild_control(game.get(), game.node("Room.Table"), nullptr);
    wild_node_delete(game.node("Room.Table"));
    game.move(2);
    EXPECT_THAT(heard, ElementsAre(2));
    EXPECT_EQ(game.window.camera, nullptr);
    EXPECT_EQ(wild_control(game.get(), nullptr, nullptr), nullptr);
    EXPECT_THAT(game.place("Room.Cup"), ElementsAre(110, -50, 995));
}

TEST(World, ANewGameStartsFromTheFile) {
    Running game(house);
    wild_node_delete(game.node("Room.Table"));
    game.move(9);
    ASSERT_EQ(wild_new_game(game.get()), WILD_OK);
    EXPECT_EQ(wild_time(game.get()), 0U);
    EXPECT_THAT(game.place("Room.Table.Top"), ElementsAre(110, -50, 1000));
    EXPECT_TRUE(game.has("Windows.View"));
}

TEST(Calendar, FiresInTimeOrderAndThenFirstInFirstOut) {
    Running game(house);
    heard.clear();
    WildNode* const cup = game.node("Room.Cup");
    for (const auto& [delay, value] : {std::pair(5, 3), {2, 1}, {5, 4}, {2, 2}, {6, 6}, {5, 5}})
        wild_post(value % 2 == 0 ? cup : wild_world(game.get()), delay, hear, value);
    game.move(5);
    EXPECT_THAT(heard, ElementsAre(1, 2, 3, 4, 5));
    wild_pause(game.get(), 1);
    game.move(100);
    EXPECT_EQ(wild_time(game.get()), 5U);
    wild_pause(game.get(), 0);
    game.move(1);
    EXPECT_EQ(heard.back(), 6);
}

TEST(Calendar, AnObjectMayDeleteItselfInsideItsOwnEvent) {
    Running game(house);
    heard.clear();
    const auto leave = [](WildNode* node, long value) {
        WildNode* const child = wild_node_child(node);
        wild_node_delete(node);
        hear(node, value);
        hear(node, wild_post(child, 0, hear, 9));
        hear(node, wild_node_add(node, "Late") == nullptr ? 2 : 9);
    };
    wild_post(game.node("Room.Table"), 1, leave, 1);
    wild_post(game.node("Room.Table"), 1, hear, 9);
    wild_post(game.node("Room.Cup"), 1, hear, 3);
    game.move(3);
    EXPECT_THAT(heard, ElementsAre(1, WILD_ERROR_OBJECTS, 2, 3));
    EXPECT_THAT(names_in(game.node("Room")), ElementsAre("Cup"));
}

TEST(Calendar, AFullOneSaysSo) {
    Running game(house, 2);
    long status = WILD_OK;
    for (int i = 0; i < 100 && status == WILD_OK; ++i)
        status = wild_post(game.node("Room"), 1, hear, 0);
    EXPECT_EQ(status, WILD_ERROR_MEMORY);
}

constexpr std::string_view fair = R"(<scene><arena name="A">
    <alien name="Ball"><action name="Throw" play="true">
      <move start="10" duration="40"><set speed="3 -20 0" acceleration="0 1 0"/></move></action></alien>
    <alien name="Wheel"><sector name="Rim" position="1000 0 0"/>
      <action name="Spin" play="true" loop="true"><move duration="7"><set turn-speed="1.5" axis="0 0 1"/></move></action></alien>
    <alien name="Lift"><sector name="Arm" position="1000 0 0"/><action name="Rise" loop="true"><move>
      <key tick="0" position="0 0 0" rotation="0 0 0"/><key tick="20" position="0 -100 0" rotation="0 90 0"/></move></action></alien>
    </arena></scene>)";

TEST(Animation, FollowsTheFormulas) {
    Running game(fair);
    game.move(30);
    EXPECT_THAT(game.place("A.Ball"), ElementsAre(60, -200, 0));
    EXPECT_NEAR(game.place("A.Wheel.Rim")[0], 707, 5);
    EXPECT_NEAR(game.place("A.Wheel.Rim")[1], 707, 5);
    ASSERT_EQ(wild_action_play(game.node("A.Lift.Rise"), nullptr), WILD_OK);
    game.move(50);
    EXPECT_THAT(game.place("A.Ball"), ElementsAre(120, 0, 0));
    EXPECT_THAT(game.place("A.Lift.Arm"), ElementsAre(707, -50, -707));
    wild_action_stop(game.node("A.Lift.Rise"));
    game.move(3);
    EXPECT_THAT(game.place("A.Lift.Arm"), ElementsAre(707, -50, -707));
}

TEST(Animation, IsTheSameAtAnyFrameRate) {
    Running smooth(fair);
    Running jerky(fair);
    for (Running* game : {&smooth, &jerky})
        wild_action_play(game->node("A.Lift.Rise"), nullptr);
    Random random(5);
    for (int frame = 0; frame < 200; ++frame) {
        const long ticks = random.between(0, 30);
        jerky.move(ticks);
        for (long tick = 0; tick < ticks; ++tick)
            smooth.move(1);
        for (const char* path : {"A.Ball", "A.Wheel.Rim", "A.Lift.Arm"})
            ASSERT_EQ(jerky.place(path), smooth.place(path));
    }
}

TEST(Animation, AWheelKeepsItsSizeForHours) {
    Running game(fair);
    game.move(50L * 3600 * 3);
    const auto [x, y, z] = game.place("A.Wheel.Rim");
    EXPECT_NEAR(std::hypot(x, y, z), 1000, 1.5);
}

} // namespace
} // namespace wild::test

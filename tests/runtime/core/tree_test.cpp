// Tests the world tree: its paths, names and frames, and spawning and deleting nodes.
#include "house.hpp"

namespace wild::test {
namespace {

TEST(World, AnEmptyEngineHasWindowsAndAPlayer) {
    const WildFile* const no_scene = nullptr;
    constexpr long no_spare = 0;
    const long bytes = wild_engine_size(no_scene, no_spare);
    AlignedBlock block(bytes);
    WildEngine* const engine = block.engine();

    EXPECT_EQ(wild_engine_start(engine, bytes - 1, no_scene, no_spare), WILD_ERROR_MEMORY);
    ASSERT_EQ(wild_engine_start(engine, bytes, no_scene, no_spare), WILD_OK);

    EXPECT_THAT(names_in(wild_world(engine)), ElementsAre("Windows", "Player"));
    EXPECT_EQ(wild_node_add(wild_world(engine), "More"), nullptr);
}

TEST(World, PathsFollowNestingAndFramesFollowParents) {
    RunningScene scene(house_source);
    EXPECT_THAT(names_in(scene.node("Room")), ElementsAre("Table", "Cup"));
    EXPECT_EQ(wild_node_find(scene.node("Room"), "Table.Top"), scene.node("Room.Table.Top"));
    for (const char* path : {"Room.Tab", "Room.Table.", "Room..Table", "", "Room.Fly"})
        EXPECT_FALSE(scene.has(path)) << path;
    EXPECT_THAT(scene.position("Room.Cup"), ElementsAre(110, -50, 995));

    wild_node_place(scene.node("Room.Table"), 0, 7, 0);
    wild_node_turn(scene.node("Room.Table"), 0, WILD_ANGLE_TURN / 2, 0);

    EXPECT_THAT(scene.position("Room.Cup"), ElementsAre(-5, -43, 990));
}

TEST(World, BrothersHaveDistinctNames) {
    RunningScene scene(house_source);
    WildNode* const room = scene.node("Room");

    EXPECT_EQ(wild_node_add(room, "Cup"), nullptr);
    EXPECT_EQ(wild_node_add(room, "a.b"), nullptr);
    EXPECT_EQ(wild_node_rename(scene.node("Room.Cup"), "Table"), 0);

    EXPECT_EQ(wild_node_rename(scene.node("Room.Cup"), "Mug"), 1);
    EXPECT_NE(wild_node_add(room, "Cup"), nullptr) << "the name is free again";
    EXPECT_THAT(names_in(room), ElementsAre("Table", "Mug", "Cup"));
}

TEST(World, ASpawnedPrototypeIsWholeAndPlays) {
    RunningScene scene(house_source);
    const WildObject fly = scene.object("Room.Fly");

    ASSERT_NE(wild_node_spawn(scene.node("Room"), &fly, "First"), nullptr);
    scene.advance(10);
    ASSERT_NE(wild_node_spawn(scene.node("Room"), &fly, "Second"), nullptr);
    scene.advance(5);

    EXPECT_THAT(scene.position("Room.First.Wing"), ElementsAre(31, 2, 1003));
    EXPECT_THAT(scene.position("Room.Second.Wing"), ElementsAre(11, 2, 1003));
}

TEST(World, ASpawnWithNoRoomLeavesNothing) {
    RunningScene scene(house_source, /*spare=*/1);
    WildNode* const room = scene.node("Room");
    const WildObject fly = scene.object("Room.Fly");

    std::size_t spawned = 0;
    while (wild_node_spawn(room, &fly, nullptr) != nullptr)
        ++spawned;

    EXPECT_EQ(spawned, 1U);
    EXPECT_EQ(names_in(room).size(), 3U);
    // Nothing has leaked, so the one fly can be replaced again and again.
    for (int round = 0; round < 100; ++round) {
        wild_node_delete(scene.node("Room.Fly"));
        ASSERT_NE(wild_node_spawn(room, &fly, nullptr), nullptr);
    }
}

TEST(World, DeletingUnplugsASubtreeAndLeavesWhatRodeOnItInPlace) {
    constexpr long for_the_top = 1;
    constexpr long for_the_cup = 2;
    RunningScene scene(house_source);
    event_log.clear();
    wild_post(scene.node("Room.Table.Top"), /*delay=*/1, log_event, for_the_top);
    wild_post(scene.node("Room.Cup"), /*delay=*/1, log_event, for_the_cup);
    scene.window.camera = scene.node("Room.Table.Top");
    wild_control(scene.get(), scene.node("Room.Table"), nullptr);

    wild_node_delete(scene.node("Room.Table"));
    scene.advance(2);

    EXPECT_THAT(event_log, ElementsAre(for_the_cup));
    EXPECT_EQ(scene.window.camera, nullptr);
    const WildNode* const controlled = wild_control(scene.get(), nullptr, nullptr);
    EXPECT_EQ(controlled, nullptr);
    EXPECT_THAT(scene.position("Room.Cup"), ElementsAre(110, -50, 995));
}

TEST(World, ANewGameStartsFromTheFile) {
    RunningScene scene(house_source);
    wild_node_delete(scene.node("Room.Table"));
    scene.advance(9);

    ASSERT_EQ(wild_new_game(scene.get()), WILD_OK);

    EXPECT_EQ(wild_time(scene.get()), 0U);
    EXPECT_THAT(scene.position("Room.Table.Top"), ElementsAre(110, -50, 1000));
    EXPECT_TRUE(scene.has("Windows.View"));
}

} // namespace
} // namespace wild::test

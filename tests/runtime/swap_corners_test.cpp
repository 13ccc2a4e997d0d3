// What swapping and saving must get right when the world is in an awkward state.
#include "game.hpp"

namespace wild::test {
namespace {

constexpr WildHandle far = handle_in(2);

/// Town is always loaded, and Far is streamed.
Compiled two_arenas(std::string_view town, std::string_view away, std::string_view module = "") {
    return compile_game(fmt::format("<scene><script file='code.script'/><arena name='Town'>{}</arena>"
                                    "<arena name='Far' streamed='true'>{}</arena></scene>",
                                    town, away),
                        module);
}

WildS32 x_of(WildNode* node) {
    WildRef ref;
    wild_node_ref(node, &ref);
    return ref.o.x;
}

void swap_far(HostGame& game) {
    ASSERT_EQ(wild_piece_unload(game.get(), far), WILD_OK);
    ASSERT_EQ(wild_piece_load(game.get(), far), WILD_OK);
}

TEST(SwapCorners, WhatWasAddedGetsTheRoomOfWhatWasDeleted) {
    HostGame game(two_arenas("<alien name='Door'/><alien name='Crate'/>", ""));
    wild_node_delete(game.node("Town.Crate"));
    while (wild_node_add(game.node("Town.Door"), nullptr) != nullptr) {
    }
    const Longs before = game.state();
    EXPECT_EQ(game.restore(game.save()), WILD_OK);
    EXPECT_EQ(game.state(), before);
}

TEST(SwapCorners, DeletedPartsOfASpawnedObjectStayDeleted) {
    HostGame game(two_arenas(
        "",
        "<alien name='Maker' script='Maker'/><alien name='Mould' prototype='true'><sector name='Arm' "
        "script='Arm'/></alien>",
        "object Maker method Init() spawn(Far.Mould) end end object Arm method Init() delete(self) end end"));
    wild_piece_load(game.get(), far);
    wild_frame_move(game.get(), 5);
    const Longs before = game.state();
    swap_far(game);
    EXPECT_EQ(game.state(), before);
}

TEST(SwapCorners, APieceThatCatchesUpCanDeleteAndStopThingsElsewhere) {
    constexpr std::string_view run = "<action name='Run' play='true'><move><set speed='1 0 0'/></move></action>";
    HostGame game(two_arenas(fmt::format("<alien name='Guard'>{0}</alien><alien name='Mill'>{0}</alien>", run),
                             "<alien script='Foe'/>",
                             "object Foe method Init() delete(Town.Guard) stop(Town.Mill.Run) end end"));
    wild_frame_move(game.get(), 7);
    wild_piece_load(game.get(), far);
    const std::array added{wild_node_add(game.node("Town"), nullptr), wild_node_add(game.node("Town"), nullptr)};
    wild_frame_move(game.get(), 10);
    EXPECT_THAT((std::array{x_of(added[0]), x_of(added[1]), x_of(game.node("Town.Mill"))}), ElementsAre(0, 0, 7));
}

TEST(SwapCorners, MailNeverLocksAPieceOutAndBecomingLeaksNothing) {
    HostGame game(two_arenas("<alien script='Caller'/><alien name='Sleeper' script='Sleeper'/>",
                             "<alien name='Ear' script='Ear'/>", R"(
        object Ear property heard = 0 method Hear() heard += 1 end end
        object Sleeper property begun = 0 method Poke() become Default end mode Default begun += 1 wait 30000 end end
        object Caller mode Default while true do send Far.Ear.Hear() send Town.Sleeper.Poke() wait 3 end end end)"));
    for (int frame = 0; frame < 1000; ++frame) {
        wild_frame_move(game.get(), 3);
        wild_stream(game.node("Town"));
    }
    EXPECT_EQ(wild_fault(game.get()), WILD_OK);
    EXPECT_EQ(wild_piece_load(game.get(), far), WILD_OK);
    EXPECT_EQ(game.value("Far.Ear"), 1000);
    EXPECT_EQ(game.value("Town.Sleeper"), 1001);
}

TEST(SwapCorners, TheGameCycleGoesOnOneMemberAtATime) {
    HostGame game(two_arenas(
        "", "<alien name='A' script='F'/><alien name='B' script='F'/>",
        "object F property turns = 0 method Init() fight(self, 0) end method Turn() turns += 1 done(self, 1) end end"));
    wild_piece_load(game.get(), far);
    wild_frame_move(game.get(), 10);
    swap_far(game);
    wild_frame_move(game.get(), 10);
    EXPECT_THAT((std::array{game.value("Far.A"), game.value("Far.B")}), ElementsAre(10, 10));
}

TEST(SwapCorners, AGamesMessageWakesAPromptObjectAndCallsNoMethod) {
    HostGame game(two_arenas("", "<alien name='A' script='F'/>", "prompt object F method Die() delete(self) end end"));
    wild_frame_move(game.get(), 1);
    wild_piece_unload(game.get(), far);
    wild_tell(game.get(), handle_in(2, 2), 1, WILD_MESSAGE_OWN, 0);
    wild_frame_move(game.get(), 2);
    EXPECT_NE(wild_node_of(game.get(), handle_in(2, 2)), nullptr);
}

TEST(SwapCorners, AnEngineWithNoStoreRefuses) {
    const Compiled scene = two_arenas("", "");
    HostEngine plain(scene.graph);
    std::array<WildS32, 200> room{};
    EXPECT_EQ(wild_save(plain.get(), room.data(), sizeof room), WILD_ERROR_STORE);
    EXPECT_EQ(wild_piece_load(plain.get(), far), WILD_ERROR_OBJECTS);
    const WildPlan plan{4, 1, 512, 0, nullptr, nullptr, nullptr, 0};
    std::vector<std::uint64_t> block(static_cast<std::size_t>(wild_world_size(plain.file(), &plan)));
    EXPECT_EQ(wild_world_start(reinterpret_cast<WildEngine*>(block.data()), std::ssize(block), plain.file(), &plan),
              WILD_ERROR_STORE);
}

} // namespace
} // namespace wild::test

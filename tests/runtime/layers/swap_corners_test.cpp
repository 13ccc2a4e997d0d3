// Tests the corner cases of swapping and saving, each in a small world that is made to be in an awkward state.
#include "game.hpp"

namespace wild::test {
namespace {

constexpr WildHandle far_arena = handle_in(2);

/// The parts of a game with two arenas. Town is always loaded, and Far is streamed.
struct TwoArenas {
    std::string town = {};   ///< The XML of its contents.
    std::string far = {};    ///< The XML of its contents.
    std::string module = {}; ///< The scripts.
};

Compiled compile_two_arenas(const TwoArenas& parts) {
    constexpr std::string_view source = R"(<scene>
        <script file='code.script'/>
        <arena name='Town'>{}</arena>
        <arena name='Far' streamed='true'>{}</arena>
    </scene>)";
    return compile_game(fmt::format(source, parts.town, parts.far), parts.module);
}

void swap_far_out_and_in(HostGame& game) {
    ASSERT_EQ(wild_piece_unload(game.get(), far_arena), WILD_OK);
    ASSERT_EQ(wild_piece_load(game.get(), far_arena), WILD_OK);
}

void add_nodes_until_full(WildNode* holder) {
    const WildNode* added = nullptr;
    do {
        added = wild_node_add(holder, nullptr);
    } while (added != nullptr);
}

TEST(SwapCorners, WhatWasAddedGetsTheRoomOfWhatWasDeleted) {
    HostGame game(compile_two_arenas({.town = "<alien name='Door'/><alien name='Crate'/>"}));
    wild_node_delete(game.node("Town.Crate"));
    add_nodes_until_full(game.node("Town.Door"));
    const Longs before = game.state();

    EXPECT_EQ(game.restore(game.save()), WILD_OK);

    EXPECT_EQ(game.state(), before);
}

TEST(SwapCorners, DeletedPartsOfASpawnedObjectStayDeleted) {
    TwoArenas parts;
    parts.far = R"(
        <alien name='Maker' script='Maker'/>
        <alien name='Mould' prototype='true'><sector name='Arm' script='Arm'/></alien>)";
    parts.module = R"(
        object Maker method Init() spawn(Far.Mould) end end
        object Arm method Init() delete(self) end end)";
    HostGame game(compile_two_arenas(parts));
    wild_piece_load(game.get(), far_arena);
    wild_frame_move(game.get(), 5);
    const Longs before = game.state();

    swap_far_out_and_in(game);

    EXPECT_EQ(game.state(), before);
}

TEST(SwapCorners, APieceThatCatchesUpCanDeleteAndStopThingsElsewhere) {
    constexpr std::string_view run = "<action name='Run' play='true'><move><set speed='1 0 0'/></move></action>";
    TwoArenas parts;
    parts.town = fmt::format("<alien name='Guard'>{0}</alien><alien name='Mill'>{0}</alien>", run);
    parts.far = "<alien script='Foe'/>";
    parts.module = "object Foe method Init() delete(Town.Guard) stop(Town.Mill.Run) end end";
    HostGame game(compile_two_arenas(parts));
    wild_frame_move(game.get(), 7);

    wild_piece_load(game.get(), far_arena);
    // These take the places of the guard's nodes, so a motion that had outlived the guard would move one of them.
    WildNode* const first_added = wild_node_add(game.node("Town"), nullptr);
    WildNode* const second_added = wild_node_add(game.node("Town"), nullptr);
    wild_frame_move(game.get(), 10);

    EXPECT_EQ(origin_of(first_added).x, 0);
    EXPECT_EQ(origin_of(second_added).x, 0);
    EXPECT_EQ(origin_of(game.node("Town.Mill")).x, 7);
}

TEST(SwapCorners, MailNeverLocksAPieceOutAndBecomingLeaksNothing) {
    // Every three ticks, the caller sends a message to a piece that is not loaded, and has the sleeper give up a long
    // wait and start its mode again. Each of those takes an event, and the engine has far fewer than a thousand.
    TwoArenas parts;
    parts.town = "<alien script='Caller'/><alien name='Sleeper' script='Sleeper'/>";
    parts.far = "<alien name='Ear' script='Ear'/>";
    parts.module = R"(
        object Ear
            property heard = 0
            method Hear() heard += 1 end
        end
        object Sleeper
            property begun = 0
            method Poke() become Default end
            mode Default
                begun += 1
                wait 30000
            end
        end
        object Caller
            mode Default
                while true do
                    send Far.Ear.Hear()
                    send Town.Sleeper.Poke()
                    wait 3
                end
            end
        end)";
    HostGame game(compile_two_arenas(parts));

    for (int frame = 0; frame < 1000; ++frame) {
        wild_frame_move(game.get(), 3);
        wild_stream(game.node("Town"));
    }

    EXPECT_EQ(wild_fault(game.get()), WILD_OK);
    EXPECT_EQ(wild_piece_load(game.get(), far_arena), WILD_OK);
    EXPECT_EQ(game.value("Far.Ear"), 1000);
    EXPECT_EQ(game.value("Town.Sleeper"), 1001);
}

TEST(SwapCorners, TheGameCycleGoesOnOneMemberAtATime) {
    TwoArenas parts;
    parts.far = "<alien name='A' script='F'/><alien name='B' script='F'/>";
    parts.module = R"(
        object F
            property turns = 0
            method Init() fight(self, 0) end
            method Turn() turns += 1 done(self, 1) end
        end)";
    HostGame game(compile_two_arenas(parts));
    wild_piece_load(game.get(), far_arena);

    wild_frame_move(game.get(), 10);
    swap_far_out_and_in(game);
    wild_frame_move(game.get(), 10);

    // There has been one turn a tick, and the two have shared them.
    EXPECT_EQ(game.value("Far.A"), 10);
    EXPECT_EQ(game.value("Far.B"), 10);
}

TEST(SwapCorners, AGamesMessageWakesAPromptObjectAndCallsNoMethod) {
    constexpr WildHandle far_alien = handle_in(2, 2);
    TwoArenas parts;
    parts.far = "<alien name='A' script='F'/>";
    parts.module = "prompt object F method Die() delete(self) end end";
    HostGame game(compile_two_arenas(parts));
    wild_frame_move(game.get(), 1);
    wild_piece_unload(game.get(), far_arena);

    wild_tell(game.get(), far_alien, /*delay=*/1, WILD_MESSAGE_OWN, /*value=*/0);
    wild_frame_move(game.get(), 2);

    // The alien has a node only if its piece has been loaded and Die has not been called.
    EXPECT_NE(wild_node_of(game.get(), far_alien), nullptr);
}

TEST(SwapCorners, AnEngineWithNoStoreRefuses) {
    const Compiled scene = compile_two_arenas({});

    // A plain engine can neither save nor load a piece.
    HostEngine plain(scene.graph);
    std::array<WildS32, 200> buffer{};
    EXPECT_EQ(wild_save(plain.get(), buffer.data(), sizeof buffer), WILD_ERROR_STORE);
    EXPECT_EQ(wild_piece_load(plain.get(), far_arena), WILD_ERROR_OBJECTS);

    // A world with a streamed arena will not start without a store.
    WildPlan plan{};
    plan.spare = 4;
    plan.pieces = 1;
    plan.record_bytes = 512;
    const long bytes = wild_world_size(plain.file(), &plan);
    AlignedBlock block(bytes);
    EXPECT_EQ(wild_world_start(block.engine(), bytes, plain.file(), &plan), WILD_ERROR_STORE);
}

} // namespace
} // namespace wild::test

// Tests that swapping pieces out and in, and saving and restoring, never change how a game ends. Most of the tests play
// one random story twice, once undisturbed and once not, and compare the final states.
#include "busy_world.hpp"

#include <set>

namespace wild::test {
namespace {

/// The steps in a whole story.
constexpr int story_steps = 80;

/// One step of a story: sends an event to a random node, whether its piece is loaded or not, and lets some time pass.
template <class Game>
void play_step(Game& game, Random& story) {
    const std::uint32_t node = 1 + story.below(3);
    const std::uint32_t piece = 1 + story.below(busy_pieces);
    const long delay = story.below(60);
    const long value = story.below(40);
    const long prompt = story.below(8) == 0 ? 1 : 0;
    ASSERT_EQ(CALL(game, test_send, handle_in(piece, node), delay, value, prompt), WILD_OK);
    const long ticks = story.below(25);
    CALL(game, wild_frame_move, ticks);
}

/// Loads or unloads up to two pieces.
template <class Game>
void swap_at_random(Game& game, Random& swaps) {
    const std::uint32_t count = swaps.below(3);
    for (std::uint32_t i = 0; i < count; ++i) {
        const WildHandle piece = handle_in(1 + swaps.below(busy_pieces));
        const bool loads = swaps.below(5) < 2;
        if (loads)
            ASSERT_EQ(CALL(game, wild_piece_load, piece), WILD_OK);
        else
            ASSERT_EQ(CALL(game, wild_piece_unload, piece), WILD_OK);
    }
}

/// Plays so many steps. What is sent and how time passes depend only on `story`, and pieces come and go by `swaps`.
template <class Game>
void play_with_swaps(Game& game, Random& story, Random& swaps, int steps) {
    for (int step = 0; step < steps; ++step) {
        ASSERT_NO_FATAL_FAILURE(play_step(game, story));
        ASSERT_NO_FATAL_FAILURE(swap_at_random(game, swaps));
    }
    ASSERT_EQ(CALL(game, wild_fault), WILD_OK);
}

template <class Game>
void load_all_pieces(Game& game) {
    for (std::uint32_t piece = 1; piece <= busy_pieces; ++piece)
        ASSERT_EQ(CALL(game, wild_piece_load, handle_in(piece)), WILD_OK);
}

/// The state once every piece is back and has caught up.
template <class Game>
Longs final_state(Game& game) {
    load_all_pieces(game);
    CALL(game, wild_frame_move, 1);
    return game.state();
}

/// The final state of a whole story on the host, with every piece loaded throughout.
Longs undisturbed_ending(const Compiled& scene, std::uint32_t seed) {
    HostGame game(scene);
    Random story(seed);
    load_all_pieces(game);
    for (int step = 0; step < story_steps; ++step)
        play_step(game, story);
    EXPECT_EQ(CALL(game, wild_fault), WILD_OK);
    return final_state(game);
}

/// Each of these tests runs with a HostGame and with an AmigaGame.
template <class Game>
class Swapping : public testing::Test {
protected:
    /// The emulator is far slower than the host.
    static constexpr std::uint32_t seeds = std::is_same_v<Game, HostGame> ? 300 : 3;
    const Compiled scene = busy_world();
};

struct GameNames {
    template <class Game>
    static std::string GetName(int /*index*/) {
        return std::is_same_v<Game, HostGame> ? "Host" : "68000";
    }
};

using Games = testing::Types<HostGame, AmigaGame>;
TYPED_TEST_SUITE(Swapping, Games, GameNames);

TYPED_TEST(Swapping, AnyScheduleEndsAsIfNothingHadLeft) {
    std::set<Longs> endings;
    for (std::uint32_t seed = 0; seed < this->seeds && !this->HasFailure(); ++seed) {
        TypeParam game(this->scene);
        Random story(seed);
        Random swaps(seed + 1000);

        play_with_swaps(game, story, swaps, story_steps);

        const Longs ending = final_state(game);
        EXPECT_EQ(ending, undisturbed_ending(this->scene, seed)) << seed;
        endings.insert(ending);
    }
    EXPECT_EQ(endings.size(), this->seeds) << "each story should leave its own mark on the state";
}

TYPED_TEST(Swapping, ARestoredGameEndsAsIfItHadNotStopped) {
    for (std::uint32_t seed = 0; seed < this->seeds && !this->HasFailure(); ++seed) {
        Random story(seed);
        Random swaps(seed + 2000);
        const int steps_before_save = swaps.between(0, 60);
        TypeParam saved(this->scene);
        play_with_swaps(saved, story, swaps, steps_before_save);
        const Bytes save = saved.save();

        // The save replaces a new game, or for odd seeds one that is some way into another story.
        TypeParam restored(this->scene);
        Random other_story(seed + 3000);
        const int other_steps = seed % 2 != 0 ? 10 : 0;
        play_with_swaps(restored, other_story, swaps, other_steps);
        ASSERT_EQ(restored.restore(save), WILD_OK) << seed;
        EXPECT_EQ(restored.state(), saved.state()) << seed;

        play_with_swaps(restored, story, swaps, story_steps - steps_before_save);
        EXPECT_EQ(final_state(restored), undisturbed_ending(this->scene, seed)) << seed;
    }
}

/// Every fourth trial cuts the save short, and the others flip one bit of it.
Bytes damaged_save(Bytes save, Random& random, int trial) {
    if (trial % 4 == 0) {
        save.resize(random.below(save.size()));
        return save;
    }
    const auto bit = static_cast<std::uint8_t>(1U << random.below(8));
    save[random.below(save.size())] ^= bit;
    return save;
}

TYPED_TEST(Swapping, ADamagedSaveLeavesTheWorldWhole) {
    TypeParam game(this->scene);
    Random random(4);
    play_with_swaps(game, random, random, /*steps=*/30);
    const Bytes earlier = game.save();
    play_with_swaps(game, random, random, /*steps=*/5);
    const Bytes present = game.save();

    for (int trial = 0; trial < 200; ++trial) {
        const Bytes damaged = damaged_save(earlier, random, trial);
        EXPECT_THAT(game.restore(damaged), testing::AnyOf(WILD_ERROR_SAVE, WILD_ERROR_VERSION)) << trial;
    }
    const Bytes of_another_scene = HostGame(compile_game("<scene/>")).save();
    EXPECT_EQ(game.restore(of_another_scene), WILD_ERROR_SAVE);

    EXPECT_EQ(game.save(), present);
}

TYPED_TEST(Swapping, AFullStoreOrNoRoomLeavesTheWorldWhole) {
    // There is room for two pieces, and the store is too small for any swap record.
    TypeParam game(this->scene, {.pieces = 2, .store_bytes = 64});
    ASSERT_EQ(CALL(game, wild_piece_load, handle_in(1)), WILD_OK);
    ASSERT_EQ(CALL(game, wild_piece_load, handle_in(3)), WILD_OK);
    CALL(game, wild_frame_move, 20);
    const Bytes before = game.save();

    EXPECT_EQ(CALL(game, wild_piece_load, handle_in(2)), WILD_ERROR_MEMORY);
    EXPECT_EQ(CALL(game, wild_piece_unload, handle_in(1)), WILD_ERROR_STORE);
    EXPECT_EQ(game.restore(before), WILD_ERROR_STORE);

    const Bytes after = game.save();
    EXPECT_THAT(after, Not(IsEmpty()));
    EXPECT_EQ(after, before);
}

TEST(Saves, PassBetweenTheHostAndThe68000) {
    // A save suits only the same build of a scene, and the host's is in one file.
    const Compiled scene = busy_world();
    HostGame host(scene);
    AmigaGame amiga(scene, {.is_split = false});
    Random random(5);
    play_with_swaps(host, random, random, /*steps=*/40);

    ASSERT_EQ(amiga.restore(host.save()), WILD_OK);

    EXPECT_EQ(final_state(amiga), final_state(host));
}

} // namespace
} // namespace wild::test

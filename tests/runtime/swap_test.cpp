// Pieces that come and go, and saved games.
#include "game.hpp"
#include "layers/streaming/world.hpp"

#include <set>

namespace wild::test {
namespace {

constexpr std::uint32_t pieces = 4;

/// Herders make, move and delete things in their own pieces. A Caller also sends to other pieces, and so is prompt.
constexpr std::string_view busy_module = R"(
object Clockwork : World
    property heard = 0
    method Hear(n)  heard = heard * 7 + n + time()  end
    mode Default
        while true do
            wait 1 + random(40)
            send P1.Herder.Hear(random(100)) after random(30)
            send P3.Caller.Hear(heard % 50) after random(9)
        end
    end
end
object Sheep
    property age = 0
    mode Default
        while age < 4 do
            place(self, x(self) + random(20), y(self), z(self) - age)
            age += 1
            wait 5 + random(20)
        end
        delete(self)
    end
end
object Herder
    property heard = 0
    property doomed : Object
    method Hear(n)
        heard = heard * 3 + n + time()
        if n % 5 == 0 then become Resting end
    end
    mode Default
        while true do
            spawn(Stock.Sheep)
            turn(self, random(360))
            wait 30 + random(30)
            if doomed and time() > 400 then delete(doomed) doomed = none end
        end
    end
    mode Resting
        var since = time()
        hide(self, true)
        wait 17
        hide(self, false)
        heard += time() - since
        become Default
    end
end
prompt object Caller
    property heard = 0
    method Hear(n)  heard = heard * 5 + n + time()  end
    mode Default
        while true do
            wait 50 + random(90)
            send World.Hear(heard % 9) after random(5)
            send P2.Herder.Hear(heard % 100) after 1 + random(50)
        end
    end
end)";

Compiled busy_world() {
    std::string arenas;
    for (std::uint32_t piece = 1; piece <= pieces; ++piece)
        arenas += fmt::format(
            R"(<arena name="P{0}" streamed="true" position="{0}000 0 0" init-bounds="0 0 0 700" view-bounds="0 0 0 600">
            <alien name="Herder" script="Herder" with="doomed = P{0}.Rock"/><sector name="Rock">{1}</sector>{2}
            <alien name="Mill"><action play="true" loop="true"><move><key tick="0" position="0 0 9" rotation="0 0 0"/>
              <key tick="3{0}" position="301 0 -7" rotation="20 140 0"/></move></action></alien>
            <alien name="Kite"><action play="true"><move start="50"><set speed="0.3 -1 0.7" turn-speed="{0}"/></move></action></alien></arena>)",
            piece, box(20, 30, 40 + static_cast<int>(piece)),
            piece == 3 ? "<alien name='Caller' script='Caller'/>" : "");
    return compile_game(
        fmt::format(
            "<scene><world script='Clockwork'><script file='code.script'/>{}<arena name='Stock'><alien name='Sheep' "
            "prototype='true' script='Sheep'/></arena></world></scene>",
            arenas),
        busy_module);
}

template <class Game>
void load_all(Game& game) {
    for (std::uint32_t piece = 1; piece <= pieces; ++piece)
        ASSERT_EQ(CALL(game, wild_piece_load, handle_in(piece)), WILD_OK);
}

/// What is sent and how time passes depends only on `story`. Pieces come and go by `swaps`, if it is given.
template <class Game>
void play(Game& game, Random& story, Random* swaps, int steps) {
    for (int step = 0; step < steps; ++step) {
        const WildHandle to = handle_in(1 + story.below(pieces), 1 + story.below(3));
        const long delay = story.below(60);
        const long value = story.below(40);
        ASSERT_EQ(CALL(game, test_send, to, delay, value, long{story.below(8) == 0}), WILD_OK);
        CALL(game, wild_frame_move, long{story.below(25)});
        for (std::uint32_t left = swaps != nullptr ? swaps->below(3) : 0; left != 0; --left) {
            const WildHandle piece = handle_in(1 + swaps->below(pieces));
            ASSERT_EQ(swaps->below(5) < 2 ? CALL(game, wild_piece_load, piece) : CALL(game, wild_piece_unload, piece),
                      WILD_OK);
        }
    }
    ASSERT_EQ(CALL(game, wild_fault), WILD_OK);
}

template <class Game>
Longs final_state(Game& game) {
    load_all(game);
    CALL(game, wild_frame_move, 1);
    return game.state();
}

Longs with_nothing_swapped(const Compiled& scene, std::uint32_t seed, int steps) {
    HostGame game(scene);
    Random story(seed);
    load_all(game);
    play(game, story, nullptr, steps);
    return final_state(game);
}

template <class Game>
class Swapping : public testing::Test {
protected:
    static constexpr std::uint32_t seeds = std::is_same_v<Game, HostGame> ? 300 : 3;
    const Compiled scene = busy_world();
};

using Games = testing::Types<HostGame, AmigaGame>;
struct GameNames {
    template <class Game>
    static std::string GetName(int /*index*/) { // NOLINT(readability-identifier-naming): GoogleTest's name
        return std::is_same_v<Game, HostGame> ? "Host" : "68000";
    }
};
TYPED_TEST_SUITE(Swapping, Games, GameNames);

TYPED_TEST(Swapping, AnyScheduleEndsAsIfNothingHadLeft) {
    std::set<Longs> ends;
    for (std::uint32_t seed = 0; seed < this->seeds && !this->HasFailure(); ++seed) {
        TypeParam game(this->scene);
        Random story(seed);
        Random swaps(seed + 1000);
        play(game, story, &swaps, 80);
        EXPECT_EQ(*ends.insert(final_state(game)).first, with_nothing_swapped(this->scene, seed, 80)) << seed;
    }
    EXPECT_EQ(ends.size(), this->seeds);
}

TYPED_TEST(Swapping, ARestoredGameEndsAsIfItHadNotStopped) {
    for (std::uint32_t seed = 0; seed < this->seeds && !this->HasFailure(); ++seed) {
        Random story(seed);
        Random swaps(seed + 2000);
        const int first = swaps.between(0, 60);
        TypeParam before(this->scene);
        play(before, story, &swaps, first);
        const Bytes save = before.save();
        TypeParam after(this->scene);
        Random other(seed + 3000);
        play(after, other, &swaps, seed % 2 != 0 ? 10 : 0);
        ASSERT_EQ(after.restore(save), WILD_OK) << seed;
        EXPECT_EQ(after.state(), before.state()) << seed;
        play(after, story, &swaps, 80 - first);
        EXPECT_EQ(final_state(after), with_nothing_swapped(this->scene, seed, 80)) << seed;
    }
}

TYPED_TEST(Swapping, ADamagedSaveLeavesTheWorldWhole) {
    TypeParam game(this->scene);
    Random random(4);
    play(game, random, &random, 30);
    const Bytes save = game.save();
    play(game, random, &random, 5);
    const Bytes later = game.save();
    for (int trial = 0; trial < 200; ++trial) {
        Bytes damaged = save;
        if (trial % 4 == 0)
            damaged.resize(random.below(save.size()));
        else
            damaged[random.below(save.size())] ^= static_cast<std::uint8_t>(1U << random.below(8));
        EXPECT_THAT(game.restore(damaged), testing::AnyOf(WILD_ERROR_SAVE, WILD_ERROR_VERSION)) << trial;
    }
    EXPECT_EQ(game.restore(HostGame(compile_game("<scene/>")).save()), WILD_ERROR_SAVE) << "of another scene";
    EXPECT_EQ(game.save(), later);
}

TYPED_TEST(Swapping, AFullStoreOrNoRoomLeavesTheWorldWhole) {
    TypeParam game(this->scene, {.pieces = 2, .store_bytes = 64});
    ASSERT_EQ(CALL(game, wild_piece_load, handle_in(1)), WILD_OK);
    ASSERT_EQ(CALL(game, wild_piece_load, handle_in(3)), WILD_OK);
    CALL(game, wild_frame_move, 20);
    const Bytes before = game.save();
    EXPECT_EQ(CALL(game, wild_piece_load, handle_in(2)), WILD_ERROR_MEMORY);
    EXPECT_EQ(CALL(game, wild_piece_unload, handle_in(1)), WILD_ERROR_STORE);
    EXPECT_EQ(game.restore(before), WILD_ERROR_STORE);
    EXPECT_THAT(game.save(), AllOf(Not(IsEmpty()), before));
}

TEST(Saves, PassBetweenTheHostAndThe68000) {
    const Compiled scene = busy_world();
    HostGame host(scene);
    AmigaGame amiga(scene, {.is_split = false});
    Random random(5);
    play(host, random, &random, 40);
    ASSERT_EQ(amiga.restore(host.save()), WILD_OK);
    EXPECT_EQ(final_state(amiga), final_state(host));
}

TEST(Streaming, AThousandLoadsLeaveMemoryAsItWas) {
    AmigaGame game(busy_world());
    const auto cycle = [&](std::uint32_t piece) {
        ASSERT_EQ(CALL(game, wild_piece_load, handle_in(piece)), WILD_OK);
        ASSERT_EQ(CALL(game, wild_piece_unload, handle_in(piece)), WILD_OK);
    };
    /// How many more events there is room for, and then nodes.
    const auto room = [&] {
        const Bytes save = game.save();
        std::array<int, 2> counts{};
        while (CALL(game, test_send, 1, 9999, 0, 0) == WILD_OK)
            ++counts[0];
        while (game.machine.call("wild_node_add", {static_cast<Address>(CALL(game, wild_world)), 0}) != 0)
            ++counts[1];
        EXPECT_EQ(game.restore(save), WILD_OK);
        return std::tuple(counts, save.size(), game.machine.blocks.size());
    };
    for (std::uint32_t piece = 1; piece <= pieces; ++piece)
        cycle(piece);
    const auto before = room();
    for (std::uint32_t load = 0; load < 1000; ++load)
        cycle(1 + load % pieces);
    EXPECT_EQ(room(), before);
    EXPECT_EQ(game.machine.open_files, 0);
}

TEST(Streaming, OneThatCannotBeReadLeavesTheWorldWhole) {
    AmigaGame game(busy_world());
    ASSERT_EQ(CALL(game, wild_piece_load, handle_in(2)), WILD_OK);
    CALL(game, wild_frame_move, 100);
    const Bytes with_it = game.save();
    ASSERT_EQ(CALL(game, wild_piece_unload, handle_in(2)), WILD_OK);
    const Bytes before = game.save();
    const std::size_t blocks = game.machine.blocks.size();
    const auto expect_refusal = [&](long status, std::size_t allocations = SIZE_MAX) {
        game.machine.allocations_left = allocations;
        EXPECT_EQ(CALL(game, wild_piece_load, handle_in(2)), status);
        game.machine.allocations_left = allocations;
        EXPECT_EQ(game.restore(with_it), status);
        EXPECT_EQ(game.save(), before);
        EXPECT_EQ(game.machine.blocks.size(), blocks);
    };
    auto file = game.machine.files.extract("game:data/main-P2.wild");
    const Bytes sound = file.mapped();
    expect_refusal(WILD_ERROR_READ);
    file.mapped()[sound.size() / 2] ^= 4U;
    Bytes& bytes = game.machine.files.insert(std::move(file)).position->second;
    expect_refusal(WILD_ERROR_CHECKSUM);
    bytes = sound;
    expect_refusal(WILD_ERROR_MEMORY, 0);
    expect_refusal(WILD_ERROR_MEMORY, 1);
    game.machine.allocations_left = SIZE_MAX;
    EXPECT_EQ(game.restore(with_it), WILD_OK);
}

TEST(Streaming, TheirSpheresLoadShowAndUnloadThem) {
    HostGame game(busy_world());
    WildNode* const camera = wild_camera(game.get());
    const auto at = [&](long x) {
        wild_node_place(camera, x, 0, 0);
        EXPECT_THAT(wild_stream(camera), testing::AnyOf(WILD_OK, WILD_MORE));
        EXPECT_EQ(wild_stream(camera), WILD_OK);
        std::string loaded;
        for (std::uint32_t piece = 1; piece <= pieces; ++piece)
            if (const WildNode* node = wild_node_of(game.get(), handle_in(piece)))
                loaded += engine::piece_with(*node->engine, node->handle)->is_out_of_view ? fmt::format("({})", piece)
                                                                                          : std::to_string(piece);
        return loaded;
    };
    EXPECT_EQ(at(0), "");
    EXPECT_EQ(at(310), "(1)");
    EXPECT_EQ(at(1500), "12");
    EXPECT_EQ(at(1860), "(1)2");
    EXPECT_EQ(at(1890), "2");
    EXPECT_EQ(at(4000), "4");
}

TEST(Levels, EachHasItsOwnPaletteAroundTheLockedSlots) {
    HostGame game(compile_game(fmt::format(R"(<scene><lock slot="1" colors="#ff00ff"/>
        <arena name="Fire" streamed="true" own-palette="true"><sector name="S">{}</sector></arena>
        <arena name="Ice" streamed="true" own-palette="true"><sector name="S">{}</sector></arena></scene>)",
                                           box(9, 9, 9, "#ff0000"), box(9, 9, 9, "#0000ff"))));
    const auto palette = [&](const std::string& name) {
        EXPECT_EQ(wild_piece_load(game.get(), wild_piece_named(game.get(), name.c_str())), WILD_OK);
        long count = 0;
        const auto* colors =
            reinterpret_cast<const format::U32*>(wild_use_palette(game.get(), game.node(name), &count));
        EXPECT_EQ(colors[1], 0xff00ffU);
        return std::set<std::uint32_t>(colors, colors + count);
    };
    EXPECT_THAT(palette("Fire"), AllOf(testing::Contains(0xff0000), Not(testing::Contains(0x0000ff))));
    EXPECT_THAT(palette("Ice"), AllOf(testing::Contains(0x0000ff), Not(testing::Contains(0xff0000))));
}

} // namespace
} // namespace wild::test

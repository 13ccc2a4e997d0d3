// Tests the loading and unloading of pieces: when it happens, that it leaks nothing, and that it can fail safely.
#include "busy_world.hpp"
#include "layers/streaming/world.hpp"

namespace wild::test {
namespace {

void load_and_unload(AmigaGame& game, std::uint32_t piece) {
    ASSERT_EQ(CALL(game, wild_piece_load, handle_in(piece)), WILD_OK);
    ASSERT_EQ(CALL(game, wild_piece_unload, handle_in(piece)), WILD_OK);
}

/// The measures of a game that a leak would change.
struct GameResources {
    int free_events = 0;
    int free_nodes = 0;
    std::size_t save_bytes = 0;
    std::size_t loader_blocks = 0;
};

/// Counts the free events and nodes by using them all up, and then restores the game.
GameResources measure_resources(AmigaGame& game) {
    constexpr WildHandle world_handle = 1;
    const Bytes save = game.save();
    GameResources resources;
    while (CALL(game, test_send, world_handle, /*delay=*/9999, /*value=*/0, /*prompt=*/0) == WILD_OK)
        ++resources.free_events;
    const auto world = static_cast<Address>(CALL(game, wild_world));
    while (game.machine.call("wild_node_add", {world, /*name=*/0}) != 0)
        ++resources.free_nodes;
    EXPECT_EQ(game.restore(save), WILD_OK);
    resources.save_bytes = save.size();
    resources.loader_blocks = game.machine.blocks.size();
    return resources;
}

TEST(Streaming, AThousandLoadsLeaveMemoryAsItWas) {
    AmigaGame game(busy_world());
    // A piece's first visit leaves a swap record, which is no leak.
    for (std::uint32_t piece = 1; piece <= busy_pieces; ++piece)
        load_and_unload(game, piece);
    const GameResources before = measure_resources(game);

    for (std::uint32_t load = 0; load < 1000; ++load)
        load_and_unload(game, 1 + load % busy_pieces);

    const GameResources after = measure_resources(game);
    EXPECT_EQ(after.free_events, before.free_events);
    EXPECT_EQ(after.free_nodes, before.free_nodes);
    EXPECT_EQ(after.save_bytes, before.save_bytes);
    EXPECT_EQ(after.loader_blocks, before.loader_blocks);
    EXPECT_EQ(game.machine.open_files, 0);
}

TEST(Streaming, OneThatCannotBeReadLeavesTheWorldWhole) {
    constexpr WildHandle piece = handle_in(2);
    AmigaGame game(busy_world());
    ASSERT_EQ(CALL(game, wild_piece_load, piece), WILD_OK);
    CALL(game, wild_frame_move, 100);
    const Bytes save_with_piece = game.save();
    ASSERT_EQ(CALL(game, wild_piece_unload, piece), WILD_OK);
    const Bytes save_without_piece = game.save();
    const std::size_t blocks = game.machine.blocks.size();

    // Loading the piece must fail, as must restoring a save that needs it, and neither may change anything.
    const auto expect_refusal = [&](long status, std::size_t allocations_left = SIZE_MAX) {
        game.machine.allocations_left = allocations_left;
        EXPECT_EQ(CALL(game, wild_piece_load, piece), status);
        game.machine.allocations_left = allocations_left;
        EXPECT_EQ(game.restore(save_with_piece), status);
        EXPECT_EQ(game.save(), save_without_piece);
        EXPECT_EQ(game.machine.blocks.size(), blocks);
    };
    const std::string path = Loader::path_of("main-P2.wild");
    const Bytes valid_file = game.machine.files.at(path);
    Bytes damaged_file = valid_file;
    damaged_file[damaged_file.size() / 2] ^= 4U;

    game.machine.files.erase(path);
    expect_refusal(WILD_ERROR_READ);

    game.machine.files[path] = damaged_file;
    expect_refusal(WILD_ERROR_CHECKSUM);

    game.machine.files[path] = valid_file;
    expect_refusal(WILD_ERROR_MEMORY, /*allocations_left=*/0);
    expect_refusal(WILD_ERROR_MEMORY, /*allocations_left=*/1);

    game.machine.allocations_left = SIZE_MAX;
    EXPECT_EQ(game.restore(save_with_piece), WILD_OK);
}

/// The numbers of the loaded pieces. Those that are out of view are in brackets.
std::string loaded_pieces(HostGame& game) {
    std::string text;
    for (std::uint32_t piece = 1; piece <= busy_pieces; ++piece) {
        const WildNode* const arena = wild_node_of(game.get(), handle_in(piece));
        if (arena == nullptr)
            continue;
        if (engine::piece_with(*arena->engine, arena->handle)->is_out_of_view)
            text += fmt::format("({})", piece);
        else
            text += std::to_string(piece);
    }
    return text;
}

/// Moves the camera along X, streams until nothing more is to be loaded, and returns the loaded_pieces().
std::string stream_at(HostGame& game, long x) {
    WildNode* const camera = wild_camera(game.get());
    wild_node_place(camera, x, 0, 0);
    // A call loads at most one piece, and at most two are in reach.
    EXPECT_THAT(wild_stream(camera), testing::AnyOf(WILD_OK, WILD_MORE));
    EXPECT_EQ(wild_stream(camera), WILD_OK);
    return loaded_pieces(game);
}

TEST(Streaming, TheirSpheresLoadShowAndUnloadThem) {
    HostGame game(busy_world());

    EXPECT_EQ(stream_at(game, 0), "");
    EXPECT_EQ(stream_at(game, 310), "(1)");
    EXPECT_EQ(stream_at(game, 1500), "12");
    EXPECT_EQ(stream_at(game, 1860), "(1)2");
    EXPECT_EQ(stream_at(game, 1890), "2");
    EXPECT_EQ(stream_at(game, 4000), "4");
}

} // namespace
} // namespace wild::test

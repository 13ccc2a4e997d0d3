// Starts a game on the host or the 68000, and carries its states and saves to and from the test.
#include "game.hpp"

namespace wild::test {
namespace {

/// The room for a state or a save.
constexpr std::uint32_t game_buffer_bytes = 200'000;

/// The host's engine starts in a block that is full of this, so that it cannot rely on zeros.
constexpr std::uint64_t rubbish_filling = 0xa5a5a5a5a5a5a5a5;

} // namespace

Longs from_big_endian(ByteSpan bytes) {
    const auto values = records<format::S32>(bytes);
    return {values.begin(), values.end()};
}

Compiled compile_game(std::string_view scene, std::string_view module) {
    const Scratch scratch;
    scratch.write("code.script", module);
    return must(scratch.compile(scene));
}

HostGame::HostGame(const Compiled& scene, Limits limits)
    : loaded_(scene.graph), block_(test_size(loaded_.file(), limits.pieces, limits.store_bytes), rubbish_filling) {
    EXPECT_EQ(test_start(get(), loaded_.file(), limits.pieces, limits.store_bytes), WILD_OK);
    EXPECT_EQ(wild_new_game(get()), WILD_OK);
}

Longs HostGame::state() {
    Longs out(game_buffer_bytes / sizeof(WildS32));
    const long count = test_state(get(), out.data());
    out.resize(static_cast<std::size_t>(count));
    return out;
}

Bytes HostGame::save() {
    Bytes out(game_buffer_bytes);
    const long size = wild_save(get(), out.data(), game_buffer_bytes);
    if (size < 0)
        return {};
    out.resize(static_cast<std::size_t>(size));
    return out;
}

long HostGame::restore(ByteSpan save) {
    return wild_restore(get(), save.data(), std::ssize(save));
}

AmigaGame::AmigaGame(const Compiled& scene, Limits limits)
    : AmigaGame(must(write_scene(scene, "main.wild", Packing::Fast, limits.is_split)), limits) {}

AmigaGame::AmigaGame(std::vector<OutputFile> files, Limits limits) {
    machine.set_files(std::move(files));
    EXPECT_EQ(machine.load_from_files(), Status::Ok);

    const auto pieces = static_cast<std::uint32_t>(limits.pieces);
    const auto store_bytes = static_cast<std::uint32_t>(limits.store_bytes);
    const std::int32_t engine_bytes = machine.call("test_size", {machine.handle, pieces, store_bytes});
    engine = machine.allocate(static_cast<std::size_t>(engine_bytes));
    buffer_ = machine.allocate(game_buffer_bytes);
    EXPECT_EQ(machine.call("test_start", {engine, machine.handle, pieces, store_bytes}), WILD_OK);
    EXPECT_EQ(CALL(*this, wild_new_game), WILD_OK);
}

Longs AmigaGame::state() {
    const auto count = static_cast<std::size_t>(CALL(*this, test_state, buffer_));
    return from_big_endian(machine.bytes(buffer_, count * sizeof(WildS32)));
}

Bytes AmigaGame::save() {
    const long size = CALL(*this, wild_save, buffer_, game_buffer_bytes);
    if (size < 0)
        return {};
    const ByteSpan saved = machine.bytes(buffer_, static_cast<std::size_t>(size));
    return {saved.begin(), saved.end()};
}

long AmigaGame::restore(ByteSpan save) {
    std::ranges::copy(save, machine.bytes(buffer_, save.size()).begin());
    return CALL(*this, wild_restore, buffer_, save.size());
}

} // namespace wild::test

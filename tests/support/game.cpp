#include "game.hpp"

#include <wild/link.hpp>

namespace wild::test {
namespace {

constexpr std::uint32_t buffer_bytes = 200'000;

} // namespace

Compiled compile_game(std::string_view scene, std::string_view module) {
    const Scratch scratch;
    scratch.write("code.script", module);
    return must(scratch.compile(scene));
}

HostGame::HostGame(const Compiled& scene, Limits limits)
    : loaded_(scene.graph),
      block_(static_cast<std::size_t>(test_size(loaded_.file(), limits.pieces, limits.store_bytes)) / 8 + 1,
             0xa5a5a5a5a5a5a5a5) {
    EXPECT_EQ(test_start(get(), loaded_.file(), limits.pieces, limits.store_bytes), WILD_OK);
    EXPECT_EQ(wild_new_game(get()), WILD_OK);
}

WildNode* HostGame::node(const std::string& path) {
    WildNode* const found = path.empty() ? wild_world(get()) : wild_node_find(wild_world(get()), path.c_str());
    return found != nullptr ? found : throw std::runtime_error("there is no node " + path);
}

Longs HostGame::state() {
    Longs out(buffer_bytes / 4);
    out.resize(static_cast<std::size_t>(test_state(get(), out.data())));
    return out;
}

Bytes HostGame::save() {
    Bytes out(buffer_bytes);
    out.resize(static_cast<std::size_t>(std::max(wild_save(get(), out.data(), buffer_bytes), 0L)));
    return out;
}

long HostGame::restore(ByteSpan save) {
    return wild_restore(get(), save.data(), std::ssize(save));
}

AmigaGame::AmigaGame(const Compiled& scene, Limits limits)
    : AmigaGame(must(write_scene(scene, "main.wild", Packing::Fast, limits.is_split)), limits) {}

AmigaGame::AmigaGame(std::vector<OutputFile> files, Limits limits) {
    for (OutputFile& file : files)
        machine.files["game:data/" + file.path.filename().string()] = std::move(file.bytes);
    EXPECT_EQ(machine.load({}, Loader::From::Reader), Status::Ok);
    const auto pieces = static_cast<std::uint32_t>(limits.pieces);
    const auto store = static_cast<std::uint32_t>(limits.store_bytes);
    engine = machine.allocate(static_cast<std::size_t>(machine.call("test_size", {machine.handle, pieces, store})));
    buffer_ = machine.allocate(buffer_bytes);
    EXPECT_EQ(machine.call("test_start", {engine, machine.handle, pieces, store}), WILD_OK);
    EXPECT_EQ(CALL(*this, wild_new_game), WILD_OK);
}

Longs AmigaGame::state() {
    const auto values =
        records<format::S32>(machine.bytes(buffer_, 4 * static_cast<std::size_t>(CALL(*this, test_state, buffer_))));
    return {values.begin(), values.end()};
}

Bytes AmigaGame::save() {
    const auto bytes =
        machine.bytes(buffer_, static_cast<std::size_t>(std::max(CALL(*this, wild_save, buffer_, buffer_bytes), 0L)));
    return {bytes.begin(), bytes.end()};
}

long AmigaGame::restore(ByteSpan save) {
    std::ranges::copy(save, machine.bytes(buffer_, save.size()).begin());
    return CALL(*this, wild_restore, buffer_, save.size());
}

} // namespace wild::test

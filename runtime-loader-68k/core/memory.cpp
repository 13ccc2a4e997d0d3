// Sharing out the caller's block.
#include "core/carver.hpp"
#include "render/scene_view.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

/// Beyond this, memos take turns.
constexpr std::size_t most_memo_bytes = 96 << 10;
constexpr std::size_t own_nodes = 4;

} // namespace

std::array<format::Needs, 3> needs_of(const WildFile* file) {
    WildObject scene;
    const auto needs = file != nullptr && wild_root(file, &scene) != 0 ? array_of<format::Needs>(scene, tag::Needs)
                                                                       : std::span<const format::Needs>();
    if (needs.size() >= 3)
        return {needs[0], needs[1], needs[2]};
    return needs.empty() ? std::array<format::Needs, 3>{} : std::array{needs[0], needs[0], format::Needs{}};
}

std::size_t set_up(WildEngine* block, const WildFile* file, const format::Needs& needs, std::size_t spare,
                   std::size_t cache_bytes) {
    const std::size_t nodes = own_nodes + needs.nodes + spare;
    const std::size_t ordered = needs.most_ordered;
    const std::size_t memos = memo_bytes(needs.points, needs.faces, 0) + nodes * (sizeof(Memo) + 64);
    Carver carver(block);
    carver.take<WildEngine>(1);
    const auto all_nodes = carver.take<WildNode>(nodes);
    const auto events = carver.take<Event>(3 * (std::size_t{needs.moves} + needs.scripted + spare));
    const auto motions = carver.take<Motion>(needs.moves + spare);
    const auto static_nodes = carver.take<WildNode*>(needs.statics);
    const auto ring = carver.take<std::uint8_t>(
        std::max(memo_bytes(needs.most_points, ordered, ordered),
                 std::min(memos, cache_bytes != 0 ? cache_bytes & ~std::size_t{7} : most_memo_bytes)));
    const auto places = carver.take<std::uint16_t>(ordered + 1);
    const auto sequence = carver.take<std::uint16_t>(ordered);
    const auto listed = carver.take<WildPolygon*>(ordered);
    const auto products = carver.take<Product>(2 * most_sizes + 1);
    const auto clip_room = carver.take<ClipRoom>(1);
    const auto sights = carver.take<Sight>(needs.statics + nodes);
    if (block == nullptr)
        return carver.used();

    WildEngine& engine = *block = {};
    engine.file = file;
    engine.clock.piece = Clock::no_piece;
    engine.free_nodes.fill(all_nodes);
    engine.free_events.fill(events);
    engine.free_motions.fill(motions);
    std::ranges::fill(engine.static_nodes = static_nodes, nullptr);
    auto& room = *reinterpret_cast<Memo*>(engine.next_memo = (engine.memos = ring).data());
    room.owner = nullptr;
    room.bytes = ring.size();
    engine.places = places;
    engine.sequence = sequence;
    engine.listed = listed.data();
    *(engine.products = products.data()) = {};
    (engine.clip_room = clip_room.data())->is_ready = false;
    engine.sights = sights;
    WildNode& world = *(engine.world = engine.free_nodes.take());
    clear_node(world, engine);
    world.holder = nullptr;
    world.parent = world.top = &world;
    world.name = "World";
    world.stage = {};
    world.handle = world.stage.last_handle = 1;
    world.at_rest = true;
    (engine.windows = add_node(engine, engine.world, "Windows"))->handle = 0;
    (engine.player = add_node(engine, engine.world, "Player"))->at_rest = true;
    engine.camera = add_node(engine, engine.player, "Camera");
    return carver.used();
}

} // namespace wild::engine

using namespace wild::engine;

long wild_engine_size(const WildFile* file, long spare) {
    return static_cast<long>(set_up(nullptr, file, needs_of(file)[0], static_cast<std::size_t>(spare)));
}

long wild_engine_start(WildEngine* engine, long bytes, const WildFile* file, long spare) {
    if (spare < 0 || bytes < wild_engine_size(file, spare))
        return WILD_ERROR_MEMORY;
    set_up(engine, file, needs_of(file)[0], static_cast<std::size_t>(spare));
    return make_world(*engine, true);
}

// Measures the engine's block, and starts an empty engine in it.
#include "core/memory.hpp"

#include "core/bump_allocator.hpp"
#include "core/objects.hpp"
#include "core/tree.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

void make_own_nodes(WildEngine& engine) {
    WildNode& world = *engine.free_nodes.take();
    engine.world = &world;
    clear_node(world, engine);
    world.holder = nullptr;
    world.parent = &world;
    world.top = &world;
    world.name = "World";
    world.handle = 1;
    world.last_handle = world.handle;
    world.is_at_rest = true;

    // Windows are not part of a game's state, so they have no handles.
    engine.windows = add_node(engine, &world, "Windows");
    engine.windows->handle = 0;
    engine.player = add_node(engine, &world, "Player");
    engine.player->is_at_rest = true;
    engine.camera = add_node(engine, engine.player, "Camera");
}

std::uint32_t half_cache_limit(const Capacity& capacity) {
    return (capacity.cache_limit != 0 ? capacity.cache_limit : allowance::default_cache_limit) / 2;
}

} // namespace

SceneNeeds needs_of(const WildFile* file) {
    SceneNeeds needs{};
    WildObject scene;
    if (file == nullptr || wild_root(file, &scene) == 0)
        return needs;
    const auto entries = array_of<format::Needs>(scene, tag::Needs);
    if (entries.empty())
        return needs;
    // A scene with no streamed arena stores only the first entry.
    if (entries.size_bytes() >= sizeof needs)
        return *reinterpret_cast<const SceneNeeds*>(entries.data());
    needs.all = entries[0];
    needs.resident = entries[0];
    return needs;
}

std::uint32_t listed_polygons(const Capacity& capacity) {
    using namespace allowance;
    constexpr std::uint32_t each_spawned_mesh = 4;
    const std::uint32_t wanted = capacity.needs.faces + each_spawned_mesh * capacity.spare;
    return std::clamp(std::min(wanted, half_cache_limit(capacity) / each_polygon), fewest_polygons, most_polygons);
}

std::uint32_t workspace_bytes(const Capacity& capacity) {
    using namespace allowance;
    const format::Needs& needs = capacity.needs;
    const std::uint32_t meshes = capacity.meshes;
    const std::uint32_t records = each_mesh * meshes + each_static * needs.statics;
    const std::uint32_t scratch = each_ordered * needs.most_ordered + each_point * needs.most_points;
    const std::uint32_t all_caches = cached_mesh * meshes + cached_point * needs.points + cached_face * needs.faces;
    const std::uint32_t caches = std::min(all_caches, half_cache_limit(capacity));
    return fixed + records + scratch + each_polygon * listed_polygons(capacity) + caches;
}

std::size_t lay_out_engine(WildEngine* block, const WildFile* file, const Capacity& capacity) {
    BumpAllocator allocator(block);
    allocator.take<WildEngine>(1);
    const auto nodes = allocator.take<WildNode>(capacity.nodes());
    const auto events = allocator.take<Event>(capacity.events());
    const auto motions = allocator.take<Motion>(capacity.motions());
    const auto workspace = allocator.take<std::uint8_t>(std::size_t{workspace_bytes(capacity)} * allowance::scale);
    if (block == nullptr)
        return allocator.used();

    WildEngine& engine = *block;
    engine = {};
    engine.file = file;
    engine.capacity = capacity;
    engine.free_nodes.fill(nodes);
    engine.free_events.fill(events);
    engine.free_motions.fill(motions);
    engine.free_meshes = capacity.meshes;
    engine.workspace = workspace;
    workspace[0] = 0;
    make_own_nodes(engine);
    return allocator.used();
}

} // namespace wild::engine

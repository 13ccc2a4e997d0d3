// Moves the renderer into the engine's workspace, and keeps its records in step with the tree.
#include "render/renderer.hpp"

#include "core/bump_allocator.hpp"
#include "core/objects.hpp"

#include <algorithm>

namespace wild::engine {

std::uint32_t screen_flags = 0;

namespace {

/// Whether records of so many bytes fit in one of the workspace's allowances.
constexpr bool fits(std::size_t bytes, std::size_t allowed) {
    return bytes <= allowed * allowance::scale;
}

/// What aligning each array can take.
constexpr std::size_t padding = 32 * alignof(void*);

static_assert(offsetof(Renderer, has_started) == 0);
static_assert(fits(sizeof(Renderer) + sizeof(Group) + sizeof(DrawItem) + sizeof(SectorCache) +
                       most_clipped_spots * (2 * sizeof(WildSpot) + sizeof(format::Corner)) + padding,
                   allowance::fixed));
static_assert(fits(sizeof(Shape) + sizeof(Group) + sizeof(DrawItem), allowance::each_mesh));
static_assert(fits(sizeof(BakedOrder) + sizeof(void*) + sizeof(DrawItem), allowance::each_static));
static_assert(fits(sizeof(FaceState) + 4 * sizeof(Word), allowance::each_ordered));
static_assert(fits(2 * sizeof(WildSpot), allowance::each_point));
static_assert(fits(sizeof(ListedPolygon) + 2 * sizeof(void*) + sizeof(Body) / 2 +
                       DrawList::spots_each_polygon * (sizeof(WildSpot) + sizeof(format::Corner)),
                   allowance::each_polygon));
static_assert(fits(sizeof(SectorCache) + 3 * sizeof(Word) + 4 * alignof(void*), allowance::cached_mesh));
static_assert(fits(cache_bytes_each_point, allowance::cached_point));
static_assert(fits(cache_bytes_each_face, allowance::cached_face));
static_assert((DrawList::spots_each_polygon * allowance::most_polygons + most_clipped_spots) * sizeof(WildSpot) <=
              INT16_MAX);

void forget_node(WildNode& node) {
    forget_baked_place(node);
    Shape* const shape = node.has_faces ? known_shape(node) : nullptr;
    if (shape == nullptr)
        return;
    drop_cache(*shape);
    renderer_of(node).free_shapes.give(shape);
    node.type_record = nullptr;
}

void use_shades_of_scene(WildEngine& engine) {
    WildObject scene;
    if (engine.file == nullptr || wild_root(engine.file, &scene) == 0)
        return;
    Renderer& renderer = renderer_of(engine);
    use_palette_of(renderer, scene);
    if (renderer.fog.slots != nullptr)
        renderer.fog.distance = *value_of<format::U16>(scene, tag::Fog);
}

[[gnu::noinline]] void move_in(WildEngine& engine, Renderer& renderer) {
    const Capacity& capacity = engine.capacity;
    const std::size_t meshes = capacity.meshes;
    const std::size_t statics = capacity.needs.statics;
    const std::size_t ordered = capacity.needs.most_ordered + std::size_t{1};
    std::fill_n(engine.workspace.data(), sizeof renderer, std::uint8_t{0});
    renderer.has_started = true;

    BumpAllocator allocator(&renderer);
    allocator.take<Renderer>(1);
    renderer.free_shapes.fill(allocator.take<Shape>(meshes));
    // A group is listed before it is known to have a sector, so one more than can be kept needs room.
    renderer.groups = allocator.take<Group>(meshes + 1);
    renderer.orders = allocator.take<BakedOrder>(statics).data();
    renderer.static_shapes = allocator.take<Shape*>(statics);
    // The ground is one more item.
    renderer.items = allocator.take<DrawItem>(statics + meshes + 1).data();
    renderer.uncached_states = allocator.take<FaceState>(ordered).data();
    renderer.listed = allocator.take<Word>(ordered).data();
    renderer.ranks = allocator.take<std::uint16_t>(ordered).data();
    renderer.places = allocator.take<std::uint16_t>(ordered).data();
    renderer.ordered = allocator.take<Word>(ordered).data();
    renderer.point_spots = allocator.take<WildSpot>(capacity.needs.most_points).data();
    renderer.outside_spots = allocator.take<WildSpot>(capacity.needs.most_points).data();
    renderer.list.start(allocator, listed_polygons(capacity));

    const std::size_t left = engine.workspace.size() - allocator.used();
    renderer.caches.start(allocator.take<std::uint8_t>(left & ~(alignof(void*) - 1)));

    use_shades_of_scene(engine);
    renderer.listener.on_delete = forget_node;
    renderer.listener.on_clear = use_shades_of_scene;
    add_listener(engine, renderer.listener);
}

} // namespace

void use_palette_of(Renderer& renderer, const WildObject& owner) {
    renderer.shades = value_of<std::uint8_t>(owner, tag::Shades);
    renderer.fog.slots = value_of<std::uint8_t>(owner, tag::FogSlots);
}

Renderer& start_renderer(WildEngine& engine) {
    Renderer& renderer = renderer_of(engine);
    if (!renderer.has_started)
        move_in(engine, renderer);
    return renderer;
}

} // namespace wild::engine

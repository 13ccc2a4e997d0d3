// Moves the renderer into the engine's workspace, and keeps its records in step with the tree.
#include "render/renderer.hpp"

#include "core/bump_allocator.hpp"
#include "core/objects.hpp"
#include "render/scene_view.hpp"

namespace wild::engine {

namespace {

/// The first product is that of zero. Each distinct magnitude of a coordinate then has a positive and a negative one.
constexpr std::size_t product_count = 2 * most_sizes + 1;

/// Whether records of so many bytes fit in one of the workspace's allowances.
constexpr bool fits(std::size_t bytes, std::size_t allowed) {
    return bytes <= allowed * allowance::scale;
}

/// What aligning each array can take.
constexpr std::size_t padding = 12 * alignof(void*);

static_assert(offsetof(Renderer, has_started) == 0);
static_assert(fits(sizeof(Renderer) + sizeof(Group) + sizeof(ClipRoom) + product_count * sizeof(Product) + padding,
                   allowance::fixed));
static_assert(fits(sizeof(Shape) + sizeof(Group) + sizeof(Sight), allowance::each_mesh));
static_assert(fits(sizeof(BakedOrder) + sizeof(void*) + sizeof(Sight), allowance::each_static));
static_assert(fits(2 * sizeof(std::uint16_t) + sizeof(void*), allowance::each_ordered));
static_assert(fits(sizeof(Memo) + padding, allowance::cached_mesh));
static_assert(fits(memo_bytes_each_point, allowance::cached_point));
static_assert(fits(memo_bytes_each_face, allowance::cached_face));

void forget_node(WildNode& node) {
    forget_baked_place(node);
    Shape* const shape = node.has_faces ? known_shape(node) : nullptr;
    if (shape == nullptr)
        return;
    drop_memo(*shape);
    renderer_of(node).free_shapes.give(shape);
    node.type_record = nullptr;
}

void use_shades_of_scene(WildEngine& engine) {
    WildObject scene;
    if (engine.file != nullptr && wild_root(engine.file, &scene) != 0)
        renderer_of(engine).shades = value_of<std::uint8_t>(scene, tag::Shades);
}

[[gnu::noinline]] void move_in(WildEngine& engine, Renderer& renderer) {
    const Capacity& capacity = engine.capacity;
    const std::size_t meshes = capacity.meshes;
    const std::size_t statics = capacity.needs.statics;
    const std::size_t ordered = capacity.needs.most_ordered;
    renderer = {};
    renderer.has_started = true;

    BumpAllocator allocator(&renderer);
    allocator.take<Renderer>(1);
    renderer.free_shapes.fill(allocator.take<Shape>(meshes));
    // A group is listed before it is known to have a sector, so one more than can be kept needs room.
    renderer.groups = allocator.take<Group>(meshes + 1);
    renderer.orders = allocator.take<BakedOrder>(statics).data();
    renderer.static_shapes = allocator.take<Shape*>(statics);
    renderer.sights = allocator.take<Sight>(statics + meshes);
    renderer.places = allocator.take<std::uint16_t>(ordered + 1);
    renderer.sequence = allocator.take<std::uint16_t>(ordered);
    renderer.listed = allocator.take<WildPolygon*>(ordered).data();
    renderer.products = allocator.take<Product>(product_count).data();
    renderer.products[0] = {};
    renderer.clip_room = allocator.take<ClipRoom>(1).data();
    renderer.clip_room->is_ready = false;

    const std::size_t left = engine.workspace.size() - allocator.used();
    renderer.memos = allocator.take<std::uint8_t>(left & ~(alignof(void*) - 1));
    start_memos(renderer);

    use_shades_of_scene(engine);
    renderer.listener.on_delete = forget_node;
    renderer.listener.on_clear = use_shades_of_scene;
    add_listener(engine, renderer.listener);
}

} // namespace

Renderer& start_renderer(WildEngine& engine) {
    Renderer& renderer = renderer_of(engine);
    if (!renderer.has_started)
        move_in(engine, renderer);
    return renderer;
}

} // namespace wild::engine

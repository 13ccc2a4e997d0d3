// What makes an arena a piece of the world: its spheres, its address and its box.
#include "base/text.hpp"
#include "geometry/frame.hpp"
#include "geometry/polygon.hpp"
#include "link/squares.hpp"

#include <map>

namespace wild {
namespace {

constexpr std::size_t most_pieces = (1U << (31 - format::key_bits)) - 1;
constexpr std::int32_t largest_square = 8192;

/// A piece is seen from where it is loaded, and unloaded a quarter further out, unless the source says otherwise.
void settle_spheres(Graph& graph, ObjectIndex arena) {
    const auto init = graph.attribute_as<format::Sphere>(arena, tag::InitBounds);
    if (!init || !graph.attribute(arena, tag::Streamed))
        return;
    if (!graph.attribute(arena, tag::KillBounds))
        graph.set(arena, tag::KillBounds,
                  bytes_of(format::Sphere{init->centre, to_vector(Vec(init->radius * 1.25)).x}));
    const format::Sphere kill = graph.attribute_as<format::Sphere>(arena, tag::KillBounds).value_or(*init);
    if (glm::distance(from_vector(kill.centre), from_vector(init->centre)) + init->radius > kill.radius)
        throw Problem("its init-bounds reach out of its kill-bounds, so it would load and unload without end");
}

void set_box(Graph& graph, ObjectIndex arena, std::span<const Frame> frames, std::int32_t size) {
    Box box;
    const Frame& own = frames[raw(arena)];
    for (const ObjectIndex object : placed_objects(graph, arena)) {
        const ObjectIndex holder = graph[object].parent.value_or(object);
        for (const format::Point& p :
             graph[holder].parent == arena
                 ? records<format::Point>(graph.attribute(object, tag::Points).value_or(ByteSpan()))
                 : std::span<const format::Point>())
            box.add((frames[raw(holder)](Vec(+p.x, +p.y, +p.z)) - own.origin) * own.axes);
        for (const std::int16_t y : records<format::S16>(graph.attribute(object, tag::Heights).value_or(ByteSpan()))) {
            box.add({0, y, 0});
            box.add({size, y, size});
        }
    }
    if (!box.empty())
        graph.set(arena, tag::Box,
                  bytes_of(format::Box{to_vector(glm::floor(box.low)), to_vector(glm::ceil(box.high))}));
}

Square square_of(const Graph& graph, ObjectIndex arena, const Frame& frame, std::int32_t size, std::int32_t cells) {
    const glm::dvec2 place = glm::floor(glm::dvec2(frame.origin.x, frame.origin.z) / static_cast<double>(size));
    if (const int most = 2047 / std::max(cells, 1); std::max(std::abs(place.x), std::abs(place.y)) >= most)
        throw Problem(fmt::format("it is more than the limit of {} squares from the origin", most - 1));
    const Square square{arena, place, graph.child_of_type(arena, type::Terrain)};
    if (square.terrain && (frame.origin != Vec(place.x * size, 0, place.y * size) || frame.axes != glm::dmat3(1)))
        throw Problem("an arena with a terrain must stand unturned at the corner of its square",
                      fmt::format("give it the position '{} 0 {}', and no rotation", place.x * size, place.y * size));
    if (std::ranges::count(graph[arena].children, type::Terrain, [&](ObjectIndex child) { return graph[child].type; }) >
        1)
        throw Problem("an arena has at most one terrain");
    return square;
}

} // namespace

void lay_out_pieces(Graph& graph, ObjectReport& report) {
    const ObjectIndex world = graph[Graph::root].children.at(0);
    const std::int32_t size = graph.attribute_as<format::U16>(world, tag::PieceSize).value_or(0);
    const std::int32_t cells = graph.attribute_as<std::uint8_t>(world, tag::HexCells).value_or(0);
    if (size > largest_square)
        return report.error(world,
                            Problem(fmt::format("piece-size is {}, over the limit of {}", size, largest_square)));
    if (cells != 0 && (cells < 2 || cells > 64 || !std::has_single_bit(static_cast<std::uint32_t>(cells)) ||
                       size == 0 || size % (2 * cells) != 0))
        return report.error(
            world, Problem("hex-cells must be 2, 4, 8, 16, 32 or 64, and piece-size a multiple of twice that"));
    const std::vector<Frame> frames = world_frames(graph);
    std::vector<Square> squares;
    std::map<std::uint32_t, ObjectIndex> addresses;
    std::size_t pieces = 0;
    for (const ObjectIndex arena : graph[world].children) {
        if (graph[arena].type != type::Arena || graph.attribute(arena, tag::Prototype))
            continue;
        const bool has_terrain = graph.child_of_type(arena, type::Terrain).has_value();
        const auto interior = graph.attribute_as<std::uint8_t>(arena, tag::Interior);
        try {
            if (++pieces == most_pieces + 1)
                throw Problem(fmt::format("the arenas are over the limit of {}", most_pieces));
            settle_spheres(graph, arena);
            if (size != 0 || graph.attribute(arena, tag::Streamed))
                set_box(graph, arena, frames, size);
            if (size == 0 && (has_terrain || interior))
                throw Problem("a terrain or an interior needs the world to have a piece-size");
            if (size == 0 || !(has_terrain || interior || graph.attribute(arena, tag::Streamed)))
                continue;
            const Square& square = squares.emplace_back(square_of(graph, arena, frames[raw(arena)], size, cells));
            const std::uint32_t address = static_cast<std::uint32_t>(square.place.x) << 20U |
                                          (static_cast<std::uint32_t>(square.place.y) & 0xfffU) << 8U |
                                          interior.value_or(0);
            if (const auto [other, is_new] = addresses.emplace(address, arena); !is_new)
                throw Problem(
                    fmt::format("it has the same square and interior as {}", quote(graph.path(other->second))),
                    "move it, or give it another 'interior'");
            graph.set(arena, tag::Address, bytes_of(format::U32{address}));
        } catch (const Problem& problem) {
            report.error(arena, problem);
        }
    }
    if (!report.failed())
        bake_terrains(graph, squares, size, report);
    if (!report.failed() && cells != 0)
        block_cells(graph, squares, frames, size, cells);
}

} // namespace wild

// The stage that lays arenas out in the world. It gives a streamed arena the sphere that unloads it, and an arena on
// the grid of squares its address. Both get a bounding box. Then it bakes the terrains and the hex cells.
#include "base/text.hpp"
#include "geometry/polygon.hpp"
#include "link/attributes.hpp"
#include "link/link.hpp"
#include "link/world/squares.hpp"

#include <map>

namespace wild {
namespace {

/// A node's handle is a positive long, with the number of its arena above `key_bits` bits. No arena has the number 0.
constexpr std::size_t most_arenas = (1U << (31 - format::key_bits)) - 1;
constexpr std::int32_t largest_square_size = 8192;
constexpr std::int32_t fewest_hex_cells = 2;
constexpr std::int32_t most_hex_cells = 64;
/// By default an arena is unloaded a quarter further out than it is loaded.
constexpr double kill_radius_ratio = 1.25;

// An ADDRESS holds the square's X, then its Z, and then the number of the interior.
constexpr unsigned coordinate_bits = 12;
constexpr unsigned interior_bits = 8;
/// The coordinates of squares, and those of hex cells, are signed numbers of `coordinate_bits`.
constexpr int largest_grid_coordinate = (1 << (coordinate_bits - 1)) - 1;

void check_grid_settings(const WorldGrid& grid) {
    if (grid.square_size > largest_square_size)
        throw Problem(fmt::format("piece-size is {}, over the limit of {}", grid.square_size, largest_square_size));
    const std::int32_t cells = grid.hex_cells;
    if (cells == 0)
        return;
    const bool is_valid_count =
        cells >= fewest_hex_cells && cells <= most_hex_cells && std::has_single_bit(static_cast<std::uint32_t>(cells));
    // Odd rows are shifted by half a cell, which must be a whole number of units.
    const bool divides_square = grid.square_size != 0 && grid.square_size % (2 * cells) == 0;
    if (!is_valid_count || !divides_square)
        throw Problem("hex-cells must be 2, 4, 8, 16, 32 or 64, and piece-size a multiple of twice that");
}

/// Entering its INIT_BOUNDS loads a streamed arena, and leaving its KILL_BOUNDS unloads it. This supplies the second
/// sphere if the source gives only the first, and checks that the second holds the first.
void complete_streaming_bounds(Graph& graph, ObjectIndex arena) {
    const auto init = graph.attribute_as<format::Sphere>(arena, tag::InitBounds);
    if (!init)
        return;
    if (!graph.attribute(arena, tag::KillBounds)) {
        const format::Sphere wider{.centre = init->centre,
                                   .radius = to_vector(Vec(init->radius * kill_radius_ratio)).x};
        graph.set(arena, tag::KillBounds, bytes_of(wider));
    }
    const format::Sphere kill = graph.attribute_as<format::Sphere>(arena, tag::KillBounds).value_or(*init);
    const double between_centres = glm::distance(from_vector(kill.centre), from_vector(init->centre));
    if (between_centres + init->radius > kill.radius)
        throw Problem("its init-bounds reach out of its kill-bounds, so it would load and unload without end");
}

/// Around an arena's terrain and the sectors that it holds directly, in its own frame.
Box arena_box(const Graph& graph, ObjectIndex arena, std::span<const Frame> frames, std::int32_t square_size) {
    const Frame& arena_frame = frames[raw(arena)];
    Box box;
    for (const ObjectIndex object : placed_objects(graph, arena)) {
        const ObjectIndex sector = holder_or_root(graph, object);
        if (graph[sector].parent == arena) {
            for (const format::Point& point : array_attribute<format::Point>(graph, object, tag::Points)) {
                const Vec in_world = frames[raw(sector)](stored_position(point));
                box.add((in_world - arena_frame.origin) * arena_frame.axes);
            }
        }
        for (const std::int16_t y : array_attribute<format::S16>(graph, object, tag::Heights)) {
            box.add(Vec(0, y, 0));
            box.add(Vec(square_size, y, square_size));
        }
    }
    return box;
}

/// An arena is in the square that its origin is in.
glm::dvec2 place_on_grid(const Frame& frame, const WorldGrid& grid) {
    const glm::dvec2 origin(frame.origin.x, frame.origin.z);
    const glm::dvec2 place = glm::floor(origin / static_cast<double>(grid.square_size));
    const int first_too_far = largest_grid_coordinate / std::max(grid.hex_cells, 1);
    if (std::max(std::abs(place.x), std::abs(place.y)) >= first_too_far)
        throw Problem(fmt::format("it is more than the limit of {} squares from the origin", first_too_far - 1));
    return place;
}

/// A terrain covers exactly its arena's square, whose corner is given in units.
void check_terrain_arena(const Graph& graph, ObjectIndex arena, const Frame& frame, glm::dvec2 corner) {
    if (frame.origin != Vec(corner.x, 0, corner.y) || frame.axes != glm::dmat3(1))
        throw Problem("an arena with a terrain must stand unturned at the corner of its square",
                      fmt::format("give it the position '{} 0 {}', and no rotation", corner.x, corner.y));
    const auto is_terrain = [&](ObjectIndex child) { return graph[child].type == type::Terrain; };
    if (std::ranges::count_if(graph[arena].children, is_terrain) > 1)
        throw Problem("an arena has at most one terrain");
}

std::uint32_t address_of(const Square& square) {
    constexpr std::uint32_t coordinate_mask = (1U << coordinate_bits) - 1;
    const std::uint32_t x = static_cast<std::uint32_t>(square.place.x) & coordinate_mask;
    const std::uint32_t z = static_cast<std::uint32_t>(square.place.y) & coordinate_mask;
    return x << (coordinate_bits + interior_bits) | z << interior_bits | square.interior;
}

/// Lays out one arena after another, and adds to the grid those that have a square.
class ArenaLayout {
public:
    ArenaLayout(Graph& graph, WorldGrid& grid, std::span<const Frame> frames)
        : graph_(graph), grid_(grid), frames_(frames) {}

    /// Throws a Problem if something is wrong with the arena.
    void add(ObjectIndex arena) {
        ++arena_count_;
        // Only the first arena that is over the limit is reported.
        if (arena_count_ == most_arenas + 1)
            throw Problem(fmt::format("the arenas are over the limit of {}", most_arenas));

        const bool has_grid = grid_.square_size != 0;
        const bool is_streamed = graph_.attribute(arena, tag::Streamed).has_value();
        const bool needs_square = graph_.child_of_type(arena, type::Terrain).has_value() ||
                                  graph_.attribute_as<std::uint8_t>(arena, tag::Interior).has_value();
        if (is_streamed)
            complete_streaming_bounds(graph_, arena);
        if (has_grid || is_streamed)
            store_box(arena);
        if (needs_square && !has_grid)
            throw Problem("a terrain or an interior needs the world to have a piece-size");
        if (has_grid && (needs_square || is_streamed))
            add_square(arena);
    }

private:
    void store_box(ObjectIndex arena) {
        const Box box = arena_box(graph_, arena, frames_, grid_.square_size);
        if (box.empty())
            return;
        const format::Box record{.low = to_vector(glm::floor(box.low)), .high = to_vector(glm::ceil(box.high))};
        graph_.set(arena, tag::Box, bytes_of(record));
    }

    void add_square(ObjectIndex arena) {
        const Frame& frame = frames_[raw(arena)];
        const glm::dvec2 place = place_on_grid(frame, grid_);
        const Square square{.arena = arena,
                            .place = glm::ivec2(place),
                            .interior = byte_attribute(graph_, arena, tag::Interior),
                            .terrain = graph_.child_of_type(arena, type::Terrain)};
        if (square.terrain)
            check_terrain_arena(graph_, arena, frame, place * static_cast<double>(grid_.square_size));

        const std::uint32_t address = address_of(square);
        const auto [occupant, is_new] = arena_at_address_.emplace(address, arena);
        if (!is_new)
            throw Problem(
                fmt::format("it has the same square and interior as {}", quote(graph_.path(occupant->second))),
                "move it, or give it another 'interior'");
        graph_.set(arena, tag::Address, bytes_of(format::U32{address}));
        grid_.squares.push_back(square);
    }

    Graph& graph_;
    WorldGrid& grid_;
    std::span<const Frame> frames_;
    std::size_t arena_count_ = 0;
    std::map<std::uint32_t, ObjectIndex> arena_at_address_;
};

} // namespace

void lay_out_arenas(Graph& graph, ObjectReport& report) {
    const ObjectIndex world = graph[Graph::root].children.at(0);
    WorldGrid grid{.world = world,
                   .square_size = graph.attribute_as<format::U16>(world, tag::PieceSize).value_or(0),
                   .hex_cells = byte_attribute(graph, world, tag::HexCells)};
    const bool is_valid = report.attempt(world, [&] { check_grid_settings(grid); });
    if (!is_valid)
        return;

    const std::vector<Frame> frames = world_frames(graph);
    ArenaLayout layout(graph, grid, frames);
    for (const ObjectIndex object : graph[world].children)
        if (graph[object].type == type::Arena && !graph.attribute(object, tag::Prototype))
            report.attempt(object, [&] { layout.add(object); });

    if (!report.failed())
        bake_terrains(graph, grid, report);
    if (!report.failed() && grid.hex_cells != 0)
        block_hex_cells(graph, grid, frames);
}

} // namespace wild

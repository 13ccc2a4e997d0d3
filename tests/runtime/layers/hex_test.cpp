// Tests the hex grid over several pieces: its geometry, the cells that the compiler blocks, and the search for paths.
#include "hills.hpp"

#include <queue>
#include <set>

namespace wild::test {
namespace {

constexpr long hex_directions = 6;

WildCell exterior_cell_at(HostGame& game, int x, int z) {
    return wild_cell_at(game.get(), x, z, /*interior=*/0);
}

/// The X and the Z of a cell's centre.
glm::dvec2 centre_of_cell(HostGame& game, WildCell cell) {
    WildVector centre{};
    wild_cell_centre(game.get(), cell, &centre);
    return {centre.x, centre.z};
}

TEST(Hexes, APlaceIsInTheCellWithTheNearestCentre) {
    HostGame game(hills::compile_world());
    Random random(2);
    for (int trial = 0; trial < 3000; ++trial) {
        const int x = random.between(-3000, 3000);
        const int z = random.between(-3000, 3000);
        const glm::dvec2 place(x, z);

        const WildCell cell = exterior_cell_at(game, x, z);

        const double own_distance = glm::distance(centre_of_cell(game, cell), place);
        for (long direction = 0; direction < hex_directions; ++direction) {
            const WildCell neighbour = wild_cell_beside(cell, direction);
            const long opposite = (direction + hex_directions / 2) % hex_directions;
            EXPECT_LE(own_distance, glm::distance(centre_of_cell(game, neighbour), place));
            EXPECT_EQ(wild_cell_beside(neighbour, opposite), cell);
            EXPECT_EQ(wild_cell_distance(cell, neighbour), 1);
        }
    }
}

std::vector<glm::dvec2> pillar_centres(const Graph& graph) {
    const std::vector<Frame> frames = world_frames(graph);
    std::vector<glm::dvec2> centres;
    for (const ObjectIndex object : graph.walk()) {
        const glm::dvec3& origin = frames[raw(object)].origin;
        if (graph[object].type == type::Sector)
            centres.emplace_back(origin.x, origin.z);
    }
    return centres;
}

/// The distance from a place to the nearest side of any pillar, or 0 within one.
double distance_to_pillars(const std::vector<glm::dvec2>& pillars, const glm::dvec2& place) {
    double nearest = std::numeric_limits<double>::infinity();
    for (const glm::dvec2& pillar : pillars) {
        const glm::dvec2 beyond_sides = glm::abs(pillar - place) - double{hills::pillar_half_width};
        nearest = std::min(nearest, glm::length(glm::max(beyond_sides, 0.0)));
    }
    return nearest;
}

TEST(Hexes, TheCompilerBlocksTheCellsThatGeometryStandsIn) {
    const Compiled scene = hills::compile_world(/*pillars=*/10);
    HostGame game(scene);
    const std::vector<glm::dvec2> pillars = pillar_centres(scene.graph);
    // The cells on the border are left out, since some of them are outside the world.
    constexpr int reach = hills::half_size - hills::cell_size;
    for (int x = -reach; x < reach; x += hills::cell_size) {
        for (int z = -reach; z < reach; z += hills::cell_size) {
            const WildCell cell = exterior_cell_at(game, x, z);
            const double distance = distance_to_pillars(pillars, centre_of_cell(game, cell));

            // A pillar within half a cell of the centre must block it, and one beyond its corners must not.
            if (wild_cell_blocked(game.get(), cell) != 0)
                EXPECT_LT(distance, 0.6 * hills::cell_size) << x << " " << z;
            else
                EXPECT_GT(distance, 0.5 * hills::cell_size) << x << " " << z;
        }
    }
}

WildCell random_cell(HostGame& game, Random& random, int reach) {
    const int z = random.between(-reach, reach);
    const int x = random.between(-reach, reach);
    return exterior_cell_at(game, x, z);
}

/// Adds a node that occupies a cell, and adds that cell to `occupied`.
void add_occupant(HostGame& game, WildCell cell, std::set<WildCell>& occupied) {
    WildNode* const node = wild_node_add(game.world(), nullptr);
    const glm::dvec2 centre = centre_of_cell(game, cell);
    wild_node_place(node, std::lround(centre.x), 0, std::lround(centre.y));
    ASSERT_EQ(wild_occupy(node, 1), WILD_OK);

    const bool is_first_there = !occupied.contains(cell);
    EXPECT_EQ(wild_occupant(game.get(), cell) == node, is_first_there);
    occupied.insert(cell);
}

/// A request for a path, which the test can answer by itself.
struct PathQuery {
    WildEngine* engine;
    const std::set<WildCell>& occupied;
    WildCell from;
    WildCell to;

    bool may_enter(WildCell cell) const {
        if (wild_cell_blocked(engine, cell) != 0)
            return false;
        return cell == to || !occupied.contains(cell);
    }

    /// The steps in a shortest path, by breadth-first search. It is -1 if there is none that the engine should find.
    long shortest_length() const {
        std::map<WildCell, long> steps_to{{from, 0}};
        std::queue<WildCell> frontier;
        frontier.push(from);
        while (!frontier.empty()) {
            const WildCell cell = frontier.front();
            frontier.pop();
            for (long direction = 0; direction < hex_directions; ++direction) {
                const WildCell neighbour = wild_cell_beside(cell, direction);
                if (steps_to.contains(neighbour) || !may_enter(neighbour))
                    continue;
                steps_to[neighbour] = steps_to.at(cell) + 1;
                frontier.push(neighbour);
            }
        }
        if (!steps_to.contains(to) || steps_to.at(to) > WILD_LONGEST_PATH)
            return -1;
        return steps_to.at(to);
    }

    void expect_to_be_walkable(std::span<const WildCell> path) const {
        WildCell at = from;
        for (const WildCell cell : path) {
            EXPECT_EQ(wild_cell_distance(at, cell), 1);
            EXPECT_TRUE(may_enter(cell));
            at = cell;
        }
        EXPECT_EQ(at, to);
    }
};

TEST(Hexes, PathsAreAsShortAsABreadthFirstSearchFinds) {
    // The first trials also run on the 68000. Only the later ones, on the host alone, have occupied cells.
    constexpr int trials_on_68000 = 40;
    const Compiled scene = hills::compile_world(/*pillars=*/25);
    HostGame game(scene);
    AmigaGame amiga(scene);
    const Address amiga_path = amiga.machine.allocate(sizeof(WildCell) * WILD_LONGEST_PATH);
    Random random(3);
    std::set<WildCell> occupied;
    int found = 0;
    int not_found = 0;
    for (int trial = 0; trial < 400; ++trial) {
        SCOPED_TRACE(trial);
        if (trial >= trials_on_68000 && trial % 10 == 0)
            ASSERT_NO_FATAL_FAILURE(add_occupant(game, random_cell(game, random, 500), occupied));
        const WildCell from = random_cell(game, random, trial % 8 == 0 ? 2000 : 800);
        const WildCell to = random_cell(game, random, 800);
        const PathQuery query{.engine = game.get(), .occupied = occupied, .from = from, .to = to};

        std::array<WildCell, WILD_LONGEST_PATH> path{};
        const long length = wild_path_between(game.get(), from, to, path.data(), WILD_LONGEST_PATH);

        ASSERT_EQ(length, query.shortest_length());
        if (length < 0) {
            ++not_found;
        } else {
            ++found;
            query.expect_to_be_walkable(std::span(path).first(static_cast<std::size_t>(length)));
        }
        if (trial < trials_on_68000)
            EXPECT_EQ(CALL(amiga, wild_path_between, from, to, amiga_path, WILD_LONGEST_PATH), length);
    }
    EXPECT_GT(not_found, 40);
    EXPECT_GT(found, 150);
}

} // namespace
} // namespace wild::test

// Terrain, the sky and hex space, over several pieces.
#include "game.hpp"
#include "render/shape.hpp"

#include <deque>
#include <set>

namespace wild::test {
namespace {

constexpr int piece_size = 1024;
constexpr int cells = 16;
constexpr int cell_size = piece_size / cells;

int height_at(int x, int z) {
    return static_cast<int>(
        std::lround(70 * std::sin(x * 0.004) * std::cos(z * 0.003) + 14 * std::sin(x * 0.03 + z * 0.021)));
}

/// Four by four pieces around the origin, each with so many pillars.
Compiled hills(int pillars = 0, std::string_view more = "") {
    Random random(6);
    std::string arenas;
    for (int piece = 0; piece < 16; ++piece) {
        const int x = (piece % 4 - 2) * piece_size;
        const int z = (piece / 4 - 2) * piece_size;
        arenas += fmt::format(
            "<arena name='P{}' streamed='true' position='{} 0 {}'><terrain cells='{}' colors='#20c020' heights='",
            piece, x, z, cells);
        for (int i = 0; i < (cells + 1) * (cells + 1); ++i)
            arenas += fmt::format("{} ", height_at(x + i % (cells + 1) * cell_size, z + i / (cells + 1) * cell_size));
        arenas += "'/>";
        for (int i = 0; i < pillars; ++i)
            arenas += fmt::format("<sector name='S{}' whole='true' position='{} 0 {}'>{}</sector>", i,
                                  random.between(0, piece_size), random.between(0, piece_size), box(20, 300, 20));
        arenas += "</arena>";
    }
    return compile_game(
        fmt::format("<scene><world piece-size='{}' hex-cells='16'>{}{}</world></scene>", piece_size, arenas, more));
}

class Land : public HostEngine {
public:
    Land(const Compiled& scene, const WildPlan& plan) : HostEngine(scene.graph, {&plan, 8192}) {
        for (std::uint32_t piece = 1; piece <= 16; ++piece)
            EXPECT_EQ(wild_piece_load(get(), handle_in(piece)), WILD_OK);
        wild_window_add(get(), &window, "View");
    }

    void look(const Frame& camera) {
        const auto vector = [](glm::dvec3 v) {
            return WildVector{static_cast<WildS32>(v.x), static_cast<WildS32>(v.y), static_cast<WildS32>(v.z)};
        };
        const WildRef ref{vector(camera.origin), vector(camera.axes[0] * 65536.0), vector(camera.axes[1] * 65536.0),
                          vector(camera.axes[2] * 65536.0)};
        wild_node_set_ref(wild_camera(get()), &ref);
        wild_render(get(), &painter);
    }

    WildWindow window{{0, 0, 320, 256},   WILD_USUAL_NEAR, 0,       0,       0, WILD_WINDOW_GRAPHICS,
                      wild_camera(get()), nullptr,         nullptr, nullptr, 0};
    HostPainter painter{320, 256, 4};
};

TEST(Terrain, HasTheSourcesHeights) {
    const WildPlan plan{8, 16, 1024, 100, nullptr, nullptr, nullptr, 0};
    Land land(hills(), plan);
    Random random(1);
    for (int trial = 0; trial < 2000; ++trial) {
        const int x = random.between(-2 * piece_size, 2 * piece_size - 1) / (trial % 2 != 0 ? 1 : cell_size) *
                      (trial % 2 != 0 ? 1 : cell_size);
        const int z = random.between(-2 * piece_size, 2 * piece_size - 1) / cell_size * cell_size;
        const int left = x & -cell_size;
        WildS32 y = 0;
        ASSERT_EQ(wild_height(land.get(), x, z, &y), 1);
        EXPECT_NEAR(-y, std::lerp(height_at(left, z), height_at(left + cell_size, z), (x - left) / double{cell_size}),
                    0.51);
    }
    WildS32 y = 0;
    EXPECT_EQ(wild_height(land.get(), 2L * piece_size, 0, &y), 0);
}

TEST(Terrain, HasNoCracksAtAnyDetail) {
    const Compiled scene = hills();
    std::set<std::size_t> counts;
    for (const WildU32 faces : {40U, 150U, 1000U}) {
        const WildPlan plan{8, 16, 1024, faces, nullptr, nullptr, nullptr, 0};
        Land land(scene, plan);
        Random random(faces);
        for (int view = 0; view < 60; ++view) {
            land.look({{random.between(-700, 700), -random.between(400, 700), random.between(-700, 700)},
                       rotation_from_degrees({-80, random.real() * 180, 0})});
            int holes = 0;
            for (int pixel = 0; pixel < 320 * 256; ++pixel)
                holes += land.painter.slot(pixel % 320, pixel / 320) == 0 ? 1 : 0;
            EXPECT_EQ(holes, 0) << faces << " " << view;

            // Each side is shared by two triangles, which go along it in opposite ways, or is on the world's border.
            long face = 0;
            const WildNode* const ground =
                wild_pick(wild_node_find(wild_world(land.get()), "Windows.View"), 160, 128, &face);
            ASSERT_NE(ground, nullptr);
            const engine::Shape& shape = *engine::known_shape(*ground);
            std::set<std::pair<std::size_t, std::size_t>> sides;
            for (std::size_t i = 0; i < 3 * shape.faces.size(); ++i)
                EXPECT_TRUE(sides.emplace(shape.corners[i].point, shape.corners[i - i % 3 + (i + 1) % 3].point).second);
            for (const auto& [a, b] : sides) {
                const format::Point& p = shape.points[a / format::index_scale];
                const format::Point& q = shape.points[b / format::index_scale];
                EXPECT_TRUE(sides.contains({b, a}) ||
                            (p.x == q.x && std::abs(p.x + ground->local.origin[0]) == 2 * piece_size) ||
                            (p.z == q.z && std::abs(p.z + ground->local.origin[2]) == 2 * piece_size));
            }
            EXPECT_LE(shape.faces.size(), faces);
            counts.insert(shape.faces.size());
        }
    }
    EXPECT_GT(counts.size(), 30U);
}

TEST(Sky, IsBehindAllElseAndGoesWithTheEye) {
    const WildPlan plan{8, 16, 1024, 100, nullptr, nullptr, nullptr, 0};
    Land land(hills(0, fmt::format("<arena name='Sky' sky='true'><sector name='Dome'>{}</sector></arena>",
                                   box(99, 99, 99, "#4040ff", true))),
              plan);
    WildNode* const view = wild_node_find(wild_world(land.get()), "Windows.View");
    for (const double x : {-900.0, 900.0}) {
        land.look({{x, -300, 0}, glm::dmat3(1)});
        EXPECT_STREQ(wild_node_name(wild_pick(view, 160, 40, nullptr)), "Dome");
        EXPECT_STREQ(wild_node_name(wild_pick(view, 160, 240, nullptr)), "Terrain");
    }
}

glm::dvec2 centre_of(WildEngine* engine, WildCell cell) {
    WildVector centre{};
    wild_cell_centre(engine, cell, &centre);
    return {centre.x, centre.z};
}

TEST(Hexes, APlaceIsInTheCellWithTheNearestCentre) {
    HostGame game(hills());
    Random random(2);
    for (int trial = 0; trial < 3000; ++trial) {
        const int x = random.between(-3000, 3000);
        const int z = random.between(-3000, 3000);
        const WildCell cell = wild_cell_at(game.get(), x, z, 0);
        for (long direction = 0; direction < 6; ++direction) {
            const WildCell next = wild_cell_beside(cell, direction);
            EXPECT_LE(glm::distance(centre_of(game.get(), cell), {x, z}),
                      glm::distance(centre_of(game.get(), next), {x, z}));
            EXPECT_EQ(wild_cell_beside(next, (direction + 3) % 6), cell);
            EXPECT_EQ(wild_cell_distance(cell, next), 1);
        }
    }
}

TEST(Hexes, TheCompilerBlocksTheCellsThatGeometryStandsIn) {
    const Compiled scene = hills(10);
    HostGame game(scene);
    const std::vector<Frame> frames = world_frames(scene.graph);
    std::vector<glm::dvec2> pillars;
    for (const ObjectIndex object : scene.graph.walk())
        if (scene.graph[object].type == type::Sector)
            pillars.emplace_back(frames[raw(object)].origin.x, frames[raw(object)].origin.z);
    for (int x = -2 * piece_size + cell_size; x < 2 * piece_size - cell_size; x += cell_size) {
        for (int z = -2 * piece_size + cell_size; z < 2 * piece_size - cell_size; z += cell_size) {
            const WildCell cell = wild_cell_at(game.get(), x, z, 0);
            double nearest = 1e9;
            for (const glm::dvec2 pillar : pillars)
                nearest = std::min(nearest,
                                   glm::length(glm::max(glm::abs(pillar - centre_of(game.get(), cell)) - 20.0, 0.0)));
            EXPECT_TRUE(wild_cell_blocked(game.get(), cell) != 0 ? nearest < 0.6 * cell_size
                                                                 : nearest > 0.5 * cell_size)
                << x << " " << z;
        }
    }
}

TEST(Hexes, PathsAreAsShortAsABreadthFirstSearchFinds) {
    const Compiled scene = hills(25);
    HostGame game(scene);
    AmigaGame amiga(scene);
    const Address out = amiga.machine.allocate(sizeof(WildCell) * WILD_LONGEST_PATH);
    Random random(3);
    const auto any_cell = [&](int reach) {
        return wild_cell_at(game.get(), random.between(-reach, reach), random.between(-reach, reach), 0);
    };
    std::set<WildCell> occupied;
    std::array<int, 2> found{};
    for (int trial = 0; trial < 400; ++trial) {
        if (trial >= 40 && trial % 10 == 0) {
            WildNode* const node = wild_node_add(game.node(""), nullptr);
            const WildCell cell = any_cell(500);
            wild_node_place(node, std::lround(centre_of(game.get(), cell).x), 0,
                            std::lround(centre_of(game.get(), cell).y));
            ASSERT_EQ(wild_occupy(node, 1), WILD_OK);
            EXPECT_EQ(wild_occupant(game.get(), cell) == node, occupied.insert(cell).second);
        }
        const WildCell from = any_cell(trial % 8 == 0 ? 2000 : 800);
        const WildCell to = any_cell(800);
        const auto is_open = [&](WildCell cell) {
            return wild_cell_blocked(game.get(), cell) == 0 && (cell == to || !occupied.contains(cell));
        };
        std::map<WildCell, long> steps{{from, 0}};
        for (std::deque queue{from}; !queue.empty(); queue.pop_front())
            for (long direction = 0; direction < 6; ++direction)
                if (const WildCell next = wild_cell_beside(queue.front(), direction);
                    is_open(next) && steps.emplace(next, steps[queue.front()] + 1).second)
                    queue.push_back(next);
        std::array<WildCell, WILD_LONGEST_PATH> path{};
        const long count = wild_path_between(game.get(), from, to, path.data(), path.size());
        ASSERT_EQ(count, steps.contains(to) && steps[to] <= WILD_LONGEST_PATH ? steps[to] : -1) << trial;
        ++found.at(count < 0 ? 0 : 1);
        WildCell at = from;
        for (const WildCell cell : std::span(path).first(static_cast<std::size_t>(std::max(count, 0L))))
            EXPECT_TRUE(wild_cell_distance(std::exchange(at, cell), cell) == 1 && is_open(cell));
        EXPECT_EQ(at, count < 0 ? from : to);
        if (trial < 40)
            EXPECT_EQ(CALL(amiga, wild_path_between, from, to, out, path.size()), count);
    }
    EXPECT_THAT(found, ElementsAre(testing::Gt(40), testing::Gt(150)));
}

} // namespace
} // namespace wild::test

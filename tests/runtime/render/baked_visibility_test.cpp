// Tests baked visibility against the same scene without it, which the tests of the order hold to a z-buffer.
#include "geometry/polygon.hpp"
#include "link/attributes.hpp"
#include "reference.hpp"
#include "runtime/amiga/drive_steps.hpp"
#include "scenes.hpp"

#include <bit>

namespace wild::test {
namespace {

constexpr int room_size = 600;
constexpr int rooms_across = 4;
constexpr int wall_height = 300;

/// One side of a room. It has a door at a random place, or none.
std::string random_wall(Random& random, const Vec& middle, int heading) {
    constexpr std::array colors{"#ff4040", "#40ff40", "#4040ff", "#ffff40", "#ff40ff", "#40ffff"};
    const char* const color = colors.at(random.below(colors.size()));
    const int door = random.between(-180, 180);
    const int half_door = random.below(3) == 0 ? 0 : 60;
    std::string sectors;
    for (const auto& [from, to] :
         {std::pair(15 - room_size / 2, door - half_door), {door + half_door, room_size / 2 - 15}}) {
        const Vec position = middle + rotation_from_degrees({0, heading, 0}) * Vec((from + to) / 2.0, 0, 0);
        sectors += fmt::format("<sector position='{:.0f} {} {:.0f}' rotation='0 {} 0'>{}</sector>", position.x,
                               -wall_height / 2, position.z, heading, box((to - from) / 2, wall_height / 2, 15, color));
    }
    return sectors;
}

/// A grid of rooms, each with a crate. `fields` are those of the arena.
std::string maze(std::uint32_t seed, std::string_view fields = "") {
    Random random(seed);
    std::string sectors;
    for (int row = 0; row < rooms_across; ++row) {
        for (int column = 0; column < rooms_across; ++column) {
            const Vec middle(column * room_size, 0, row * room_size);
            sectors += fmt::format("<sector position='{} 10 {}'>{}</sector>", middle.x, middle.z,
                                   box(room_size / 2, 10, room_size / 2, "#808080"));
            const int crate_offset = random.between(-200, 200);
            sectors += fmt::format("<sector position='{} -30 {}'>{}</sector>", middle.x + crate_offset, middle.z + 150,
                                   box(30, 30, 30, "#ff9020"));
            sectors += random_wall(random, middle + Vec(0, 0, room_size / 2), 0);
            sectors += random_wall(random, middle + Vec(room_size / 2, 0, 0), 90);
        }
    }
    constexpr std::string_view outline = R"(<scene colors='32'><camera position='0 -160 0'/>
        <arena name='A' {}><light position='-9000 -20000 -5000' intensity='150'/><light intensity='-110'/>{}</arena>
    </scene>)";
    return fmt::format(outline, fields, sectors);
}

ObjectIndex arena_of(const Graph& graph) {
    return graph.child_of_type(graph.child_of_type(Graph::root, type::World).value(), type::Arena).value();
}

bool has_visibility(const Graph& graph) {
    return graph.attribute(arena_of(graph), tag::Visibility).has_value();
}

Graph without_visibility(Graph graph) {
    graph.remove(arena_of(graph), tag::Visibility);
    return graph;
}

/// Most cameras are in a cell, even where that is within a wall. One in five may be anywhere around the grid.
Frame random_camera(const Graph& graph, Random& random) {
    const ObjectIndex arena = arena_of(graph);
    const format::Visibility& grid = array_attribute<format::Visibility>(graph, arena, tag::Visibility)[0];
    const auto words = array_attribute<format::U16>(graph, arena, tag::Visibility);
    const auto set_of_box = words.subspan(sizeof grid / sizeof words[0] + grid.sectors);
    const Vec counts(+grid.columns, +grid.layers, +grid.rows);

    Vec place = (1.0 + Vec(1.3, 4, 1.3) * random_xyz(random)) * counts / 2.0;
    for (bool is_found = random.below(5) == 0; !is_found;) {
        place = (1.0 + 0.999 * random_xyz(random)) * counts / 2.0;
        const glm::vec<3, std::size_t> box(place);
        is_found = set_of_box[(box.y * grid.rows + box.z) * grid.columns + box.x] != 0;
    }
    const Vec within = from_vector(grid.low) + place * Vec(+grid.box_side, +grid.box_height, +grid.box_side);
    const Frame frame = world_frames(graph)[raw(arena)];
    return {glm::round(frame(within)), frame.axes * rotation_from_degrees(random_xyz(random) * Vec(30, 180, 0))};
}

/// The same game, with and without baked visibility.
class Comparison {
public:
    explicit Comparison(const Graph& graph) : baked(graph), plain(without_visibility(graph)) {
        for (RunningScene* const scene : {&baked, &plain})
            scene->window.flags |= WILD_WINDOW_SIMPLIFIED;
        for (const ObjectIndex child : graph[arena_of(graph)].children)
            if (graph[child].type == type::Sector)
                sector_paths.push_back(graph.path(child));
    }

    /// Does the same to a sector in both games, unless it has been deleted.
    void change(const std::string& path, const std::function<void(WildNode*)>& action) {
        for (RunningScene* const scene : {&baked, &plain})
            if (scene->has(path))
                action(scene->node(path));
    }

    /// Returns the share of the pixels that differ.
    double look(const Frame& camera) {
        const Bytes ours = picture(baked, camera, baked_faces);
        const Bytes theirs = picture(plain, camera, plain_faces);
        int pixels = 0;
        for (std::size_t row = 0; row < ours.size(); row += depth * row_bytes) {
            for (std::size_t byte = row; byte < row + row_bytes; ++byte) {
                unsigned differences = 0;
                for (std::size_t plane = 0; plane < depth; ++plane)
                    differences |= unsigned{ours[byte + plane * row_bytes]} ^ theirs[byte + plane * row_bytes];
                pixels += std::popcount(differences);
            }
        }
        return pixels / double{view_width * view_height};
    }

    RunningScene baked;
    RunningScene plain;
    std::vector<std::string> sector_paths;
    std::size_t baked_faces = 0; ///< How many polygons all views have had.
    std::size_t plain_faces = 0;

private:
    static constexpr std::size_t depth = 5;
    static constexpr std::size_t row_bytes = view_width / 8;

    /// Returns the interleaved bitplanes.
    static Bytes picture(RunningScene& scene, const Frame& camera, std::size_t& faces) {
        set_frame(scene.window.camera, camera);
        HostPainter painter(view_width, view_height, depth);
        wild_render(scene.get(), &painter);
        faces += scene.window.faces;
        return {painter.bitmap.planes, painter.bitmap.planes + depth * row_bytes * view_height};
    }
};

/// Returns the mean share of the pixels that baked visibility changes. Every other view has some sectors hidden.
double mean_change(const Graph& graph, int views) {
    Comparison games(graph);
    Random random(7);
    double sum = 0;
    double worst = 0;
    for (int view = 0; view < views; ++view) {
        std::vector<std::string> hidden(view % 2 == 0 ? 0 : 3);
        for (std::string& path : hidden)
            path = games.sector_paths[random.below(games.sector_paths.size())];
        for (const std::string& path : hidden)
            games.change(path, [](WildNode* node) { wild_node_hide(node, 1); });
        const double change = games.look(random_camera(graph, random));
        sum += change;
        worst = std::max(worst, change);
        for (const std::string& path : hidden)
            games.change(path, [](WildNode* node) { wild_node_hide(node, 0); });
    }
    fmt::print("{:.4f}% of the pixels change in the mean, and {:.2f}% at worst; {} polygons of {}\n", 100 * sum / views,
               100 * worst, games.baked_faces, games.plain_faces);
    EXPECT_LT(games.baked_faces, games.plain_faces);
    return sum / views;
}

constexpr double most_change = 0.001;

TEST(BakedVisibility, AThousandViewsOfMazesStayTheSame) {
    EXPECT_LT(mean_change(Scratch().graph(maze(1)), 500), most_change);
    const std::string turned = maze(2, "eye-height='120' position='900 50 -300' rotation='0 35 0'");
    EXPECT_LT(mean_change(Scratch().graph(turned), 500), most_change);
}

TEST(BakedVisibility, AMovedOrDeletedWallHidesNothing) {
    const Graph graph = Scratch().graph(maze(3));
    Random random(3);
    for (int game = 0; game < 10; ++game) {
        Comparison games(graph);
        const Frame camera = random_camera(graph, random);
        for (int step = 0; step < 8; ++step) {
            EXPECT_LT(games.look(camera), most_change) << "game " << game << ", step " << step;
            // What is in the middle of the view goes away.
            WildNode* const picked = wild_pick(games.plain.view, view_width / 2, view_height / 2, nullptr);
            if (picked == nullptr)
                break;
            const auto lift = [](WildNode* node) { wild_node_place(node, 0, -5000, 0); };
            games.change(fmt::format("A.{}", wild_node_name(picked)), game % 2 == 0 ? +lift : wild_node_delete);
        }
    }
}

TEST(BakedVisibility, IsNotUsedWhereItCouldBeWrong) {
    const Graph graph = Scratch().graph(maze(1));
    const auto leaves_out_faces = [&](const Vec& eye, WildU32 flags, WildS32 near) {
        Comparison games(graph);
        for (RunningScene* const scene : {&games.baked, &games.plain}) {
            scene->window.flags |= flags;
            scene->window.near = near;
        }
        games.look({eye, looking_along({1, 0, 1})});
        return games.baked_faces < games.plain_faces;
    };

    EXPECT_TRUE(leaves_out_faces({0, -160, 0}, 0, WILD_USUAL_NEAR));
    EXPECT_FALSE(leaves_out_faces({0, -600, 0}, 0, WILD_USUAL_NEAR)) << "above the cells";
    EXPECT_FALSE(leaves_out_faces({0, -160, 0}, WILD_WINDOW_WIREFRAME, WILD_USUAL_NEAR));
    EXPECT_FALSE(leaves_out_faces({0, -160, 0}, 0, 400)) << "such a near plane cuts through the walls";
}

TEST(BakedVisibility, NeedsAWalkingCameraOrAnEyeHeight) {
    const auto seen_from_afar = [](std::string source) {
        return source.replace(source.find("0 -160 0"), std::string_view("0 -160 0").size(), "0 -3000 -3000");
    };

    EXPECT_TRUE(has_visibility(Scratch().graph(maze(1))));
    EXPECT_FALSE(has_visibility(Scratch().graph(maze(1, "eye-height='0'"))));
    EXPECT_FALSE(has_visibility(Scratch().graph(seen_from_afar(maze(1)))));
    EXPECT_TRUE(has_visibility(Scratch().graph(seen_from_afar(maze(1, "eye-height='160'")))));
}

TEST(BakedVisibility, ThePaletteHasTheShadesThatShow) {
    const Graph graph = Scratch().graph(maze(1));

    // The floors fill half of each view. They are #808080, at level 14 of this light.
    const auto palette = array_attribute<format::U32>(graph, Graph::root, tag::Palette);
    const std::vector<std::uint32_t> colors(palette.begin(), palette.end());
    EXPECT_THAT(colors, testing::Contains(0x777777U));
    EXPECT_THAT(colors, Not(testing::Contains(0x222222U))) << "no face is that dark";
}

TEST(Twins, BakedVisibilityGivesTheSamePolygonsOnThe68000) {
    const Graph graph = Scratch().graph(maze(4));
    DriveSteps steps;
    Random random(4);
    for (int view = 0; view < 60; ++view)
        steps.render(random_camera(graph, random));

    EXPECT_EQ(drive_on_68000(graph, steps), drive_on_host(graph, steps));
}

class BakedVisibilityOfFlights : public testing::TestWithParam<std::string> {};

TEST_P(BakedVisibilityOfFlights, ChangesHardlyAPixel) {
    const fs::path source = shared_data().parent_path() / "flights" / GetParam() / "scene.xml";
    if (!fs::exists(source))
        GTEST_SKIP() << source << " is absent";

    const Graph graph = compile_file(source);

    ASSERT_TRUE(has_visibility(graph));
    EXPECT_LT(mean_change(graph, 1000), most_change);
}

INSTANTIATE_TEST_SUITE_P(Levels, BakedVisibilityOfFlights, testing::Values("keep", "town", "dungeon"),
                         [](const testing::TestParamInfo<std::string>& each) { return each.param; });

} // namespace
} // namespace wild::test

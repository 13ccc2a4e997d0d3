// The renderer, against floating point.
#include "engine.hpp"
#include "geometry/arrays.hpp"
#include "zbuffer.hpp"

#include <wild/preview.hpp>
#include <wild_drawing.hpp>

#include <glm/geometric.hpp>

namespace wild::test {
namespace {

constexpr int width = 320;
constexpr int height = 256;

/// Also keeps each polygon, by its sector's ID and its face's number.
struct Keeper : HostPainter {
    Keeper() : HostPainter(width, height, 8), paint(draw) {
        draw = [](WildPainter* painter, const WildDrawing* drawing) {
            auto& self = *static_cast<Keeper*>(painter);
            const std::uint32_t id = reinterpret_cast<const format::Head*>(wild_node_object(drawing->node)->head)->id;
            for (const WildPolygon* const polygon : polygons_of(*drawing)) {
                auto& [kept, spots] = self.polygons[{id, polygon->face / sizeof(format::Face)}] = {*polygon, {}};
                for_each_side(*drawing, *polygon,
                              [&, &spots = spots](WildSpot, WildSpot spot, std::uint16_t) { spots.push_back(spot); });
            }
            self.paint(painter, drawing);
        };
    }

    decltype(draw) paint;
    std::map<std::pair<std::uint32_t, std::size_t>, std::pair<WildPolygon, std::vector<WildSpot>>> polygons;
};

Frame frame_of(WildNode* node) {
    WildRef ref;
    wild_node_ref(node, &ref);
    const auto vector = [](const WildVector& v) { return Vec(v.x, v.y, v.z); };
    return {vector(ref.o), glm::dmat3(vector(ref.i), vector(ref.j), vector(ref.k)) / 65536.0};
}

void set_frame(WildNode* node, const Frame& frame) {
    const format::Ref ref = to_ref(frame);
    const auto vector = [](const format::Vector& v) { return WildVector{v.x, v.y, v.z}; };
    const WildRef native{vector(ref.o), vector(ref.i), vector(ref.j), vector(ref.k)};
    wild_node_set_ref(node, &native);
}

/// The share of pixels whose colour the z-buffer has nowhere within a pixel. That has `fine` samples each way to a
/// pixel, for faces that are thinner than one.
double wrong_share(const Graph& graph, Running& game, int fine = 5) {
    Keeper painter;
    wild_window_changed(game.view);
    wild_render(game.get(), &painter);
    ZBuffer buffer(frame_of(game.window.camera), fine * width, fine * height, fine * WILD_FOCAL_LENGTH,
                   WILD_USUAL_NEAR);
    const std::vector<Frame> frames = world_frames(graph);
    for (const ObjectIndex sector : placed_objects(graph)) {
        const Mesh mesh = read_mesh(graph, sector);
        for (std::size_t i = 0; i < mesh.faces.size(); ++i) {
            Polygon polygon = polygon_of(mesh.faces[i].corners, mesh);
            std::ranges::transform(polygon, polygon.begin(), frames[raw(sector)]);
            const auto drawn = painter.polygons.find({raw(graph[sector].id), i});
            buffer.draw(polygon, mesh.faces[i].look.is_two_sided(),
                        drawn != painter.polygons.end() ? drawn->second.first.slot : 256);
        }
    }
    int wrong = 0;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            bool found = false;
            for (int row = std::max(y - 1, 0) * fine; row < std::min(y + 2, height) * fine && !found; ++row)
                for (int column = std::max(x - 1, 0) * fine; column < std::min(x + 2, width) * fine && !found; ++column)
                    found = buffer.pixels()[static_cast<std::size_t>(long{row} * fine * width + column)].label ==
                            painter.slot(x, y);
            wrong += found ? 0 : 1;
        }
    }
    return wrong / double{width * height};
}

class Samples : public testing::TestWithParam<Sample> {};

TEST_P(Samples, AgreeWithAZBufferToWithinAPixel) {
    NEED_SHARED_DATA();
    const Graph graph = compile_sample(GetParam());
    Running game(graph);
    const double wrong = wrong_share(graph, game);
    fmt::print("{}: {:.3f}% of pixels differ\n", GetParam().name, 100 * wrong);
    EXPECT_GT(game.window.faces, 0U);
    EXPECT_LT(wrong, 0.001);
}

INSTANTIATE_TEST_SUITE_P(Render, Samples, testing::ValuesIn(samples), [](const auto& each) { return each.param.name; });

TEST(Render, NoCameraGivesAnArtefact) {
    const Graph graph = Scratch().graph(hall());
    Running game(graph);
    Random random(11);
    double worst = 0;
    for (int view = 0; view < 1000; ++view) {
        set_frame(wild_camera(game.get()), awkward_camera(random));
        const double wrong = wrong_share(graph, game, 1);
        // The ground is so large that it is placed to within 4 units, which shows from right beside it.
        const bool grazes = std::abs(std::abs(game.place("Player.Camera")[1] - 900) - 100) < 8;
        worst = std::max(worst, grazes ? 0 : wrong);
        EXPECT_LT(wrong, grazes ? 0.07 : 0.002) << "view " << view;
    }
    fmt::print("at worst {:.3f}% of pixels differ\n", 100 * worst);
}

TEST(Render, WhatItRemembersNeverChangesThePicture) {
    const Graph graph = Scratch().graph(hall());
    Running warm(graph);
    Random random(3);
    Vec place(0, -100, -700);
    for (long frame = 0; frame < 300; ++frame) {
        place += frame % 3 == 0 ? Vec() : Vec(random.real(), random.real(), random.real()) * 25.0;
        Running cold(graph);
        std::array<Keeper, 2> painters;
        for (Running* game : {&warm, &cold}) {
            if (game == &cold || frame % 3 != 0 || frame == 0)
                set_frame(wild_camera(game->get()), {glm::round(place), looking_along(-place)});
            wild_node_turn(game->node("Room.Step"), 0, frame / 2 * 20, 0);
            wild_node_place(game->node("Room.Lamp"), frame / 7 * 30, -300, 0);
            wild_render(game->get(), &painters.at(game == &warm ? 0 : 1));
        }
        ASSERT_TRUE(std::ranges::equal(ByteSpan(painters[0].bitmap.planes, std::size_t{width} * height),
                                       ByteSpan(painters[1].bitmap.planes, std::size_t{width} * height)))
            << frame;
    }
}

TEST(Render, MoreSectorsThanItCanRememberAreAllDrawn) {
    std::string source = "<scene><camera position='0 -900 -2500' target='0 0 0'/><arena name='A'><sector name='S'>" +
                         box(20, 20, 20) + "</sector>";
    for (int i = 1; i < 400; ++i)
        source += fmt::format("<instance of='A.S' position='{} 0 {}'/>", i % 20 * 90 - 905, i / 20 * 90 + 50);
    const Graph graph = Scratch().graph(source + "</arena></scene>");
    Running game(graph);
    for (int frame = 0; frame < 3; ++frame)
        EXPECT_LT(wrong_share(graph, game), 0.0001);
}

TEST(Render, TheBenchmarksSpotsAreWithinAPixel) {
    NEED_SHARED_DATA();
    for (const auto& [name, scale, distance] : {std::tuple("pilka", 65, 250), {"codi", 488, 350}}) {
        const Graph graph =
            Scratch().graph(fmt::format("<scene><camera position='0 0 -{}'/><arena name='A'><sector name='M' "
                                        "mesh='{}/models/benchmark/{}.obj' scale='{}'/></arena></scene>",
                                        distance, fs::absolute(shared_data()).string(), name, scale));
        const Mesh mesh = read_mesh(graph, object_at(graph, "A.M"));
        Running game(graph);
        double worst = 0;
        for (long angle = 0; angle < 2048; angle += 8) {
            wild_node_turn(game.node("A.M"), angle, angle, angle);
            Keeper painter;
            wild_render(game.get(), &painter);
            const Frame frame{{0, 0, distance},
                              rotation_from_degrees(Vec(static_cast<double>(angle) * 360 / WILD_ANGLE_TURN))};
            for (const auto& [key, drawn] : painter.polygons) {
                for (std::size_t i = 0; i < drawn.second.size(); ++i) {
                    const Vec point = frame(mesh.points[mesh.faces[key.second].corners[i].point].position);
                    worst = std::max(worst, glm::distance(glm::dvec2(point) * 256.0 / point.z,
                                                          glm::dvec2(drawn.second[i].x - width / 2,
                                                                     drawn.second[i].y - height / 2)));
                }
            }
        }
        fmt::print("{}: at worst {:.2f} pixels away\n", name, worst);
        EXPECT_THAT(worst, AllOf(testing::Gt(0.5), testing::Lt(1))) << name;
    }
}

std::vector<int> levels(std::string_view lights, WildU32 flags = 0) {
    Running game(fmt::format("<scene><camera position='-900 -900 -900' target='0 0 0'/><arena name='A'>{}<sector "
                             "name='S'>{}</sector></arena></scene>",
                             lights, box(100, 100, 100)));
    game.window.flags |= flags;
    Keeper painter;
    wild_render(game.get(), &painter);
    std::vector<int> result;
    for (const auto& [key, drawn] : painter.polygons)
        result.push_back(drawn.first.level);
    std::ranges::sort(result);
    return result;
}

TEST(Render, LightFollowsTheCosine) {
    // The cosines are 0, 0.6 and 0.8, and a level is 16 of strength.
    EXPECT_THAT(levels("<light position='0 -30000 -40000' intensity='200'/>"), ElementsAre(0, 7, 10));
    EXPECT_THAT(levels("<light position='0 -30000 -40000' intensity='100'/><light intensity='-64'/>"),
                ElementsAre(3, 7, 8));
    EXPECT_THAT(levels("<light position='0 -30000 0' intensity='999'/><light position='-30000 0 0' intensity='128'/>"),
                ElementsAre(0, 8, 15));
    EXPECT_THAT(levels("<light position='0 -130 -140' intensity='192'/>"), ElementsAre(0, 2, 3));
    EXPECT_THAT(levels(""), ElementsAre(11, 11, 11));
    EXPECT_THAT(levels("<light intensity='-20'/>", WILD_WINDOW_WIREFRAME), ElementsAre(15, 15, 15));
}

TEST(Render, WhatMovesGoesBehindAndBeforeWhatDoesNot) {
    Running game(fmt::format("<scene><camera position='0 -150 -600' target='0 0 0'/><arena name='A'><sector "
                             "name='Floor' position='0 40 0'>{}</sector><sector name='Wall' position='300 0 "
                             "0'>{}</sector><alien name='Cat'><sector name='Body'>{}</sector></alien></arena></scene>",
                             box(900, 10, 900), box(400, 30, 5), box(10, 10, 10)));
    for (const auto& [z, seen] : {std::pair(-25, "Body"), {25, "Wall"}}) {
        wild_node_place(game.node("A.Cat"), 0, 0, z);
        EXPECT_STREQ(wild_node_name(wild_pick(game.view, 160, 128, nullptr)), seen);
    }
    wild_node_hide(game.node("A.Wall"), 1);
    EXPECT_STREQ(wild_node_name(wild_pick(game.view, 160, 126, nullptr)), "Body");
    EXPECT_EQ(wild_pick(game.view, 160, 2, nullptr), nullptr);
}

TEST(Render, AWindowHasADepthRangeAndCanShowBareGeometry) {
    Running game(
        fmt::format("<scene><camera position='0 0 -500'/><arena name='A'><sector name='S'>{}</sector></arena></scene>",
                    box(100, 100, 100)));
    const auto row = [&](WildS32 near, WildS32 far, WildU32 flags) {
        game.window.near = near;
        game.window.far = far;
        game.window.flags = WILD_WINDOW_GRAPHICS | flags;
        wild_window_changed(game.view);
        HostPainter painter(width, height, 4);
        wild_render(game.get(), &painter);
        int count = 0;
        for (int x = 0; x < width; ++x)
            count += painter.slot(x, 128) != 0 ? 1 : 0;
        return count;
    };
    EXPECT_EQ(row(16, 0, 0), 128);
    EXPECT_EQ(row(16, 0, WILD_WINDOW_WIREFRAME), 2);
    EXPECT_EQ(row(401, 0, 0), 0);
    EXPECT_EQ(row(16, 300, 0), 0);
}

TEST(Render, BoundsThatAreTooSmallAreWidened) {
    const Graph graph = Scratch().graph("<scene><arena name='A'><sector name='S' bounds='10 0 0 5'>" + box(20, 40, 0) +
                                        "</sector></arena></scene>");
    EXPECT_THAT(numbers(graph, "A.S", tag::Bounds), ElementsAre(10, 0, 0, 50));
}

TEST(Render, AStretchedFrameIsRefusedByName) {
    const Graph graph = Scratch().graph("<scene><arena name='A'><sector name='S' i='131072 0 0'>" + box(9, 9, 9) +
                                        "</sector></arena></scene>");
    EXPECT_THAT(text_of(preview_png(graph).diagnostics), HasSubstr("the axes of 'A.S' stretch it"));
    EXPECT_ANY_THROW(Running{graph});
}

} // namespace
} // namespace wild::test

// Tests the order between movers, arenas and terrain, and the seams between faces, against a z-buffer.
#include "game.hpp"
#include "random_scene.hpp"
#include "reference.hpp"

#include <wild_inspection.hpp>

namespace wild::test {
namespace {

constexpr double most_wrong_pixels = 0.001;

/// Returns in how many views too many pixels differ from the z-buffer's.
int count_wrong_views(std::uint32_t seed, int views, WildU32 cache_bytes = 0) {
    const RandomScene scene(seed, /*has_terrain=*/seed % 2 == 0);
    const Graph graph = compile_game(scene.source).graph;
    WildPlan plan{};
    plan.spare = 8;
    plan.record_bytes = 1024;
    plan.terrain_faces = 200;
    plan.cache_bytes = cache_bytes;
    HostEngine engine(graph, {.plan = &plan, .reach = 8192});
    WildWindow window = full_view(engine.get());
    WildNode* const view = wild_window_add(engine.get(), &window, "View");

    Random random(seed);
    int wrong_views = 0;
    for (int i = 0; i < views; ++i) {
        set_frame(window.camera, scene.camera(random));
        double wrong = share_of_wrong_pixels(graph, engine.get(), view, /*subsamples=*/1);
        // A face that is thinner than a pixel may be drawn, yet miss every pixel's middle. A finer z-buffer has it.
        if (wrong > most_wrong_pixels)
            wrong = share_of_wrong_pixels(graph, engine.get(), view, /*subsamples=*/5);
        if (wrong > most_wrong_pixels) {
            fmt::print("scene {}, view {}: {:.2f}% of pixels differ\n", seed, i, 100 * wrong);
            ++wrong_views;
        }
    }
    return wrong_views;
}

TEST(Order, AThousandViewsOfRandomScenesAgreeWithAZBuffer) {
    int wrong_views = 0;
    for (std::uint32_t seed = 1; seed <= 20; ++seed)
        wrong_views += count_wrong_views(seed, 50);

    fmt::print("{} of 1,000 views differ\n", wrong_views);
    EXPECT_LE(wrong_views, 10);
}

TEST(Order, IsRightWithMorePolygonsThanTheDrawListHolds) {
    EXPECT_LE(count_wrong_views(/*seed=*/22, /*views=*/40, /*cache_bytes=*/1000), 1);
}

TEST(Order, AMoverInACrowdedViewCostsLittleMoreThanItsOwnPatch) {
    std::string crates;
    for (int i = 0; i < 900; ++i)
        crates +=
            fmt::format("<sector position='{} 0 {}'>{}</sector>", i % 30 * 100 - 1450, i / 30 * 100, box(30, 30, 30));
    constexpr std::string_view outline = R"(<scene><camera position='0 -2000 -2500' target='0 0 1200'/>
        <arena name='A'><light position='-9000 -20000 -5000'/>{}<alien name='Cat' position='0 -30 1150'><sector>{}</sector></alien></arena>
    </scene>)";
    const Graph graph = Scratch().graph(fmt::format(outline, crates, box(15, 60, 15, "#ff0000")));
    RunningScene scene(graph);
    const auto count_shown_sectors = [&] {
        HostPainter painter(view_width, view_height, /*depth=*/4);
        wild_window_changed(scene.view);
        return std::ranges::count(engine::render_and_count(*scene.get(), painter), engine::RenderWork::shown_sector,
                                  &engine::WorkDone::work);
    };

    const auto with_mover = count_shown_sectors();
    EXPECT_LE(share_of_wrong_pixels(graph, scene), most_wrong_pixels);
    wild_node_hide(scene.node("A.Cat"), 1);

    EXPECT_LT(with_mover, count_shown_sectors() * 5 / 4);
}

TEST(Order, ARugShowsOnTheFloorOfARoom) {
    constexpr std::string_view source = R"(<scene>
        <camera position='0 -160 -350' target='0 0 100'/>
        <arena name='A'>
          <sector name='Rug' position='0 -1 100'>
            <nebula>
              <point position='-99 0 -99'/><point position='99 0 -99'/><point position='99 0 99'/><point position='-99 0 99'/>
            </nebula>
            <shell><face points='0 1 2 3'/></shell>
          </sector>
          <sector name='Room' position='0 -150 0'>{}</sector>
        </arena>
    </scene>)";
    RunningScene scene(fmt::format(source, inward_box(400, 150, 400, "#8080ff")));

    EXPECT_STREQ(wild_node_name(wild_pick(scene.view, view_width / 2, view_height / 2, nullptr)), "Rug");
}

/// A wall across the view, from one X to another and one Y to another.
struct Panel {
    int left, top, right, bottom;

    std::string points() const {
        return fmt::format("<point position='{0} {1} 0'/><point position='{0} {3} 0'/><point position='{2} {3} 0'/>"
                           "<point position='{2} {1} 0'/>",
                           left, top, right, bottom);
    }
};

/// Counts the pixels of the background that show in 100 views of a wall that fills them all.
int count_cracks(const std::string& sectors) {
    RunningScene scene(fmt::format("<arena name='A'><light intensity='-256'/>{}</arena>", sectors));
    Random random(4);
    int cracks = 0;
    for (int view = 0; view < 100; ++view) {
        const Vec position = Vec(0, 0, -600) + random_xyz(random) * 150.0;
        set_frame(scene.window.camera, {position, rotation_from_degrees(random_xyz(random) * Vec(12, 12, 180))});
        HostPainter painter(view_width, view_height, /*depth=*/4);
        wild_render(scene.get(), &painter);
        for (int y = 0; y < view_height; ++y)
            for (int x = 0; x < view_width; ++x)
                cracks += painter.slot(x, y) == 0 ? 1 : 0;
    }
    return cracks;
}

TEST(Seams, NoCrackShowsAtATJunction) {
    // Two panels meet below the middle of a third.
    const std::array<Panel, 3> panels{{{-2000, -2000, 2000, 0}, {-2000, 0, 37, 2000}, {37, 0, 2000, 2000}}};
    std::string points;
    std::string sectors;
    for (const Panel& panel : panels) {
        points += panel.points();
        sectors +=
            fmt::format("<sector><nebula>{}</nebula><shell><face points='0 1 2 3'/></shell></sector>", panel.points());
    }
    const std::string one_sector = fmt::format("<sector><nebula>{}</nebula><shell><face points='0 1 2 3'/>"
                                               "<face points='4 5 6 7'/><face points='8 9 10 11'/></shell></sector>",
                                               points);

    EXPECT_EQ(count_cracks(one_sector), 0);
    EXPECT_EQ(count_cracks(sectors), 0);
}

} // namespace
} // namespace wild::test

// Tests what decides whether a sector shows: its place in the draw order, the window's settings, and the bounds and the
// frame by which it is culled.
#include "reference.hpp"

#include <wild/preview.hpp>

namespace wild::test {
namespace {

/// The sector that shows in the middle column of the view, in row `y`.
WildNode* pick_in_row(RunningScene& scene, long y) {
    return wild_pick(scene.view, view_width / 2, y, nullptr);
}

TEST(Render, WhatMovesGoesBehindAndBeforeWhatDoesNot) {
    constexpr std::string_view source = R"(<scene>
        <camera position='0 -150 -600' target='0 0 0'/>
        <arena name='A'>
          <sector name='Floor' position='0 40 0'>{}</sector>
          <sector name='Wall' position='300 0 0'>{}</sector>
          <alien name='Cat'><sector name='Body'>{}</sector></alien>
        </arena>
    </scene>)";
    RunningScene scene(fmt::format(source, box(900, 10, 900), box(400, 30, 5), box(10, 10, 10)));

    // The cat is in front of the wall.
    wild_node_place(scene.node("A.Cat"), 0, 0, -25);
    EXPECT_STREQ(wild_node_name(pick_in_row(scene, 128)), "Body");

    // It is behind the wall.
    wild_node_place(scene.node("A.Cat"), 0, 0, 25);
    EXPECT_STREQ(wild_node_name(pick_in_row(scene, 128)), "Wall");

    wild_node_hide(scene.node("A.Wall"), 1);
    EXPECT_STREQ(wild_node_name(pick_in_row(scene, 126)), "Body");
    EXPECT_EQ(pick_in_row(scene, 2), nullptr);
}

/// The settings of a window that the next test varies.
struct ViewSettings {
    WildS32 near = 16;
    WildS32 far = 0;
    WildU32 flags = 0;
};

/// Draws the view with these settings, and counts the painted pixels of its middle row.
int pixels_in_middle_row(RunningScene& scene, const ViewSettings& settings) {
    scene.window.near = settings.near;
    scene.window.far = settings.far;
    scene.window.flags = WILD_WINDOW_GRAPHICS | settings.flags;
    wild_window_changed(scene.view);
    HostPainter painter(view_width, view_height, /*depth=*/4);
    wild_render(scene.get(), &painter);

    int count = 0;
    for (int x = 0; x < view_width; ++x) {
        if (painter.slot(x, view_height / 2) != 0)
            ++count;
    }
    return count;
}

TEST(Render, AWindowHasADepthRangeAndCanShowBareGeometry) {
    // The cube's front is 400 units away, where it is 128 pixels wide.
    constexpr std::string_view source = R"(<scene>
        <camera position='0 0 -500'/>
        <arena name='A'><sector name='S'>{}</sector></arena>
    </scene>)";
    RunningScene scene(fmt::format(source, box(100, 100, 100)));

    EXPECT_EQ(pixels_in_middle_row(scene, {}), 128);
    EXPECT_EQ(pixels_in_middle_row(scene, {.flags = WILD_WINDOW_WIREFRAME}), 2);
    EXPECT_EQ(pixels_in_middle_row(scene, {.near = 401}), 0);
    EXPECT_EQ(pixels_in_middle_row(scene, {.far = 300}), 0);
}

TEST(Render, AWindowSetsItsFieldOfView) {
    const Graph graph = Scratch().graph(hall());
    RunningScene scene(graph);
    set_frame(scene.window.camera, {{-700, -100, -800}, looking_along({7, 1, 8})});
    for (const WildS32 focal_length : {64, 160, 700, 3000}) {
        scene.window.focal_length = focal_length;

        EXPECT_LT(share_of_wrong_pixels(graph, scene), 0.001) << focal_length;
    }
}

/// Compiles a scene whose one sector, A.S, has these XML attributes and contents.
Graph compile_lone_sector(std::string_view attributes, std::string_view contents) {
    return Scratch().graph(
        fmt::format("<scene><arena name='A'><sector name='S' {}>{}</sector></arena></scene>", attributes, contents));
}

TEST(Render, BoundsThatAreTooSmallAreWidened) {
    const Graph graph = compile_lone_sector("bounds='10 0 0 5'", box(20, 40, 0));

    // The centre stays, and the corner (-20, 40, 0) is 50 units from it.
    EXPECT_THAT(numbers(graph, "A.S", tag::Bounds), ElementsAre(10, 0, 0, 50));
}

TEST(Render, AStretchedFrameIsRefusedByName) {
    // The X axis is in 16.16 fixed point, so this doubles its length.
    const Graph graph = compile_lone_sector("i='131072 0 0'", box(9, 9, 9));

    EXPECT_THAT(text_of(preview_png(graph).diagnostics), HasSubstr("the axes of 'A.S' stretch it"));
    EXPECT_ANY_THROW(RunningScene{graph});
}

} // namespace
} // namespace wild::test

// The renderer keeps its results from one frame to the next. This tests that its cache never changes the picture.
#include "geometry/polygon.hpp"
#include "recording_painter.hpp"
#include "reference.hpp"

namespace wild::test {
namespace {

Vec random_camera_step(Random& random) {
    const double z = random.real();
    const double y = random.real();
    const double x = random.real();
    return Vec(x, y, z) * 25.0;
}

void aim_camera_at_origin(RunningScene& scene, const Vec& position) {
    set_frame(wild_camera(scene.get()), {glm::round(position), looking_along(-position)});
}

/// Turns the hall's step on every second frame, and moves its lamp on every seventh.
void animate_hall(RunningScene& scene, long frame) {
    wild_node_turn(scene.node("Room.Step"), 0, frame / 2 * 20, 0);
    wild_node_place(scene.node("Room.Lamp"), frame / 7 * 30, -300, 0);
}

Bytes render_pixels(RunningScene& scene) {
    RecordingPainter painter;
    wild_render(scene.get(), &painter);
    const ByteSpan pixels = painter.pixels();
    return {pixels.begin(), pixels.end()};
}

TEST(Render, WhatItRemembersNeverChangesThePicture) {
    const Graph graph = Scratch().graph(hall());
    Random random(3);
    Vec camera(0, -100, -700);
    // The warm engine draws every frame. Each cold one draws a single frame, and so has nothing in its cache.
    RunningScene warm(graph);
    aim_camera_at_origin(warm, camera);

    for (long frame = 0; frame < 300; ++frame) {
        // On every third frame the camera is left alone.
        if (frame % 3 != 0) {
            camera += random_camera_step(random);
            aim_camera_at_origin(warm, camera);
        }
        animate_hall(warm, frame);
        RunningScene cold(graph);
        aim_camera_at_origin(cold, camera);
        animate_hall(cold, frame);

        const Bytes warm_pixels = render_pixels(warm);
        const Bytes cold_pixels = render_pixels(cold);

        ASSERT_TRUE(warm_pixels == cold_pixels) << frame;
    }
}

/// The source of a grid of 20 by 20 boxes, all in view.
std::string grid_of_boxes() {
    std::string sectors = fmt::format("<sector name='S'>{}</sector>", box(20, 20, 20));
    for (int i = 1; i < 400; ++i) {
        const int x = i % 20 * 90 - 905;
        const int z = i / 20 * 90 + 50;
        sectors += fmt::format("<instance of='A.S' position='{} 0 {}'/>", x, z);
    }
    return fmt::format("<scene><camera position='0 -900 -2500' target='0 0 0'/><arena name='A'>{}</arena></scene>",
                       sectors);
}

TEST(Render, MoreSectorsThanItCanRememberAreAllDrawn) {
    const Graph graph = Scratch().graph(grid_of_boxes());
    RunningScene scene(graph);
    for (int frame = 0; frame < 3; ++frame)
        EXPECT_LT(share_of_wrong_pixels(graph, scene), 0.0001);
}

} // namespace
} // namespace wild::test

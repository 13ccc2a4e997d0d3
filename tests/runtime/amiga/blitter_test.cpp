// Tests the painter that uses the Amiga's blitter, in FS-UAE, against its twin, the HostPainter.
#include "drive_steps.hpp"
#include "random_scene.hpp"

#include <glm/geometric.hpp>

namespace wild::test {
namespace {

/// Paints the steps' frames in both ways, and counts those whose bitplanes are the same. It also checks that the
/// blitter stays within the window.
int count_matching_frames(const Graph& graph, const DriveSteps& steps) {
    HostPainter painter(view_width, view_height, /*depth=*/4);
    const Longs host_hashes = drive_on_host(graph, steps, &painter);
    const Longs blitter_hashes = drive_with_blitter(graph, steps);
    EXPECT_THAT(blitter_hashes, testing::SizeIs(host_hashes.size()));
    EXPECT_THAT(blitter_hashes, Not(testing::Contains(outside_window)));

    int matching = 0;
    for (std::size_t frame = 0; frame < std::min(host_hashes.size(), blitter_hashes.size()); ++frame) {
        if (blitter_hashes[frame] == host_hashes[frame])
            ++matching;
    }
    return matching;
}

TEST(Twins, AThousandCamerasGiveTheSameBitplanesFromTheBlitter) {
    const Graph graph = Scratch().graph(hall());

    const int matching = count_matching_frames(graph, thousand_awkward_views());

    // One may differ: where rounding makes two faces of a convex sector share a pixel, the blitter mixes their slots.
    EXPECT_GE(matching, 999);
}

TEST(Twins, RandomScenesGiveTheSameBitplanesFromTheBlitter) {
    for (std::uint32_t seed = 1; seed <= 2; ++seed) {
        const RandomScene scene(seed, /*has_terrain=*/false);
        DriveSteps steps;
        Random random(seed);
        for (int view = 0; view < 40; ++view)
            steps.render(scene.camera(random));

        EXPECT_EQ(count_matching_frames(Scratch().graph(scene.source), steps), 40);
    }
}

/// A camera that is 350 to 950 units from the origin, in any direction. The larger `aim_error` is, the further from the
/// origin it may look.
Frame camera_around_origin(Random& random, double aim_error) {
    const glm::dvec3 towards_origin = glm::normalize(random_xyz(random));
    const glm::dvec3 aside = random_xyz(random) * aim_error;
    const double distance = 650 - 300 * random.real();
    return {towards_origin * -distance, looking_along(towards_origin + aside)};
}

TEST(Twins, ALoneConvexSectorLeavesNothingOfItsLastPicture) {
    const Graph graph = Scratch().graph(
        fmt::format("<arena><light position='300 -900 -500'/><sector>{}</sector></arena>", box(60, 90, 40)));
    DriveSteps steps;
    Random random(5);
    for (int view = 0; view < 200; ++view) {
        if (view % 40 == 38)
            steps.draw_wireframe();
        if (view % 40 == 39)
            steps.draw_solid();
        // The box jumps about the window. In every ninth view it may cross the border or be out of sight.
        const double aim_error = view % 9 == 0 ? 0.9 : 0.25;
        steps.render(camera_around_origin(random, aim_error));
    }
    steps.split_window();
    steps.render({{-300, -500, -900}, looking_along({3, 5, 9})});

    EXPECT_EQ(count_matching_frames(graph, steps), 201);
}

} // namespace
} // namespace wild::test

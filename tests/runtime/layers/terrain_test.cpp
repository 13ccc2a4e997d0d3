// Tests terrain that spans several pieces: its heights, the mesh that is drawn for it, and the sky behind it.
#include "hills.hpp"
#include "render/shape.hpp"

#include <set>

namespace wild::test {
namespace {

WildVector truncated(const glm::dvec3& vector) {
    return {static_cast<WildS32>(vector.x), static_cast<WildS32>(vector.y), static_cast<WildS32>(vector.z)};
}

WildPlan plan_for_hills(WildU32 terrain_faces) {
    WildPlan plan{};
    plan.spare = 8;
    plan.pieces = hills::piece_count;
    plan.record_bytes = 1024;
    plan.terrain_faces = terrain_faces;
    return plan;
}

/// An engine that has all the pieces of the hills loaded, and a window on them.
class LoadedHills {
public:
    explicit LoadedHills(const Compiled& scene, WildU32 terrain_faces = 100)
        : plan_(plan_for_hills(terrain_faces)), engine_(scene.graph, {.plan = &plan_, .reach = 8192}),
          window_(full_view(get())) {
        for (std::uint32_t piece = 1; piece <= hills::piece_count; ++piece)
            EXPECT_EQ(wild_piece_load(get(), handle_in(piece)), WILD_OK);
        view_ = wild_window_add(get(), &window_, "View");
    }

    WildEngine* get() { return engine_.get(); }

    void render(const Frame& camera) {
        constexpr double axis_length = 65536;
        const WildRef ref{.o = truncated(camera.origin),
                          .i = truncated(camera.axes[0] * axis_length),
                          .j = truncated(camera.axes[1] * axis_length),
                          .k = truncated(camera.axes[2] * axis_length)};
        wild_node_set_ref(wild_camera(get()), &ref);
        wild_render(get(), &painter_);
    }

    /// Whether another buffer, with nothing moved, gets the picture that the last render() gave.
    bool draws_the_same_again() {
        HostPainter other(view_width, view_height, /*depth=*/4);
        other.bitmap.number = 1;
        wild_render(get(), &other);
        const WildU8* const planes = painter_.bitmap.planes;
        return std::equal(planes, planes + std::ptrdiff_t{view_width} / 8 * 4 * view_height, other.bitmap.planes);
    }

    /// The node that shows in the middle column of the view, in row `y`.
    const WildNode* pick_in_row(long y) {
        long face = 0;
        return wild_pick(view_, view_width / 2, y, &face);
    }

    int count_blank_pixels() const {
        int count = 0;
        for (int y = 0; y < view_height; ++y) {
            for (int x = 0; x < view_width; ++x) {
                if (painter_.slot(x, y) == 0)
                    ++count;
            }
        }
        return count;
    }

private:
    WildPlan plan_;
    HostEngine engine_;
    WildWindow window_;
    WildNode* view_ = nullptr;
    HostPainter painter_{view_width, view_height, /*depth=*/4};
};

int random_coordinate(Random& random) {
    return random.between(-hills::half_size, hills::half_size - 1);
}

/// Rounds towards zero, to a line of the terrain's grid.
int on_grid_line(int coordinate) {
    return coordinate / hills::cell_size * hills::cell_size;
}

/// The height on the side of a cell that runs along X. It is linear between the cell's corners.
double height_on_side(int x, int z) {
    const int left = x & -hills::cell_size; // This rounds down, since the size is a power of 2.
    const double fraction = (x - left) / double{hills::cell_size};
    return std::lerp(hills::height_at(left, z), hills::height_at(left + hills::cell_size, z), fraction);
}

TEST(Terrain, HasTheSourcesHeights) {
    LoadedHills land(hills::compile_world());
    Random random(1);
    for (int trial = 0; trial < 2000; ++trial) {
        // Even trials are at the corner of a cell, and odd ones anywhere on its side.
        const int any_x = random_coordinate(random);
        const int x = trial % 2 == 0 ? on_grid_line(any_x) : any_x;
        const int z = on_grid_line(random_coordinate(random));

        WildS32 y = 0;
        ASSERT_EQ(wild_height(land.get(), x, z, &y), 1);

        EXPECT_NEAR(-y, height_on_side(x, z), 0.51);
    }

    WildS32 y = 0;
    EXPECT_EQ(wild_height(land.get(), hills::half_size, 0, &y), 0) << "the far border is outside the world";
}

/// A camera that looks so steeply down that it sees nothing but ground.
Frame camera_over_hills(Random& random) {
    const int x = random.between(-700, 700);
    const int height = random.between(400, 700);
    const int z = random.between(-700, 700);
    const double heading = random.real() * 180;
    const double pitch = -70 + 10 * random.real();
    return {glm::dvec3(x, -height, z), rotation_from_degrees({pitch, heading, 0})};
}

TEST(Terrain, HasNoCracksAtAnyDetail) {
    const Compiled scene = hills::compile_world();
    std::set<std::size_t> face_counts;
    for (const WildU32 most_faces : {40U, 150U, 1000U}) {
        LoadedHills land(scene, most_faces);
        Random random(most_faces);
        for (int view = 0; view < 60; ++view) {
            SCOPED_TRACE(fmt::format("at most {} faces, view {}", most_faces, view));

            land.render(camera_over_hills(random));

            EXPECT_EQ(land.count_blank_pixels(), 0);
            const WildNode* const terrain = land.pick_in_row(view_height / 2);
            ASSERT_NE(terrain, nullptr);
            const engine::Shape& mesh = *engine::known_shape(*terrain);
            EXPECT_LE(mesh.faces.size(), most_faces);
            face_counts.insert(mesh.faces.size());
        }
    }
    EXPECT_GT(face_counts.size(), 20U) << "the views should give many different meshes";
}

TEST(Terrain, IsTheSameInEachBufferWhileNothingMoves) {
    LoadedHills land(hills::compile_world(), /*terrain_faces=*/24);
    for (int heading = 0; heading < 720; heading += 4) {
        land.render({.origin = {heading - 360, -350, 200}, .axes = rotation_from_degrees({-15, heading, 0})});

        EXPECT_TRUE(land.draws_the_same_again()) << heading;
    }
}

TEST(Sky, IsBehindAllElseAndGoesWithTheEye) {
    // The dome is far smaller than the camera's distance from the ground or from the origin.
    const std::string sky = fmt::format("<arena name='Sky' sky='true'><sector name='Dome'>{}</sector></arena>",
                                        inward_box(99, 99, 99, "#4040ff"));
    LoadedHills land(hills::compile_world(/*pillars=*/0, sky));
    for (const double x : {-900.0, 900.0}) {
        land.render({.origin = {x, -300, 0}});

        EXPECT_STREQ(wild_node_name(land.pick_in_row(40)), "Dome");
        EXPECT_STREQ(wild_node_name(land.pick_in_row(240)), "Terrain");
    }
}

} // namespace
} // namespace wild::test

// Tests levels of detail against the full meshes, which the tests of the order hold to a z-buffer.
#include "geometry/details.hpp"
#include "kit.hpp"
#include "runtime/amiga/drive_steps.hpp"
#include "scenes.hpp"

namespace wild::test {
namespace {

struct DetailEffect {
    double changed = 0;  ///< The mean share of the pixels.
    double polygons = 0; ///< As a share of those of the full meshes.
    int most_holes = 0;  ///< The most pixels in any view at which the sky shows through the ground.
};

DetailEffect measure_details(const Graph& graph) {
    constexpr int views = 40;
    RunningScene full(graph);
    RunningScene simplified(graph);
    simplified.window.flags |= WILD_WINDOW_SIMPLIFIED;
    Random random(1);
    DetailEffect effect;
    double full_polygons = 0;
    for (int view = 0; view < views; ++view) {
        const Frame camera = village_camera(random);
        const Snapshot before = take_snapshot(full, camera);
        const Snapshot after = take_snapshot(simplified, camera);
        effect.changed += share_changed(before, after) / views;
        effect.polygons += static_cast<double>(after.polygons);
        full_polygons += static_cast<double>(before.polygons);

        // The village's edge may move by a few pixels, so a hole must have ground well above it.
        constexpr std::size_t margin = std::size_t{6} * view_width;
        int holes = 0;
        for (std::size_t pixel = before.slots.size() / 2 + margin; pixel < before.slots.size(); ++pixel)
            if (after.slots[pixel] == 0 && before.slots[pixel] != 0 && before.slots[pixel - margin] != 0)
                ++holes;
        effect.most_holes = std::max(effect.most_holes, holes);
    }
    effect.polygons /= full_polygons;
    return effect;
}

TEST(LevelsOfDetail, SaveManyPolygonsAndChangeFewPixels) {
    const Scratch scratch;
    const Graph graph = scratch.graph(village(scratch));

    const DetailEffect effect = measure_details(graph);

    fmt::print("{:.2f}% of the pixels change, with {:.0f}% of the polygons\n", 100 * effect.changed,
               100 * effect.polygons);
    EXPECT_LT(effect.changed, 0.02);
    EXPECT_LT(effect.polygons, 0.6);
    EXPECT_LE(effect.most_holes, 4);
    EXPECT_NO_THROW(inspect_packed(graph, Packing::Nuke));
}

TEST(LevelsOfDetail, TheErrorCanBeSetOrTurnedOff) {
    const Scratch scratch;
    const auto distance_with = [&](const VillageFields& fields, const CompileOptions& options = {}) {
        const Graph graph = scratch.graph(village(scratch, fields), options);
        const std::vector<MeshDetail> levels = read_details(graph, object_at(graph, "Village.T6"));
        return levels.empty() ? 0 : levels.front().distance;
    };

    const int at_four = distance_with({.scene = "pixel-error='4'", .arena = "eye-height='0'"});

    EXPECT_GT(at_four, 0);
    EXPECT_NEAR(distance_with({.scene = "pixel-error='4'", .arena = "eye-height='0' pixel-error='8'"}), at_four / 2.0,
                1);
    EXPECT_EQ(distance_with({.arena = "eye-height='0'"}, {.detail = {.pixel_error = 0}}), 0);
}

TEST(LevelsOfDetail, AMoverHasThemButAGamesOwnPainterGetsTheFullMesh) {
    const Scratch scratch;
    write_kit(scratch);
    RunningScene scene(scratch.graph(R"(<scene><arena name='A'>
        <alien name='House'><sector name='S' mesh='house.obj' scale='1'/></alien>
    </arena></scene>)"));
    const Frame near{.origin = {0, -300, -800}};
    const Frame far{.origin = {0, -300, -6000}};
    const std::size_t full_near = take_snapshot(scene, near).polygons;
    const std::size_t full_far = take_snapshot(scene, far).polygons;

    scene.window.flags |= WILD_WINDOW_SIMPLIFIED;

    EXPECT_LT(take_snapshot(scene, far).polygons, full_far / 2);
    long face = 0;
    ASSERT_EQ(wild_pick(scene.view, view_width / 2, view_height / 2, &face), scene.node("A.House.S"));
    scene.window.flags &= ~WildU32{WILD_WINDOW_SIMPLIFIED};
    long full_face = 0;
    wild_pick(scene.view, view_width / 2, view_height / 2, &full_face);
    EXPECT_EQ(face, full_face);
    EXPECT_EQ(take_snapshot(scene, near).polygons, full_near);
}

TEST(LevelsOfDetail, ARoomKeepsItsFurnitureFromWithinAndFromItsDoor) {
    const Scratch scratch;
    write_kit(scratch);
    std::string hall = "mtllib kit.mtl\n";
    for (const int side : {-1, 1}) {
        hall += obj_box({0, 200 + side * 210, 0}, {520, 10, 520}, "stone");
        hall += obj_box({side * 510, 200, 0}, {10, 200, 520}, "wall");
        hall += obj_box({side * 275, 200, 510}, {225, 200, 10}, "wall");
    }
    hall += obj_box({0, 200, -510}, {500, 200, 10}, "wall");
    for (int crate = 0; crate < 9; ++crate)
        hall += obj_box({crate % 3 * 120 - 120, 40, crate / 3 * -150}, {40, 40, 40}, "glass");
    scratch.write("hall.obj", hall);
    const Graph graph =
        scratch.graph("<scene><arena name='A'><sector name='S' mesh='hall.obj' scale='1'/></arena></scene>");
    ASSERT_THAT(read_details(graph, object_at(graph, "A.S")), Not(IsEmpty()));
    RunningScene full(graph);
    RunningScene simplified(graph);
    simplified.window.flags |= WILD_WINDOW_SIMPLIFIED;

    for (const int z : {-300, -620, -900}) {
        const Frame camera{.origin = {0, -150, z}};
        EXPECT_EQ(share_changed(take_snapshot(full, camera), take_snapshot(simplified, camera)), 0) << z;
    }
}

/// A part of some hills, 800 units square, which joins the next along X.
std::string hill_obj(int part) {
    constexpr int cells = 10;
    std::string text;
    for (int row = 0; row <= cells; ++row)
        for (int column = part * cells; column <= (part + 1) * cells; ++column)
            text += fmt::format("v {} {:.0f} {}\n", 80 * column, 60 * std::sin(0.7 * column) * std::cos(0.6 * row),
                                80 * row);
    for (int cell = 0; cell < cells * cells; ++cell) {
        const int first = 1 + cell + cell / cells;
        text += fmt::format("f {} {} {} {}\n", first, first + cells + 1, first + cells + 2, first + 1);
    }
    return text;
}

TEST(LevelsOfDetail, KeepTheSeamBetweenTwoMeshes) {
    const Scratch scratch;
    scratch.write("a.obj", hill_obj(0));
    scratch.write("b.obj", hill_obj(1));
    const Graph graph = scratch.graph(R"(<scene scale='1'><camera position='800 -900 -2000'/>
        <arena name='A'><sector name='West' mesh='a.obj'/><sector name='East' mesh='b.obj'/></arena>
    </scene>)");
    const auto seam_of = [](const Mesh& mesh) {
        std::set<std::pair<int, int>> points;
        for (const Face& face : mesh.faces)
            for (const Corner& corner : face.corners)
                if (const glm::ivec3& at = mesh.points[corner.point].position; at.x == 800)
                    points.emplace(at.y, at.z);
        return points;
    };

    const std::vector<MeshDetail> levels = read_details(graph, object_at(graph, "A.West"));

    ASSERT_THAT(levels, Not(IsEmpty()));
    for (const MeshDetail& level : levels)
        EXPECT_THAT(seam_of(level.mesh), testing::IsSupersetOf(seam_of(mesh_at(graph, "A.East"))));
}

TEST(Twins, DetailBakedLightAndFogGiveTheSamePolygonsOnThe68000) {
    const Scratch scratch;
    const Graph graph = scratch.graph(
        village(scratch, {.scene = "fog='1800'",
                          .lights = "<light position='900 -300 800' range='700'/><light intensity='-60'/>"}));
    DriveSteps steps;
    steps.draw_simplified();
    Random random(2);
    for (int view = 0; view < 30; ++view)
        steps.render(village_camera(random));

    EXPECT_EQ(drive_on_68000(graph, steps), drive_on_host(graph, steps));
}

} // namespace
} // namespace wild::test

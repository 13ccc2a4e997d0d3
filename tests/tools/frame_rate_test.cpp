// Tests fitting to a frame rate, from the command line to the polygons that the engine draws.
#include "kit.hpp"
#include "runtime/amiga/drive_steps.hpp"
#include "scenes.hpp"

#include <wild/estimate.hpp>

#include <nlohmann/json.hpp>

namespace wild::test {
namespace {

TEST(FrameRate, StandInsLookLikeTheLevelUntilTheGameChangesIt) {
    const Scratch scratch;
    const Graph graph = scratch.graph(village(scratch, {.arena = "fps='7'"}));
    ASSERT_TRUE(has_attribute(graph, "Village.stand-in", tag::StandIn));
    RunningScene full(graph);
    RunningScene fitted(graph);
    fitted.window.flags |= WILD_WINDOW_SIMPLIFIED;

    constexpr int views = 40;
    Random random(3);
    DriveSteps steps;
    steps.draw_simplified();
    double changed = 0;
    for (int view = 0; view < views; ++view) {
        const Frame camera = village_camera(random);
        const Snapshot ours = take_snapshot(fitted, camera);
        EXPECT_LT(ours.polygons, 60U);
        changed += share_changed(ours, take_snapshot(full, camera)) / views;
        steps.render(camera);
    }
    EXPECT_LT(changed, 0.08);
    EXPECT_EQ(drive_on_68000(graph, steps), drive_on_host(graph, steps));

    const Frame facing_house{.origin = {500, village_eye_y, 0}};
    const Snapshot with_house = take_snapshot(fitted, facing_house);
    for (RunningScene* const scene : {&full, &fitted})
        wild_node_hide(scene->node("Village.T6"), 1);
    const Snapshot without_house = take_snapshot(fitted, facing_house);
    EXPECT_GT(share_changed(with_house, without_house), 0.4);
    EXPECT_LT(share_changed(without_house, take_snapshot(full, facing_house)), 0.05);
}

TEST(FrameRate, TheToolsSayWhatWasReachedAndWhere) {
    const Scratch scratch;
    scratch.write("scene.xml", village(scratch));

    const Outcome compiled = scratch.run("wildc scene.xml --fps 6 -o scene.wild");

    ASSERT_EQ(compiled.status, 0) << compiled.err;
    EXPECT_THAT(compiled.err, AllOf(HasSubstr("'Village' runs at about"), HasSubstr("--camera '")));
    EXPECT_THAT(scratch.output("wilddump scene.wild"), HasSubstr(compiled.err));
    const auto level = nlohmann::json::parse(scratch.output("wilddump scene.wild --json"))["estimates"]["levels"][0];
    EXPECT_GE(level["fps"], 6);
    EXPECT_GE(level["slowest_eighth_fps"], 4.5);
    EXPECT_THAT(scratch.output("wilddump scene.wild --html"), AllOf(HasSubstr("<svg"), HasSubstr("<polygon")));
    EXPECT_THAT(scratch.output("wilddump scene.wild --xml -o again.xml && cat again.xml"), Not(HasSubstr("stand-in")));
}

TEST(FrameRate, GivesUpNothingThatItNeedNot) {
    const Scratch scratch;
    Graph fitted = scratch.graph(village(scratch, {.scene = "fps='1'"}));
    fitted.remove(Graph::root, tag::Fps);

    EXPECT_EQ(must(write_image(fitted)), must(write_image(scratch.graph(village(scratch)))));
}

TEST(FrameRate, AModelIsFittedForItsOwnCamera) {
    const Scratch scratch;
    write_kit(scratch);
    const auto frame_ms = [&](const DetailOptions& detail) {
        const Graph graph = compile_file(scratch / "house.obj", {.detail = detail});
        return estimate(inspect_image(graph)).objects.front().frame_ms;
    };

    EXPECT_GT(frame_ms({}), 1000.0 / 24);
    EXPECT_LE(frame_ms({.fps = 24}), 1000.0 / 24);
}

TEST(FrameRate, OneThatCannotBeReachedIsAnErrorThatWritesNothing) {
    const Scratch scratch;
    scratch.write("scene.xml", village(scratch, {.arena = "fps='50'"}));

    const std::string error = scratch.error_of("wildc scene.xml -o scene.wild");

    EXPECT_THAT(error,
                AllOf(HasSubstr("scene.xml:2:"), HasSubstr("50 frames a second cannot be reached. 'Village' runs")));
    EXPECT_FALSE(fs::exists(scratch / "scene.wild"));
    EXPECT_EQ(scratch.run("wildc scene.xml -c --fps 5 -o part.wild").status, 2);
}

} // namespace
} // namespace wild::test

// Tests baked light against the engine's own, and fog against the colours that it should give.
#include "kit.hpp"
#include "link/attributes.hpp"
#include "recording_painter.hpp"
#include "reference.hpp"
#include "scenes.hpp"

namespace wild::test {
namespace {

Graph lamplit_village() {
    const Scratch scratch;
    return scratch.graph(village(scratch, {.arena = "pixel-error='0'", .lights = R"(<light intensity='-40'/>
        <light name='Gate' position='900 -300 200' range='500'/><light name='Yard' position='1900 -200 1100' range='400'/>
        <alien name='Bearer'><light position='1000 -200 1500' range='300'/></alien>)"}));
}

/// The mean and the greatest difference between the levels of the faces that two scenes draw.
std::pair<double, int> compare_light(RunningScene& one, RunningScene& other) {
    Random random(5);
    double sum = 0;
    double count = 0;
    int greatest = 0;
    for (int view = 0; view < 10; ++view) {
        const Frame camera = village_camera(random);
        std::array<RecordingPainter, 2> painters;
        set_frame(one.window.camera, camera);
        set_frame(other.window.camera, camera);
        wild_render(one.get(), &painters.front());
        wild_render(other.get(), &painters.back());
        for (const auto& [id, face] : painters.front().faces) {
            const int difference = std::abs(face.polygon.level - painters.back().faces.at(id).polygon.level);
            sum += difference;
            ++count;
            greatest = std::max(greatest, difference);
        }
    }
    return {sum / count, greatest};
}

Graph without_baked_light(Graph graph) {
    graph.remove(object_at(graph, "Village"), tag::Baked);
    return graph;
}

TEST(BakedLight, IsWhatTheEngineWouldWorkOut) {
    const Graph graph = lamplit_village();
    RunningScene baked(graph);
    RunningScene plain(without_baked_light(graph));
    ASSERT_THAT(words_at(graph, "Village", tag::Baked), ElementsAre(2));

    // The lamp that is not baked may move.
    for (RunningScene* const scene : {&baked, &plain})
        wild_node_place(scene->node("Village.Bearer"), 0, 0, -900);
    const auto [mean, greatest] = compare_light(baked, plain);

    // The engine aims a far lamp at a whole sector, and the compiler at each face.
    EXPECT_GT(greatest, 0);
    EXPECT_LT(mean, 0.5);
}

TEST(BakedLight, IsNotUsedOnceALampHasChanged) {
    const Graph graph = lamplit_village();
    const auto hide = [](WildNode* lamp) { wild_node_hide(lamp, 1); };
    const auto move = [](WildNode* lamp) { wild_node_place(lamp, 100, -200, 1000); };
    for (const auto change : {+hide, +move, wild_node_delete}) {
        RunningScene baked(graph);
        RunningScene plain(without_baked_light(graph));
        compare_light(baked, plain);

        change(baked.node("Village.Gate"));
        change(plain.node("Village.Gate"));

        EXPECT_EQ(compare_light(baked, plain).second, 0);
    }
}

TEST(Fog, FadesAFaceIntoTheBackground) {
    constexpr std::string_view outline = R"(<scene fog='1400' background='#0000ff'>
        <arena name='A'><light intensity='-256'/><sector>{}</sector></arena>
    </scene>)";
    const Graph graph = Scratch().graph(fmt::format(outline, box(60, 60, 10, "#ff0000")));
    const auto palette = array_attribute<format::U32>(graph, Graph::root, tag::Palette);
    RunningScene scene(graph);

    for (int distance = 110; distance < 1800; distance += 200) {
        const Snapshot view = take_snapshot(scene, {.origin = {0, 0, -distance}});

        const std::uint32_t color = palette[view.slots[view_height / 2 * view_width + view_width / 2]];
        const double fogged = std::min(distance / 1400.0, 1.0);
        EXPECT_NEAR(color >> 16U, 255 * (1 - fogged), 50) << distance;
        EXPECT_NEAR(color & 0xffU, 255 * fogged, 50) << distance;
    }
    EXPECT_EQ(take_snapshot(scene, {.origin = {0, 0, -1600}}).polygons, 0U);
}

TEST(Fog, LeavesALargeFloorUnderfoot) {
    RunningScene scene(
        fmt::format("<scene fog='1500'><arena name='A'><sector>{}</sector></arena></scene>", box(2000, 5, 2000)));

    EXPECT_NE(take_snapshot(scene, {.origin = {1800, -100, -1900}}).slots.back(), 0);
}

} // namespace
} // namespace wild::test

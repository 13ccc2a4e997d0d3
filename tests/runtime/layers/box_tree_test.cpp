// Tests collision through baked trees against collision without them, which collision_test.cpp holds to floating point.
#include "kit.hpp"
#include "scenes.hpp"

namespace wild::test {
namespace {

Graph without_box_trees(Graph graph) {
    for (const ObjectIndex object : graph.walk())
        graph.remove(object, tag::BoxTree);
    return graph;
}

WildVector whole_vector(const Vec& vector) {
    const glm::ivec3 whole(vector);
    return {whole.x, whole.y, whole.z};
}

class BoxTrees : public testing::TestWithParam<std::string> {};

TEST_P(BoxTrees, ChangeNoCastAndNoContact) {
    const Scratch scratch;
    const Graph graph = scratch.graph(village(scratch, {.arena = "pixel-error='0' eye-height='110' " + GetParam()}));
    ASSERT_TRUE(has_attribute(graph, "Village", tag::BoxTree));
    ASSERT_TRUE(has_attribute(graph, "Village.T6.Shell", tag::BoxTree));
    RunningScene baked(graph);
    RunningScene plain(without_box_trees(graph));
    const Frame arena = world_frames(graph)[raw(object_at(graph, "Village"))];

    Random random(6);
    int hits = 0;
    int slides = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        const Frame camera = arena * village_camera(random);
        const WildVector from = whole_vector(camera.origin);
        const WildVector to = whole_vector(camera({0, random.between(-300, 300), random.between(1, 900)}));
        std::array<WildHit, 2> found{};
        const long has_hit = wild_cast(baked.get(), &from, &to, nullptr, &found.front());
        ASSERT_EQ(has_hit, wild_cast(plain.get(), &from, &to, nullptr, &found.back())) << trial;
        ASSERT_EQ(as_real(found.front().point), as_real(found.back().point)) << trial;
        hits += static_cast<int>(has_hit);

        // Faces push in another order, so only the start of a contact is the same.
        const WildVector step = whole_vector(camera.axes * Vec(0, random.between(0, 60), 200));
        std::array centres{from, from};
        const long has_met = wild_slide(baked.get(), &centres.front(), &step, 60, nullptr);
        ASSERT_EQ(has_met, wild_slide(plain.get(), &centres.back(), &step, 60, nullptr)) << trial;
        EXPECT_LT(glm::distance(as_real(centres.front()), as_real(centres.back())), 30) << trial;
        slides += static_cast<int>(has_met);
    }
    EXPECT_GT(hits, 500);
    EXPECT_GT(slides, 300);
}

INSTANTIATE_TEST_SUITE_P(Collision, BoxTrees, testing::Values("", "position='700 90 -4000' rotation='0 35 0'"),
                         [](const auto& each) { return each.param.empty() ? "Plain" : "Turned"; });

} // namespace
} // namespace wild::test

#include "loader.hpp"

#include <wild/format/plane.hpp>

#include <glm/glm.hpp>

namespace wild::test {
namespace {

TEST(Chunks, HaveTheDocumentedBytes) {
    Bytes out;
    write_chunk(out, {0x41424344, {1, 2, 3}, {{0x45464748}}});
    EXPECT_EQ(out, (Bytes{'A', 'B', 'C', 'D', 0,   0,   0, 20, 0, 0, 0, 4, 0, 0, 0, 1, 1, 2,
                          3,   0,   'E', 'F', 'G', 'H', 0, 0,  0, 0, 0, 0, 0, 0, 0, 0, 0, 0}));
    EXPECT_EQ(must(read_chunk(out)).children.at(0).key, 0x45464748U);
    EXPECT_FALSE(read_chunk(ByteSpan(out).first(out.size() - 1)));
}

TEST(Image, TheStreamHasTheDocumentedBytes) {
    Graph graph;
    const ObjectIndex top = graph.add(std::nullopt, TypeId{1}, ObjectId{0x11});
    const ObjectIndex first = graph.add(top, TypeId{2}, ObjectId{0x22});
    graph.add(first, TypeId{3}, ObjectId{0x33});
    const ObjectIndex last = graph.add(top, TypeId{4}, ObjectId{0x44});
    graph.set(top, Tag{7}, as_bytes("abc"));
    graph.set(last, Tag{8}, as_bytes("abc"));
    graph.set_friend(last, Tag{9}, top);
    const Bytes image = must(write_image(graph));
    const ImageView view = must(view_image(image));
    const auto words = records<format::U16>(view.stream);
    // clang-format off
    EXPECT_EQ(std::vector<int>(words.begin(), words.end()), (std::vector{
        1,     0, 1, 0, 0x11, 0, 7, 0, 0, 0, 3, 0, 0, 0, 0,
        1,     0, 2, 0, 0x22, 0, 0, 0x845D, 0x1000, 0, 24, 0, 0,
        1,     0, 3, 0, 0x33, 0, 0, 0, 0,
        0x102, 0, 4, 0, 0x44, 0, 8, 0, 0, 0, 3, 0, 0, 0, 9, 0xffff, 0x10000 - 106, 0, 0,
        2,     0, 0, 0}));
    // clang-format on
    EXPECT_EQ(as_text(view.bank), std::string_view("abc\0", 4));
}

TEST(Image, RandomGraphsComeBackWhole) {
    for (std::uint32_t seed = 0; seed < 50; ++seed) {
        Random random(seed);
        Graph graph = random.graph(2 + random.below(300), 500);
        graph.chunks().push_back({0x4D494E45, {1, 2, 3, 4}, {{0x4B494453}}});
        const Bytes image = must(write_image(graph));
        const ImageView view = must(view_image(image));
        const Graph again = must(read_graph(view));
        EXPECT_TRUE(hash_matches(view));
        EXPECT_EQ(transcript(again), transcript(graph));
        EXPECT_EQ(must(write_image(again)), image);
        for (std::uint32_t i = 2; i < graph.size(); ++i) {
            EXPECT_EQ(find(view, graph[ObjectIndex{i}].id).name(), graph.name(ObjectIndex{i}));
            EXPECT_EQ(find(view, graph.path(ObjectIndex{i})).id(), graph[ObjectIndex{i}].id);
        }
    }
}

TEST(Image, RefusesAGraphThatNoLoaderCouldWalk) {
    const auto error = [](const Graph& graph) { return text_of(write_image(graph).diagnostics); };
    Graph graph;
    EXPECT_THAT(error(graph), HasSubstr("exactly one"));
    ObjectIndex last = graph.add(std::nullopt, TypeId{1}, ObjectId{1});
    for (std::uint32_t depth = 2; depth <= format::max_depth; ++depth)
        last = graph.add(last, TypeId{1}, ObjectId{depth});
    EXPECT_EQ(error(graph), "");
    Graph changed = graph;
    changed.add(last, TypeId{1}, ObjectId{99});
    EXPECT_THAT(error(changed), HasSubstr("limit of 64"));
    (changed = graph)[last].id = ObjectId{1};
    EXPECT_THAT(error(changed), HasSubstr("two objects have the ID"));
    (changed = graph).set(last, Tag{1}, Bytes(format::max_image));
    EXPECT_THAT(error(changed), HasSubstr("16 MiB"));
}

TEST(Ids, AreTheXxh32OfThePath) {
    EXPECT_EQ(raw(hash_path("")), 0x02CC5D05U);
    EXPECT_EQ(raw(hash_path("abc")), 0x32D153FFU);
}

TEST(Ids, CollisionsAreSettledWhateverTheOrder) {
    std::unordered_map<ObjectId, std::string> seen;
    std::array<std::string, 2> names;
    for (std::uint32_t i = 0; names[0] == names[1]; ++i) {
        names[1] = fmt::format("name{}", i);
        names[0] = seen.try_emplace(hash_path(names[1]), names[1]).first->second;
    }
    const Scratch scratch;
    for (const std::size_t first : {0U, 1U}) {
        const Graph graph = scratch.graph(fmt::format(R"(<scene><arena name="{}"/><arena name="{}"/></scene>)",
                                                      names.at(first), names.at(1 - first)));
        const auto [low, high] = std::minmax(names[0], names[1]);
        EXPECT_EQ(graph[object_at(graph, low)].id, hash_path(low));
        EXPECT_EQ(graph[object_at(graph, high)].id, hash_path(high, 1));
    }
}

TEST(Planes, AgreeWithFloatingPoint) {
    Random random(1);
    for (int i = 0; i < 20'000; ++i) {
        const std::int32_t reach = (1 << (2 + i % 14)) - 1;
        std::array<Triple, 4> points{};
        std::array<glm::dvec3, 4> real{};
        for (std::size_t corner = 0; corner < 4; ++corner) {
            points.at(corner) = {random.between(-reach, reach), random.between(-reach, reach),
                                 random.between(-reach, reach)};
            real.at(corner) = {points.at(corner)[0], points.at(corner)[1], points.at(corner)[2]};
        }
        const glm::dvec3 exact = glm::cross(real[2] - real[0], real[3] - real[1]);
        const Plane plane = derive_plane(points);
        const glm::dvec3 normal(plane.normal[0], plane.normal[1], plane.normal[2]);
        if (glm::length(exact) == 0) {
            ASSERT_EQ(glm::length(normal), 0);
            continue;
        }
        ASSERT_NEAR(glm::length(normal) / format::normal_one, 1, 0.005);
        ASSERT_GT(glm::dot(glm::normalize(normal), glm::normalize(exact)), 0.9999);
        ASSERT_EQ(plane.distance, glm::dot(normal, real[0]));
    }
}

TEST(Planes, ComeBackFromTheCompactLayoutAtEverySize) {
    Random random(2);
    std::string text;
    for (int sector = 0; sector < 140; ++sector) {
        const std::int32_t reach = (4 << sector % 14) - 1;
        text += "<sector><nebula>";
        for (int point = 0; point < 3; ++point)
            text += fmt::format("<point position='{} {} {}'/>", random.between(-reach, reach),
                                random.between(-reach, reach), sector % 5 == 0 ? 0 : random.between(-reach, reach));
        text += "</nebula><shell><face points='0 1 2'/></shell></sector>";
    }
    const Graph graph = Scratch().graph("<alien>" + text + "</alien>");
    const Bytes file = must(write_wild(graph, Packing::Nuke));
    const Bytes ready = must(write_image(graph));
    EXPECT_LT(must(unpack(file)).size(), ready.size());
    Loader loader;
    ASSERT_EQ(loader.load(file, Loader::From::Memory), Status::Ok);
    EXPECT_TRUE(loader.loaded() == ready);
}

} // namespace
} // namespace wild::test

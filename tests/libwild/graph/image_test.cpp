// Tests the writing of a graph as an image, and the reading of it back.
#include "support.hpp"

namespace wild::test {
namespace {

std::string errors_of_writing(const Graph& graph) {
    return text_of(write_image(graph).diagnostics);
}

/// Expects each object below the Scene and the World to be found in the image, by its ID and by its path.
void expect_objects_are_found(const ImageView& view, const Graph& graph) {
    for (std::uint32_t number = 2; number < graph.size(); ++number) {
        const ObjectIndex object{number};
        EXPECT_EQ(find(view, graph[object].id).name(), graph.name(object));
        EXPECT_EQ(find(view, graph.path(object)).id(), graph[object].id);
    }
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

    // An attribute is a tag, an offset and a length. A friend is a tag and a distance: `first` has NEXT, which leads to
    // `last`, and `last` has a friend that leads back to `top`. Each list ends with a long 0.
    // clang-format off
    const std::vector<int> expected{
    //  command  type   id        attributes                 friends
        1,       0, 1,  0, 0x11,  0, 7, 0, 0, 0, 3,  0, 0,                                 0, 0,
        1,       0, 2,  0, 0x22,                     0, 0,   0x845D, 0x1000, 0, 24,        0, 0,
        1,       0, 3,  0, 0x33,                     0, 0,                                 0, 0,
        0x102,   0, 4,  0, 0x44,  0, 8, 0, 0, 0, 3,  0, 0,   0, 9, 0xffff, 0x10000 - 106,  0, 0,
        2,       0, 0,  0}; // The end of the stream, and a word of padding.
    // clang-format on
    const ImageView view = must(view_image(image));
    const auto words = records<format::U16>(view.stream);
    EXPECT_EQ(std::vector<int>(words.begin(), words.end()), expected);
    EXPECT_EQ(as_text(view.bank), std::string_view("abc\0", 4)) << "the two equal values are stored once";
}

TEST(Image, RandomGraphsComeBackWhole) {
    constexpr std::size_t largest_value = 500;
    // A program's own chunks, 'MINE' with the child 'KIDS', must survive too.
    const Chunk child_chunk{.key = 0x4B494453};
    const Chunk own_chunk{.key = 0x4D494E45, .data = {1, 2, 3, 4}, .children = {child_chunk}};

    for (std::uint32_t seed = 0; seed < 50; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const std::size_t objects = 2 + random.below(300);
        Graph graph = random.graph(objects, largest_value);
        graph.chunks().push_back(own_chunk);

        const Bytes image = must(write_image(graph));
        const ImageView view = must(view_image(image));
        const Graph read_back = must(read_graph(view));

        EXPECT_TRUE(hash_matches(view));
        EXPECT_EQ(transcript(read_back), transcript(graph));
        EXPECT_EQ(must(write_image(read_back)), image);
        expect_objects_are_found(view, graph);
    }
}

TEST(Image, RefusesAGraphThatNoLoaderCouldWalk) {
    const Graph empty;
    EXPECT_THAT(errors_of_writing(empty), HasSubstr("exactly one"));

    // A chain of objects that is as deep as the format allows.
    Graph chain;
    ObjectIndex deepest = chain.add(std::nullopt, TypeId{1}, ObjectId{1});
    for (std::uint32_t depth = 2; depth <= format::max_depth; ++depth)
        deepest = chain.add(deepest, TypeId{1}, ObjectId{depth});
    EXPECT_EQ(errors_of_writing(chain), "");

    Graph too_deep = chain;
    too_deep.add(deepest, TypeId{1}, ObjectId{99});
    EXPECT_THAT(errors_of_writing(too_deep), HasSubstr("limit of 64"));

    Graph repeated_id = chain;
    repeated_id[deepest].id = ObjectId{1};
    EXPECT_THAT(errors_of_writing(repeated_id), HasSubstr("two objects have the ID"));

    Graph too_large = chain;
    too_large.set(deepest, Tag{1}, Bytes(format::max_image));
    EXPECT_THAT(errors_of_writing(too_large), HasSubstr("16 MiB"));
}

} // namespace
} // namespace wild::test

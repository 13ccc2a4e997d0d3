// Split scenes on the 68000.
#include "loader.hpp"

#include <wild/link.hpp>

namespace wild::test {
namespace {

class Pieces : public testing::Test, protected Scratch {
protected:
    /// Writes the scene here and gives it to the loader.
    void split(const Compiled& scene, Packing packing = Packing::Nuke) {
        const std::vector<OutputFile> files = must(write_scene(scene, *this / "main.wild", packing, true));
        EXPECT_THAT(write_files(files), IsEmpty());
        loader.files.clear();
        for (const OutputFile& file : files)
            loader.files["game:data/" + file.path.filename().string()] = file.bytes;
    }

    Compiled levels() const {
        fs::copy(source_dir() / "examples/harbour/boat.xml", *this / "boat.xml");
        write("beep", "a sample that two pieces share");
        write("near.xml", "<arena name='Near'><link href='boat.xml'/><data file='beep' chip='1'/><T name='t' "
                          "to='Far.Boat.Hull'/></arena>");
        return must(compile("<scene><type name='T'><friend name='to'/></type><link href='near.xml'/>"
                            "<arena name='Far' streamed='true' init-bounds='0 0 0 900'><link href='boat.xml'/><data "
                            "file='beep' chip='1'/></arena><arena name='Last'/></scene>"));
    }

    Status load() { return loader.load({}, Loader::From::Reader); }

    /// A handle, or 0.
    Address find(const std::string& path) {
        const Address found = loader.allocate(sizeof(format::Object));
        return loader.call("wild_path", {loader.handle, loader.place(as_bytes(path + '\0')), found}) != 0 ? found : 0;
    }

    format::Head head(Address object) { return loader.at<format::Head>(loader.at<format::Object>(object).head); }

    Loader loader;
};

TEST_F(Pieces, RandomScenesWalkAsIfTheyWereOneFile) {
    for (std::uint32_t seed = 0; seed < 25; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Compiled scene{random.graph(3 + random.below(80), 300)};
        for (std::uint32_t i = 2; i < scene.graph.size(); ++i) {
            if (random.below(5) == 0)
                scene.linked.push_back(ObjectIndex{i});
            if (random.below(3) == 0)
                scene.graph.set(ObjectIndex{i}, Tag{50}, Bytes(40, static_cast<std::uint8_t>(i % 3)),
                                i % 2 == 0 ? Bank::Chip : Bank::Any);
        }
        split(scene, static_cast<Packing>(seed % 3));
        ASSERT_EQ(load(), Status::Ok);
        Graph joined = must(link(std::array{*this / "main.wild"})).graph;
        ASSERT_EQ(loader.walk(), transcript(joined));
        for (Graph* graph : {&joined, &scene.graph}) // a piece lists its imports after its own friends
            for (const ObjectIndex object : graph->walk())
                std::ranges::sort((*graph)[object].friends, {}, &Friend::tag);
        ASSERT_EQ(transcript(joined), transcript(scene.graph));
        loader.call("wild_unload", {loader.handle});
        ASSERT_THAT(loader.blocks, IsEmpty());
        ASSERT_EQ(loader.open_files, 0);
    }
}

TEST_F(Pieces, AStreamedArenaComesAndGoesOnRequest) {
    split(levels());
    ASSERT_EQ(load(), Status::Ok);
    const std::size_t blocks = loader.blocks.size();
    const Address link = find("Far");
    const Address other = loader.allocate(sizeof(format::Object));
    EXPECT_EQ(head(link).type, raw(type::Link));
    EXPECT_NE(loader.call("wild_attribute", {link, raw(tag::InitBounds), 0}), 0);
    for (int round = 0; round < 3; ++round) {
        EXPECT_EQ(find("Far.Boat"), 0U);
        EXPECT_EQ(loader.call("wild_friend", {find("Near.t"), raw(game_tag("to")), other}), 0);
        if (round == 0) {
            ASSERT_EQ(loader.call("wild_link_load", {link}), raw(Status::Ok));
        } else {
            const auto piece = static_cast<Address>(loader.call("wild_link_begin", {link}));
            while (loader.call("wild_step", {piece}) == raw(Status::More))
                EXPECT_EQ(find("Far.Boat"), 0U) << "it shows only when it is whole";
        }
        EXPECT_EQ(head(find("Far")).type, raw(type::Arena));
        EXPECT_NE(find("Last"), 0U);
        ASSERT_EQ(loader.call("wild_friend", {find("Near.t"), raw(game_tag("to")), other}), 1);
        EXPECT_EQ(head(other).id, raw(hash_path("Far.Boat.Hull")));
        EXPECT_EQ(loader.call("wild_attribute", {find("Far.Boat.Hull.Shell"), raw(tag::Faces), 0}),
                  loader.call("wild_attribute", {find("Near.Boat.Hull.Shell"), raw(tag::Faces), 0}));
        loader.call("wild_link_unload", {round == 1 ? find("Far") : link});
        EXPECT_EQ(loader.blocks.size(), blocks);
    }
}

TEST_F(Pieces, AFailurePartWayFreesAll) {
    split(levels());
    const auto sound = loader.files;
    const auto fails_with = [&](Status status) {
        EXPECT_EQ(load(), status);
        EXPECT_THAT(loader.blocks, IsEmpty());
        EXPECT_EQ(loader.open_files, 0);
        loader.files = sound;
    };
    loader.files.erase("game:data/main-Boat.wild");
    fails_with(Status::ErrorRead);
    loader.files["game:data/main-Boat.wild"].resize(100);
    fails_with(Status::ErrorRead);
    loader.files["game:data/main-Boat.wild"] = sound.at("game:data/main-Boat2.wild");
    fails_with(Status::ErrorLink);
    loader.allocations_left = SIZE_MAX;
    ASSERT_EQ(load(), Status::Ok);
    for (std::size_t allowed = SIZE_MAX - loader.allocations_left; allowed-- != 0;) {
        loader.allocations_left = allowed;
        fails_with(Status::ErrorMemory);
    }
}

TEST_F(Pieces, DamageIsSafe) {
    split(levels(), Packing::None);
    const auto sound = loader.files;
    std::size_t loaded = 0;
    for (std::uint32_t seed = 0; seed < 6000; ++seed) {
        Random random(seed);
        loader.files = sound;
        Bytes& file = std::next(loader.files.begin(), random.below(sound.size()))->second;
        file[random.below(file.size())] = static_cast<std::uint8_t>(random.below(seed % 2 == 0 ? 4 : 256));
        if (load() == Status::Ok) {
            if (const Address link = find("Far"))
                loader.call("wild_link_load", {link});
            loaded += loader.walk().empty() ? 0U : 1U;
            loader.call("wild_unload", {loader.handle});
        }
        ASSERT_THAT(loader.blocks, IsEmpty()) << seed;
    }
    EXPECT_GT(loaded, 1000U);
}

TEST_F(Pieces, AnObjectFileIsReadyToLoadWithItsChipDataInAChipHunk) {
    const Graph graph = levels().graph;
    write("a.wild", must(write_wild(graph, Packing::Nuke)));
    output("wildlink a.wild --object --symbol level -o level.o");
    const Bytes object = read(*this / "level.o");
    EXPECT_THAT(std::string(as_text(object)), HasSubstr(std::string("DATA_C\0\0\x40\0\x03\xea", 12)));
    loader.load_object(object);
    loader.handle = loader.symbol("_level");
    loader.protect(loader.handle, sizeof(format::File), Machine::Access::Write);
    ASSERT_EQ(loader.load(), Status::Ok);
    EXPECT_EQ(loader.file().image, loader.symbol("level_data"));
    EXPECT_EQ(loader.walk(), transcript(graph));
}

} // namespace
} // namespace wild::test

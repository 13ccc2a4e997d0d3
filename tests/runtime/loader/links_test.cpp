// Tests the 68000 loader on scenes that are split into pieces, and on a scene that is linked into a program.
#include "loader.hpp"

#include <wild/link.hpp>

namespace wild::test {
namespace {

class Pieces : public testing::Test {
protected:
    /// Splits a scene, writes its files to the scratch folder, and gives them to the loader.
    void split(const Compiled& scene, Packing packing = Packing::Nuke) {
        const std::vector<OutputFile> files = must(write_scene(scene, scratch / "main.wild", packing, /*split=*/true));
        EXPECT_THAT(write_files(files), IsEmpty());
        loader.set_files(files);
    }

    /// A scene whose arena Near is a piece that loads with the main file, and whose arena Far is streamed. Each has a
    /// boat, which is a piece too, and the same chip data. Near.t has a friend in Far.
    Compiled near_and_far() const {
        fs::copy(source_dir() / "examples/harbour/boat.xml", scratch / "boat.xml");
        scratch.write("beep", "a sample that two pieces share");
        scratch.write("near.xml", R"(<arena name='Near'>
            <link href='boat.xml'/>
            <data file='beep' chip='1'/>
            <T name='t' to='Far.Boat.Hull'/>
        </arena>)");
        return must(scratch.compile(R"(<scene>
            <type name='T'><friend name='to'/></type>
            <link href='near.xml'/>
            <arena name='Far' streamed='true' init-bounds='0 0 0 900'>
              <link href='boat.xml'/>
              <data file='beep' chip='1'/>
            </arena>
            <arena name='Last'/>
        </scene>)"));
    }

    /// Returns the address of a WildObject for the object at a path, or 0 if there is none.
    Address find(const std::string& path) {
        const Address found = loader.allocate(sizeof(format::Object));
        const Address text = loader.place_text(path);
        if (loader.call("wild_path", {loader.handle, text, found}) == 0)
            return 0;
        return found;
    }

    /// Returns the address of an attribute's value, or 0 if the object has no such attribute.
    std::int32_t value_of(Address object, Tag attribute) {
        constexpr Address no_length = 0;
        return loader.call("wild_attribute", {object, raw(attribute), no_length});
    }

    /// Looks for the friend that Near.t has in Far. Returns 1 and fills in the WildObject at `found`, or returns 0.
    std::int32_t find_friend_in_far(Address found) {
        const Address object = find("Near.t");
        return loader.call("wild_friend", {object, raw(game_tag("to")), found});
    }

    void load_far_in_steps(Address link) {
        const auto piece = static_cast<Address>(loader.call("wild_link_begin", {link}));
        while (loader.call("wild_step", {piece}) == raw(Status::More))
            EXPECT_EQ(find("Far.Boat"), 0U) << "it shows only when it is whole";
    }

    void expect_load_to_fail(Status status) {
        EXPECT_EQ(loader.load_from_files(), status);
        EXPECT_THAT(loader.blocks, IsEmpty());
        EXPECT_EQ(loader.open_files, 0);
    }

    Scratch scratch;
    Loader loader;
};

/// A scene in which about a fifth of the objects start a piece. About a third have one of three values, so that pieces
/// have values to share.
Compiled random_linked_scene(std::uint32_t seed) {
    Random random(seed);
    const std::size_t objects = 3 + random.below(80);
    Compiled scene{random.graph(objects, 300)};
    // The first two objects are the Scene and the World.
    for (std::uint32_t i = 2; i < scene.graph.size(); ++i) {
        if (random.below(5) == 0)
            scene.linked.push_back(ObjectIndex{i});
        if (random.below(3) == 0) {
            const Bytes value(40, static_cast<std::uint8_t>(i % 3));
            const Bank bank = i % 2 == 0 ? Bank::Chip : Bank::Any;
            scene.graph.set(ObjectIndex{i}, Tag{50}, value, bank);
        }
    }
    return scene;
}

/// Splitting changes the order of an object's friends, since a piece lists those in other files last.
Bytes transcript_with_sorted_friends(Graph graph) {
    for (const ObjectIndex object : graph.walk())
        std::ranges::sort(graph[object].friends, {}, &Friend::tag);
    return transcript(graph);
}

TEST_F(Pieces, RandomScenesWalkAsIfTheyWereOneFile) {
    for (std::uint32_t seed = 0; seed < 25; ++seed) {
        SCOPED_TRACE(seed);
        const Compiled scene = random_linked_scene(seed);
        split(scene, static_cast<Packing>(seed % 3));

        ASSERT_EQ(loader.load_from_files(), Status::Ok);
        const Graph joined = must(link(std::array{scratch / "main.wild"})).graph;

        ASSERT_EQ(loader.walk(), transcript(joined));
        ASSERT_EQ(transcript_with_sorted_friends(joined), transcript_with_sorted_friends(scene.graph));
        loader.unload();
        ASSERT_THAT(loader.blocks, IsEmpty());
        ASSERT_EQ(loader.open_files, 0);
    }
}

TEST_F(Pieces, AStreamedArenaComesAndGoesOnRequest) {
    split(near_and_far());
    ASSERT_EQ(loader.load_from_files(), Status::Ok);
    const std::size_t blocks_without_far = loader.blocks.size();
    const Address link = find("Far");
    const Address far_friend = loader.allocate(sizeof(format::Object));

    // Until the arena is loaded, a Link object with its bounds stands for it.
    EXPECT_EQ(loader.head_of(link).type, raw(type::Link));
    EXPECT_NE(value_of(link, tag::InitBounds), 0);

    struct Round {
        bool loads_in_steps;
        bool unloads_by_arena; ///< Either the arena or its Link may be given to wild_link_unload.
    };
    for (const Round round : {Round{.loads_in_steps = false, .unloads_by_arena = false},
                              Round{.loads_in_steps = true, .unloads_by_arena = true},
                              Round{.loads_in_steps = true, .unloads_by_arena = false}}) {
        EXPECT_EQ(find("Far.Boat"), 0U);
        EXPECT_EQ(find_friend_in_far(far_friend), 0);

        if (round.loads_in_steps)
            load_far_in_steps(link);
        else
            ASSERT_EQ(loader.call("wild_link_load", {link}), raw(Status::Ok));

        EXPECT_EQ(loader.head_of(find("Far")).type, raw(type::Arena));
        EXPECT_NE(find("Last"), 0U);
        ASSERT_EQ(find_friend_in_far(far_friend), 1);
        EXPECT_EQ(loader.head_of(far_friend).id, raw(hash_path("Far.Boat.Hull")));
        const std::int32_t near_faces = value_of(find("Near.Boat.Hull.Shell"), tag::Faces);
        const std::int32_t far_faces = value_of(find("Far.Boat.Hull.Shell"), tag::Faces);
        EXPECT_EQ(far_faces, near_faces) << "the boats share one copy";

        const Address to_unload = round.unloads_by_arena ? find("Far") : link;
        loader.call("wild_link_unload", {to_unload});
        EXPECT_EQ(loader.blocks.size(), blocks_without_far);
    }
}

TEST_F(Pieces, AFailurePartWayFreesAll) {
    split(near_and_far());
    const auto valid_files = loader.files;
    const std::string boat = Loader::path_of("main-Boat.wild");

    // A piece is missing.
    loader.files.erase(boat);
    expect_load_to_fail(Status::ErrorRead);

    // It is cut short.
    loader.files = valid_files;
    loader.files[boat].resize(100);
    expect_load_to_fail(Status::ErrorRead);

    // Another piece has taken its place.
    loader.files[boat] = valid_files.at(Loader::path_of("main-Boat2.wild"));
    expect_load_to_fail(Status::ErrorLink);

    // Each of the allocations of a whole load fails in its turn, starting with the last.
    loader.files = valid_files;
    loader.allocations_left = SIZE_MAX;
    ASSERT_EQ(loader.load_from_files(), Status::Ok);
    const std::size_t allocations = SIZE_MAX - loader.allocations_left;
    for (std::size_t shortfall = 1; shortfall <= allocations; ++shortfall) {
        loader.allocations_left = allocations - shortfall;
        expect_load_to_fail(Status::ErrorMemory);
    }
}

/// Replaces one byte of one of the files. Half the seeds give a small value, which may pass for a count or a tag.
void damage_one_byte(std::map<std::string, Bytes>& files, std::uint32_t seed) {
    Random random(seed);
    Bytes& file = std::next(files.begin(), random.below(files.size()))->second;
    const auto value = static_cast<std::uint8_t>(random.below(seed % 2 == 0 ? 4 : 256));
    file[random.below(file.size())] = value;
}

TEST_F(Pieces, DamageIsSafe) {
    split(near_and_far(), Packing::None);
    const auto valid_files = loader.files;
    std::size_t walked = 0;
    for (std::uint32_t seed = 0; seed < 6000; ++seed) {
        loader.files = valid_files;
        damage_one_byte(loader.files, seed);

        if (loader.load_from_files() == Status::Ok) {
            const Address link = find("Far");
            if (link != 0)
                loader.call("wild_link_load", {link});
            if (!loader.walk().empty())
                ++walked;
            loader.unload();
        }

        ASSERT_THAT(loader.blocks, IsEmpty()) << seed;
    }
    EXPECT_GT(walked, 1000U);
}

TEST_F(Pieces, AnObjectFileIsReadyToLoadWithItsChipDataInAChipHunk) {
    const Graph graph = near_and_far().graph;
    scratch.write("a.wild", must(write_wild(graph, Packing::Nuke)));

    scratch.output("wildlink a.wild --object --symbol level -o level.o");

    const Bytes object = read(scratch / "level.o");
    const std::string hunk_name("DATA_C\0\0", 8);
    const std::string chip_data_hunk("\x40\0\x03\xea", 4);
    EXPECT_THAT(std::string(as_text(object)), HasSubstr(hunk_name + chip_data_hunk));

    // The object has a WildFile that is filled in. The loader writes to that, and uses the image where it lies.
    loader.load_object(object);
    loader.handle = loader.symbol("_level");
    loader.protect(loader.handle, sizeof(format::File), Machine::Access::Write);
    ASSERT_EQ(loader.load(), Status::Ok);
    EXPECT_EQ(loader.file().image, loader.symbol("level_data"));
    EXPECT_EQ(loader.walk(), transcript(graph));
}

} // namespace
} // namespace wild::test

// Tests the linking of parts into a scene: that every route gives the same bytes, and that errors name both sides.
#include "tools/linking.hpp"

namespace wild::test {
namespace {

/// Lists a scene's objects on an emulated A500, with a line for each.
constexpr std::string_view walk_command = "run-amiga $BUILD/amiga/wildwalk . {}";

TEST_F(Linking, WholeInPartsAndSplitWalkAlikeOnTheA500) {
    scratch.must_run("wildlink main.wild -o linked.wild");
    scratch.must_run("wildc main.xml -o direct.wild");
    fs::create_directory(scratch / "data");
    scratch.must_run("wildlink main.wild --split -o data/split.wild");

    EXPECT_EQ(read(scratch / "linked.wild"), read(scratch / "whole.wild"));
    EXPECT_EQ(read(scratch / "direct.wild"), read(scratch / "whole.wild"));

    // The objects are the Scene and the World, three arenas with a door each, and nine for each crate.
    const std::string walk = scratch.output(fmt::format(walk_command, "whole.wild"));
    EXPECT_EQ(std::ranges::count(walk, '\n'), 2 + 3 * 2 + crates * 9);
    EXPECT_EQ(scratch.output(fmt::format(walk_command, "linked.wild")), walk);
    EXPECT_EQ(scratch.output(fmt::format(walk_command, "data/split.wild")), walk);

    constexpr int amiga_dos_error = 10;
    EXPECT_EQ(scratch.run(fmt::format(walk_command, "main.wild")).status, amiga_dos_error) << "a part cannot be loaded";
}

TEST_F(Linking, PartsNeedNoMainFileAndMayLieElsewhere) {
    scratch.must_run("wildlink l0.wild l1.wild l2.wild -o a.wild");
    EXPECT_THAT(scratch.output("wilddump a.wild"), HasSubstr("opens -> L1.c1.Hull"));

    fs::create_directory(scratch / "out");
    scratch.must_run("mv l?.wild out");
    scratch.must_run("wildc -c main.xml -o out/main.wild");
    scratch.must_run("wildlink out/*.wild -o b.wild");
    EXPECT_EQ(read(scratch / "b.wild"), read(scratch / "whole.wild"));

    // A part that is not an arena can be renamed, moved and copied, just as its source can.
    constexpr std::string_view yard = R"(<arena name='Y'>
        <link name='Box' href='{}' position='1 2 3'/>
        <instance name='Two' of='Y.Box'/>
    </arena>)";
    scratch.must_run("wildc -c crate.xml -o crate.wild");
    scratch.write("yard.xml", fmt::format(yard, "crate.wild"));
    scratch.must_run("wildc yard.xml -o a.wild");
    scratch.write("yard.xml", fmt::format(yard, "crate.xml"));
    scratch.must_run("wildc yard.xml -o b.wild");
    EXPECT_EQ(read(scratch / "a.wild"), read(scratch / "b.wild"));
}

TEST_F(Linking, ErrorsNameBothSides) {
    // A friend is in a part that is not given.
    EXPECT_EQ(scratch.error_of("wildlink l0.wild -o a"),
              "l0.wild: error: 'L0.Exit' (opens in l0.xml) names 'L1.c1.Hull', which no part has\n"
              "  fix: did you mean 'L0.c1.Hull'?\n");

    // Two parts have the same arena.
    fs::copy(scratch / "l0.wild", scratch / "twin.wild");
    EXPECT_THAT(scratch.error_of("wildlink l?.wild twin.wild -o a"),
                HasSubstr("'L0' is in both 'l0.wild' and 'twin.wild'"));

    // Two parts declare a type differently.
    scratch.must_run("sed s/u16/u8/ l0.xml >x.xml");
    scratch.must_run("wildc -c x.xml -o x.wild");
    EXPECT_THAT(scratch.error_of("wildlink x.wild l1.wild -o a"),
                testing::ContainsRegex("key:u8.*'x.wild'.*key:u16.*'l1.wild'"));

    // A finished scene is given as a part.
    EXPECT_THAT(scratch.error_of("wildlink whole.wild l0.wild -o a"),
                HasSubstr("whole.wild: error: it is a finished scene"));

    // Two sources link each other's parts, which at first do not exist.
    scratch.write("a.xml", "<alien><link href='b.wild'/></alien>");
    scratch.write("b.xml", "<alien><link href='a.wild'/></alien>");
    EXPECT_THAT(scratch.error_of("wildc a.xml -o a.wild"),
                HasSubstr("a.xml:1:9: error: 'a.xml' links 'b.wild', which is missing"));
    scratch.must_run("wildc -c a.xml -o a.wild");
    scratch.must_run("wildc -c b.xml -o b.wild");
    EXPECT_THAT(scratch.error_of("wildlink a.wild -o a"), HasSubstr("cycle: 'b.wild' links 'a.wild'"));

    // A piece is left over from before its source changed.
    scratch.must_run("wildc whole.xml --split -o s.wild");
    fs::copy(scratch / "s-L1.wild", scratch / "old");
    scratch.must_run(R"(sed -i 's/<Door /&key="1" /' l1.xml)");
    scratch.must_run("wildc whole.xml --split -o s.wild");
    fs::rename(scratch / "old", scratch / "s-L1.wild");
    EXPECT_THAT(scratch.error_of("wildlink s.wild -o a"), HasSubstr("'s.wild' links 's-L1.wild', which is stale"));

    // A piece is missing.
    fs::remove(scratch / "s-L1.wild");
    EXPECT_THAT(scratch.error_of("wilddump s.wild --check"), HasSubstr("'s.wild' links 's-L1.wild', which is missing"));

    EXPECT_FALSE(fs::exists(scratch / "a")) << "a run that fails writes nothing";
}

TEST_F(Linking, TheSameBytesFromAnotherFolderLocaleAndThreadCount) {
    fs::create_directory(scratch / "a");
    scratch.expect_silent("wildlink main.wild --split -o a/s.wild --header a/s.h");

    // Build again in the folder b, from absolute paths. Turkish has its own rules for the case of the letter i.
    fs::create_directories(scratch / "b/a");
    scratch.expect_silent("cp *.xml b");
    for (const char* name : part_names) {
        scratch.expect_silent(fmt::format(R"(cd b && LC_ALL=tr_TR.UTF-8 wildc -c "$PWD/{0}.xml" -o {0}.wild)", name));
        scratch.expect_silent(fmt::format("cmp b/{0}.wild {0}.wild", name));
    }
    scratch.expect_silent(R"(cd b && taskset -c 0 wildlink "$PWD/main.wild" --split -o a/s.wild --header a/s.h)");

    scratch.expect_silent("diff -r b/a a");
}

} // namespace
} // namespace wild::test

// Parts, pieces, headers and maps.
#include "support.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

namespace wild::test {
namespace {

constexpr std::string_view door =
    "<type name='Door'><field name='key' type='u16' default='7'/><friend name='opens' type='sector'/></type>";

class Linking : public testing::Test, protected Scratch {
protected:
    /// Three levels with fifty crates, and friends between them.
    Linking() {
        fs::copy(source_dir() / "examples/harbour/boat.xml", *this / "crate.xml");
        for (int level = 0; level < 3; ++level) {
            std::string text = fmt::format("<arena name='L{}' streamed='{}'>{}<Door name='Exit' "
                                           "opens='L{}.c1.Hull'/><link name='c0' href='crate.xml'/>",
                                           level, level == 2, door, (level + 1) % 3);
            for (int crate = 1; crate < (level == 0 ? 16 : 17); ++crate)
                text += fmt::format("<instance name='c{0}' of='L{1}.c0' position='{0}00 0 0'/>", crate, level);
            write(fmt::format("l{}.xml", level), text + "</arena>");
        }
        const std::string main = "<scene name='Game'><link href='l0.{0}'/><link href='l1.{0}' position='0 9 0'/><link "
                                 "href='l2.{0}' rotation='0 90 0'/></scene>";
        write("whole.xml", fmt::format(fmt::runtime(main), "xml"));
        write("main.xml", fmt::format(fmt::runtime(main), "wild"));
        output("wildc whole.xml -o whole.wild && for part in main l0 l1 l2; do wildc -c $part.xml -o $part.wild || "
               "exit; done");
    }

    std::string error_of(const std::string& command) const {
        const Outcome outcome = run(command);
        EXPECT_EQ(outcome.status, 1) << command;
        return outcome.err;
    }
};

TEST_F(Linking, WholeInPartsAndSplitWalkAlikeOnTheA500) {
    output("wildlink main.wild -o linked.wild && wildc main.xml -o direct.wild && mkdir data && wildlink main.wild "
           "--split -o data/split.wild");
    EXPECT_EQ(read(*this / "linked.wild"), read(*this / "whole.wild"));
    EXPECT_EQ(read(*this / "direct.wild"), read(*this / "whole.wild"));
    const std::string walk = output("run-amiga $BUILD/amiga/wildwalk . whole.wild");
    EXPECT_EQ(std::ranges::count(walk, '\n'), 2 + 3 * 2 + 50 * 9);
    EXPECT_EQ(output("run-amiga $BUILD/amiga/wildwalk . linked.wild"), walk);
    EXPECT_EQ(output("run-amiga $BUILD/amiga/wildwalk . data/split.wild"), walk);
    EXPECT_EQ(run("run-amiga $BUILD/amiga/wildwalk . main.wild").status, 10);
}

TEST_F(Linking, FiftyCratesAreOneMeshAndTheMapAccountsForEveryByte) {
    output("wildlink main.wild --split --pack none -o s.wild --map s.map");
    EXPECT_EQ(nlohmann::json::parse(output("wilddump s.wild --json"))["totals"]["faces"], 50 * 5);
    EXPECT_EQ(output("wilddump s.wild --obj"), output("wilddump whole.wild --obj"));
    EXPECT_THAT(output("wilddump s-L1.wild"), HasSubstr("Sector Hull"));
    const Graph graph = must(inspect_file(*this / "s.wild")).graph;
    const std::string hull(as_text(graph.attribute(object_at(graph, "L2.c16.Hull.Shell"), tag::Faces).value()));
    const std::string all = output("cat s.wild s-*.wild");
    EXPECT_NE(all.find(hull), std::string::npos);
    EXPECT_EQ(all.find(hull), all.rfind(hull));
    EXPECT_EQ(output("awk '$1 ~ /^[0-9]+$/ { sum += $2 } END { print sum }' s.map"), fmt::format("{}\n", all.size()));
    EXPECT_EQ(output("awk '$3 == \"padding\" && $2 > 7' s.map"), "");
    EXPECT_THAT(read_text(*this / "s.map"), HasSubstr("64  Faces of L0.c1.Hull.Shell"));
}

TEST_F(Linking, PartsNeedNoMainFileAndMayLieElsewhere) {
    EXPECT_THAT(output("wildlink l0.wild l1.wild l2.wild -o a.wild && wilddump a.wild"),
                HasSubstr("opens -> L1.c1.Hull"));
    output("mkdir out && mv l?.wild out && wildc -c main.xml -o out/main.wild && wildlink out/*.wild -o b.wild");
    EXPECT_EQ(read(*this / "b.wild"), read(*this / "whole.wild"));
    write("yard.xml", "<arena name='Y'><link name='Box' href='crate.wild' position='1 2 3'/><instance name='Two' "
                      "of='Y.Box'/></arena>");
    output("wildc -c crate.xml -o crate.wild && wildc yard.xml -o a.wild && sed -i s/crate.wild/crate.xml/ yard.xml && "
           "wildc yard.xml -o b.wild");
    EXPECT_EQ(read(*this / "a.wild"), read(*this / "b.wild"));
}

TEST_F(Linking, ErrorsNameBothSides) {
    EXPECT_EQ(error_of("wildlink l0.wild -o a"), "l0.wild: error: 'L0.Exit' (opens in l0.xml) names 'L1.c1.Hull', "
                                                 "which no part has\n  fix: did you mean 'L0.c1.Hull'?\n");
    EXPECT_THAT(error_of("cp l0.wild twin.wild; wildlink l?.wild twin.wild -o a"),
                HasSubstr("'L0' is in both 'l0.wild' and 'twin.wild'"));
    EXPECT_THAT(error_of("sed s/u16/u8/ l0.xml >x.xml; wildc -c x.xml -o x.wild; wildlink x.wild l1.wild -o a"),
                testing::ContainsRegex("key:u8.*'x.wild'.*key:u16.*'l1.wild'"));
    EXPECT_THAT(error_of("wildlink whole.wild l0.wild -o a"), HasSubstr("whole.wild: error: it is a finished scene"));
    write("a.xml", "<alien><link href='b.wild'/></alien>");
    write("b.xml", "<alien><link href='a.wild'/></alien>");
    EXPECT_THAT(error_of("wildc a.xml -o a.wild"),
                HasSubstr("a.xml:1:9: error: 'a.xml' links 'b.wild', which is missing"));
    EXPECT_THAT(error_of("wildc -c a.xml -o a.wild; wildc -c b.xml -o b.wild; wildlink a.wild -o a"),
                HasSubstr("cycle: 'b.wild' links 'a.wild'"));
    output("wildc whole.xml --split -o s.wild && cp s-L1.wild old && sed -i 's/<Door /&key=\"1\" /' l1.xml && wildc "
           "whole.xml --split -o s.wild && mv old s-L1.wild");
    EXPECT_THAT(error_of("wildlink s.wild -o a"), HasSubstr("'s.wild' links 's-L1.wild', which is stale"));
    EXPECT_THAT(error_of("rm s-L1.wild; wilddump s.wild --check"),
                HasSubstr("'s.wild' links 's-L1.wild', which is missing"));
    EXPECT_FALSE(fs::exists(*this / "a"));
}

TEST_F(Linking, StrippingKeepsIdsAndMarkedPaths) {
    output("sed -i \"s/name='c3'/& keep-name='true'/\" l1.xml && wildc whole.xml -o a.wild && wildlink a.wild --strip "
           "--pack none -o b.wild");
    const Bytes image = read(*this / "b.wild");
    const ImageView view = must(view_image(image));
    EXPECT_EQ(find(view, "L1.c3").id(), hash_path("L1.c3"));
    EXPECT_FALSE(find(view, "L1.c4"));
    EXPECT_TRUE(find(view, hash_path("L1.c4")));
}

TEST_F(Linking, PiecesHaveNamesThatAmigaDosTellsApart) {
    write("a.xml",
          "<scene><arena name='a:b/c*' streamed='1'/><arena name='Cave' streamed='1'/><arena name='CAVE' streamed='1'/>"
          "<arena name='A name that is far too long for a floppy' streamed='1'/></scene>");
    EXPECT_EQ(output("mkdir o && wildc a.xml --split -o o/g.wild && LC_ALL=C ls o"),
              "g-A_name_that_is_far_too_.wild\ng-CAVE2.wild\ng-Cave.wild\ng-a_b_c_.wild\ng.wild\n");
}

TEST_F(Linking, HeadersAreValidWhateverTheNames) {
    write("a.xml", fmt::format("<arena name='*/ a\"b'>{}<Door name='x-y'/><Door name='X y'/><Door "
                               "name='&#x65E5;'/><Door name='&#x672C;'/><Door name=';|\\?\?/'/></arena>",
                               door));
    write("a.c", "#include <wild.h>\n#include \"3 d.h\"\nlong f(WildObject *o) { return SCENE_3_D_GET_DOOR_KEY(o) + "
                 "SCENE_3_D_GET_DOOR_OPENS(o, o); }\n");
    write("a.s", "\tinclude\ta.i\n\tA_GET_DOOR_KEY\n\tdc.l\tA_TYPE_DOOR\n");
    const std::string build = "wildc a.xml -o a.wild --header '3 d.h' --asm a.i";
    EXPECT_EQ(output(fmt::format("{} && for as in 'c -std=c89' c++; do m68k-linux-gnu-gcc -x $as -pedantic -Wall "
                                 "-Werror -I{} -c a.c || exit; done && m68k-linux-gnu-as --mri --fatal-warnings a.s",
                                 build, word(source_dir() / "runtime-loader-68k/include"))),
              "");
    EXPECT_THAT(read_text(*this / "a.i"),
                HasSubstr(fmt::format("A_ID_A_B_X_Y_{0:08X}\tequ\t${0:08X}\n", raw(hash_path("*/ a\"b.x-y")))));
    EXPECT_EQ(output("touch -d 2001-01-01 '3 d.h' a.i && " + build + " && find . -newermt 2002-01-01 -name '*.[hi]'"),
              "");
}

TEST_F(Linking, AllOutputStaysWholeWhenAnyFailsOrTheRunIsKilled) {
    write("big", Random(1).bytes(3'000'000));
    output("wildc whole.xml --split -o s.wild && cat s*.wild >before && sed -i 's/<Door /<data file=\"big\"\\/>&/' "
           "l2.xml");
    EXPECT_THAT(error_of("ulimit -f 100; wildc whole.xml --split -o s.wild"),
                HasSubstr("s-L2.wild: error: cannot write it"));
    EXPECT_THAT(error_of("wildc whole.xml --split -o s.wild --map /dev/full"), HasSubstr("No space left"));
    EXPECT_THAT(error_of("wildc whole.xml --split -o s.wild --header crate.xml"), HasSubstr("also an input"));
    EXPECT_THAT(error_of("wildlink main.wild -o l1.wild"), HasSubstr("also an input"));
    EXPECT_EQ(output("cat s*.wild | cmp - before && ls -A | grep -c tmp; true"), "0\n");
    // Opening a pipe that nobody reads holds the run between writing its files and moving them into place.
    EXPECT_EQ(run("mkfifo held && timeout -s KILL 3 wildc whole.xml --split -o s.wild --map held").status, 137);
    EXPECT_EQ(run("cat s*.wild | cmp - before").status, 0);
}

TEST_F(Linking, TheSameBytesFromAnotherFolderLocaleAndThreadCount) {
    EXPECT_EQ(output("mkdir a b && cp *.xml b && wildlink main.wild --split -o a/s.wild --header a/s.h && cd / && cd "
                     "\"$OLDPWD/b\" && "
                     "for part in main l0 l1 l2; do LC_ALL=tr_TR.UTF-8 wildc -c \"$PWD/$part.xml\" -o $part.wild && "
                     "cmp $part.wild ../$part.wild; done && mkdir a && "
                     "taskset -c 0 wildlink \"$PWD/main.wild\" --split -o a/s.wild --header a/s.h && diff -r a ../a"),
              "");
}

} // namespace
} // namespace wild::test

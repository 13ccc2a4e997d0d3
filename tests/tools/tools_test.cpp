// The programs, as a user calls them.
#include "support.hpp"

#include <nlohmann/json.hpp>

namespace wild::test {
namespace {

class Tools : public testing::Test, protected Scratch {
protected:
    Tools() { fs::copy(source_dir() / "examples/harbour", *this / "."); }
};

TEST_F(Tools, SuccessIsSilentAndTheDumpsAgree) {
    const Outcome compiled = run("wildc scene.xml -o a.wild && wilddump a.wild --check");
    EXPECT_EQ(compiled.status, 0);
    EXPECT_EQ(compiled.out + compiled.err, "");
    const auto totals = nlohmann::json::parse(output("wilddump a.wild --json"))["totals"];
    EXPECT_EQ(totals["sectors"], 6);
    EXPECT_EQ(totals["points"], 27);
    EXPECT_EQ(totals["edges"], 38);
    EXPECT_EQ(totals["faces"], 19);
    EXPECT_EQ(totals["file_bytes"], fs::file_size(*this / "a.wild"));
    EXPECT_THAT(output("wilddump a.wild"), HasSubstr("next -> Bay.Turn"));
    EXPECT_THAT(output("wilddump a.wild --obj"), HasSubstr("v 160 -370 140\n"));
    EXPECT_THAT(output("wilddump a.wild --obj -o a.obj && assimp info a.obj -r"), testing::ContainsRegex("Faces: +19"));
}

TEST_F(Tools, PackingCanBeChangedAndUndone) {
    EXPECT_EQ(run("wildc scene.xml -o a.wild --pack none && wildc scene.xml -o b.wild --pack fast && "
                  "wildlink b.wild -o c.wild --pack none && cmp a.wild c.wild")
                  .status,
              0);
    EXPECT_THAT(output("wildlink --raw scene.xml -o packed && ancient verify packed scene.xml"),
                HasSubstr("Files match"));
    EXPECT_EQ(output("wilddump packed --unpack"), read_text(*this / "scene.xml"));
}

TEST_F(Tools, ExitStatusTellsBadInputFromBadUsage) {
    for (const char* usage :
         {"wildc", "wildc scene.xml", "wildc scene.xml -o a --pack zip", "wilddump a --json --obj", "wildlink -o a"})
        EXPECT_EQ(run(usage).status, 2) << usage;
    for (const char* input : {"wildc absent.xml -o a", "wildc . -o a", "wilddump scene.xml", "wildlink scene.xml -o a",
                              "wildc scene.xml -o no/a"}) {
        const Outcome outcome = run(input);
        EXPECT_EQ(outcome.status, 1) << input;
        EXPECT_THAT(outcome.err, HasSubstr("error: ")) << input;
    }
}

TEST_F(Tools, AFailureLeavesEarlierOutputWhole) {
    write("a.wild", "earlier");
    write("bad.xml", "<scene><arna/></scene>");
    EXPECT_EQ(run("wildc bad.xml -o a.wild").status, 1);
    EXPECT_EQ(run("ulimit -f 1; wildc scene.xml --pack none -o a.wild").status, 1);
    EXPECT_EQ(read_text(*this / "a.wild"), "earlier");
    EXPECT_EQ(output("ls -A"), "a.wild\nbad.xml\nboat.xml\nscene.xml\n");
    EXPECT_THAT(run("wildc scene.xml -o ./boat.xml").err, HasSubstr("the output is also an input"));
}

TEST_F(Tools, TheSameBytesFromAnyFolderLocaleAndThreadCount) {
    write("tune", Random(1).bytes(200'000));
    write("big.xml", "<arena><link href='boat.xml' rotation='0 22.5 0'/><data file='tune'/></arena>");
    EXPECT_EQ(output("wildc big.xml -o a.wild && mkdir b && cd b && LC_ALL=de_DE.UTF-8 taskset -c 0 wildc "
                     "\"$PWD/../big.xml\" -o b.wild && cmp b.wild ../a.wild"),
              "");
}

TEST_F(Tools, SlowWorkShowsProgressOnlyOnATerminal) {
    const std::string feed = "rm -f slow.xml; mkfifo slow.xml; (sleep 1.3; cat boat.xml >slow.xml) & ";
    EXPECT_THAT(output(feed + "script -qec 'wildc slow.xml -o a.wild' /dev/null"), HasSubstr("wildc: reading, 1 s"));
    EXPECT_EQ(output(feed + "wildc slow.xml -o a.wild 2>&1"), "");
}

} // namespace
} // namespace wild::test

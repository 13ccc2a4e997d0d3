// Tests the manners that wildc, wildlink and wilddump share: silence, exit statuses, safe outputs, repeatable bytes and
// progress reports.
#include "support.hpp"

#include <nlohmann/json.hpp>

namespace wild::test {
namespace {

/// Starts with a copy of the harbour example, which is scene.xml and boat.xml.
class Tools : public testing::Test {
protected:
    Tools() { fs::copy(example_path("harbour"), scratch / "."); }

    const Scratch scratch;
};

TEST_F(Tools, SuccessIsSilentAndTheDumpsAgree) {
    for (const char* command : {"wildc scene.xml -o a.wild", "wilddump a.wild --check"}) {
        const Outcome outcome = scratch.run(command);
        EXPECT_EQ(outcome.status, 0) << command;
        EXPECT_EQ(outcome.out + outcome.err, "") << command;
    }

    const auto dump = nlohmann::json::parse(scratch.output("wilddump a.wild --json"));
    const nlohmann::json& totals = dump.at("totals");
    EXPECT_EQ(totals.at("sectors"), 6);
    EXPECT_EQ(totals.at("points"), 27);
    EXPECT_EQ(totals.at("edges"), 38);
    EXPECT_EQ(totals.at("faces"), 19);
    EXPECT_EQ(totals.at("file_bytes"), fs::file_size(scratch / "a.wild"));

    EXPECT_THAT(scratch.output("wilddump a.wild"), HasSubstr("next -> Bay.Turn"));
    EXPECT_THAT(scratch.output("wilddump a.wild --obj"), HasSubstr("v 160 -370 140\n"));
    scratch.must_run("wilddump a.wild --obj -o a.obj");
    EXPECT_THAT(scratch.output("assimp info a.obj -r"), testing::ContainsRegex("Faces: +19"));
}

TEST_F(Tools, PackingCanBeChangedAndUndone) {
    scratch.must_run("wildc scene.xml -o a.wild --pack none");
    scratch.must_run("wildc scene.xml -o b.wild --pack fast");
    scratch.must_run("wildlink b.wild -o c.wild --pack none");
    EXPECT_EQ(read(scratch / "c.wild"), read(scratch / "a.wild"));

    // Any file can be packed, and the independent program `ancient` can unpack it.
    scratch.must_run("wildlink --raw scene.xml -o packed");
    EXPECT_THAT(scratch.output("ancient verify packed scene.xml"), HasSubstr("Files match"));
    EXPECT_EQ(scratch.output("wilddump packed --unpack"), read_text(scratch / "scene.xml"));
}

TEST_F(Tools, ExitStatusTellsBadInputFromBadUsage) {
    constexpr std::array bad_usage{
        "wildc",                           // no arguments
        "wildc scene.xml",                 // no output
        "wildc scene.xml -o a --pack zip", // an unknown method
        "wilddump a --json --obj",         // two kinds of dump
        "wildlink -o a",                   // no input
    };
    for (const char* command : bad_usage)
        EXPECT_EQ(scratch.run(command).status, 2) << command;

    constexpr std::array bad_input{
        "wildc absent.xml -o a",   // a missing file
        "wildc . -o a",            // a folder
        "wilddump scene.xml",      // a source instead of a .wild file
        "wildlink scene.xml -o a", // the same
        "wildc scene.xml -o no/a", // an output in a missing folder
    };
    for (const char* command : bad_input) {
        const Outcome outcome = scratch.run(command);
        EXPECT_EQ(outcome.status, 1) << command;
        EXPECT_THAT(outcome.err, HasSubstr("error: ")) << command;
    }
}

TEST_F(Tools, AFailureLeavesEarlierOutputWhole) {
    scratch.write("a.wild", "earlier");
    scratch.write("bad.xml", "<scene><arna/></scene>");

    const Outcome bad_source = scratch.run("wildc bad.xml -o a.wild");
    const Outcome no_room = scratch.run("ulimit -f 1; wildc scene.xml --pack none -o a.wild");

    EXPECT_EQ(bad_source.status, 1);
    EXPECT_EQ(no_room.status, 1);
    EXPECT_EQ(read_text(scratch / "a.wild"), "earlier");
    EXPECT_EQ(scratch.output("ls -A"), "a.wild\nbad.xml\nboat.xml\nscene.xml\n") << "no temporary file is left";

    EXPECT_THAT(scratch.run("wildc scene.xml -o ./boat.xml").err, HasSubstr("the output is also an input"));
}

TEST_F(Tools, TheSameBytesFromAnyFolderLocaleAndThreadCount) {
    // The data is large enough to be packed on several threads. German would write the 22.5 with a comma.
    scratch.write("tune", Random(1).bytes(200'000));
    scratch.write("big.xml", "<arena><link href='boat.xml' rotation='0 22.5 0'/><data file='tune'/></arena>");
    fs::create_directory(scratch / "b");

    scratch.expect_silent("wildc big.xml -o a.wild");
    scratch.expect_silent(R"(cd b && LC_ALL=de_DE.UTF-8 taskset -c 0 wildc "$PWD/../big.xml" -o b.wild)");

    scratch.expect_silent("cmp b/b.wild a.wild");
}

TEST_F(Tools, SlowWorkShowsProgressOnlyOnATerminal) {
    // The source is a pipe that a background job fills after more than a second.
    const std::string start_slow_source = "rm -f slow.xml; mkfifo slow.xml; (sleep 1.3; cat boat.xml >slow.xml) & ";

    const std::string on_a_terminal =
        scratch.output(start_slow_source + "script -qec 'wildc slow.xml -o a.wild' /dev/null");
    const std::string redirected = scratch.output(start_slow_source + "wildc slow.xml -o a.wild 2>&1");

    EXPECT_THAT(on_a_terminal, HasSubstr("wildc: reading, 1 s"));
    EXPECT_EQ(redirected, "");
}

} // namespace
} // namespace wild::test

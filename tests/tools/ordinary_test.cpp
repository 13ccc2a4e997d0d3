// Files as people save and type them, and files past the limits.
#include "engine.hpp"

namespace wild::test {
namespace {

/// Each edit is a command that changes the files of a fresh copy.
void expect_the_same(const Scratch& scratch, const std::string& file, std::initializer_list<const char*> edits) {
    scratch.output(fmt::format("wildc clean/{} -o clean.wild", file));
    for (const char* edit : edits) {
        const Outcome outcome =
            scratch.run(fmt::format("rm -rf 'é 日' && cp -r clean 'é 日' && cd 'é 日' && F={} && {} && wildc $F -o "
                                    "out.wild && wilddump ../clean.wild --diff out.wild",
                                    file, edit));
        EXPECT_EQ(outcome.err + outcome.out, "") << edit;
        EXPECT_EQ(outcome.status, 0) << edit;
    }
}

constexpr const char* add_mark = R"(sed -i '1s/^/\xef\xbb\xbf/' $F)";
constexpr const char* crlf = R"(sed -i 's/$/\r/' $F)";
constexpr const char* blank_lines = R"(sed -i 's/$/ \n/' $F)";

TEST(Ordinary, XmlFiles) {
    const Scratch scratch;
    scratch.output("mkdir -p clean/art && echo bytes >clean/art/tüne");
    scratch.write("clean/a.xml",
                  "<scene>\n<data file='art/tüne'/>\n<arena name='Café' position='255 0 1'/>\n</scene>\n");
    expect_the_same(
        scratch, "a.xml",
        {add_mark, crlf, blank_lines, "iconv -t utf-16 -o $F $F", "iconv -t utf-16be -o $F $F",
         R"(sed -i '1i<?xml version="1.0" encoding="ISO-8859-1"?>' $F && iconv -f utf-8 -t latin1 -o $F $F)",
         "sed -i 's/arena name/ARENA Name/' $F", "sed -i 's/255/$ff/' $F", "sed -i 's/255/0xFF/' $F",
         "sed -i 's/255 0 1/255,0, 1/' $F", R"(sed -i 's|art/|art\\|' $F)"});
}

TEST(Ordinary, WablFiles) {
    const Scratch scratch;
    scratch.output("mkdir clean");
    scratch.write("clean/a.wabl", "!#Arena/[Café]\n!$Position/[255 0 1]\n!-Arena/[Café]\n");
    expect_the_same(scratch, "a.wabl",
                    {add_mark, crlf, blank_lines, "iconv -f utf-8 -t latin1 -o $F $F",
                     "sed -i 's/Arena/arena/; s/Position/POSITION/' $F", "sed -i 's/255 /$ff,/' $F"});
}

TEST(Ordinary, ObjFiles) {
    const Scratch scratch;
    scratch.output(
        fmt::format("mkdir clean && cp {0}/hut.obj {0}/quest.mtl clean", word(source_dir() / "examples/quest")));
    expect_the_same(scratch, "hut.obj",
                    {add_mark, crlf, blank_lines, R"(sed -i 's/^/\t/; s/$/ /' $F quest.mtl)",
                     R"(sed -i '1s/^/\xef\xbb\xbf/' quest.mtl)", "sed -i 's/^v/V/; s/^f/F/' $F",
                     "sed -i -E '/^v /s/([0-9]) /\\1,/g' $F", "sed -i '/^v /s/\\./,/g' $F",
                     "sed -i '/^[vf] /s/$/ # a remark/' $F", "sed -i -E '/^v /s/( -?)0\\./\\1./g' $F",
                     R"(mkdir art && mv quest.mtl art && sed -i 's|quest.mtl|art\\quest.mtl|' $F)"});
    EXPECT_THAT(scratch.run("sed -i 's/usemtl roof/usemtl ruf/' clean/hut.obj && wildc clean/hut.obj -o a.wild").err,
                HasSubstr("no MTL file has the material 'ruf'"));
    EXPECT_THAT(scratch.run("iconv -t utf-16 clean/hut.obj >b.obj && wildc b.obj -o a.wild").err, HasSubstr("UTF-16"));
}

TEST(Ordinary, AnObjPointThatCannotBeReadIsNotPassedOver) {
    const Scratch scratch;
    for (const char* point : {"0 0", "0 x 0", "0 0 0 0 0", ""})
        EXPECT_THAT(
            scratch.errors(
                "<sector mesh='" +
                scratch.write("a.obj", fmt::format("\r\nv {}\nv 1 0 0\nv 0 1 0\nv 1 1 0\nf 1 2 3\n", point)).string() +
                "'/>"),
            HasSubstr("line 2: the point"));
    scratch.write("a.obj", "v .5 0 0 1 1 1 1\nv 1 0 0 1 1 1 1\nv 0 1 0 1 1 1 1\nf 1 2 3\n");
    EXPECT_THAT(
        numbers(scratch.graph("<sector name='S' mesh='a.obj' bake='false'/>"), "Arena.S.Nebula", tag::Points, 2),
        ElementsAre(50, 0, 0, 100, 0, 0, 0, -100, 0));
}

TEST(Ordinary, ADepfileWaitsForWhatIsMissing) {
    const Scratch scratch;
    scratch.write("a.obj", "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    scratch.write("b.obj", "mtllib b.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    scratch.write("b.mtl", "newmtl m\nmap_Kd skin.png\n");
    scratch.write(
        "s.xml",
        "<arena><texture image='t.png'/><sector mesh='a.obj'/><sector mesh='b.obj'/><sector mesh='c.glb'/></arena>");
    EXPECT_EQ(scratch.output("wildc s.xml --placeholders --depfile d -o s.wild && grep ':$' d | xargs"),
              "a.mtl: a.obj: b.mtl: b.obj: c.glb: s.xml: skin.png: t.png:\n");
}

TEST(Ordinary, ScenesWithLongNamesKeepTheirOwnPieces) {
    const Scratch scratch;
    scratch.write("a.xml", "<arena name='Cellar' streamed='true'/>");
    EXPECT_EQ(scratch.output("for name in the-deep-dungeon-level1 the-deep-dungeon-level2 é è; do wildc a.xml --split "
                             "-o $name.wild; done && ls *.wild | wc -l"),
              "8\n");
}

TEST(Ordinary, OptionsThatWouldDoNothingAreRefused) {
    const Scratch scratch;
    scratch.write(
        "a.xml",
        fmt::format(
            "<scene colors='64'><arena><light/><sector>{}</sector></arena><lock slot='40' colors='#fff'/></scene>",
            box(9, 9, 9)));
    scratch.output("wildc a.xml --target a1200 -o a.wild && wildlink a.wild --target a1200 -o b.wild");
    EXPECT_THAT(scratch.run("wildlink a.wild --target a500 -o b.wild").err, HasSubstr("the A500 shows 32"));
    EXPECT_THAT(scratch.run("wilddump a.wild --obj --tick 5").err, HasSubstr("go with --png"));
    EXPECT_THAT(scratch.run("wilddump a.wild --png --look-at 5,0,0").err, HasSubstr("a position to look from"));
    EXPECT_THAT(scratch.errors("<scene><camera fov='60'/></scene>"), HasSubstr("cannot have 'fov'"));
}

TEST(Limits, InputPastEachIsRefusedWithinAGigabyte) {
    const Scratch scratch;
    const auto refusal = [&](const std::string& command) {
        // AddressSanitizer reserves more addresses than any limit on them.
        const Outcome outcome = scratch.run(fmt::format(
            "export ASAN_OPTIONS=hard_rss_limit_mb=1024; grep -q __asan_init $BUILD/bin/wildc || ulimit -v 1048576; {}",
            command));
        EXPECT_EQ(outcome.status, 1) << command;
        return outcome.err;
    };
    scratch.output(word(source_dir() / "tests/rig/past-limits"));
    EXPECT_THAT(refusal("wildc large.xml -o a.wild"), HasSubstr("256 MiB"));
    EXPECT_THAT(refusal("wildc image.xml -o a.wild"), HasSubstr("16 MiB"));
    for (const char* file : {"deep.xml", "deep.wabl", "deep-script.xml"})
        EXPECT_THAT(refusal(fmt::format("wildc {} -o a.wild", file)), HasSubstr("deeper than the limit"));
    EXPECT_THAT(refusal("wildc cycle.xml -o a.wild"), HasSubstr("cycle"));
    for (const char* file : {"links.xml", "instances.xml"})
        EXPECT_THAT(refusal(fmt::format("wildc {} -o a.wild", file)), HasSubstr("multiply"));
    for (const char* command : {"wildc claim.xml -o a.wild", "wilddump claim.xml", "wildc bomb.xml -o a.wild"})
        EXPECT_THAT(refusal(command), HasSubstr("limit"));
}

} // namespace
} // namespace wild::test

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
                     "sed -i '/^[vf] /s/$/ # a remark/' $F",
                     R"(mkdir art && mv quest.mtl art && sed -i 's|quest.mtl|art\\quest.mtl|' $F)"});
    EXPECT_THAT(scratch.run("sed -i 's/usemtl roof/usemtl ruf/' clean/hut.obj && wildc clean/hut.obj -o a.wild").err,
                HasSubstr("no MTL file has the material 'ruf'"));
    EXPECT_THAT(scratch.run("iconv -t utf-16 clean/hut.obj >b.obj && wildc b.obj -o a.wild").err, HasSubstr("UTF-16"));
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

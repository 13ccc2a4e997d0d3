// The example game, and what a program pays for the layers.
#include "engine.hpp"

#include <nlohmann/json.hpp>

namespace wild::test {
namespace {

class Quest : public testing::Test {
protected:
    Quest() {
        scratch.output(fmt::format(
            "cp {0}/examples/quest/* . && mkdir none && make BIN=$BUILD/bin AMIGA=$BUILD/amiga SHARE={0}/cmake "
            "INCLUDE={0}/runtime-loader-68k/include",
            word(source_dir())));
    }

    const Scratch scratch;
};

TEST_F(Quest, ItsTourPlaysThroughFromTheFloppy) {
    scratch.output("wildlink quest.part.wild land.part.wild -o whole.wild");
    EXPECT_GT(nlohmann::json::parse(scratch.output("wilddump whole.wild --json"))["totals"]["image_bytes"], 1 << 20);
    EXPECT_THAT(scratch.output("FLOPPY=quest.adf EVENTS='key t' TIMEOUT=200 run-amiga quest none"),
                HasSubstr("THE SWORD IS YOURS.\nTHE DISK IS DONE.\nTHE DISK IS DONE.\nBANDITS. SPACE TAKES YOUR TURN.\n"
                          "A BANDIT FALLS.\nTHE LAST BANDIT DROPS A KEY.\nSTEPS LEAD DOWN TO A CELLAR.\nTHE CROWN IS "
                          "FOUND. THE END.\n"));
}

TEST_F(Quest, ItBootsAndItsTourEndsOnTheCellarsRedFloor) {
    EXPECT_THAT(scratch.output("FLOPPY=quest.adf EVENTS='key d' STILL=12 TIMEOUT=200 SHOT=shot.png run-amiga - none && "
                               "convert shot.png -format '%[fx:p{200,340}.r > 2 * p{200,340}.g]' info:"),
                "1");
}

TEST(Layers, EachIsAtMost8KiBAndThePlainViewerHasNone) {
    const Scratch scratch;
    for (const char* layer : {"collision", "terrain", "hex", "script", "rules"})
        EXPECT_LE(std::stoi(scratch.output(
                      fmt::format("m68k-linux-gnu-size -t $BUILD/runtime-loader-68k/layers/{0}/{0}_layer.dir/*.o | awk "
                                  "'END {{ print $4 }}'",
                                  layer))),
                  8192)
            << layer;
    const auto sources = [&](const char* program) {
        return scratch.output(fmt::format(
            "m68k-linux-gnu-nm -l --defined-only $BUILD/amiga/{}.elf | grep -o '68k/[a-z_/]*.cpp' | sort -u", program));
    };
    EXPECT_THAT(sources("wildview"), AllOf(HasSubstr("core/tree.cpp"), Not(HasSubstr("layers/"))));
    EXPECT_THAT(sources("wildworld"), HasSubstr("layers/terrain/"));
}

TEST(Saves, AFullDiskLeavesTheEarlierOneWhole) {
    const Scratch scratch;
    scratch.write("scene.xml", "<scene/>");
    scratch.output("wildc scene.xml -o scene.wild && wildlink scene.wild --adf -o scene.adf && mkdir none");
    EXPECT_EQ(scratch.run("FLOPPY=scene.adf FAST=2048 TIMEOUT=200 run-amiga $BUILD/amiga/fill-disk none").status, 0);
}

} // namespace
} // namespace wild::test

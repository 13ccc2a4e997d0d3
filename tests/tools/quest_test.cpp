// Tests the example game, which plays a tour of itself on an emulated A500.
#include "support.hpp"

#include <nlohmann/json.hpp>

namespace wild::test {
namespace {

/// Starts with the game built by its own makefile, and an empty folder `none` for the emulator's hard disk.
class Quest : public testing::Test {
protected:
    Quest() {
        scratch.must_run(fmt::format("cp {}/* .", word(example_path("quest"))));
        fs::create_directory(scratch / "none");
        scratch.must_run(
            fmt::format("make BIN=$BUILD/bin AMIGA=$BUILD/amiga SHARE={0}/cmake INCLUDE={0}/runtime-loader-68k/include",
                        word(source_dir())));
    }

    const Scratch scratch;
};

TEST_F(Quest, ItsTourPlaysThroughFromTheFloppy) {
    // The whole world is larger than the A500's megabyte, so the tour can only finish by streaming it.
    scratch.must_run("wildlink quest.part.wild land.part.wild -o whole.wild");
    const auto whole = nlohmann::json::parse(scratch.output("wilddump whole.wild --json"));
    EXPECT_GT(whole.at("totals").at("image_bytes"), 1 << 20);

    const std::string story = scratch.output("FLOPPY=quest.adf EVENTS='key t' TIMEOUT=200 run-amiga quest none");

    EXPECT_THAT(story, HasSubstr("THE SWORD IS YOURS.\n"
                                 "THE DISK IS DONE.\n"
                                 "THE DISK IS DONE.\n"
                                 "BANDITS. SPACE TAKES YOUR TURN.\n"
                                 "A BANDIT FALLS.\n"
                                 "THE LAST BANDIT DROPS A KEY.\n"
                                 "STEPS LEAD DOWN TO A CELLAR.\n"
                                 "THE CROWN IS FOUND. THE END.\n"));
}

TEST_F(Quest, ItBootsAndItsTourEndsOnTheCellarsRedFloor) {
    scratch.expect_silent("FLOPPY=quest.adf EVENTS='key d' STILL=12 TIMEOUT=200 SHOT=shot.png run-amiga - none");

    // This prints 1 if a pixel of the floor has more than twice as much red as green.
    const std::string is_red = scratch.output("convert shot.png -format '%[fx:p{200,340}.r > 2 * p{200,340}.g]' info:");
    EXPECT_EQ(is_red, "1");
}

} // namespace
} // namespace wild::test

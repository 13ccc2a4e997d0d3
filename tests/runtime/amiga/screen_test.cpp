// Tests the ready-made screen's modes, and the blitter's pictures, in FS-UAE.
#include "sample_scenes.hpp"

#include <sstream>

namespace wild::test {
namespace {

/// A blue cube before a level camera. It shows from 53 pixels above the middle to 53 below.
void compile_cube(const Scratch& scratch) {
    constexpr std::string_view source = R"(<scene>
        <lock slot='1' colors='#ffff00'/>
        <camera position='0 0 -580'/>
        <arena name='A'><light intensity='-300'/><sector>{}</sector></arena>
    </scene>)";
    scratch.write("scene.xml", fmt::format(source, box(100, 100, 100, "#0000ff")));
    scratch.must_run("wildc scene.xml -o scene.wild");
}

/// The colour of each line in one column of shot.png, as RRGGBB. The emulator shows each line twice.
std::vector<std::string> column_of_shot(const Scratch& scratch, int x) {
    std::istringstream lines(scratch.output(fmt::format(
        "convert shot.png -crop 1x572+{}+0 +repage -sample 1x286! -depth 8 rgb:- | od -An -v -tx1 -w3 | tr -d ' '",
        74 + 2 * x)));
    return {std::istream_iterator<std::string>(lines), {}};
}

TEST(ScreenOnTheAmiga, DoubledRowsKeepTheProportionsBeforeACopperSky) {
    const Scratch scratch;
    compile_cube(scratch);
    for (const char* const model : {"A500", "A1200"}) {
        SCOPED_TRACE(model);

        scratch.must_run(fmt::format("MODEL={} SHOT=shot.png run-amiga $BUILD/amiga/screen . d", model));

        constexpr std::size_t first_line = 18;
        const std::vector<std::string> beside = column_of_shot(scratch, 40);
        EXPECT_EQ(beside.at(first_line - 1), "000000");
        EXPECT_EQ(beside.at(first_line), "ff0000");
        EXPECT_EQ(beside.at(first_line + 127), "ffffff");
        EXPECT_EQ(beside.at(first_line + 128), "00ff00");
        EXPECT_EQ(beside.at(first_line + 255), "00ff00");
        EXPECT_EQ(beside.at(first_line + 256), "000000");
        EXPECT_EQ(std::ranges::count(column_of_shot(scratch, 160), "0000ff"), 108);
    }
}

TEST(ScreenOnTheAmiga, NtscShowsTheLastRows) {
    const Scratch scratch;
    compile_cube(scratch);

    scratch.must_run("NTSC=1 SHOT=shot.png run-amiga $BUILD/amiga/screen . w");

    // The emulator scales an NTSC picture, so only the proportions are known: the cube has 106 rows, and the bar 8.
    const std::vector<std::string> middle = column_of_shot(scratch, 160);
    const auto cube_lines = static_cast<double>(std::ranges::count(middle, "0000ff"));
    const auto bar_lines = static_cast<double>(std::ranges::count(middle, "ffff00"));
    EXPECT_GT(cube_lines, 70);
    EXPECT_NEAR(bar_lines, cube_lines * 8 / 106, 1.5);
}

TEST(ScreenOnTheAmiga, TheBlitterDrawsPicturesAndTextAsTheProcessorDoes) {
    EXPECT_EQ(Scratch().run("run-amiga $BUILD/amiga/pictures .").status, 0);
}

TEST(ScreenOnTheAmiga, TheBlitterPaintsRightAcrossABitmapOfOnePlane) {
    EXPECT_EQ(Scratch().run("run-amiga $BUILD/amiga/wide .").status, 0);
}

} // namespace
} // namespace wild::test

// The viewer on emulated Amigas, and the ways to ship it.
#include "engine.hpp"

namespace wild::test {
namespace {

constexpr double pixels = 320 * 256;

/// Of shot.png and the preview, in how many pixels they differ.
int differing(const Scratch& scratch, std::string_view options = "") {
    scratch.output(fmt::format("wilddump scene.wild --png {} -o preview.png && convert shot.png -crop 640x512+74+36 "
                               "+repage -sample 50% small.png",
                               options));
    return std::stoi(scratch.run("compare -metric AE small.png preview.png null:").err);
}

class Viewer : public testing::TestWithParam<std::tuple<Sample, const char*>> {};

TEST_P(Viewer, BootsFromAFloppyAndShowsThePreview) {
    NEED_SHARED_DATA();
    const auto& [sample, model] = GetParam();
    const Scratch scratch;
    scratch.write("scene.wild", must(write_wild(compile_sample(sample), Packing::Nuke)));
    scratch.output(fmt::format("wildlink scene.wild --adf -o scene.adf && mkdir none && MODEL={} FLOPPY=scene.adf "
                               "SHOT=shot.png run-amiga - none",
                               model));
    const int wrong = differing(scratch);
    fmt::print("{} on an {}: {:.2f}% of pixels agree\n", sample.name, model, 100 - 100 * wrong / pixels);
    EXPECT_LT(wrong, 0.002 * pixels);
    if (const char* const folder = std::getenv("WILD_SHOTS"))
        fs::copy(scratch / "small.png", fs::path(folder) / fmt::format("{}-{}.png", sample.name, model),
                 fs::copy_options::overwrite_existing);
}

INSTANTIATE_TEST_SUITE_P(Samples, Viewer,
                         testing::Combine(testing::ValuesIn(samples), testing::Values("A500", "A1200")),
                         [](const auto& each) {
                             return fmt::format("{}{}", std::get<0>(each.param).name, std::get<1>(each.param));
                         });

std::string cube_scene(std::string_view fields = "") {
    return fmt::format("<scene><camera position='-200 -200 -400' target='0 0 0'/><arena name='A' {}><sector "
                       "name='Cube'>{}</sector></arena></scene>",
                       fields, box(90, 90, 90, "#4080ff"));
}

TEST(ViewerKeys, ToggleWireframeInAnExecutableWith256Colours) {
    const Scratch scratch;
    scratch.write("scene.xml", cube_scene().insert(6, " colors='256'"));
    scratch.output("wildc scene.xml --target a1200 -o scene.wild && wildlink scene.wild --exe -o game && mkdir none && "
                   "MODEL=A1200 EVENTS='key f' SHOT=shot.png run-amiga game none");
    EXPECT_LT(differing(scratch, "--wireframe"), 100);
    EXPECT_GT(differing(scratch), 5000);
}

TEST(ViewerKeys, FlyAndQuit) {
    const Scratch scratch;
    scratch.write("scene.xml", cube_scene());
    scratch.output("wildc scene.xml -o scene.wild && EVENTS='keydown s sleep 0.3 keyup s' SHOT=shot.png run-amiga "
                   "$BUILD/amiga/wildview .");
    EXPECT_GT(differing(scratch), 2000);
    EXPECT_EQ(scratch.run("EVENTS='key Escape' run-amiga $BUILD/amiga/wildview .").status, 0);
    const Outcome outcome = scratch.run("run-amiga $BUILD/amiga/wildview . absent");
    EXPECT_EQ(outcome.status, 20);
    EXPECT_THAT(outcome.out, HasSubstr("missing or damaged"));
}

TEST(ViewerKeys, AClickShowsTheStatusLine) {
    const Scratch scratch;
    scratch.write("scene.xml", cube_scene());
    scratch.output("wildc scene.xml -o scene.wild && EVENTS='mousemove 300 300 sleep 0.2 mousedown 1 sleep 0.3 mouseup "
                   "1' SHOT=shot.png run-amiga $BUILD/amiga/wildview .");
    EXPECT_THAT(differing(scratch), AllOf(testing::Gt(60), testing::Lt(400)));
}

TEST(Floppy, ShowsTerrainWithTheViewerThatHasTheLayers) {
    const Scratch scratch;
    scratch.write("scene.xml", R"(<scene><camera position="512 -400 -300" target="512 0 512"/><world piece-size="1024">
        <arena name="A" streamed="true" init-bounds="512 0 512 2000"><terrain cells="2" heights="0 0 0 0 200 0 0 90 0"/></arena></world></scene>)");
    scratch.output("wildc scene.xml --split -o scene.wild && wildlink scene.wild --adf -o scene.adf && mkdir none && "
                   "FLOPPY=scene.adf STILL=4 SHOT=shot.png run-amiga - none");
    EXPECT_LT(differing(scratch), 100);
    EXPECT_GT(differing(scratch, "--wireframe"), 10'000);
}

TEST(Floppy, HoldsThePiecesOfASplitScene) {
    const Scratch scratch;
    scratch.write("scene.xml", cube_scene("streamed='true'"));
    scratch.output("wildc scene.xml --split -o scene.wild && wildlink scene.wild --adf -o scene.adf && mkdir none && "
                   "FLOPPY=scene.adf SHOT=shot.png run-amiga - none");
    EXPECT_LT(differing(scratch), 100);
}

TEST(Floppy, TooMuchIsAnErrorWithTheSizes) {
    const Scratch scratch;
    scratch.write("noise", Bytes(900'000));
    scratch.write("scene.xml", "<scene><data name='Noise' file='noise'/></scene>");
    const Outcome outcome =
        scratch.run("wildc scene.xml -o scene.wild && wildlink scene.wild --pack none --adf -o scene.adf");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err,
                AllOf(HasSubstr("scene.wild"), HasSubstr("wildview"), testing::ContainsRegex("900[0-9]{3}")));
    EXPECT_FALSE(fs::exists(scratch / "scene.adf"));
}

} // namespace
} // namespace wild::test

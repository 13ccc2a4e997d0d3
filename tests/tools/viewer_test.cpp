// Tests the viewer on emulated Amigas, and the ways to ship it with a scene. Each test compiles scene.wild, and most
// compare a screenshot of the emulator, shot.png, with the preview that wilddump draws on the host.
#include "engine.hpp"

namespace wild::test {
namespace {

constexpr double screen_pixels = 320 * 256;

/// Returns in how many pixels shot.png differs from the preview. It leaves the Amiga's screen in small.png.
int pixels_unlike_preview(const Scratch& scratch, std::string_view preview_options = "") {
    scratch.must_run(fmt::format("wilddump scene.wild --png {} -o preview.png", preview_options));
    // The emulator shows the screen at twice its size, within a border.
    scratch.must_run("convert shot.png -crop 640x512+74+36 +repage -sample 50% small.png");
    const Outcome comparison = scratch.run("compare -metric AE small.png preview.png null:");
    return std::stoi(comparison.err);
}

/// Puts scene.wild on a floppy with the viewer, boots that with an empty hard disk, and takes shot.png. `settings` are
/// variables for scripts/run-amiga.
void boot_from_floppy(const Scratch& scratch, std::string_view settings = "") {
    scratch.must_run("wildlink scene.wild --adf -o scene.adf");
    fs::create_directory(scratch / "none");
    scratch.must_run(fmt::format("{} FLOPPY=scene.adf SHOT=shot.png run-amiga - none", settings));
}

/// Runs the viewer on scene.wild, sends it xdotool's commands, and takes shot.png.
void shoot_viewer_after(const Scratch& scratch, std::string_view events) {
    scratch.must_run(fmt::format("EVENTS='{}' SHOT=shot.png run-amiga $BUILD/amiga/wildview .", events));
}

/// Extra fields for the elements of cube_scene.
struct CubeSceneFields {
    std::string_view scene{};
    std::string_view arena{};
};

std::string cube_scene(const CubeSceneFields& fields = {}) {
    constexpr std::string_view source = R"(<scene {}>
        <camera position='-200 -200 -400' target='0 0 0'/>
        <arena name='A' {}><sector name='Cube'>{}</sector></arena>
    </scene>)";
    return fmt::format(source, fields.scene, fields.arena, box(90, 90, 90, "#4080ff"));
}

/// A scene, and the model of Amiga that shows it.
using SampleAndModel = std::tuple<Sample, const char*>;

class Viewer : public testing::TestWithParam<SampleAndModel> {};

std::string sample_and_model_name(const testing::TestParamInfo<SampleAndModel>& info) {
    const auto& [sample, model] = info.param;
    return fmt::format("{}{}", sample.name, model);
}

TEST_P(Viewer, BootsFromAFloppyAndShowsThePreview) {
    NEED_SHARED_DATA();
    const auto& [sample, model] = GetParam();
    const Scratch scratch;
    scratch.write("scene.wild", must(write_wild(compile_sample(sample), Packing::Nuke)));

    boot_from_floppy(scratch, fmt::format("MODEL={}", model));

    const int wrong = pixels_unlike_preview(scratch);
    fmt::print("{} on an {}: {:.2f}% of pixels agree\n", sample.name, model, 100 - 100 * wrong / screen_pixels);
    EXPECT_LT(wrong, 0.002 * screen_pixels);

    // Set WILD_SHOTS to a folder to keep the screenshots.
    const char* const shots_folder = std::getenv("WILD_SHOTS");
    if (shots_folder != nullptr) {
        const fs::path kept = fs::path(shots_folder) / fmt::format("{}-{}.png", sample.name, model);
        fs::copy(scratch / "small.png", kept, fs::copy_options::overwrite_existing);
    }
}

INSTANTIATE_TEST_SUITE_P(Samples, Viewer,
                         testing::Combine(testing::ValuesIn(samples), testing::Values("A500", "A1200")),
                         sample_and_model_name);

TEST(ViewerKeys, ToggleWireframeInAnExecutableWith256Colours) {
    const Scratch scratch;
    scratch.write("scene.xml", cube_scene({.scene = "colors='256'"}));
    scratch.must_run("wildc scene.xml --target a1200 -o scene.wild");
    scratch.must_run("wildlink scene.wild --exe -o game");
    fs::create_directory(scratch / "none");

    scratch.must_run("MODEL=A1200 EVENTS='key f' SHOT=shot.png run-amiga game none");

    EXPECT_LT(pixels_unlike_preview(scratch, "--wireframe"), 100);
    EXPECT_GT(pixels_unlike_preview(scratch), 5000);
}

TEST(ViewerKeys, FlyAndQuit) {
    const Scratch scratch;
    scratch.write("scene.xml", cube_scene());
    scratch.must_run("wildc scene.xml -o scene.wild");

    shoot_viewer_after(scratch, "keydown s sleep 0.3 keyup s");
    EXPECT_GT(pixels_unlike_preview(scratch), 2000);

    EXPECT_EQ(scratch.run("EVENTS='key Escape' run-amiga $BUILD/amiga/wildview .").status, 0);

    constexpr int amiga_dos_failure = 20;
    const Outcome no_scene = scratch.run("run-amiga $BUILD/amiga/wildview . absent");
    EXPECT_EQ(no_scene.status, amiga_dos_failure);
    EXPECT_THAT(no_scene.out, HasSubstr("missing or damaged"));
}

TEST(ViewerKeys, AClickShowsTheStatusLine) {
    const Scratch scratch;
    scratch.write("scene.xml", cube_scene());
    scratch.must_run("wildc scene.xml -o scene.wild");

    shoot_viewer_after(scratch, "mousemove 300 300 sleep 0.2 mousedown 1 sleep 0.3 mouseup 1");

    // A line of text changes a few pixels, and nothing else may change.
    const int changed = pixels_unlike_preview(scratch);
    EXPECT_GT(changed, 60);
    EXPECT_LT(changed, 400);
}

TEST(Floppy, ShowsTerrainWithTheViewerThatHasTheLayers) {
    const Scratch scratch;
    scratch.write("scene.xml", R"(<scene>
        <camera position="512 -400 -300" target="512 0 512"/>
        <world piece-size="1024">
            <arena name="A" streamed="true" init-bounds="512 0 512 2000">
                <terrain cells="2" heights="0 0 0 0 200 0 0 90 0"/>
            </arena>
        </world>
    </scene>)");
    scratch.must_run("wildc scene.xml --split -o scene.wild");

    boot_from_floppy(scratch, "STILL=4");

    EXPECT_LT(pixels_unlike_preview(scratch), 100);
    EXPECT_GT(pixels_unlike_preview(scratch, "--wireframe"), 10'000) << "the terrain should be in view, and filled";
}

TEST(Floppy, HoldsThePiecesOfASplitScene) {
    const Scratch scratch;
    scratch.write("scene.xml", cube_scene({.arena = "streamed='true'"}));
    scratch.must_run("wildc scene.xml --split -o scene.wild");

    boot_from_floppy(scratch);

    EXPECT_LT(pixels_unlike_preview(scratch), 100);
}

TEST(Floppy, TooMuchIsAnErrorWithTheSizes) {
    const Scratch scratch;
    scratch.write("noise", Bytes(900'000));
    scratch.write("scene.xml", "<scene><data name='Noise' file='noise'/></scene>");
    scratch.must_run("wildc scene.xml -o scene.wild");

    const std::string error = scratch.error_of("wildlink scene.wild --pack none --adf -o scene.adf");

    EXPECT_THAT(error, HasSubstr("scene.wild"));
    EXPECT_THAT(error, HasSubstr("wildview"));
    EXPECT_THAT(error, testing::ContainsRegex("900[0-9]{3}"));
    EXPECT_FALSE(fs::exists(scratch / "scene.adf"));
}

} // namespace
} // namespace wild::test

// Tests wilddump --xml and --wabl, which give a compiled scene back as a source.
#include "import/model.hpp"
#include "tools/round_trip.hpp"

namespace wild::test {
namespace {

TEST(DumpedSources, OfTheExamplesCompileToTheSameScenes) {
    for (const char* source : {"examples/harbour/scene.xml", "examples/asm-make/space.xml", "examples/quest/quest.xml",
                               "tests/libwild/twins/scene.wabl", "tests/fuzz/seeds/all.xml"})
        expect_round_trips(source_dir() / source);

    // This example is linked from two parts, and split into pieces.
    const Scratch scratch;
    scratch.expect_silent(fmt::format("wildc -c {} -o castle.wild", word(example_path("c-cmake/castle.xml"))));
    scratch.expect_silent(fmt::format("wildc -c {} -o cellar.wild", word(example_path("c-cmake/cellar.xml"))));
    scratch.expect_silent("wildlink castle.wild cellar.wild --split -o a.wild");
    scratch.expect_silent("wilddump a.wild --xml -o b.xml");
    scratch.expect_silent("wildc b.xml -o b.wild");
    scratch.expect_silent("wilddump a.wild --diff b.wild");
}

TEST(DumpedSources, OfTheSharedModelsCompileToTheSameScenes) {
    NEED_SHARED_DATA();
    int models = 0;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(shared_data() / "models")) {
        if (!is_model_file(entry.path()) || !compile(entry.path()))
            continue;
        expect_round_trips(entry.path());
        ++models;
    }
    EXPECT_GE(models, 29);
    expect_round_trips(shared_data() / "wabl/simple.wabl");
}

TEST(DumpedSources, HaveEachKindOfPictureBesideThem) {
    const Scratch scratch;
    // The pictures are in true colour with one transparent pixel, indexed, opaque, and an ILBM with a mask plane.
    scratch.must_run("convert -size 24x8 -seed 1 plasma: -fill none -draw 'color 3,3 point' PNG32:true.png");
    scratch.must_run("convert true.png -colors 7 PNG8:few.png");
    scratch.must_run("convert -size 8x8 xc:black -fill red -draw 'point 3,3' PNG24:opaque.png");
    scratch.must_run("convert few.png few.ppm");
    scratch.must_run("pbmmake -g 24 8 >mask.pbm");
    scratch.must_run("ppmtoilbm -maskfile mask.pbm -mmethod maskplane few.ppm >masked.iff");

    constexpr std::array texture_fields{
        "image='true.png' mask='true' dither='true'",
        "image='few.png' frame='8 4'",
        "image='few.png' remap='true' depth='3'",
        "image='masked.iff' mask='true'",
        "image='opaque.png' mask='true'",
    };
    std::string textures;
    for (const char* layout : {"chunky", "planes", "interleaved"})
        for (const char* fields : texture_fields)
            textures += fmt::format("<texture layout='{}' {}/>", layout, fields);
    textures += "<texture image='true.png' layout='argb'/>";

    expect_round_trips(scratch.write("scene.xml", "<scene>" + textures + "</scene>"));
}

TEST(DumpedSources, KeepAnUnbakedOutlineThatMeetsItself) {
    const Scratch scratch;
    // The face goes round a triangle, in along an edge, round a hole, and back out along the same edge.
    scratch.write("ring.obj", "v 0 0 0\nv 9 0 0\nv 0 9 0\n"
                              "v 1 1 0\nv 1 3 0\nv 3 1 0\n"
                              "f 1 2 3 1 4 5 6 4\n");

    expect_round_trips(scratch.write("ring.xml", "<sector mesh='ring.obj' bake='false'/>"));
}

TEST(DumpedSources, OfAStrippedSceneCompile) {
    const Scratch scratch;
    scratch.write("g.script", "object G end");
    scratch.write("a.xml", R"(<scene>
        <script file="g.script"/>
        <arena name="A">
            <texture name="T" image="t.png"/>
            <sector script="G">
                <nebula><point position="0 0 0"/><point position="9 0 0"/><point position="0 9 0"/></nebula>
                <shell><face points="0 1 2" texture="A.T"/></shell>
            </sector>
        </arena>
    </scene>)");
    scratch.must_run("wildc a.xml --placeholders --strip -o a.wild");

    scratch.must_run("wilddump a.wild --xml -o b.xml");
    scratch.must_run("wildc b.xml -o b.wild");

    EXPECT_THAT(scratch.output("wilddump b.wild"), AllOf(HasSubstr("texture"), HasSubstr("definition")));
}

TEST(DumpedSources, RefuseCodeOnceItsObjectsHaveChanged) {
    const Scratch scratch;
    scratch.must_run(fmt::format("wildc {} -o a.wild", word(example_path("quest/quest.xml"))));
    scratch.must_run("wilddump a.wild --xml -o a.xml");

    // The dump has its scripts as bytecode, which refers to objects by number. Deleting a light renumbers them.
    scratch.must_run(R"(sed -i '/name="Sun"/d' a.xml)");

    EXPECT_THAT(scratch.run("wildc a.xml -o b.wild").err, HasSubstr("compiled for other objects"));
}

} // namespace
} // namespace wild::test

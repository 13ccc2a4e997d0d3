// The dumps that give a scene back, compare it, explain it and show it.
#include "engine.hpp"
#include "import/model.hpp"

#include <nlohmann/json.hpp>

namespace wild::test {
namespace {

Inspection opened(const Graph& graph, Packing packing = Packing::Fast) {
    return must(inspect(must(write_wild(graph, packing))));
}

void expect_round_trips(const fs::path& source) {
    const Inspection before = opened(must(compile(source, {.placeholders = true})).graph);
    for (const auto& [spelling, name] : {std::pair(Spelling::Xml, "a.xml"), {Spelling::Wabl, "a.wabl"}}) {
        const Scratch scratch;
        EXPECT_THAT(write_files(must(dump_source(before, spelling, scratch / name))), IsEmpty());
        EXPECT_EQ(diff(before, opened(must(compile(scratch / name)).graph, Packing::None)), "")
            << source << " as " << name;
    }
}

TEST(DumpedSources, OfTheExamplesCompileToTheSameScenes) {
    for (const char* source : {"examples/harbour/scene.xml", "examples/asm-make/space.xml", "examples/quest/quest.xml",
                               "tests/libwild/twins/scene.wabl", "tests/fuzz/seeds/all.xml"})
        expect_round_trips(source_dir() / source);
    const Scratch scratch;
    EXPECT_EQ(scratch.output(fmt::format(
                  "for part in castle cellar; do wildc -c {}/$part.xml -o $part.wild; done && wildlink castle.wild "
                  "cellar.wild --split -o a.wild && "
                  "wilddump a.wild --xml -o b.xml && wildc b.xml -o b.wild && wilddump a.wild --diff b.wild",
                  word(source_dir() / "examples/c-cmake"))),
              "");
}

TEST(DumpedSources, OfTheSharedModelsCompileToTheSameScenes) {
    NEED_SHARED_DATA();
    int count = 0;
    for (const auto& entry : fs::recursive_directory_iterator(shared_data() / "models")) {
        if (is_model_file(entry.path()) && compile(entry.path())) {
            expect_round_trips(entry.path());
            ++count;
        }
    }
    expect_round_trips(shared_data() / "wabl/simple.wabl");
    EXPECT_GE(count, 29);
}

TEST(DumpedSources, HaveEachKindOfPictureBesideThem) {
    const Scratch scratch;
    scratch.output("convert -size 24x8 -seed 1 plasma: -fill none -draw 'color 3,3 point' PNG32:true.png && convert "
                   "true.png -colors 7 PNG8:few.png && "
                   "convert -size 8x8 xc:black -fill red -draw 'point 3,3' PNG24:opaque.png && convert few.png few.ppm "
                   "&& pbmmake -g 24 8 >mask.pbm && ppmtoilbm -maskfile mask.pbm -mmethod "
                   "maskplane few.ppm >masked.iff");
    std::string textures;
    for (const char* layout : {"chunky", "planes", "interleaved"})
        for (const char* fields : {"image='true.png' mask='true' dither='true'", "image='few.png' frame='8 4'",
                                   "image='few.png' remap='true' depth='3'", "image='masked.iff' mask='true'",
                                   "image='opaque.png' mask='true'"})
            textures += fmt::format("<texture layout='{}' {}/>", layout, fields);
    expect_round_trips(scratch.write(
        "scene.xml", fmt::format("<scene>{}<texture image='true.png' layout='argb'/></scene>", textures)));
}

TEST(DumpedSources, KeepAnUnbakedOutlineThatMeetsItself) {
    const Scratch scratch;
    scratch.write("ring.obj", "v 0 0 0\nv 9 0 0\nv 0 9 0\nv 1 1 0\nv 1 3 0\nv 3 1 0\nf 1 2 3 1 4 5 6 4\n");
    expect_round_trips(scratch.write("ring.xml", "<sector mesh='ring.obj' bake='false'/>"));
}

TEST(DumpedSources, OfAStrippedSceneCompile) {
    const Scratch scratch;
    scratch.write("g.script", "object G end");
    scratch.write(
        "a.xml", R"(<scene><script file="g.script"/><arena name="A"><texture name="T" image="t.png"/><sector script="G">
        <nebula><point position="0 0 0"/><point position="9 0 0"/><point position="0 9 0"/></nebula>
        <shell><face points="0 1 2" texture="A.T"/></shell></sector></arena></scene>)");
    EXPECT_THAT(scratch.output("wildc a.xml --placeholders --strip -o a.wild && wilddump a.wild --xml -o b.xml && "
                               "wildc b.xml -o b.wild && wilddump b.wild"),
                AllOf(HasSubstr("texture"), HasSubstr("definition")));
}

TEST(Dumps, RefuseATerrainWhoseColourHasNoShades) {
    Graph graph = Scratch().graph("<world piece-size='1024'><arena name='A'><terrain name='T'/></arena></world>");
    ASSERT_TRUE(inspect(must(write_image(graph))));
    graph.set(object_at(graph, "A.T"), tag::Colors, bytes_of(format::U32{0x80123456}));
    EXPECT_THAT(text_of(inspect(must(write_image(graph))).diagnostics), HasSubstr("damaged"));
}

TEST(Dumps, NeverReplaceAPieceOfTheirInput) {
    const Scratch scratch;
    scratch.write("s.xml", "<scene><arena name='A' streamed='true'/></scene>");
    scratch.output("wildc s.xml --split -o s.wild");
    for (const char* command : {"s.wild -o s-A.wild", "s.wild --unpack -o s-A.wild", "s-A.wild -o s.wild"})
        EXPECT_THAT(scratch.run(fmt::format("wilddump {}", command)).err, HasSubstr("also an input"));
    scratch.output("wilddump s.wild --check");
}

TEST(DumpedSources, RefuseCodeOnceItsObjectsHaveChanged) {
    const Scratch scratch;
    scratch.output(fmt::format("wildc {} -o a.wild && wilddump a.wild --xml -o a.xml",
                               word(source_dir() / "examples/quest/quest.xml")));
    EXPECT_THAT(scratch.run("sed -i '/name=\"Sun\"/d' a.xml && wildc a.xml -o b.wild").err,
                HasSubstr("compiled for other objects"));
}

TEST(Diff, FindsOneMovedPointOrOneChangedFriend) {
    const Scratch scratch;
    const auto after = [&](std::string_view edit) {
        return scratch.run(fmt::format("cp {}/* . && wildc scene.xml -o a.wild && sed -i '{}' scene.xml && wildc "
                                       "scene.xml --pack none -o b.wild && wilddump a.wild --diff b.wild",
                                       word(source_dir() / "examples/harbour"), edit));
    };
    EXPECT_EQ(after("").status, 0);
    EXPECT_EQ(after("s/0 -370 0/1 -370 0/").out,
              "- Bay.Lighthouse: point at 0 -370 0\n+ Bay.Lighthouse: point at 1 -370 0\n");
    const Outcome outcome = after("s/next=\"Bay.Start\"/next=\"Bay.Turn\"/");
    EXPECT_EQ(outcome.out, "~ Bay.Turn: next Bay.Start -> Bay.Turn\n");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(after("/name=\"Sky\"/d").out, "- Bay.Sky: Light\n");
}

TEST(Annotate, AccountsForEveryByteAndStopsAtDamage) {
    const Scratch scratch;
    const Graph graph = must(compile(source_dir() / "tests/fuzz/seeds/all.xml", {.placeholders = true})).graph;
    for (const Packing packing : {Packing::None, Packing::Nuke}) {
        const Bytes file = must(write_wild(graph, packing));
        std::istringstream lines(must(annotate(scratch.write("a.wild", file))));
        std::vector<std::size_t> ends;
        for (std::string line; std::getline(lines, line);) {
            std::size_t offset = 0;
            std::size_t bytes = 0;
            if (line.starts_with("The "))
                ends.push_back(0);
            else if (std::istringstream(line) >> offset >> bytes)
                EXPECT_EQ(std::exchange(ends.back(), offset + bytes), offset);
        }
        EXPECT_THAT((std::array{ends.front(), ends.back()}), ElementsAre(file.size(), must(unpack(file)).size()));
        for (std::size_t byte = 0; byte < file.size(); byte += 37) {
            Bytes damaged = file;
            damaged[byte] ^= 0x41U;
            EXPECT_THAT(annotate(scratch.write("a.wild", damaged)).diagnostics, testing::SizeIs(1)) << byte;
        }
    }
    const Outcome cut = scratch.run("head -c 100 a.wild >cut.wild && wilddump cut.wild --annotate");
    EXPECT_THAT(cut.out, HasSubstr("method: NUKE"));
    EXPECT_THAT(cut.err, HasSubstr("damaged at byte 100: it ends, and 'payload' needs"));
    Bytes image = must(write_image(graph));
    image[52 + 2 + 8 + 7] |= 1U; // the offset of the first attribute
    EXPECT_THAT(text_of(annotate(scratch.write("a.wild", image)).diagnostics),
                HasSubstr("at byte 62: a value lies outside its bank or at an odd offset"));
}

TEST(Dumps, SelectASubtreeAndColourOnlyATerminal) {
    const Scratch scratch;
    scratch.output(fmt::format("wildc {} -o a.wild", word(source_dir() / "examples/harbour/scene.xml")));
    for (const char* mode : {"", "--json", "--obj", "--html", "--xml -o b.xml && cat b.xml"})
        EXPECT_THAT(scratch.output(fmt::format("wilddump a.wild --select Bay.Sloop {}", mode)),
                    AllOf(HasSubstr("Sloop"), Not(HasSubstr("Lighthouse")), Not(HasSubstr("\x1b"))));
    EXPECT_THAT(scratch.run("wilddump a.wild --select Bay.Slop").err, HasSubstr("did you mean 'Bay.Sloop'?"));
    EXPECT_THAT(scratch.output("NO_COLOR= script -qec 'wilddump a.wild' /dev/null"), HasSubstr("\x1b[33mSloop"));
    EXPECT_THAT(scratch.output("NO_COLOR=1 script -qec 'wilddump a.wild' /dev/null"), Not(HasSubstr("\x1b")));
}

class HostileNames : public testing::Test {
protected:
    HostileNames() {
        scratch.write(
            "scene.xml",
            fmt::format(
                R"(<scene name="&lt;/title>"><type name="Note"><field name="text" type="string"/><friend name="to"/></type>
            <arena name="&lt;/script>&lt;b>"><sector name="*/">{}</sector><Note name='a"b' text="]] !$x/[ &amp;lt; \" to="&lt;/script>&lt;b>.*/"/>
            <texture name="' onerror='x" image="absent.png"/></arena></scene>)",
                box(50, 50, 50)));
        scratch.output("wildc scene.xml --placeholders --header names.h -o a.wild");
    }

    const Scratch scratch;
};

TEST_F(HostileNames, StayTextInSourcesJsonAndHeaders) {
    expect_round_trips(scratch / "scene.xml");
    const auto json = nlohmann::json::parse(scratch.output("wilddump a.wild --json"));
    EXPECT_EQ(json["root"]["children"][0]["children"][0]["children"][1]["path"], "</script><b>.a\"b");
    scratch.output("gcc -std=c89 -Wall -Werror -fsyntax-only names.h -I" +
                   word(source_dir() / "runtime-loader-68k/include"));
}

TEST_F(HostileNames, StayTextInThePageAsChromiumShowsIt) {
    scratch.write("probe", R"(<script>onload = () => document.body.textContent = JSON.stringify({
        foreign: document.querySelectorAll('b, [onerror], [src]:not([src^="data:"]), link').length,
        widths: [...document.images].map(image => image.naturalWidth), swatches: document.querySelectorAll('.swatch').length,
        names: [...document.querySelectorAll('summary')].map(summary => encodeURI(summary.firstChild.textContent))})</script>)");
    const std::string page =
        scratch.output("wilddump a.wild --html | cat - probe >page.html && chromium --headless --disable-gpu "
                       "--disable-quic --no-first-run --disable-background-networking "
                       "--disable-component-update --disable-sync --user-data-dir=profile $([ $(id -u) != 0 ] || echo "
                       "--no-sandbox) --dump-dom page.html 2>/dev/null");
    const std::size_t start = page.find("<body>") + 6;
    const auto seen = nlohmann::json::parse(page.substr(start, page.rfind("</body>") - start));
    EXPECT_EQ(seen["foreign"], 0);
    EXPECT_GT(seen["swatches"], 8);
    EXPECT_THAT(seen["widths"].get<std::vector<int>>(), ElementsAre(320, 64));
    EXPECT_THAT(seen["names"].get<std::vector<std::string>>(),
                testing::IsSupersetOf({"%3C/script%3E%3Cb%3E", "*/", "a%22b"}));
}

TEST(Dumps, TakeAnArenaThatNoCameraCouldFrame) {
    const Scratch scratch;
    scratch.write("a.xml", fmt::format("<arena name='A'><sector position='2100000000 0 0'>{0}</sector>"
                                       "<sector position='-2100000000 0 0'>{0}</sector></arena>",
                                       box(50, 50, 50)));
    scratch.output("wildc a.xml -o a.wild && wilddump a.wild --html -o a.html && wilddump a.wild --png -o a.png");
    EXPECT_EQ(nlohmann::json::parse(scratch.output("wilddump a.wild --json"))["totals"]["faces"], 12);
}

TEST(Budgets, OfTimeFailTheBuildAndNameTheCause) {
    const auto scene = [](std::string_view budget) {
        return fmt::format("<scene {}><arena name='A'><sector name='Big'>{}</sector></arena></scene>", budget,
                           box(90, 90, 90));
    };
    const Scratch scratch;
    EXPECT_EQ(scratch.errors(scene("budget-load='500' budget-frame='40'")), "");
    EXPECT_THAT(scratch.errors(scene("budget-load='9'")), AllOf(HasSubstr("ms of loading"), HasSubstr("A.Big")));
    EXPECT_THAT(scratch.errors(scene("budget-frame='2'")), AllOf(HasSubstr("ms in a frame"), HasSubstr("A.Big")));
}

} // namespace
} // namespace wild::test

// Tests wilddump's selection, colours and refusals, its --diff, and its --annotate.
#include "engine.hpp"
#include "scenes.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

namespace wild::test {
namespace {

/// Every terminal colour code starts with this character.
constexpr const char* escape_character = "\x1b";

/// Compiles the harbour example before and after a sed script edits it, and runs --diff on the two files.
Outcome diff_after_edit(const Scratch& scratch, std::string_view sed_script) {
    scratch.expect_silent(fmt::format("cp {}/* .", word(example_path("harbour"))));
    scratch.expect_silent("wildc scene.xml -o a.wild");
    scratch.expect_silent(fmt::format("sed -i '{}' scene.xml", sed_script));
    scratch.expect_silent("wildc scene.xml --pack none -o b.wild");
    return scratch.run("wilddump a.wild --diff b.wild");
}

/// Returns the number of bytes that each section of an annotation covers, and expects no gap or overlap within one. A
/// section starts with a heading such as "The image", and each line for a field starts with its offset and its size.
std::vector<std::size_t> annotated_sizes(const std::string& annotation) {
    std::vector<std::size_t> sizes;
    std::istringstream lines(annotation);
    std::string line;
    while (std::getline(lines, line)) {
        if (line.starts_with("The ")) {
            sizes.push_back(0);
            continue;
        }
        std::istringstream words(line);
        std::size_t offset = 0;
        std::size_t size = 0;
        words >> offset >> size;
        if (!words)
            continue;
        EXPECT_EQ(offset, sizes.back());
        sizes.back() = offset + size;
    }
    return sizes;
}

/// Damages every 37th byte of a file in turn, and expects --annotate to report one problem each time.
void expect_damage_is_reported(const Scratch& scratch, const Bytes& file) {
    for (std::size_t offset = 0; offset < file.size(); offset += 37) {
        Bytes damaged = file;
        damaged[offset] ^= 0x41U;
        const Result<std::string> annotation = annotate(scratch.write("a.wild", damaged));
        EXPECT_THAT(annotation.diagnostics, testing::SizeIs(1)) << offset;
    }
}

TEST(Dumps, RefuseATerrainWhoseColourHasNoShades) {
    Graph graph = Scratch().graph("<world piece-size='1024'><arena name='A'><terrain name='T'/></arena></world>");
    ASSERT_TRUE(inspect(must(write_image(graph))));

    // The top byte of a colour is the number of its shade ramp, and the scene has no ramp $80.
    graph.set(object_at(graph, "A.T"), tag::Colors, bytes_of(format::U32{0x80123456}));

    const Result<Inspection> file = inspect(must(write_image(graph)));
    EXPECT_THAT(text_of(file.diagnostics), HasSubstr("damaged"));
}

TEST(Dumps, NeverReplaceAPieceOfTheirInput) {
    const Scratch scratch;
    scratch.write("s.xml", "<scene><arena name='A' streamed='true'/></scene>");
    scratch.must_run("wildc s.xml --split -o s.wild");

    EXPECT_THAT(scratch.run("wilddump s.wild -o s-A.wild").err, HasSubstr("also an input"));
    EXPECT_THAT(scratch.run("wilddump s.wild --unpack -o s-A.wild").err, HasSubstr("also an input"));
    EXPECT_THAT(scratch.run("wilddump s-A.wild -o s.wild").err, HasSubstr("also an input"));

    scratch.must_run("wilddump s.wild --check");
}

TEST(Dumps, SelectASubtreeAndColourOnlyATerminal) {
    const Scratch scratch;
    scratch.must_run(fmt::format("wildc {} -o a.wild", word(example_path("harbour/scene.xml"))));

    const auto is_only_the_sloop_in_plain_text =
        AllOf(HasSubstr("Sloop"), Not(HasSubstr("Lighthouse")), Not(HasSubstr(escape_character)));
    for (const char* mode : {"", "--json", "--obj", "--html"}) {
        const std::string dump = scratch.output(fmt::format("wilddump a.wild --select Bay.Sloop {}", mode));
        EXPECT_THAT(dump, is_only_the_sloop_in_plain_text) << mode;
    }
    scratch.expect_silent("wilddump a.wild --select Bay.Sloop --xml -o b.xml");
    EXPECT_THAT(read_text(scratch / "b.xml"), is_only_the_sloop_in_plain_text);
    EXPECT_THAT(scratch.run("wilddump a.wild --select Bay.Slop").err, HasSubstr("did you mean 'Bay.Sloop'?"));

    const std::string dump_on_a_terminal = "script -qec 'wilddump a.wild' /dev/null";
    const std::string yellow = "\x1b[33m";
    EXPECT_THAT(scratch.output("NO_COLOR= " + dump_on_a_terminal), HasSubstr(yellow + "Sloop"));
    EXPECT_THAT(scratch.output("NO_COLOR=1 " + dump_on_a_terminal), Not(HasSubstr(escape_character)));
}

TEST(Dumps, TakeAnArenaThatNoCameraCouldFrame) {
    const Scratch scratch;
    constexpr std::string_view source = R"(<arena name='A'>
        <sector position='2100000000 0 0'>{0}</sector>
        <sector position='-2100000000 0 0'>{0}</sector>
    </arena>)";
    scratch.write("a.xml", fmt::format(source, box(50, 50, 50)));
    scratch.must_run("wildc a.xml -o a.wild");

    scratch.must_run("wilddump a.wild --html -o a.html");
    scratch.must_run("wilddump a.wild --png -o a.png");
    const auto dump = nlohmann::json::parse(scratch.output("wilddump a.wild --json"));

    EXPECT_EQ(dump.at("totals").at("faces"), 12);
}

TEST(Diff, FindsOneMovedPointOrOneChangedFriend) {
    const Scratch scratch;

    const Outcome only_repacked = diff_after_edit(scratch, "");
    EXPECT_EQ(only_repacked.status, 0);

    const Outcome moved_point = diff_after_edit(scratch, "s/0 -370 0/1 -370 0/");
    EXPECT_EQ(moved_point.out, "- Bay.Lighthouse: point at 0 -370 0\n"
                               "+ Bay.Lighthouse: point at 1 -370 0\n");

    const Outcome changed_friend = diff_after_edit(scratch, R"(s/next="Bay.Start"/next="Bay.Turn"/)");
    EXPECT_EQ(changed_friend.out, "~ Bay.Turn: next Bay.Start -> Bay.Turn\n");
    EXPECT_EQ(changed_friend.status, 1);

    const Outcome deleted_light = diff_after_edit(scratch, R"(/name="Sky"/d)");
    // In another light, other shades cover the most, and so the palette's slots are in another order.
    EXPECT_THAT(deleted_light.out, testing::MatchesRegex("~ Scene: palette differs[^\n]*\n- Bay.Sky: Light\n"));
}

TEST(Annotate, AccountsForEveryByteAndStopsAtDamage) {
    const Scratch scratch;
    const Graph graph = compile_file(source_dir() / "tests/fuzz/seeds/all.xml", {.placeholders = true});

    // A packed file has a section for its container, and then one for the image inside.
    for (const Packing packing : {Packing::None, Packing::Nuke}) {
        const Bytes file = must(write_wild(graph, packing));
        const std::vector<std::size_t> sizes = annotated_sizes(must(annotate(scratch.write("a.wild", file))));
        EXPECT_EQ(sizes.front(), file.size());
        EXPECT_EQ(sizes.back(), must(unpack(file)).size());
        expect_damage_is_reported(scratch, file);
    }

    // The loop has left a packed file in a.wild.
    scratch.must_run("head -c 100 a.wild >cut.wild");
    const Outcome cut_short = scratch.run("wilddump cut.wild --annotate");
    EXPECT_THAT(cut_short.out, HasSubstr("method: NUKE"));
    EXPECT_THAT(cut_short.err, HasSubstr("damaged at byte 100: it ends, and 'payload' needs"));

    // The stream starts at byte 52. Its first attribute follows a command, a type and an ID, and has a tag and then an
    // offset. Make that offset odd.
    constexpr std::size_t first_attribute = 52 + 2 + 4 + 4;
    constexpr std::size_t low_byte_of_offset = first_attribute + 4 + 3;
    Bytes image = must(write_image(graph));
    image[low_byte_of_offset] |= 1U;
    const Result<std::string> annotation = annotate(scratch.write("a.wild", image));
    EXPECT_THAT(text_of(annotation.diagnostics),
                HasSubstr("at byte 62: a value lies outside its bank or at an odd offset"));
}

} // namespace
} // namespace wild::test

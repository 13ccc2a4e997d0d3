// Tests files as people really save and type them, and the slips that people really make.
#include "engine.hpp"
#include "scenes.hpp"

namespace wild::test {
namespace {

/// Expects an edit to make no difference to the scene, and to bring no message. The edit is a shell command that runs
/// in a fresh copy of the folder `clean`, with the file's name in $F.
void expect_edit_is_harmless(const Scratch& scratch, const std::string& file, const std::string& edit) {
    // The copy's name has a space, and letters that are not ASCII.
    const std::string copy = "'é 日'";
    scratch.must_run(fmt::format("rm -rf {0} && cp -r clean {0}", copy));

    const std::string compile_and_compare = "wildc $F -o out.wild && wilddump ../clean.wild --diff out.wild";
    const Outcome outcome =
        scratch.run(fmt::format("cd {} && F={} && {} && {}", copy, file, edit, compile_and_compare));

    EXPECT_EQ(outcome.err + outcome.out, "") << edit;
    EXPECT_EQ(outcome.status, 0) << edit;
}

/// Tries each edit on its own, on a file that is in the folder `clean`.
void expect_edits_are_harmless(const Scratch& scratch, const std::string& file, const std::vector<std::string>& edits) {
    scratch.must_run(fmt::format("wildc clean/{} -o clean.wild", file));
    for (const std::string& edit : edits)
        expect_edit_is_harmless(scratch, file, edit);
}

constexpr const char* add_byte_order_mark = R"(sed -i '1s/^/\xef\xbb\xbf/' $F)";
constexpr const char* end_lines_with_crlf = R"(sed -i 's/$/\r/' $F)";
constexpr const char* add_blank_lines = R"(sed -i 's/$/ \n/' $F)";
constexpr const char* convert_to_latin1 = "iconv -f utf-8 -t latin1 -o $F $F";

TEST(Ordinary, XmlFiles) {
    const Scratch scratch;
    scratch.write("clean/art/tüne", "bytes\n");
    scratch.write("clean/a.xml", "<scene>\n"
                                 "<data file='art/tüne'/>\n"
                                 "<arena name='Café' position='255 0 1'/>\n"
                                 "</scene>\n");
    const std::string declare_latin1 = R"(sed -i '1i<?xml version="1.0" encoding="ISO-8859-1"?>' $F)";
    const std::vector<std::string> edits{
        add_byte_order_mark,
        end_lines_with_crlf,
        add_blank_lines,
        "iconv -t utf-16 -o $F $F",
        "iconv -t utf-16be -o $F $F",
        declare_latin1 + " && " + convert_to_latin1,
        "sed -i 's/arena name/ARENA Name/' $F", // other case
        "sed -i 's/255/$ff/' $F",               // hexadecimal as in assembly
        "sed -i 's/255/0xFF/' $F",              // hexadecimal as in C
        "sed -i 's/255 0 1/255,0, 1/' $F",      // commas between numbers
        R"(sed -i 's|art/|art\\|' $F)",         // a backslash in a path
    };

    expect_edits_are_harmless(scratch, "a.xml", edits);
}

TEST(Ordinary, WablFiles) {
    const Scratch scratch;
    scratch.write("clean/a.wabl", "!#Arena/[Café]\n"
                                  "!$Position/[255 0 1]\n"
                                  "!-Arena/[Café]\n");
    const std::vector<std::string> edits{
        add_byte_order_mark,
        end_lines_with_crlf,
        add_blank_lines,
        convert_to_latin1,
        "sed -i 's/Arena/arena/; s/Position/POSITION/' $F", // other case
        "sed -i 's/255 /$ff,/' $F",                         // hexadecimal, and a comma
    };

    expect_edits_are_harmless(scratch, "a.wabl", edits);
}

TEST(Ordinary, ObjFiles) {
    const Scratch scratch;
    scratch.write("clean/hut.obj", read(example_path("quest/hut.obj")));
    scratch.write("clean/quest.mtl", read(example_path("quest/quest.mtl")));
    const std::string move_materials = "mkdir art && mv quest.mtl art";
    const std::string name_them_with_a_backslash = R"(sed -i 's|quest.mtl|art\\quest.mtl|' $F)";
    const std::vector<std::string> edits{
        add_byte_order_mark,
        end_lines_with_crlf,
        add_blank_lines,
        R"(sed -i 's/^/\t/; s/$/ /' $F quest.mtl)", // white space around each line
        R"(sed -i '1s/^/\xef\xbb\xbf/' quest.mtl)", // a byte order mark in the MTL file
        "sed -i 's/^v/V/; s/^f/F/' $F",             // keywords in capitals
        R"(sed -i -E '/^v /s/([0-9]) /\1,/g' $F)",  // commas between numbers
        R"(sed -i '/^v /s/\./,/g' $F)",             // decimal commas
        "sed -i '/^[vf] /s/$/ # a remark/' $F",     // comments at the ends of lines
        R"(sed -i -E '/^v /s/( -?)0\./\1./g' $F)",  // no 0 before a decimal point
        move_materials + " && " + name_them_with_a_backslash,
    };

    expect_edits_are_harmless(scratch, "hut.obj", edits);

    // A misspelt material and UTF-16 do make a difference, so each has a message.
    scratch.must_run("sed -i 's/usemtl roof/usemtl ruf/' clean/hut.obj");
    EXPECT_THAT(scratch.run("wildc clean/hut.obj -o a.wild").err, HasSubstr("no MTL file has the material 'ruf'"));
    scratch.must_run("iconv -t utf-16 clean/hut.obj >b.obj");
    EXPECT_THAT(scratch.run("wildc b.obj -o a.wild").err, HasSubstr("UTF-16"));
}

TEST(Ordinary, AnObjPointThatCannotBeReadIsNotPassedOver) {
    const Scratch scratch;
    // Skipping a point would renumber the rest, and the face would silently take the wrong ones.
    for (const char* bad_point : {"0 0", "0 x 0", "0 0 0 0 0", ""}) {
        const std::string obj = fmt::format("\r\nv {}\nv 1 0 0\nv 0 1 0\nv 1 1 0\nf 1 2 3\n", bad_point);
        const fs::path model = scratch.write("a.obj", obj);
        EXPECT_THAT(scratch.errors("<sector mesh='" + model.string() + "'/>"), HasSubstr("line 2: the point"));
    }

    // A point may have seven numbers: a position, and a colour with alpha.
    scratch.write("a.obj", "v .5 0 0 1 1 1 1\nv 1 0 0 1 1 1 1\nv 0 1 0 1 1 1 1\nf 1 2 3\n");
    const Graph scene = scratch.graph("<sector name='S' mesh='a.obj' bake='false'/>");
    EXPECT_THAT(words_at(scene, "Arena.S.Nebula", tag::Points), ElementsAre(50, 0, 0, 100, 0, 0, 0, -100, 0));
}

TEST(Ordinary, ADepfileWaitsForWhatIsMissing) {
    const Scratch scratch;
    // The files a.mtl, skin.png, t.png and c.glb are named, but do not exist.
    scratch.write("a.obj", "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    scratch.write("b.obj", "mtllib b.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    scratch.write("b.mtl", "newmtl m\nmap_Kd skin.png\n");
    scratch.write("s.xml", R"(<arena>
        <texture image='t.png'/>
        <sector mesh='a.obj'/>
        <sector mesh='b.obj'/>
        <sector mesh='c.glb'/>
    </arena>)");

    scratch.expect_silent("wildc s.xml --placeholders --depfile d -o s.wild");

    const std::string empty_rules = scratch.output("grep ':$' d | xargs");
    EXPECT_EQ(empty_rules, "a.mtl: a.obj: b.mtl: b.obj: c.glb: skin.png: t.png:\n");
}

TEST(Ordinary, ScenesWithLongNamesKeepTheirOwnPieces) {
    const Scratch scratch;
    scratch.write("a.xml", "<arena name='Cellar' streamed='true'/>");

    // The names of each pair would be the same once they are shortened and reduced to ASCII.
    for (const char* name : {"the-deep-dungeon-level1", "the-deep-dungeon-level2", "é", "è"})
        scratch.expect_silent(fmt::format("wildc a.xml --split -o {}.wild", name));

    EXPECT_EQ(scratch.output("ls *.wild | wc -l"), "8\n") << "each scene has a main file and a piece";
}

TEST(Ordinary, OptionsThatWouldDoNothingAreRefused) {
    const Scratch scratch;
    constexpr std::string_view needs_an_a1200 = R"(<scene colors='64'>
        <arena><light/><sector>{}</sector></arena>
        <lock slot='40' colors='#fff'/>
    </scene>)";
    scratch.write("a.xml", fmt::format(needs_an_a1200, box(9, 9, 9)));
    scratch.must_run("wildc a.xml --target a1200 -o a.wild");
    scratch.must_run("wildlink a.wild --target a1200 -o b.wild");

    EXPECT_THAT(scratch.run("wildlink a.wild --target a500 -o b.wild").err, HasSubstr("the A500 shows 32"));
    EXPECT_THAT(scratch.run("wilddump a.wild --obj --tick 5").err, HasSubstr("go with --png"));
    EXPECT_THAT(scratch.run("wilddump a.wild --png --look-at 5,0,0").err, HasSubstr("a position to look from"));
    EXPECT_THAT(scratch.errors("<scene><camera fov='60'/></scene>"), HasSubstr("cannot have 'fov'"));
}

} // namespace
} // namespace wild::test

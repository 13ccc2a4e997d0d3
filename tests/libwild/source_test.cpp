// XML and WABL sources.
#include "support.hpp"

namespace wild::test {
namespace {

constexpr std::string_view triangle = R"(<nebula><point name="a" position="0 0 90"/><point name="b" position="80 0 0"/>
    <point name="c" position="-80 0 0"/></nebula><shell><face points="a c b" color="#88aa44"/></shell>)";

class Sources : public testing::Test, protected Scratch {
protected:
    Bytes image(std::string_view text) const { return must(write_image(graph(text))); }
};

TEST_F(Sources, XmlAndWablGiveTheSameBytes) {
    const fs::path folder = source_dir() / "tests/libwild/twins";
    const CompileOptions options{.placeholders = true};
    const Graph xml = must(wild::compile(folder / "scene.xml", options)).graph;
    EXPECT_EQ(must(write_wild(xml, Packing::Nuke)),
              must(write_wild(must(wild::compile(folder / "scene.wabl", options)).graph, Packing::Nuke)));
    EXPECT_EQ(friend_path(xml, "Room.Gate", game_tag("opens")), "Room.Ship.Hull");
    EXPECT_EQ(friend_path(xml, "Room.Lamp", tag::Parent), "Room.Ship.Hull");
    EXPECT_THAT(numbers(xml, "Room.Lamp", tag::Position), ElementsAre(80, 0, 0));
}

TEST_F(Sources, ARealSceneOf1999KeepsAllItsGeometry) {
    NEED_SHARED_DATA();
    const fs::path simple = shared_data() / "wabl/simple.wabl";
    EXPECT_THAT(text_of(wild::compile(simple).diagnostics), HasSubstr("--placeholders"));
    const Totals totals =
        must(inspect(must(write_wild(must(wild::compile(simple, {.placeholders = true})).graph, Packing::Nuke))))
            .totals;
    EXPECT_THAT((std::array{totals.sectors, totals.points, totals.edges, totals.faces}), ElementsAre(6, 25, 33, 16));
    EXPECT_THAT(text_of(wild::compile(shared_data() / "wabl/earth-truncated.wabl").diagnostics),
                HasSubstr("earth-truncated.wabl:2083:1: error: the file ends inside this record"));
}

TEST_F(Sources, WablQuirksReadAsIn1999) {
    const Graph scene =
        graph("!#Sector/[s] prose !*/[a remark!] !#Nebula/[s] !#Point/[p] !#Vek/[Coords] !$x/[] !$Y/[-] "
              "!$Z/[$FFFFFF9B] !-Vek/[] !-Point/[] !-Nebula/[] !#NEBULA/[s] !#Point/[q] !#Vek/[Coords] "
              "!$X/[$0000008C] !-Vek/[] !-Point/[] !-Nebula/[] !-Sector/[]");
    EXPECT_THAT(numbers(scene, "Arena.s.Nebula", tag::Points, 2), ElementsAre(0, 0, -101, 140, 0, 0));
}

TEST_F(Sources, EdgesAreDerivedAndShared) {
    const Graph scene = graph(R"(<sector name="s"><nebula><point position="0 0 0"/><point position="0 9 0"/>
        <point position="9 9 0"/><point position="9 0 0"/><point position="4 20 4"/></nebula>
        <wire><edge points="4 0"/></wire><shell><face points="0 1 2 3"/><face points="1 4 2"/></shell></sector>)");
    EXPECT_EQ(numbers(scene, "Arena.s.Wire", tag::Edges, 2).size(), 2 * 7U);
    EXPECT_EQ(numbers(scene, "Arena.s.Shell", tag::Corners, 2).size(), 2 * 7U);
}

TEST_F(Sources, AFacesNormalPointsOutOfItsFront) {
    const Graph scene = graph(fmt::format(R"(<sector name="s">{}</sector>)", triangle));
    const std::vector<std::int32_t> face = numbers(scene, "Arena.s.Shell", tag::Faces, 2);
    EXPECT_THAT(std::vector(face.begin(), face.begin() + 3), ElementsAre(0, -0x4000, 0));
}

TEST_F(Sources, RotationTurnsAboutXThenYThenZ) {
    EXPECT_THAT(numbers(graph(R"(<alien name="a" position="1,2,3" rotation="90 90 0"/>)"), "Arena.a", tag::Ref),
                ElementsAre(1, 2, 3, 0, 0, -65536, 65536, 0, 0, 0, -65536, 0));
}

TEST_F(Sources, AGamesFieldsHaveTheirDeclaredSizes) {
    write("tune", "notes");
    const Graph scene = graph(R"(<scene><Thing name="t" b="$ff" w="-2" f="-1.5" c="#8a4" s="h&#233;" m="tune"/>
        <type name="Thing"><field name="b" type="u8"/><field name="w" type="s16"/><field name="f" type="fixed"/>
        <field name="c" type="color"/><field name="s" type="string"/><field name="m" type="file" chip="true"/>
        <field name="d" type="u32" default="0x10"/></type></scene>)");
    const auto bytes = [&](const char* word) {
        return fmt::format("{:02x}", fmt::join(scene.attribute(object_at(scene, "t"), game_tag(word)).value(), ""));
    };
    EXPECT_THAT((std::array{bytes("b"), bytes("W"), bytes("f"), bytes("c"), bytes("s"), bytes("d")}),
                ElementsAre("ff", "fffe", "fffe8000", "0088aa44", "68c3a900", "00000010"));
    const Bytes file = must(write_image(scene));
    EXPECT_TRUE(as_text(must(view_image(file)).chip).starts_with("notes"));
}

TEST_F(Sources, InstancesShareDataAndKeepFriendsInside) {
    const Graph scene = graph(fmt::format(R"(<arena name="R"><instance name="Copy" of="R.Ship" position="5 0 0"/>
        <alien name="Ship" prototype="true"><sector name="Gun" parent="R.Ship.Hull"/><sector name="Hull">{}</sector></alien></arena>)",
                                          triangle));
    EXPECT_EQ(friend_path(scene, "R.Copy.Gun", tag::Parent), "R.Copy.Hull");
    EXPECT_EQ(numbers(scene, "R.Copy", tag::Ref).at(0), 5);
    EXPECT_FALSE(scene.attribute(object_at(scene, "R.Copy"), tag::Prototype));
    EXPECT_EQ(scene.attribute(object_at(scene, "R.Copy.Hull.Shell"), tag::Faces).value().data(),
              scene.attribute(object_at(scene, "R.Ship.Hull.Shell"), tag::Faces).value().data());
    EXPECT_EQ(must(inspect(must(write_image(scene)))).totals.faces, 1U);
}

TEST_F(Sources, ALinkIsAsIfWrittenInPlace) {
    write("props/crate.wabl", "!#Alien/[Crate] !#Link/[Note] !$Href/[..\\props\\note.xml] !-Link/[] !-Alien/[]");
    write("props/note.xml", R"(<data file="note.txt"/>)");
    write("props/note.txt", "hello");
    EXPECT_EQ(
        image(R"(<arena name="R"><link name="Box" href="props/crate.wabl" position="1 2 3"/></arena>)"),
        image(
            R"(<arena name="R"><alien name="Box" position="1 2 3"><data name="Note" file="props/note.txt"/></alien></arena>)"));
}

TEST_F(Sources, PalettesAndTexturesAreReadAsWildHadThem) {
    write("a.pal", Bytes{0, 0x11, 0x22, 0x33, 0, 0xff, 0, 0});
    write("a.chu24", must(pack_xpk(Bytes{0, 1, 2, 3, 0, 4, 5, 6}, Packing::Fast)));
    const Graph scene =
        graph(R"(<scene palette="a.pal"><texture name="t" image="a.chu24" width="2" height="1"/></scene>)");
    EXPECT_THAT(numbers(scene, "Scene", tag::Palette), ElementsAre(0x112233, 0xff0000));
    EXPECT_THAT(numbers(scene, "t", tag::TrueImage), ElementsAre(0x010203, 0x040506));
}

TEST_F(Sources, TheWayAFileIsSavedChangesNothing) {
    const std::string text = "<arena name=\"Caf\xC3\xA9\">\n<alien name=\"a\" position=\"1 2 255\"/>\n</arena>\n";
    const Bytes clean = image(text);
    std::string wide = "\xFF\xFE";
    for (const char c : std::string_view("<arena name=\"Caf\xE9\"><alien name=\"a\" position=\"1 2 255\"/></arena>"))
        wide += {c, '\0'};
    EXPECT_EQ(image(wide), clean);
    EXPECT_EQ(image("\xEF\xBB\xBF" + text), clean);
    EXPECT_EQ(image(as_text(must(pack_xpk(as_bytes(text), Packing::Nuke)))), clean);
    EXPECT_EQ(image("<?xml version='1.0' encoding='ISO-8859-1'?>\r\n<ARENA Name='Caf\xE9'>\r\n\r\n<Alien name=' a ' "
                    "POSITION='+1, 2.0, $ff'/></ARENA>"),
              clean);
}

TEST_F(Sources, MovesBecomeTheCommandsOf1999) {
    const std::string xml =
        "<alien name='a'><action name='Go' loop='true'><move start='5'><set axis='0 0 2' turn-speed='45'/><add "
        "position='0 -7 0' speed='1.5 0 0'/></move>"
        "<move><key tick='9' position='1 2 3'/><key tick='0' rotation='0 90 0'/></move></action></alien>";
    const Graph scene = graph(xml);
    EXPECT_THAT(
        numbers(scene, "Arena.a.Go.Move1", tag::Commands, 2),
        ElementsAre(0x104, 0, 0, 0x105, 0, 0, 0x106, 1, 0, 0x113, 128, 0, 0x201, -1, -7, 0x210, 1, -0x8000, 0, 0, 0));
    EXPECT_THAT(numbers(scene, "Arena.a.Go.Move1", tag::Duration), ElementsAre(0x7fffffff));
    EXPECT_THAT(numbers(scene, "Arena.a.Go.Move2", tag::Duration), ElementsAre(9));
    EXPECT_THAT(numbers(scene, "Arena.a.Go.Move2", tag::RotationKeys, 2), ElementsAre(0, 0, 11585, 0, 11585));
    EXPECT_EQ(friend_path(scene, "Arena.a.Go.Move2", tag::Target), "Arena.a");
    EXPECT_EQ(image(xml), image("!#Alien/[a] !#Action/[Go] !$Loop/[1] !#Move/[] !$Start/[5] !#Set/[] !#Vek/[Axis] "
                                "!$Z/[2] !-Vek/[] !$Turn-Speed/[45] !-Set/[] "
                                "!#Add/[] !$Position/[0 -7 0] !$Speed/[1.5 0 0] !-Add/[] !-Move/[] !#Move/[] !#Key/[] "
                                "!$Tick/[9] !$Position/[1 2 3] !-Key/[] "
                                "!#Key/[] !$Tick/[0] !$Rotation/[0 90 0] !-Key/[] !-Move/[] !-Action/[] !-Alien/[]"));
}

TEST_F(Sources, ABudgetNamesTheBiggestContributors) {
    write("big", Bytes(3000, 1));
    write("small", Bytes(500, 2));
    const std::string text = fmt::format(
        "<scene budget-bytes='{{}}'><arena name='A' budget-chip='{{}}' budget-faces='{{}}'><data name='Small' "
        "file='small' chip='1'/>"
        "<data name='Big' file='big'/><sector name='s'>{}</sector><instance name='t' of='A.s'/></arena></scene>",
        triangle);
    const std::size_t size = image(fmt::format(fmt::runtime(text), 99'999, 504, 2)).size();
    EXPECT_EQ(errors(fmt::format(fmt::runtime(text), size, 504, 2)), "");
    EXPECT_THAT(errors(fmt::format(fmt::runtime(text), size - 1, 499, 1)),
                AllOf(HasSubstr("bytes, which is 1 over its budget"), HasSubstr("biggest: A.Big (3"),
                      HasSubstr("'A' has 504 bytes of chip memory"), HasSubstr("'A' has 2 faces"),
                      HasSubstr("biggest: A.s (1), A.t (1)")));
}

TEST_F(Sources, LimitsAreRefusedByName) {
    std::string deep = "<type name='T'/>";
    for (int i = 0; i < 70; ++i)
        deep = fmt::format("<T>{}</T>", deep);
    EXPECT_THAT(errors(deep), HasSubstr("limit of 64"));
    for (int level = 0; level < 30; ++level)
        write(fmt::format("{}.xml", level),
              fmt::format("<T><link href='{0}.xml'/><link href='{0}.xml'/></T>", level + 1));
    write("30.xml", "<T><type name='T'/></T>");
    EXPECT_THAT(errors("<link href='0.xml'/>"), HasSubstr("16 MiB"));
}

/// Each source in tests/golden gives just the diagnostics in the .err file beside it.
TEST(Diagnostics, MatchTheGoldenFiles) {
    const Scratch scratch;
    std::size_t count = 0;
    for (const auto& entry : fs::directory_iterator(source_dir() / "tests/golden")) {
        if (entry.path().extension() != ".err")
            continue;
        ++count;
        const Outcome outcome = scratch.run(fmt::format("cd {} && wildc {} -o {}", word(entry.path().parent_path()),
                                                        word(entry.path().stem()), word(scratch / "out.wild")));
        EXPECT_EQ(outcome.err, read_text(entry.path())) << entry.path();
        EXPECT_EQ(outcome.status, outcome.err.find("error:") != std::string::npos ? 1 : 0) << entry.path();
    }
    EXPECT_GT(count, 5U);
}

} // namespace
} // namespace wild::test

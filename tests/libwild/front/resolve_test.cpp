// Tests what the elements of a source become: geometry, frames, a game's own fields, instances, links and moves.
#include "libwild/front/sources.hpp"

namespace wild::test {
namespace {

/// 1 in 16.16 fixed point.
constexpr int fixed_1 = 0x10000;

/// Returns a field of the game's object `t` in hexadecimal.
std::string field_in_hex(const Graph& scene, const char* field) {
    return fmt::format("{:02x}", fmt::join(attribute_at(scene, "t", game_tag(field)), ""));
}

TEST_F(Sources, EdgesAreDerivedAndShared) {
    // A quad and a triangle have seven corners and share a side. With the edge that no face uses, that is seven edges.
    const Graph scene = scratch.graph(R"(<sector name="s">
        <nebula>
            <point position="0 0 0"/>
            <point position="0 9 0"/>
            <point position="9 9 0"/>
            <point position="9 0 0"/>
            <point position="4 20 4"/>
        </nebula>
        <wire><edge points="4 0"/></wire>
        <shell><face points="0 1 2 3"/><face points="1 4 2"/></shell>
    </sector>)");

    constexpr std::size_t words_each = 2;
    EXPECT_EQ(words_at(scene, "Arena.s.Wire", tag::Edges).size(), 7 * words_each);
    EXPECT_EQ(words_at(scene, "Arena.s.Shell", tag::Corners).size(), 7 * words_each);
}

TEST_F(Sources, AFacesNormalPointsOutOfItsFront) {
    const Graph scene = scratch.graph(fmt::format(R"(<sector name="s">{}</sector>)", triangle_xml));

    // A face's record starts with its normal, which is $4000 long. Y points down.
    const std::vector<std::int32_t> face = words_at(scene, "Arena.s.Shell", tag::Faces);
    const std::vector<std::int32_t> normal{face.at(0), face.at(1), face.at(2)};
    EXPECT_THAT(normal, ElementsAre(0, -0x4000, 0));
}

TEST_F(Sources, RotationTurnsAboutXThenYThenZ) {
    const Graph scene = scratch.graph(R"(<alien name="a" position="1,2,3" rotation="90 90 0"/>)");

    const std::vector<std::int32_t> expected{
        1,       2,        3,        // the origin
        0,       0,        -fixed_1, // axis I
        fixed_1, 0,        0,        // axis J
        0,       -fixed_1, 0,        // axis K
    };
    EXPECT_EQ(numbers(scene, "Arena.a", tag::Ref), expected);
}

TEST_F(Sources, AGamesFieldsHaveTheirDeclaredSizes) {
    scratch.write("tune", "notes");

    const Graph scene = scratch.graph(R"(<scene>
        <Thing name="t" b="$ff" w="-2" f="-1.5" c="#8a4" s="h&#233;" m="tune"/>
        <type name="Thing">
            <field name="b" type="u8"/>
            <field name="w" type="s16"/>
            <field name="f" type="fixed"/>
            <field name="c" type="color"/>
            <field name="s" type="string"/>
            <field name="m" type="file" chip="true"/>
            <field name="d" type="u32" default="0x10"/>
        </type>
    </scene>)");

    EXPECT_EQ(field_in_hex(scene, "b"), "ff");
    EXPECT_EQ(field_in_hex(scene, "W"), "fffe") << "a tag does not depend on the case of its word";
    EXPECT_EQ(field_in_hex(scene, "f"), "fffe8000");
    EXPECT_EQ(field_in_hex(scene, "c"), "0088aa44");
    EXPECT_EQ(field_in_hex(scene, "s"), "68c3a900");
    EXPECT_EQ(field_in_hex(scene, "d"), "00000010");
    const Bytes image = must(write_image(scene));
    const ByteSpan chip_bank = must(view_image(image)).chip;
    EXPECT_TRUE(as_text(chip_bank).starts_with("notes"));
}

TEST_F(Sources, InstancesShareDataAndKeepFriendsInside) {
    constexpr std::string_view source = R"(<arena name="R">
        <instance name="Copy" of="R.Ship" position="5 0 0"/>
        <alien name="Ship" prototype="true">
            <sector name="Gun" parent="R.Ship.Hull"/>
            <sector name="Hull">{}</sector>
        </alien>
    </arena>)";

    const Graph scene = scratch.graph(fmt::format(source, triangle_xml));

    EXPECT_EQ(friend_path(scene, "R.Copy.Gun", tag::Parent), "R.Copy.Hull");
    EXPECT_EQ(numbers(scene, "R.Copy", tag::Ref).at(0), 5);
    EXPECT_FALSE(has_attribute(scene, "R.Copy", tag::Prototype));
    EXPECT_TRUE(share_faces(scene, "R.Copy.Hull", "R.Ship.Hull"));
    EXPECT_EQ(inspect_image(scene).totals.faces, 1U) << "the prototype is not placed in the world";
}

TEST_F(Sources, ALinkIsAsIfWrittenInPlace) {
    scratch.write("props/crate.wabl",
                  R"(!#Alien/[Crate] !#Link/[Note] !$Href/[..\props\note.xml] !-Link/[] !-Alien/[])");
    scratch.write("props/note.xml", R"(<data file="note.txt"/>)");
    scratch.write("props/note.txt", "hello");

    const Bytes linked = image_of(R"(<arena name="R">
        <link name="Box" href="props/crate.wabl" position="1 2 3"/>
    </arena>)");
    const Bytes in_place = image_of(R"(<arena name="R">
        <alien name="Box" position="1 2 3"><data name="Note" file="props/note.txt"/></alien>
    </arena>)");

    EXPECT_EQ(linked, in_place);
}

TEST_F(Sources, PalettesAndTexturesAreReadAsWildHadThem) {
    // Both files are bare arrays of $00RRGGBB, and may be packed.
    const Bytes two_colors{0, 0x11, 0x22, 0x33, 0, 0xff, 0, 0};
    const Bytes two_pixels{0, 1, 2, 3, 0, 4, 5, 6};
    scratch.write("a.pal", two_colors);
    scratch.write("a.chu24", must(pack_xpk(two_pixels, Packing::Fast)));

    const Graph scene =
        scratch.graph(R"(<scene palette="a.pal"><texture name="t" image="a.chu24" width="2" height="1"/></scene>)");

    EXPECT_THAT(numbers(scene, "Scene", tag::Palette), ElementsAre(0x112233, 0xff0000));
    EXPECT_THAT(numbers(scene, "t", tag::TrueImage), ElementsAre(0x010203, 0x040506));
}

TEST_F(Sources, MovesBecomeTheCommandsOf1999) {
    constexpr std::string_view xml = R"(<alien name='a'>
        <action name='Go' loop='true'>
            <move start='5'>
                <set axis='0 0 2' turn-speed='45'/>
                <add position='0 -7 0' speed='1.5 0 0'/>
            </move>
            <move>
                <key tick='9' position='1 2 3'/>
                <key tick='0' rotation='0 90 0'/>
            </move>
        </action>
    </alien>)";
    constexpr std::string_view wabl = R"(!#Alien/[a]
        !#Action/[Go] !$Loop/[1]
            !#Move/[] !$Start/[5]
                !#Set/[] !#Vek/[Axis] !$Z/[2] !-Vek/[] !$Turn-Speed/[45] !-Set/[]
                !#Add/[] !$Position/[0 -7 0] !$Speed/[1.5 0 0] !-Add/[]
            !-Move/[]
            !#Move/[]
                !#Key/[] !$Tick/[9] !$Position/[1 2 3] !-Key/[]
                !#Key/[] !$Tick/[0] !$Rotation/[0 90 0] !-Key/[]
            !-Move/[]
        !-Action/[]
    !-Alien/[])";

    const Graph scene = scratch.graph(xml);

    // A command is a word that holds the opcode and the target, and then the two words of the value.
    const std::vector<std::int32_t> commands{
        0x104, 0,   0,       // Set the axis's X to 0,
        0x105, 0,   0,       // its Y to 0
        0x106, 1,   0,       // and its Z to 1.
        0x113, 128, 0,       // Set the speed of turning to 128/1024 of a circle.
        0x201, -1,  -7,      // Add -7 to Y.
        0x210, 1,   -0x8000, // Add 1.5 to the speed along X.
        0,     0,   0,       // End.
    };
    constexpr std::int32_t for_ever = 0x7fffffff;
    EXPECT_EQ(words_at(scene, "Arena.a.Go.Move1", tag::Commands), commands);
    EXPECT_THAT(numbers(scene, "Arena.a.Go.Move1", tag::Duration), ElementsAre(for_ever));

    // A rotation key is a tick and a quaternion that is $4000 long.
    constexpr std::int32_t sine_of_45_degrees = 11585;
    EXPECT_THAT(numbers(scene, "Arena.a.Go.Move2", tag::Duration), ElementsAre(9));
    EXPECT_THAT(words_at(scene, "Arena.a.Go.Move2", tag::RotationKeys),
                ElementsAre(0, 0, sine_of_45_degrees, 0, sine_of_45_degrees));
    EXPECT_EQ(friend_path(scene, "Arena.a.Go.Move2", tag::Target), "Arena.a");

    EXPECT_EQ(image_of(xml), image_of(wabl));
}

} // namespace
} // namespace wild::test

// Tests the two source languages as text: that they agree, that old WABL files still read, and that encodings and
// spellings make no difference.
#include "libwild/front/sources.hpp"

namespace wild::test {
namespace {

/// Converts Latin-1 text to little-endian UTF-16 with a byte order mark.
std::string latin1_to_utf16(std::string_view latin1) {
    std::string utf16 = "\xFF\xFE";
    for (const char character : latin1) {
        utf16 += character;
        utf16 += '\0';
    }
    return utf16;
}

TEST_F(Sources, XmlAndWablGiveTheSameBytes) {
    const fs::path folder = source_dir() / "tests/libwild/twins";

    const Graph xml = compile_file(folder / "scene.xml", {.placeholders = true});
    const Graph wabl = compile_file(folder / "scene.wabl", {.placeholders = true});

    EXPECT_EQ(must(write_wild(xml, Packing::Nuke)), must(write_wild(wabl, Packing::Nuke)));
    EXPECT_EQ(friend_path(xml, "Room.Gate", game_tag("opens")), "Room.Ship.Hull");
    EXPECT_EQ(friend_path(xml, "Room.Lamp", tag::Parent), "Room.Ship.Hull");
    EXPECT_THAT(numbers(xml, "Room.Lamp", tag::Position), ElementsAre(80, 0, 0));
}

TEST_F(Sources, ARealSceneOf1999KeepsAllItsGeometry) {
    NEED_SHARED_DATA();
    const fs::path simple = shared_data() / "wabl/simple.wabl";
    EXPECT_THAT(errors_of_file(simple), HasSubstr("--placeholders")) << "it names files that are lost";

    const Graph scene = compile_file(simple, {.placeholders = true});

    const Totals totals = inspect_packed(scene, Packing::Nuke).totals;
    EXPECT_EQ(totals.sectors, 6U);
    EXPECT_EQ(totals.points, 25U);
    EXPECT_EQ(totals.edges, 33U);
    EXPECT_EQ(totals.faces, 16U);

    EXPECT_THAT(errors_of_file(shared_data() / "wabl/earth-truncated.wabl"),
                HasSubstr("earth-truncated.wabl:2083:1: error: the file ends inside this record"));
}

TEST_F(Sources, WablQuirksReadAsIn1999) {
    // The quirks are prose between records, words in any case, an empty number and a lone minus for 0, negative numbers
    // in hexadecimal, coordinates that are left out, and a second Nebula that adds to the first.
    const Graph scene = scratch.graph(R"(!#Sector/[s] prose !*/[a remark!]
        !#Nebula/[s]
            !#Point/[p] !#Vek/[Coords] !$x/[] !$Y/[-] !$Z/[$FFFFFF9B] !-Vek/[] !-Point/[]
        !-Nebula/[]
        !#NEBULA/[s]
            !#Point/[q] !#Vek/[Coords] !$X/[$0000008C] !-Vek/[] !-Point/[]
        !-Nebula/[]
    !-Sector/[])");

    EXPECT_THAT(words_at(scene, "Arena.s.Nebula", tag::Points), ElementsAre(0, 0, -101, 140, 0, 0));
}

TEST_F(Sources, TheWayAFileIsSavedChangesNothing) {
    const std::string utf8 = "<arena name=\"Caf\xC3\xA9\">\n<alien name=\"a\" position=\"1 2 255\"/>\n</arena>\n";
    const std::string utf16 =
        latin1_to_utf16("<arena name=\"Caf\xE9\"><alien name=\"a\" position=\"1 2 255\"/></arena>");
    const std::string with_byte_order_mark = "\xEF\xBB\xBF" + utf8;
    const Bytes packed = must(pack_xpk(as_bytes(utf8), Packing::Nuke));
    const std::string untidy_latin1 = "<?xml version='1.0' encoding='ISO-8859-1'?>\r\n"
                                      "<ARENA Name='Caf\xE9'>\r\n"
                                      "\r\n"
                                      "<Alien name=' a ' POSITION='+1, 2.0, $ff'/></ARENA>";

    const Bytes expected = image_of(utf8);

    EXPECT_EQ(image_of(utf16), expected);
    EXPECT_EQ(image_of(with_byte_order_mark), expected);
    EXPECT_EQ(image_of(as_text(packed)), expected);
    EXPECT_EQ(image_of(untidy_latin1), expected);
}

} // namespace
} // namespace wild::test

// Tests the files that linking writes: pieces, maps, stripped scenes and headers. A run that fails must leave them all
// as they were.
#include "tools/linking.hpp"

#include <nlohmann/json.hpp>

namespace wild::test {
namespace {

TEST_F(Linking, FiftyCratesAreOneMeshAndTheMapAccountsForEveryByte) {
    scratch.must_run("wildlink main.wild --split --pack none -o s.wild --map s.map");

    // The split scene has all the geometry, and a piece can be dumped alone.
    constexpr int faces_of_a_crate = 5;
    const auto dump = nlohmann::json::parse(scratch.output("wilddump s.wild --json"));
    EXPECT_EQ(dump.at("totals").at("faces"), crates * faces_of_a_crate);
    EXPECT_EQ(scratch.output("wilddump s.wild --obj"), scratch.output("wilddump whole.wild --obj"));
    EXPECT_THAT(scratch.output("wilddump s-L1.wild"), HasSubstr("Sector Hull"));

    // The faces of a crate occur just once in all the files.
    const Graph graph = must(inspect_file(scratch / "s.wild")).graph;
    const std::string_view hull_faces = as_text(attribute_at(graph, "L2.c16.Hull.Shell", tag::Faces));
    const std::string all_files = scratch.output("cat s.wild s-*.wild");
    EXPECT_NE(all_files.find(hull_faces), std::string::npos);
    EXPECT_EQ(all_files.find(hull_faces), all_files.rfind(hull_faces));

    // A line of the map has an offset, a size, and what those bytes are.
    const std::string sum_of_sizes = scratch.output("awk '$1 ~ /^[0-9]+$/ { sum += $2 } END { print sum }' s.map");
    const std::string long_padding = scratch.output(R"(awk '$3 == "padding" && $2 > 7' s.map)");
    EXPECT_EQ(sum_of_sizes, fmt::format("{}\n", all_files.size()));
    EXPECT_EQ(long_padding, "");
    EXPECT_THAT(read_text(scratch / "s.map"), HasSubstr("64  Faces of L0.c1.Hull.Shell"));
}

TEST_F(Linking, StrippingKeepsIdsAndMarkedPaths) {
    scratch.must_run(R"(sed -i "s/name='c3'/& keep-name='true'/" l1.xml)");
    scratch.must_run("wildc whole.xml -o a.wild");

    scratch.must_run("wildlink a.wild --strip --pack none -o b.wild");

    const Bytes image = read(scratch / "b.wild");
    const ImageView view = must(view_image(image));
    EXPECT_EQ(find(view, "L1.c3").id(), hash_path("L1.c3"));
    EXPECT_FALSE(find(view, "L1.c4"));
    EXPECT_TRUE(find(view, hash_path("L1.c4")));
}

TEST_F(Linking, PiecesHaveNamesThatAmigaDosTellsApart) {
    scratch.write("a.xml", R"(<scene>
        <arena name='a:b/c*' streamed='1'/>
        <arena name='Cave' streamed='1'/>
        <arena name='CAVE' streamed='1'/>
        <arena name='A name that is far too long for a floppy' streamed='1'/>
    </scene>)");
    fs::create_directory(scratch / "o");

    scratch.expect_silent("wildc a.xml --split -o o/g.wild");

    EXPECT_EQ(scratch.output("LC_ALL=C ls o"), "g-A_name_that_is_far_too_.wild\n"
                                               "g-CAVE2.wild\n"
                                               "g-Cave.wild\n"
                                               "g-a_b_c_.wild\n"
                                               "g.wild\n");
}

TEST_F(Linking, HeadersAreValidWhateverTheNames) {
    // The names would end a comment, clash as identifiers, have no ASCII letters, or make a trigraph.
    const std::string doors = "<Door name='x-y'/><Door name='X y'/>"
                              "<Door name='&#x65E5;'/><Door name='&#x672C;'/>"
                              "<Door name=';|\\?\?/'/>";
    scratch.write("a.xml", fmt::format(R"(<arena name='*/ a"b'>{}{}</arena>)", door_type_xml, doors));
    scratch.write("a.c", "#include <wild.h>\n"
                         "#include \"3 d.h\"\n"
                         "long f(WildObject *o) {\n"
                         "    return SCENE_3_D_GET_DOOR_KEY(o) + SCENE_3_D_GET_DOOR_OPENS(o, o);\n"
                         "}\n");
    scratch.write("a.s", "\tinclude\ta.i\n"
                         "\tA_GET_DOOR_KEY\n"
                         "\tdc.l\tA_TYPE_DOOR\n");
    const std::string write_headers = "wildc a.xml -o a.wild --header '3 d.h' --asm a.i";

    scratch.expect_silent(write_headers);

    const std::string public_headers = word(source_dir() / "runtime-loader-68k/include");
    for (const char* language : {"c -std=c89", "c++"})
        scratch.expect_silent(
            fmt::format("m68k-linux-gnu-gcc -x {} -pedantic -Wall -Werror -I{} -c a.c", language, public_headers));
    scratch.expect_silent("m68k-linux-gnu-as --mri --fatal-warnings a.s");
    // Names that clash are told apart by their IDs.
    const std::uint32_t id = raw(hash_path("*/ a\"b.x-y"));
    EXPECT_THAT(read_text(scratch / "a.i"), HasSubstr(fmt::format("A_ID_A_B_X_Y_{0:08X}\tequ\t${0:08X}\n", id)));

    // A header that has not changed keeps its time stamp.
    scratch.expect_silent("touch -d 2001-01-01 '3 d.h' a.i");
    scratch.expect_silent(write_headers);
    EXPECT_EQ(scratch.output("find . -newermt 2002-01-01 -name '*.[hi]'"), "");
}

TEST_F(Linking, AllOutputStaysWholeWhenAnyFailsOrTheRunIsKilled) {
    const std::string split = "wildc whole.xml --split -o s.wild";
    const std::string compare_with_first_run = "cat s*.wild | cmp - before";
    scratch.must_run(split);
    scratch.must_run("cat s*.wild >before");
    // From here on, a run that succeeded would change the main file and make the piece of L2 large.
    scratch.write("big", Random(1).bytes(3'000'000));
    scratch.must_run(R"(sed -i 's/<Door /<data file="big"\/>&/' l2.xml)");

    EXPECT_THAT(scratch.error_of("ulimit -f 100; " + split), HasSubstr("s-L2.wild: error: cannot write it"));
    EXPECT_THAT(scratch.error_of(split + " --map /dev/full"), HasSubstr("No space left"));
    EXPECT_THAT(scratch.error_of(split + " --header crate.xml"), HasSubstr("also an input"));
    EXPECT_THAT(scratch.error_of("wildlink main.wild -o l1.wild"), HasSubstr("also an input"));
    EXPECT_EQ(scratch.run(compare_with_first_run).status, 0);
    EXPECT_THAT(scratch.output("ls -A"), Not(HasSubstr("tmp")));

    // Opening a pipe that nobody reads holds the run between writing its files and moving them into place.
    constexpr int killed = 137;
    scratch.must_run("mkfifo held");
    EXPECT_EQ(scratch.run("timeout -s KILL 3 " + split + " --map held").status, killed);
    EXPECT_EQ(scratch.run(compare_with_first_run).status, 0);
}

} // namespace
} // namespace wild::test

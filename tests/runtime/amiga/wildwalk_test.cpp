// Tests wildwalk, the Amiga program that loads a scene through DOS and lists its objects. It runs in FS-UAE.
#include "support.hpp"

#include <sstream>

namespace wild::test {
namespace {

/// The command that runs wildwalk in the current folder. `arguments` is the program's whole command line on the Amiga.
std::string wildwalk_command(const std::string& arguments = "") {
    std::string command = "run-amiga $BUILD/amiga/wildwalk .";
    if (!arguments.empty())
        command += " " + word(arguments);
    return command;
}

/// wildwalk prints a line for each object, which starts with the object's ID.
std::vector<std::string> printed_ids(const std::string& output) {
    std::vector<std::string> ids;
    std::istringstream lines(output);
    std::string line;
    while (std::getline(lines, line))
        ids.push_back(line.substr(0, line.find(' ')));
    return ids;
}

std::vector<std::string> ids_in_walk_order(const Graph& graph) {
    std::vector<std::string> ids;
    for (const ObjectIndex object : graph.walk())
        ids.push_back(fmt::format("{:08X}", raw(graph[object].id)));
    return ids;
}

TEST(Wildwalk, PrintsTheExampleInWalkOrder) {
    const Scratch scratch;
    const Graph graph = must(compile(source_dir() / "examples/harbour/scene.xml")).graph;
    scratch.write("scene.wild", must(write_wild(graph, Packing::Nuke)));

    const std::string output = scratch.output(wildwalk_command());

    EXPECT_EQ(printed_ids(output), ids_in_walk_order(graph));
    const std::uint32_t lighthouse = raw(hash_path("Bay.Lighthouse"));
    EXPECT_THAT(output, HasSubstr(fmt::format("{:08X}       Lighthouse\n", lighthouse)));
}

TEST(Wildwalk, LoadsTheFileNamedUnderEachPacking) {
    const Scratch scratch;
    const Graph graph = Random(7).graph(80, 30'000);
    const std::string quoted_name_among_spaces = R"( "my level" )";
    for (const Packing packing : {Packing::None, Packing::Nuke, Packing::Fast}) {
        scratch.write("my level", must(write_wild(graph, packing)));
        const char* const model = packing == Packing::Fast ? "A1200" : "A500";
        const std::string command = fmt::format("MODEL={} {}", model, wildwalk_command(quoted_name_among_spaces));

        const std::string output = scratch.output(command);

        EXPECT_EQ(printed_ids(output), ids_in_walk_order(graph));
    }
}

TEST(Wildwalk, RefusesABadFile) {
    constexpr int dos_error_code = 10;
    const Scratch scratch;
    Bytes file = must(write_wild(Random(7).graph(10, 100), Packing::Nuke));
    file[60] ^= 1U; // This byte is in the first chunk's packed data.
    scratch.write("bad", file);

    const Outcome damaged = scratch.run(wildwalk_command("bad"));
    EXPECT_EQ(damaged.status, dos_error_code);
    EXPECT_EQ(damaged.out, "bad: a checksum is wrong\n");

    const Outcome missing = scratch.run(wildwalk_command("absent"));
    EXPECT_EQ(missing.status, dos_error_code);
    EXPECT_EQ(missing.out, "absent: the file is missing, cut short or unreadable\n");
}

} // namespace
} // namespace wild::test

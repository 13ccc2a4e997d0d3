// Whole programs on the emulated A500.
#include "support.hpp"

#include <sstream>

namespace wild::test {
namespace {

std::vector<std::string> first_words(const std::string& text) {
    std::vector<std::string> words;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);)
        words.push_back(line.substr(0, line.find(' ')));
    return words;
}

std::vector<std::string> ids(const Graph& graph) {
    std::vector<std::string> result;
    for (const ObjectIndex object : graph.walk())
        result.push_back(fmt::format("{:08X}", raw(graph[object].id)));
    return result;
}

TEST(Wildwalk, PrintsTheExampleInWalkOrder) {
    const Scratch scratch;
    const Graph graph = must(compile(source_dir() / "examples/harbour/scene.xml")).graph;
    scratch.write("scene.wild", must(write_wild(graph, Packing::Nuke)));
    const std::string out = scratch.output("run-amiga $BUILD/amiga/wildwalk .");
    EXPECT_EQ(first_words(out), ids(graph));
    EXPECT_THAT(out, HasSubstr(fmt::format("{:08X}       Lighthouse\n", raw(hash_path("Bay.Lighthouse")))));
}

TEST(Wildwalk, LoadsTheFileNamedUnderEachPacking) {
    const Scratch scratch;
    const Graph graph = Random(7).graph(80, 30'000);
    for (const Packing packing : {Packing::None, Packing::Nuke, Packing::Fast}) {
        scratch.write("my level", must(write_wild(graph, packing)));
        EXPECT_EQ(first_words(scratch.output(fmt::format("MODEL={} run-amiga $BUILD/amiga/wildwalk . ' \"my level\" '",
                                                         packing == Packing::Fast ? "A1200" : "A500"))),
                  ids(graph));
    }
}

TEST(Wildwalk, RefusesABadFile) {
    const Scratch scratch;
    Bytes file = must(write_wild(Random(7).graph(10, 100), Packing::Nuke));
    file[60] ^= 1U;
    scratch.write("bad", file);
    for (const auto& [name, message] :
         {std::pair("bad", "bad: a checksum is wrong\n"),
          std::pair("absent", "absent: the file is missing, cut short or unreadable\n")}) {
        const Outcome outcome = scratch.run(fmt::format("run-amiga $BUILD/amiga/wildwalk . {}", name));
        EXPECT_EQ(outcome.status, 10);
        EXPECT_EQ(outcome.out, message);
    }
}

} // namespace
} // namespace wild::test

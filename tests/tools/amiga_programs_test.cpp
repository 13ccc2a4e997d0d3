// Tests what whole Amiga programs get from the layers: how much code they cost, and saves that survive a full disk.
#include "support.hpp"

namespace wild::test {
namespace {

/// Returns the bytes of code and data in a layer's object files.
int bytes_in_layer(const Scratch& scratch, const char* layer) {
    const std::string objects = fmt::format("$BUILD/runtime-loader-68k/layers/{0}/{0}_layer.dir/*.o", layer);
    // The last line has the totals, and its fourth column is their sum.
    return std::stoi(scratch.output("m68k-linux-gnu-size -t " + objects + " | awk 'END { print $4 }'"));
}

/// Lists the runtime's source files from which an Amiga program has any symbol.
std::string sources_linked_into(const Scratch& scratch, const char* program) {
    const std::string list_symbols = fmt::format("m68k-linux-gnu-nm -l --defined-only $BUILD/amiga/{}.elf", program);
    return scratch.output(list_symbols + " | grep -o '68k/[a-z_/]*.cpp' | sort -u");
}

TEST(Layers, EachIsAtMost8KiBAndThePlainViewerHasNone) {
    const Scratch scratch;
    for (const char* layer : {"collision", "terrain", "hex", "script", "rules"})
        EXPECT_LE(bytes_in_layer(scratch, layer), 8192) << layer;

    EXPECT_THAT(sources_linked_into(scratch, "wildview"), AllOf(HasSubstr("core/tree.cpp"), Not(HasSubstr("layers/"))));
    EXPECT_THAT(sources_linked_into(scratch, "wildworld"), HasSubstr("layers/terrain/"));
}

TEST(Saves, AFullDiskLeavesTheEarlierOneWhole) {
    const Scratch scratch;
    scratch.write("scene.xml", "<scene/>");
    scratch.must_run("wildc scene.xml -o scene.wild");
    scratch.must_run("wildlink scene.wild --adf -o scene.adf");
    fs::create_directory(scratch / "none");

    // The program, tests/rig/fill_disk.cpp, makes the checks itself.
    const Outcome outcome = scratch.run("FLOPPY=scene.adf FAST=2048 TIMEOUT=200 run-amiga $BUILD/amiga/fill-disk none");

    EXPECT_EQ(outcome.status, 0);
}

} // namespace
} // namespace wild::test

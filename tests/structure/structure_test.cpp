// The shape of the code: folders use only those before them, and the core of the engine stands alone.
#include "analyse/preview/host.hpp"
#include "support.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>
#include <set>
#include <sstream>

namespace wild::test {
namespace {

using testing::HasSubstr;
using testing::IsSupersetOf;

/// A small project with the real rules for folders. The folder `high` uses `low`.
class Folders : public testing::Test {
protected:
    Folders() {
        scratch.write("CMakeLists.txt", fmt::format(R"(cmake_minimum_required(VERSION 4.4)
            project(folders CXX)
            set(PROJECT_SOURCE_DIR [[{}]])
            set(wild_include_paths ${{CMAKE_SOURCE_DIR}})
            include(${{PROJECT_SOURCE_DIR}}/cmake/Folders.cmake)
            add_subdirectory(low)
            add_subdirectory(high))",
                                                    source_dir().string()));
        scratch.write("low/CMakeLists.txt", "wild_runtime_folder(low SOURCES low.cpp)");
        scratch.write("low/low.hpp", "");
        scratch.write("low/low.cpp", "#include \"low/low.hpp\"\n");
        scratch.write("high/CMakeLists.txt", "wild_runtime_folder(high USES low SOURCES high.cpp)");
        scratch.write("high/high.hpp", "");
        scratch.write("high/high.cpp", "#include \"low/low.hpp\"\n#include <vector>\n");
    }

    /// Returns the messages of a build, on one line, if it fails, and else nothing.
    std::string build_errors() const {
        const Outcome outcome = scratch.run("cmake -B b -G Ninja >log 2>&1 && cmake --build b >log 2>&1");
        return outcome.status == 0 ? "" : scratch.output("tr -s ' \\n' ' ' <log");
    }

    const Scratch scratch;
};

TEST_F(Folders, OneMayIncludeWhatItUses) {
    EXPECT_EQ(build_errors(), "");
}

TEST_F(Folders, AnIncludeOfALaterOneFailsTheBuild) {
    scratch.write("low/low.hpp", "#include \"high/high.hpp\"\n");
    EXPECT_THAT(build_errors(), HasSubstr("includes high/high.hpp, which belongs to no folder that 'low' uses"));
}

TEST_F(Folders, AnIncludeThatClimbsFailsTheBuild) {
    scratch.write("high/high.cpp", "#include \"../low/low.hpp\"\n");
    EXPECT_THAT(build_errors(), HasSubstr("climbs out of its directory"));
}

TEST_F(Folders, ACycleCannotBeDeclared) {
    scratch.write("low/CMakeLists.txt", "wild_runtime_folder(low USES high SOURCES low.cpp)");
    EXPECT_THAT(build_errors(), HasSubstr("'low' cannot use 'high'"));
}

/// The symbols of a kind in a folder's objects for the host. `nm` marks those that they define as T, and need as U.
std::vector<std::string> symbols_of(const Scratch& scratch, std::string_view folder, char kind) {
    std::istringstream lines(scratch.output(fmt::format(
        "find $BUILD/{} -name '*.o' -path '*/CMakeFiles/*' -exec nm -P {{}} + | awk '$2 == \"{}\" {{ print $1 }}'",
        folder, kind)));
    return {std::istream_iterator<std::string>(lines), {}};
}

/// A header can declare what a later folder defines, and the check of includes would not see that.
void expect_no_call_to_a_later_folder(std::string_view parent, const std::vector<std::string_view>& folders) {
    const Scratch scratch;
    std::map<std::string, std::string_view> earlier_users;
    for (const std::string_view folder : folders) {
        const std::string path = fmt::format("{}/{}", parent, folder);
        const std::vector<std::string> defined = symbols_of(scratch, path, 'T');
        EXPECT_FALSE(defined.empty()) << path;
        for (const std::string& symbol : defined)
            EXPECT_FALSE(earlier_users.contains(symbol))
                << earlier_users[symbol] << " calls " << symbol << " of " << folder;
        for (const std::string& symbol : symbols_of(scratch, path, 'U'))
            earlier_users.emplace(symbol, folder);
    }
}

TEST(FolderOrder, NoPartOfLibwildCallsALaterOne) {
    expect_no_call_to_a_later_folder("libwild/src", {"base", "graph", "geometry", "picture", "import", "script",
                                                     "front", "link", "ship", "analyse", "compile"});
}

TEST(FolderOrder, NoPartOfTheRuntimeCallsALaterOne) {
    expect_no_call_to_a_later_folder("runtime-loader-68k",
                                     {"format", "core", "render", "layers/streaming", "layers/script", "layers/terrain",
                                      "layers/collision", "layers/hex", "layers/rules", "layers/game"});
}

/// Builds a C program of tests/rig as the manual says, with the object that has every part of the runtime.
void build_amiga_game(const Scratch& scratch, std::string_view source) {
    scratch.output(
        fmt::format("m68k-linux-gnu-gcc -m68000 -O2 -ffreestanding -fno-pic -ffunction-sections "
                    "-fno-store-merging -fno-expensive-optimizations -fno-tree-vectorize -I {} -c {} -o game.o",
                    word(source_dir() / "runtime-loader-68k/include"), word(source_dir() / "tests/rig" / source)));
    scratch.output(fmt::format("m68k-linux-gnu-ld -q -T {} -e start --gc-sections game.o $BUILD/amiga/wildgame-elf.o "
                               "-o game.elf",
                               word(source_dir() / "cmake/amiga.ld")));
    scratch.output("wildhunk game.elf -o game && mkdir disk");
}

/// The names of the functions and data that some 68000 ELF files define, but for assembly's local labels.
std::set<std::string> amiga_symbols_in(const Scratch& scratch, std::string_view files) {
    std::istringstream names(scratch.output(
        fmt::format("m68k-linux-gnu-nm -P {} | awk '$2 ~ /^[TtWDdRrBb]$/ && $1 !~ /^[.]/ {{ print $1 }}'", files)));
    return {std::istream_iterator<std::string>(names), {}};
}

TEST(CoreOnTheA500, AGameOfTreeInputAndEventsLinksNothingElse) {
    const Scratch scratch;
    build_amiga_game(scratch, "core_only.c");

    const std::set<std::string> linked = amiga_symbols_in(scratch, "game.elf");
    EXPECT_THAT(linked, IsSupersetOf({"wild_node_add", "wild_input", "wild_post"}));
    // An inline function of the core is also defined in each later object that uses it.
    const std::set<std::string> core = amiga_symbols_in(scratch, "$BUILD/runtime-loader-68k/core/*.dir/*.o");
    for (const std::string folder : {"render", "layers/*"}) {
        const auto defined = amiga_symbols_in(scratch, "$BUILD/runtime-loader-68k/" + folder + "/*.dir/*.o");
        EXPECT_GT(defined.size(), 50U) << folder;
        for (const std::string& symbol : defined)
            EXPECT_TRUE(core.contains(symbol) || !linked.contains(symbol)) << symbol << " of " << folder;
    }
    EXPECT_EQ(scratch.run("run-amiga game disk").status, 0);
}

TEST(CoreOnTheA500, APlainNodeTakesAtMost160Bytes) {
    const Scratch scratch;
    build_amiga_game(scratch, "node_bytes.c");
    for (const auto& [name, count] : std::map<std::string, int>{{"few", 10}, {"many", 110}}) {
        std::string aliens;
        for (int i = 0; i < count; ++i)
            aliens += fmt::format("<alien name='A{}'/>", i);
        scratch.write("scene.xml", "<arena>" + aliens + "</arena>");
        scratch.output(fmt::format("wildc scene.xml -o disk/{}.wild", name));
    }

    const int bytes = std::stoi(scratch.output("run-amiga game disk"));
    EXPECT_GE(bytes, 100);
    EXPECT_LE(bytes, 160);
}

TEST(Spawning, ASectorPastTheRoomForMeshesIsRefused) {
    const Scratch scratch;
    const Graph graph = scratch.graph(R"(<arena name="Room">
        <alien name="A"/><alien name="B"/><alien name="C"/>
        <sector name="Flag" prototype="true"><nebula><point position="0 0 0"/><point position="9 0 0"/>
          <point position="0 9 0"/></nebula><shell><face points="0 1 2"/></shell></sector></arena>)");
    HostEngine host(graph, 1);
    WildNode* const room = wild_node_find(wild_world(host.get()), "Room");
    WildObject flag;
    ASSERT_NE(wild_path(host.file(), "Room.Flag", &flag), 0);
    for (const char* name : {"A", "B", "C"})
        wild_node_delete(wild_node_find(room, name));

    // There is room for the scene's one mesh and for the spare node's.
    WildNode* const first = wild_node_spawn(room, &flag, "First");
    ASSERT_NE(first, nullptr);
    EXPECT_NE(wild_node_spawn(room, &flag, "Second"), nullptr);
    EXPECT_EQ(wild_node_spawn(room, &flag, "Third"), nullptr);
    EXPECT_NE(wild_node_add(room, "Plain"), nullptr);

    wild_node_delete(first);
    EXPECT_NE(wild_node_spawn(room, &flag, "Third"), nullptr);
}

} // namespace
} // namespace wild::test

// Tests that the files which released versions wrote or read still work. tests/released/N has those of format version
// N, and never changes.
#include "game.hpp"
#include "link/attributes.hpp"

#include <wild/dump.hpp>

#include <iterator>
#include <set>
#include <sstream>

namespace wild::test {
namespace {

/// Starts with a copy of the released files in the scratch folder.
class Released : public testing::Test {
protected:
    Released() { fs::copy(folder, scratch / ".", fs::copy_options::recursive); }

    /// For a scene that this version has linked. Its computed palettes may have their slots in another order.
    void expect_as_released(const char* file) const {
        scratch.expect_silent(fmt::format("wilddump {} --diff none.wild | sed '/: palette differs/d'", file));
        EXPECT_EQ(sorted_palettes(file), sorted_palettes("none.wild"));
        scratch.must_run(fmt::format("wilddump {} --png -o new.png && wilddump none.wild --png -o old.png", file));
        EXPECT_EQ(scratch.run("compare -metric AE new.png old.png null:").err, "0");
    }

    std::vector<std::multiset<std::uint32_t>> sorted_palettes(const char* file) const {
        const Graph graph = must(inspect_file(scratch / file)).graph;
        std::vector<std::multiset<std::uint32_t>> palettes;
        for (const ObjectIndex object : graph.walk()) {
            const auto colors = array_attribute<format::U32>(graph, object, tag::Palette);
            palettes.emplace_back(colors.begin(), colors.end());
        }
        return palettes;
    }

    const Scratch scratch;
    const fs::path folder = source_dir() / "tests/released/1";
};

std::vector<OutputFile> files_in(const fs::path& folder) {
    std::vector<OutputFile> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder))
        files.push_back({.path = entry.path(), .bytes = read(entry.path())});
    return files;
}

/// Reads a text file of numbers.
Longs read_longs(const fs::path& path) {
    std::istringstream text(read_text(path));
    return {std::istream_iterator<WildS32>(text), std::istream_iterator<WildS32>()};
}

TEST_F(Released, ScenesOpenWholeOnTheHost) {
    scratch.must_run("wildlink part.wild -o linked.wild");

    for (const char* file : {"none.wild", "nuke.wild", "fast.wild", "linked.wild"}) {
        SCOPED_TRACE(file);
        EXPECT_EQ(scratch.output(fmt::format("wilddump {} --obj", file)), read_text(folder / "scene.obj"));
    }
    for (const char* file : {"nuke.wild", "fast.wild"})
        scratch.expect_silent(fmt::format("wilddump {} --diff none.wild", file));
    expect_as_released("linked.wild");
}

TEST_F(Released, SourcesCompileToTheSameScene) {
    for (const char* source : {"scene.xml", "scene.wabl"}) {
        SCOPED_TRACE(source);
        scratch.expect_silent(fmt::format("wildc {} -o new.wild", source));
        expect_as_released("new.wild");
    }
}

TEST_F(Released, TheLoaderMakesTheSameImageOfEachPacking) {
    for (const char* file : {"none.wild", "nuke.wild", "fast.wild"}) {
        SCOPED_TRACE(file);
        Loader reference;
        ASSERT_EQ(reference.load(read(folder / "none.wild"), Loader::From::Memory), Status::Ok);

        Loader loader;
        ASSERT_EQ(loader.load(read(folder / file), Loader::From::Reader), Status::Ok);

        EXPECT_EQ(loader.walk(), reference.walk());
    }
}

TEST_F(Released, ASavedGameGoesOnAsItWouldHave) {
    std::vector<OutputFile> files = files_in(folder / "game");
    const auto pieces = static_cast<std::uint32_t>(files.size() - 1); // All but the main file.
    AmigaGame game(std::move(files));
    ASSERT_EQ(game.restore(read(folder / "game.save")), WILD_OK);

    // Play on, and then load every piece so that the state covers the whole world.
    constexpr int ticks_per_frame = 10;
    for (int frame = 0; frame < 20; ++frame)
        CALL(game, wild_frame_move, ticks_per_frame);
    for (std::uint32_t piece = 1; piece <= pieces; ++piece)
        ASSERT_EQ(CALL(game, wild_piece_load, handle_in(piece)), WILD_OK);
    CALL(game, wild_frame_move, 1);

    EXPECT_EQ(game.state(), read_longs(folder / "game.state"));
}

} // namespace
} // namespace wild::test

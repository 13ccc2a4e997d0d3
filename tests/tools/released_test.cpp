// Files that released versions wrote or read. tests/released/N is format version N, and never changes.
#include "game.hpp"

#include <sstream>

namespace wild::test {
namespace {

class Released : public testing::Test, protected Scratch {
protected:
    Released() { fs::copy(folder, *this / ".", fs::copy_options::recursive); }

    const fs::path folder = source_dir() / "tests/released/1";
};

TEST_F(Released, ScenesOpenWholeOnTheHost) {
    output("wildlink part.wild -o linked.wild");
    for (const char* name : {"none", "nuke", "fast", "linked"}) {
        SCOPED_TRACE(name);
        EXPECT_EQ(output(fmt::format("wilddump {}.wild --obj", name)), read_text(folder / "scene.obj"));
        EXPECT_EQ(output(fmt::format("wilddump {}.wild --diff none.wild", name)), "");
    }
}

TEST_F(Released, SourcesCompileToTheSameScene) {
    for (const char* source : {"scene.xml", "scene.wabl"})
        EXPECT_EQ(output(fmt::format("wildc {} -o new.wild && wilddump new.wild --diff none.wild", source)), "")
            << source;
}

TEST_F(Released, TheLoaderMakesTheSameImageOfEachPacking) {
    for (const char* name : {"none.wild", "nuke.wild", "fast.wild"}) {
        Loader loader;
        ASSERT_EQ(loader.load(read(folder / name), Loader::From::Reader), Status::Ok) << name;
        Loader bare;
        ASSERT_EQ(bare.load(read(folder / "none.wild"), Loader::From::Memory), Status::Ok);
        EXPECT_EQ(loader.walk(), bare.walk()) << name;
    }
}

TEST_F(Released, ASavedGameGoesOnAsItWouldHave) {
    std::vector<OutputFile> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder / "game"))
        files.push_back({entry.path(), read(entry.path())});
    const auto pieces = static_cast<std::uint32_t>(files.size() - 1);
    AmigaGame game(std::move(files));
    ASSERT_EQ(game.restore(read(folder / "game.save")), WILD_OK);
    for (int frame = 0; frame < 20; ++frame)
        CALL(game, wild_frame_move, 10);
    for (std::uint32_t piece = 1; piece <= pieces; ++piece)
        ASSERT_EQ(CALL(game, wild_piece_load, handle_in(piece)), WILD_OK);
    CALL(game, wild_frame_move, 1);
    std::istringstream state(read_text(folder / "game.state"));
    EXPECT_EQ(game.state(), Longs(std::istream_iterator<WildS32>(state), {}));
}

} // namespace
} // namespace wild::test

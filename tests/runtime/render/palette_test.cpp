// Tests arenas that have palettes of their own.
#include "game.hpp"

namespace wild::test {
namespace {

constexpr std::uint32_t pure_red = 0xff0000;
constexpr std::uint32_t pure_blue = 0x0000ff;
constexpr std::uint32_t locked_magenta = 0xff00ff;

/// Loads an arena, puts its palette in use, and returns that palette.
std::vector<std::uint32_t> enter_level(HostGame& game, const std::string& name) {
    const WildHandle arena = wild_piece_named(game.get(), name.c_str());
    EXPECT_EQ(wild_piece_load(game.get(), arena), WILD_OK);
    long count = 0;
    const WildU32* const palette = wild_use_palette(game.get(), game.node(name), &count);
    // The palette lies in the file, so it is big-endian on any host.
    const auto* const colors = reinterpret_cast<const format::U32*>(palette);
    return {colors, colors + count};
}

TEST(Levels, EachHasItsOwnPaletteAroundTheLockedSlots) {
    constexpr std::string_view source = R"(<scene>
        <lock slot="1" colors="#ff00ff"/>
        <arena name="Fire" streamed="true" own-palette="true"><sector name="S">{}</sector></arena>
        <arena name="Ice" streamed="true" own-palette="true"><sector name="S">{}</sector></arena>
    </scene>)";
    HostGame game(compile_game(fmt::format(source, box(9, 9, 9, "#ff0000"), box(9, 9, 9, "#0000ff"))));

    const std::vector<std::uint32_t> fire = enter_level(game, "Fire");
    EXPECT_EQ(fire.at(1), locked_magenta);
    EXPECT_THAT(fire, testing::Contains(pure_red));
    EXPECT_THAT(fire, Not(testing::Contains(pure_blue)));

    const std::vector<std::uint32_t> ice = enter_level(game, "Ice");
    EXPECT_EQ(ice.at(1), locked_magenta);
    EXPECT_THAT(ice, testing::Contains(pure_blue));
    EXPECT_THAT(ice, Not(testing::Contains(pure_red)));
}

} // namespace
} // namespace wild::test

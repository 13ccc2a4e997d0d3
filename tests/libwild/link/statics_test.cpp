// Tests which of an arena's sectors count as static, and the draw order that is baked among those.
#include "libwild/geometry/baking.hpp"
#include "zbuffer.hpp"

namespace wild::test {
namespace {

/// Returns the XML of a sector with one box, which is moved and turned at random but stays near the origin.
std::string random_box_sector(Random& random) {
    const std::uint32_t degrees = random.below(360);
    const std::int32_t x = random.between(-300, 300);
    const Mesh mesh = jumble_of_boxes(random, 1, 1000);
    return sector_xml(mesh, fmt::format("position='{} 0 0' rotation='0 {} 0'", x, degrees));
}

TEST_F(Baking, StaticSectorsThatReachIntoEachOtherAreDrawnRight) {
    constexpr std::size_t sector_count = 6;
    for (std::uint32_t seed = 0; seed < 8; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        std::string sectors;
        for (std::size_t i = 0; i < sector_count; ++i)
            sectors += random_box_sector(random);

        const Graph scene = scratch.graph("<arena>" + sectors + "</arena>");

        EXPECT_GE(judge_order(scene).scene, 0.98);
        EXPECT_EQ(inspect_image(scene).totals.sectors, sector_count);
    }
}

TEST_F(Baking, OnlyWhatCannotMoveIsStatic) {
    Mesh cube;
    add_box(cube, Frame{}, Vec(10));
    const std::string wall = sector_xml(cube, "name='wall'");
    const std::string alien = "<alien>" + sector_xml(cube) + "</alien>";
    const std::string door = sector_xml(cube, "name='door'");
    const std::string on_the_door = sector_xml(cube, "parent='A.door'");
    const std::string on_the_wall = sector_xml(cube, "parent='A.wall' position='50 0 0'");
    const std::string moves_the_door = "<action><move target='A.door'/></action>";
    const std::string children = wall + alien + door + on_the_door + on_the_wall + moves_the_door;

    const Graph scene = scratch.graph("<arena name='A'>" + children + "</arena>");

    EXPECT_THAT(words_at(scene, "A", tag::Statics), ElementsAre(0, 0,   // child 0, the wall, whole
                                                                4, 0)); // child 4, which is on the wall, whole
    constexpr auto flags_of_a_box = static_cast<std::int8_t>(format::sector_one_sided | format::sector_ordered |
                                                             format::sector_convex | format::sector_plain);
    EXPECT_THAT(bytes_at(scene, "A.wall", tag::Flags), ElementsAre(flags_of_a_box));
}

} // namespace
} // namespace wild::test

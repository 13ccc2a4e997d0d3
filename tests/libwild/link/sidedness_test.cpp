// Tests which faces of a two-sided material keep their backs.
#include "cube.hpp"
#include "gltf.hpp"
#include "sample_scenes.hpp"
#include "scenes.hpp"

#include <wild/link.hpp>

namespace wild::test {
namespace {

enum class CubeFault : std::uint8_t { None, FlippedSide, NoBottom };

/// Writes m.gltf, a two-sided cube from 0 to 1.
void write_two_sided_cube(const Scratch& scratch, CubeFault fault) {
    constexpr std::size_t bottom = 2;
    std::vector<float> positions;
    for (std::size_t side = 0; side < unit_cube_sides.size(); ++side) {
        std::array<int, 4> corners = unit_cube_sides.at(side);
        if (side == bottom && fault == CubeFault::NoBottom)
            continue;
        if (side == 0 && fault == CubeFault::FlippedSide)
            std::ranges::reverse(corners);
        for (const std::size_t corner : {0UZ, 1UZ, 2UZ, 0UZ, 2UZ, 3UZ}) {
            const glm::vec3 point(unit_cube_corner(corners.at(corner)));
            positions.insert(positions.end(), {point.x, point.y, point.z});
        }
    }
    GltfWriter gltf;
    gltf.json["meshes"][0]["primitives"][0]["attributes"] = {{"POSITION", gltf.accessor(positions, 3)}};
    gltf.json["materials"][0]["doubleSided"] = true;
    gltf.write(scratch, R"([{"mesh": 0}])");
}

long two_sided_faces(const Graph& graph, std::string_view path) {
    return std::ranges::count_if(mesh_at(graph, path).faces, &Appearance::is_two_sided, &Face::appearance);
}

/// The cube is 400 units wide, and reaches along -Y and -Z.
long backs_of_cube(CubeFault fault, std::string_view camera, std::string_view fields = "", std::string_view more = "") {
    const Scratch scratch;
    write_two_sided_cube(scratch, fault);
    constexpr std::string_view outline = R"(<scene><camera position='{}'/>
        <arena name='A'><sector name='S' mesh='m.gltf' scale='400' {}/>{}</arena>
    </scene>)";
    return two_sided_faces(scratch.graph(fmt::format(outline, camera, fields, more)), "A.S");
}

constexpr std::string_view outside_cube = "200 -200 -2000";
constexpr std::string_view inside_cube = "200 -200 -200";

TEST(Sidedness, AClosedCubeKeepsItsBacksOnlyAsARoom) {
    EXPECT_EQ(backs_of_cube(CubeFault::None, outside_cube), 0);
    EXPECT_EQ(backs_of_cube(CubeFault::None, inside_cube), 6);
    EXPECT_EQ(backs_of_cube(CubeFault::None, "200 -200 -2"), 6) << "close to a wall";
    EXPECT_EQ(backs_of_cube(CubeFault::None, outside_cube, "", "<light position='200 -300 -200'/>"), 6);
}

TEST(Sidedness, TheSourceHasTheLastWord) {
    EXPECT_EQ(backs_of_cube(CubeFault::None, outside_cube, "two-sided='true'"), 6);
    EXPECT_EQ(backs_of_cube(CubeFault::None, inside_cube, "two-sided='false'"), 0);
}

TEST(Sidedness, AFlippedFaceKeepsItsBack) {
    EXPECT_EQ(backs_of_cube(CubeFault::FlippedSide, outside_cube), 1);
}

TEST(Sidedness, AnOpenBottomCountsOnlyOffTheGround) {
    std::string ground;
    for (int tile = 0; tile < 20; ++tile)
        ground += fmt::format("<sector position='{} 5 {}'>{}</sector>", tile % 4 * 800 - 1000, tile / 4 * 800 - 2400,
                              box(400, 5, 400));

    EXPECT_EQ(backs_of_cube(CubeFault::NoBottom, outside_cube), 5);
    EXPECT_EQ(backs_of_cube(CubeFault::NoBottom, outside_cube, "", ground), 0);
    EXPECT_EQ(backs_of_cube(CubeFault::NoBottom, outside_cube, "position='0 -300 0'", ground), 5);
}

TEST(Sidedness, ACameraInAnotherPartCounts) {
    const Scratch scratch;
    write_two_sided_cube(scratch, CubeFault::None);
    scratch.write("room.xml", "<arena name='A'><sector name='S' mesh='m.gltf' scale='400'/></arena>");
    scratch.write("main.xml", fmt::format("<scene><camera position='{}'/></scene>", inside_cube));
    scratch.must_run("wildc -c room.xml -o room.wild && wildc -c main.xml -o main.wild");

    const Graph graph = must(link(std::array{scratch / "main.wild", scratch / "room.wild"})).graph;

    EXPECT_EQ(two_sided_faces(graph, "A.S"), 6);
    EXPECT_FALSE(has_attribute(graph, "A.S.Shell", tag::OptionalBacks));
}

} // namespace
} // namespace wild::test

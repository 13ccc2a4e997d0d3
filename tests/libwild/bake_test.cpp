// Baking, on geometry that is made here.
#include "geometry/arrays.hpp"
#include "geometry/bake/bake.hpp"
#include "zbuffer.hpp"

#include <wild/format/order.hpp>

namespace wild::test {
namespace {

double area_of(const Mesh& mesh) {
    double area = 0;
    for (const Face& face : mesh.faces)
        area += glm::length(area_vector(polygon_of(face.corners, mesh)));
    return area;
}

/// Points and faces as XML.
std::string sector(const Mesh& mesh, std::string_view fields = "") {
    std::string text = fmt::format("<sector {}><nebula>", fields);
    for (const Point& point : mesh.points)
        text += fmt::format("<point position='{} {} {}'/>", point.position.x, point.position.y, point.position.z);
    text += "</nebula><shell>";
    for (const Face& face : mesh.faces) {
        text += fmt::format("<face color='#{:06x}' two-sided='{}' points='", face.look.color, face.look.is_two_sided());
        for (const Corner& corner : face.corners)
            text += fmt::format("{} ", corner.point);
        text += "'/>";
    }
    return text + "</shell></sector>";
}

void add_face(Mesh& mesh, std::span<const Vec> points, Look look = {}) {
    mesh.faces.push_back({{}, look});
    for (const Vec& point : points) {
        const auto known = std::ranges::find(mesh.points, Point{glm::round(point)});
        mesh.faces.back().corners.push_back({static_cast<std::uint32_t>(known - mesh.points.begin())});
        if (known == mesh.points.end())
            mesh.points.push_back({glm::round(point)});
    }
}

void add_box(Mesh& mesh, const Frame& frame, const Vec& size) {
    for (const std::string_view side : {"0231", "4576", "0154", "2673", "0462", "1375"}) {
        std::vector<Vec> points;
        for (const char corner : side)
            points.push_back(frame((Vec(corner & 1, corner >> 1 & 1, corner >> 2 & 1) - 0.5) * size));
        add_face(mesh, points);
    }
}

/// Boxes, or loose triangles, that pass through each other.
Mesh jumble(Random& random, std::size_t things, double size, bool boxes) {
    const auto anywhere = [&] { return Vec{random.real(), random.real(), random.real()}; };
    Mesh mesh;
    for (std::size_t i = 0; i < things; ++i) {
        const Frame frame{anywhere() * size / 2.0, rotation_from_degrees(anywhere() * (i % 3 == 0 ? 0.0 : 180))};
        if (boxes)
            add_box(mesh, frame, (anywhere() + 1.2) * size / 4.0);
        else
            add_face(mesh,
                     std::array{frame(anywhere() * size / 2.0), frame(anywhere() * size / 2.0),
                                frame(anywhere() * size / 2.0)},
                     {.flags = static_cast<std::uint8_t>(i % 2 * format::face_two_sided)});
    }
    return mesh;
}

class Baking : public testing::Test, protected Scratch {
protected:
    Mesh baked(const Mesh& mesh, std::string_view fields = "") const {
        const Graph scene = graph(sector(mesh, fmt::format("name='s' {}", fields)));
        return read_mesh(scene, object_at(scene, "Arena.s"));
    }
};

TEST_F(Baking, JumblesAreDrawnRightAndStayAsTheyAreWhenBakedAgain) {
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const Mesh mesh = jumble(random, 2 + random.below(seed % 2 == 0 ? 20 : 60),
                                 std::array{300.0, 2000.0, 20'000.0}.at(seed % 3), seed % 2 == 0);
        const Graph scene = graph(sector(mesh, "name='s'"));
        const Mesh once = read_mesh(scene, object_at(scene, "Arena.s"));
        EXPECT_GE(judge_order(scene).worst_sector, 0.995);
        EXPECT_NEAR(area_of(once) / area_of(mesh), 1, 0.01);
        EXPECT_TRUE(baked(once) == once);
    }
}

TEST_F(Baking, CutsLeaveAClosedMeshClosed) {
    Random random(4);
    const Mesh mesh = baked(jumble(random, 8, 2000, true));
    std::vector<std::pair<std::uint32_t, std::uint32_t>> sides;
    for (const Face& face : mesh.faces)
        for (std::size_t i = 0; i < face.corners.size(); ++i)
            sides.emplace_back(face.corners[i].point, face.corners[(i + 1) % face.corners.size()].point);
    EXPECT_GT(mesh.faces.size(), 8 * 6U);
    for (const auto& [from, to] : sides)
        ASSERT_EQ(std::ranges::count(sides, std::pair(to, from)), 1);
}

TEST_F(Baking, StaticSectorsThatReachIntoEachOtherAreDrawnRight) {
    for (std::uint32_t seed = 0; seed < 8; ++seed) {
        Random random(seed);
        std::string text;
        for (int i = 0; i < 6; ++i)
            text += sector(jumble(random, 1, 1000, true), fmt::format("position='{} 0 0' rotation='0 {} 0'",
                                                                      random.between(-300, 300), random.below(360)));
        const Graph scene = graph("<arena>" + text + "</arena>");
        EXPECT_GE(judge_order(scene).scene, 0.98) << seed;
        EXPECT_EQ(must(inspect(must(write_image(scene)))).totals.sectors, 6U);
    }
}

TEST_F(Baking, OnlyWhatCannotMoveIsStatic) {
    Mesh box;
    add_box(box, {}, Vec(10));
    const Graph scene =
        graph(fmt::format("<arena name='A'>{}<alien>{}</alien>{}{}{}<action><move target='A.door'/></action></arena>",
                          sector(box, "name='wall'"), sector(box), sector(box, "name='door'"),
                          sector(box, "parent='A.door'"), sector(box, "parent='A.wall' position='50 0 0'")));
    EXPECT_THAT(numbers(scene, "A", tag::Statics, 2), ElementsAre(0, 0, 4, 0));
    EXPECT_THAT(numbers(scene, "A.wall", tag::Flags, 1),
                ElementsAre(static_cast<std::int8_t>(format::sector_one_sided | format::sector_ordered |
                                                     format::sector_convex | format::sector_plain)));
}

TEST_F(Baking, AConcaveFaceIsNotCutAsAFan) {
    Mesh mesh;
    add_face(mesh, std::array<Vec, 8>{{{0, 0, 0},
                                       {300, 0, 0},
                                       {300, 200, 0},
                                       {200, 200, 0},
                                       {200, 50, 0},
                                       {100, 50, 0},
                                       {100, 200, 0},
                                       {0, 200, 0}}});
    const Mesh result = baked(mesh);
    EXPECT_EQ(result.faces.size(), 3U);
    EXPECT_EQ(area_of(result), 300 * 200 - 100 * 150);
    EXPECT_TRUE(baked(mesh, "bake='false'").faces == mesh.faces);
}

TEST_F(Baking, BentFacesAreSplitAndEmptyOnesDropped) {
    Mesh mesh;
    add_face(mesh, std::array<Vec, 4>{{{0, 0, 0}, {100, 0, 0}, {100, 100, 40}, {0, 100, 0}}});
    add_face(mesh, std::array<Vec, 3>{{{0, 0, 0}, {100, 0, 0}, {200, 0, 0}}});
    EXPECT_THAT(baked(mesh).faces, ElementsAre(testing::Field(&Face::corners, testing::SizeIs(3)),
                                               testing::Field(&Face::corners, testing::SizeIs(3))));
    std::swap(mesh.faces[0].corners[0], mesh.faces[0].corners[1]);
    mesh.points[2].position.z = 0;
    EXPECT_THAT(errors(sector(mesh)), HasSubstr("two sides of this face cross"));
}

TEST_F(Baking, AFaceThatLiesOnAnotherStaysOnTop) {
    Mesh mesh;
    add_face(mesh, std::array<Vec, 3>{{{-90, 0, -90}, {0, 60, -90}, {90, 0, -90}}});
    add_box(mesh, {}, Vec(100));
    add_face(mesh, std::array<Vec, 3>{{{-9, 0, -50}, {0, 9, -50}, {9, 0, -50}}}, {0xff0000});
    const Mesh result = baked(mesh);
    const auto on_front = [&](const Face& face) { return centre_of(polygon_of(face.corners, result)).z == -50; };
    EXPECT_EQ(std::find_if(result.faces.rbegin(), result.faces.rend(), on_front)->look.color, 0xff0000U);
}

TEST_F(Baking, AMeshTooLargeForWordOffsetsBecomesSeveralSectors) {
    Random random(1);
    Mesh mesh;
    constexpr std::uint32_t side = 100;
    for (std::uint32_t i = 0; i < side * side; ++i) {
        mesh.points.push_back({{i % side * 100, random.between(-40, 40), i / side * 100}});
        if (i % side != 0 && i > side) {
            mesh.faces.push_back({{{i}, {i - 1}, {i - side}}, {}});
            mesh.faces.push_back({{{i - side}, {i - 1}, {i - side - 1}}, {}});
        }
    }
    const Inspection file = must(inspect(must(write_wild(graph(sector(mesh, "name='s'")), Packing::Fast))));
    double area = 0;
    for (const ObjectIndex object : file.graph.walk())
        area += area_of(read_mesh(file.graph, object));
    EXPECT_NEAR(area / area_of(mesh), 1, 1e-3);
    EXPECT_GT(file.totals.sectors, 9U);
    EXPECT_LT(file.totals.faces, mesh.faces.size() * 5 / 4);
    EXPECT_EQ(friend_path(file.graph, "Arena.s_2", tag::Parent), "Arena.s");
    EXPECT_THAT(errors(sector(mesh, "bake='false'")), HasSubstr("10000 points, over the limit of 8191"));
}

TEST(DrawOrder, BranchesThatDoNotNestAreRefused) {
    const auto fit = [](const std::vector<Branch>& branches) { return branches_fit(to_records(branches), 10); };
    EXPECT_TRUE(fit({{0, 4, 5, format::plane_between}, {0, 2, 2}, {5, 1, 4}}));
    EXPECT_FALSE(fit({{0, 5, 5, format::plane_between}}));
    EXPECT_FALSE(fit({{0, 4, 5, format::plane_between}, {3, 1, 1}}));
    EXPECT_FALSE(fit({{5, 1, 4}, {0, 4, 6}}));
}

} // namespace
} // namespace wild::test

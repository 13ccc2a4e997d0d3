// Tests the baking of one sector: making its faces flat and convex, cutting and ordering them for the painter's
// algorithm, and splitting a mesh that is too large.
#include "geometry/arrays.hpp"
#include "libwild/geometry/baking.hpp"
#include "zbuffer.hpp"

#include <wild/format/order.hpp>

namespace wild::test {
namespace {

/// Returns boxes for an even seed and triangles for an odd one, at one of three sizes.
Mesh jumble_for_seed(std::uint32_t seed) {
    constexpr std::array sizes{300.0, 2000.0, 20'000.0};
    const double size = sizes.at(seed % sizes.size());
    Random random(seed);
    if (seed % 2 == 0) {
        const std::size_t boxes = 2 + random.below(20);
        return jumble_of_boxes(random, boxes, size);
    }
    const std::size_t triangles = 2 + random.below(60);
    return jumble_of_triangles(random, triangles, size);
}

/// A side of a face, in the direction in which the face goes round.
struct HalfEdge {
    std::uint32_t from = 0;
    std::uint32_t to = 0;

    bool operator==(const HalfEdge&) const = default;
};

std::vector<HalfEdge> half_edges_of(const Mesh& mesh) {
    std::vector<HalfEdge> half_edges;
    for (const Face& face : mesh.faces) {
        for (std::size_t corner = 0; corner < face.corners.size(); ++corner) {
            const std::size_t next = (corner + 1) % face.corners.size();
            half_edges.push_back({.from = face.corners[corner].point, .to = face.corners[next].point});
        }
    }
    return half_edges;
}

Face triangle_of(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    return {.corners = {{.point = a}, {.point = b}, {.point = c}}, .appearance = {}};
}

/// Returns a height field of `side` by `side` points, with two triangles in each cell.
Mesh bumpy_ground(Random& random, std::uint32_t side) {
    constexpr std::uint32_t spacing = 100;
    Mesh mesh;
    for (std::uint32_t row = 0; row < side; ++row) {
        for (std::uint32_t column = 0; column < side; ++column) {
            const std::int32_t height = random.between(-40, 40);
            mesh.points.push_back({.position = {column * spacing, height, row * spacing}});
            if (row == 0 || column == 0)
                continue;
            const std::uint32_t here = row * side + column;
            const std::uint32_t above = here - side;
            mesh.faces.push_back(triangle_of(here, here - 1, above));
            mesh.faces.push_back(triangle_of(above, here - 1, above - 1));
        }
    }
    return mesh;
}

TEST_F(Baking, JumblesAreDrawnRightAndStayAsTheyAreWhenBakedAgain) {
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        const Mesh mesh = jumble_for_seed(seed);

        const Graph scene = scratch.graph(sector_xml(mesh, "name='s'"));
        const Mesh baked_once = mesh_at(scene, "Arena.s");
        const Mesh baked_twice = baked(baked_once);

        EXPECT_GE(judge_order(scene).worst_sector, 0.995);
        EXPECT_NEAR(area_of(baked_once) / area_of(mesh), 1, 0.01);
        EXPECT_TRUE(baked_twice == baked_once);
    }
}

TEST_F(Baking, CutsLeaveAClosedMeshClosed) {
    constexpr std::size_t boxes = 8;
    Random random(4);

    const Mesh mesh = baked(jumble_of_boxes(random, boxes, 2000));

    EXPECT_GT(mesh.faces.size(), boxes * 6) << "some faces should have been cut";
    const std::vector<HalfEdge> half_edges = half_edges_of(mesh);
    for (const HalfEdge& half_edge : half_edges) {
        const HalfEdge opposite{.from = half_edge.to, .to = half_edge.from};
        ASSERT_EQ(std::ranges::count(half_edges, opposite), 1);
    }
}

TEST_F(Baking, AConcaveFaceIsNotCutAsAFan) {
    // A rectangle of 300 by 200, with a notch of 100 by 150.
    const std::vector<Vec> u_shape{{0, 0, 0},    {300, 0, 0},  {300, 200, 0}, {200, 200, 0},
                                   {200, 50, 0}, {100, 50, 0}, {100, 200, 0}, {0, 200, 0}};
    Mesh mesh;
    add_face(mesh, u_shape);

    const Mesh cut = baked(mesh);
    const Mesh left_alone = baked(mesh, "bake='false'");

    EXPECT_EQ(cut.faces.size(), 3U);
    EXPECT_EQ(area_of(cut), 300 * 200 - 100 * 150);
    EXPECT_TRUE(left_alone.faces == mesh.faces);
}

TEST_F(Baking, BentFacesAreSplitAndEmptyOnesDropped) {
    const std::vector<Vec> bent_quad{{0, 0, 0}, {100, 0, 0}, {100, 100, 40}, {0, 100, 0}};
    const std::vector<Vec> collinear_triangle{{0, 0, 0}, {100, 0, 0}, {200, 0, 0}};
    Mesh mesh;
    add_face(mesh, bent_quad);
    add_face(mesh, collinear_triangle);

    const auto is_triangle = testing::Field(&Face::corners, testing::SizeIs(3));
    EXPECT_THAT(baked(mesh).faces, ElementsAre(is_triangle, is_triangle));

    // Flatten the quad, and swap two of its corners to make a bow tie.
    mesh.points[2].position.z = 0;
    std::swap(mesh.faces[0].corners[0], mesh.faces[0].corners[1]);
    EXPECT_THAT(scratch.errors(sector_xml(mesh)), HasSubstr("two sides of this face cross"));
}

TEST_F(Baking, AFaceThatLiesOnAnotherStaysOnTop) {
    constexpr Rgb red = 0xff0000;
    constexpr double front_z = -50;
    const std::vector<Vec> before_the_box{{-90, 0, -90}, {0, 60, -90}, {90, 0, -90}};
    const std::vector<Vec> decal{{-9, 0, front_z}, {0, 9, front_z}, {9, 0, front_z}};
    Mesh mesh;
    add_face(mesh, before_the_box);
    add_box(mesh, Frame{}, Vec(100));
    add_face(mesh, decal, {.color = red});

    const Mesh result = baked(mesh);

    std::vector<Rgb> colors_on_front;
    for (const Face& face : result.faces)
        if (centre_of(polygon_of(face.corners, result)).z == front_z)
            colors_on_front.push_back(face.appearance.color);
    ASSERT_THAT(colors_on_front, Not(IsEmpty()));
    EXPECT_EQ(colors_on_front.back(), red);
}

TEST_F(Baking, AMeshTooLargeForWordOffsetsBecomesSeveralSectors) {
    Random random(1);
    const Mesh mesh = bumpy_ground(random, 100);

    const Graph scene = scratch.graph(sector_xml(mesh, "name='s'"));
    const Inspection file = inspect_packed(scene, Packing::Fast);

    double area = 0;
    for (const Mesh& each : all_meshes(file.graph))
        area += area_of(each);
    EXPECT_NEAR(area / area_of(mesh), 1, 1e-3);
    EXPECT_GT(file.totals.sectors, 9U);
    EXPECT_LT(file.totals.faces, mesh.faces.size() * 5 / 4);
    EXPECT_EQ(friend_path(file.graph, "Arena.s_2", tag::Parent), "Arena.s");
    EXPECT_THAT(scratch.errors(sector_xml(mesh, "bake='false'")), HasSubstr("10000 points, over the limit of 8191"));
}

TEST_F(Baking, AllTheSectorsOfALargeMeshCollideAndShowAsItDoes) {
    Random random(1);
    const Mesh mesh = bumpy_ground(random, 100);

    const Graph scene = scratch.graph(sector_xml(mesh, "name='s' solid='false' collision-only='true'"));

    for (const char* sector : {"Arena.s", "Arena.s_2", "Arena.s_9"}) {
        EXPECT_THAT(numbers(scene, sector, tag::Solid, 1), ElementsAre(0)) << sector;
        EXPECT_THAT(numbers(scene, sector, tag::CollisionOnly, 1), ElementsAre(1)) << sector;
    }
}

bool fit_ten_faces(const std::vector<Branch>& branches) {
    return branches_fit(to_records(branches), 10);
}

TEST(DrawOrder, BranchesThatDoNotNestAreRefused) {
    // The root has faces 0 to 3 behind the plane of face 4, and faces 5 to 9 in front of it.
    const Branch root{.first = 0, .back = 4, .front = 5, .plane = format::plane_between};
    const Branch within_back{.first = 0, .back = 2, .front = 2};
    const Branch within_front{.first = 5, .back = 1, .front = 4};
    EXPECT_TRUE(fit_ten_faces({root, within_back, within_front}));

    const Branch past_the_end{.first = 0, .back = 5, .front = 5, .plane = format::plane_between};
    EXPECT_FALSE(fit_ten_faces({past_the_end}));

    const Branch leaves_the_back{.first = 3, .back = 1, .front = 1};
    EXPECT_FALSE(fit_ten_faces({root, leaves_the_back}));

    const Branch root_after_its_child{.first = 0, .back = 4, .front = 6};
    EXPECT_FALSE(fit_ten_faces({within_front, root_after_its_child}));
}

} // namespace
} // namespace wild::test

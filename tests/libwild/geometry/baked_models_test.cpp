// Tests baking on every shared model: the draw order must be right, and cheap in extra faces.
#include "front/model/rigid.hpp"
#include "geometry/arrays.hpp"
#include "geometry/bake/bake.hpp"
#include "libwild/import/shared_models.hpp"
#include "zbuffer.hpp"

#include <set>

namespace wild::test {
namespace {

/// Counts the faces of a model's distinct meshes after merging, but before any is cut for the draw order.
std::size_t faces_before_baking(const fs::path& path) {
    constexpr bool has_file_points = true;
    const Model source = read_source_model(path);
    const ModelOptions options{.scale = pick_scale(source)};
    const RigidModel rigid = make_rigid(source, options);
    std::vector<Problem> warnings;
    const std::vector<Mesh> meshes = shape_meshes(rigid.meshes, options, has_file_points, warnings);
    EXPECT_THAT(warnings, IsEmpty());

    std::size_t faces = 0;
    for (const Mesh& mesh : meshes)
        faces += mesh.faces.size();
    return faces;
}

/// Returns a scene's meshes. One that several sectors share is listed once.
std::vector<Mesh> distinct_meshes(const Graph& graph) {
    std::vector<Mesh> meshes;
    std::set<const std::uint8_t*> seen;
    for (const ObjectIndex shell : graph.walk()) {
        const std::optional<ByteSpan> faces = graph.attribute(shell, tag::Faces);
        if (!faces || seen.contains(faces->data()))
            continue;
        seen.insert(faces->data());
        const ObjectIndex sector = graph[shell].parent.value();
        meshes.push_back(read_mesh(graph, sector));
    }
    return meshes;
}

void expect_baking_changes_nothing(const Mesh& baked) {
    const Mesh again = bake_mesh(baked).at(0);
    EXPECT_TRUE(again.points == baked.points);
    EXPECT_TRUE(again.faces == baked.faces);
    EXPECT_TRUE(again.branches == baked.branches);
}

TEST(Models, PaintingInTheBakedOrderAgreesWithAZBuffer) {
    NEED_SHARED_DATA();
    Agreement worst;
    for (const fs::path& path : all_shared_models()) {
        const Agreement agreement = judge_order(compile_and_inspect(path).graph);

        EXPECT_GE(agreement.worst_sector, 0.995) << path;
        EXPECT_GE(agreement.scene, 0.98) << path;
        worst.worst_sector = std::min(worst.worst_sector, agreement.worst_sector);
        worst.scene = std::min(worst.scene, agreement.scene);
    }
    fmt::print("worst sector {:.2f}%, worst scene {:.2f}%\n", 100 * worst.worst_sector, 100 * worst.scene);
}

TEST(Models, CutsAddFewFacesAndBakingAgainChangesNothing) {
    NEED_SHARED_DATA();
    std::size_t faces_before = 0;
    std::size_t faces_after = 0;
    for (const fs::path& path : all_shared_models()) {
        SCOPED_TRACE(path);
        faces_before += faces_before_baking(path);
        for (const Mesh& baked : distinct_meshes(compile_and_inspect(path).graph)) {
            faces_after += baked.faces.size();
            expect_baking_changes_nothing(baked);
        }
    }
    fmt::print("{} faces become {}\n", faces_before, faces_after);
    EXPECT_LE(faces_after, faces_before + faces_before / 4);
}

} // namespace
} // namespace wild::test

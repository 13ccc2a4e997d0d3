// Tests the import of particular shared models: merging triangles, colours, simplifying, and unsupported features.
#include "libwild/import/shared_models.hpp"
#include "zbuffer.hpp"

#include <set>

namespace wild::test {
namespace {

struct MeshCounts {
    std::size_t points = 0;
    std::size_t edges = 0;
    std::size_t faces = 0;
};

void expect_counts(const fs::path& model, const MeshCounts& expected) {
    const Totals totals = compile_and_inspect(model).totals;
    EXPECT_EQ(totals.points, expected.points) << model;
    EXPECT_EQ(totals.edges, expected.edges) << model;
    EXPECT_EQ(totals.faces, expected.faces) << model;
}

/// A file for assimp to write, with assimp's name for its format.
struct AssimpExport {
    const char* file;
    const char* format;
};

/// Draws a model's front faces with the label 1, looking at the origin along a direction.
ZBuffer draw_silhouette(const Graph& model, const Vec& direction) {
    constexpr int size = 128;
    constexpr double focal_length = 256;
    constexpr bool two_sided = false;
    constexpr std::uint32_t label = 1;
    const Frame camera{.origin = -3000.0 * direction, .axes = looking_along(direction)};
    ZBuffer buffer(camera, size, size, focal_length);
    for (const Mesh& mesh : all_meshes(model))
        for (const Face& face : mesh.faces)
            buffer.draw(polygon_of(face.corners, mesh), two_sided, label);
    return buffer;
}

/// Returns the number of pixels that both silhouettes cover, divided by the number that either covers.
double intersection_over_union(const ZBuffer& first, const ZBuffer& second) {
    double both = 0;
    double either = 0;
    for (std::size_t i = 0; i < first.pixels().size(); ++i) {
        const bool is_in_first = first.pixels()[i].label != 0;
        const bool is_in_second = second.pixels()[i].label != 0;
        if (is_in_first && is_in_second)
            both += 1;
        if (is_in_first || is_in_second)
            either += 1;
    }
    return both / either;
}

TEST(Models, GpuInstancingIsRefused) {
    NEED_SHARED_DATA();
    const Result<Compiled> instanced = compile(shared_model("gltf/instancing/24_gpu_instancing.gltf"));
    EXPECT_FALSE(instanced);
    EXPECT_THAT(text_of(instanced.diagnostics), HasSubstr("GPU instancing"));

    EXPECT_THAT(errors_of_file(shared_model("gltf/Fox/Fox.gltf")), HasSubstr("warning: the skin of 'fox'"));
}

TEST(Models, TrianglesBecomePolygonsAgain) {
    NEED_SHARED_DATA();
    constexpr MeshCounts cube{.points = 8, .edges = 12, .faces = 6};
    for (const char* name : {"gltf/Box.glb", "gltf/BoxInterleaved.glb", "obj/negative_indices.obj"})
        expect_counts(shared_model(name), cube);

    // Pilka is a football of pentagons and hexagons. assimp triangulates it on the way to each other format.
    constexpr MeshCounts football{.points = 60, .edges = 90, .faces = 32};
    const fs::path pilka = shared_model("benchmark/pilka.obj");
    expect_counts(pilka, football);

    constexpr std::array<AssimpExport, 4> exports{{
        {.file = "pilka.stl", .format = "stlb"},
        {.file = "pilka.ply", .format = "ply"},
        {.file = "pilka.fbx", .format = "fbxa"},
        {.file = "pilka.3ds", .format = "3ds"},
    }};
    const Scratch scratch;
    for (const AssimpExport& each : exports) {
        scratch.must_run(fmt::format("assimp export {} {} -f{} -tri", word(pilka), each.file, each.format));
        expect_counts(scratch / each.file, football);
    }
}

TEST(Models, KenneysGateKeepsItsColoursAndItsCulling) {
    NEED_SHARED_DATA();
    const Picture swatches = read_picture(read(shared_model("kenney/Textures/colormap.png")));

    const Inspection gate = compile_and_inspect(shared_model("kenney/wall-gate.glb"));

    EXPECT_LE(gate.totals.faces, 200U);
    std::set<Rgb> colors;
    for (const Mesh& mesh : all_meshes(gate.graph)) {
        for (const Face& face : mesh.faces) {
            ASSERT_FALSE(face.appearance.is_two_sided());
            colors.insert(face.appearance.color);
        }
    }
    EXPECT_GE(colors.size(), 2U);
    for (const Rgb color : colors) {
        EXPECT_NE(color, 0U);
        EXPECT_NE(std::ranges::count(swatches.pixels, color | opaque_alpha), 0)
            << color << " is not among the swatches";
    }
}

TEST(Models, SuzanneKeepsHerOutlineAt120Faces) {
    NEED_SHARED_DATA();
    const Inspection full = compile_and_inspect(shared_model("gltf/monkey.glb"));

    const Inspection simplified = compile_and_inspect(shared_model("gltf/monkey.glb"), {.max_faces = 120});

    EXPECT_LE(simplified.totals.faces, 120U);
    EXPECT_GE(simplified.totals.faces, 100U);
    for (const Vec& direction : {Vec(0, 0, 1), Vec(1, 0, 0), Vec(0.5, 1, 0.5)}) {
        const ZBuffer before = draw_silhouette(full.graph, direction);
        const ZBuffer after = draw_silhouette(simplified.graph, direction);
        EXPECT_GT(intersection_over_union(before, after), 0.85);
    }
}

} // namespace
} // namespace wild::test

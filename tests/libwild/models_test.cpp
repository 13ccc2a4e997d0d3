// Other people's models.
#include "front/model/rigid.hpp"
#include "geometry/arrays.hpp"
#include "geometry/bake/bake.hpp"
#include "loader.hpp"
#include "zbuffer.hpp"

#include <assimp/Importer.hpp>
#include <assimp/scene.h>

#include <set>
#include <sstream>

namespace wild::test {
namespace {

fs::path model(std::string_view name) {
    return shared_data() / "models" / name;
}

std::vector<fs::path> all_models() {
    std::vector<fs::path> paths;
    for (const auto& entry : fs::recursive_directory_iterator(model("")))
        if (is_model_file(entry.path()) && entry.path().filename() != "24_gpu_instancing.gltf")
            paths.push_back(entry.path());
    std::ranges::sort(paths);
    EXPECT_EQ(paths.size(), 29U);
    return paths;
}

Inspection compiled(const fs::path& path, const CompileOptions& options = {}) {
    return must(inspect(must(write_wild(must(compile(path, options)).graph, Packing::Nuke))));
}

Model read_plain(const fs::path& path) {
    std::deque<Bytes> files;
    return read_model(path, {[&](const fs::path& file) -> const Bytes& { return files.emplace_back(read(file)); }});
}

struct Surface {
    double area = 0;
    Box box;
    Vec facing{0};     ///< The sum of the faces' normals, by area.
    double volume = 0; ///< Of the cones from the origin: negative where faces point inwards.

    void add(const Polygon& polygon) {
        area += glm::length(area_vector(polygon));
        facing += area_vector(polygon);
        volume += glm::dot(area_vector(polygon), polygon[0]) / 3;
        for (const Vec& point : polygon)
            box.add(point);
    }
};

Surface surface_of_obj(const std::string& text, double scale) {
    Surface surface;
    std::vector<Vec> points;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line.substr(1));
        Polygon polygon;
        if (Vec point; line[0] == 'v' && words >> point.x >> point.y >> point.z)
            points.push_back(point / scale);
        for (std::size_t number = 0; line[0] == 'f' && words >> number;)
            polygon.push_back(points.at(number - 1));
        if (!polygon.empty())
            surface.add(polygon);
    }
    return surface;
}

/// Polygons are measured whole, since assimp cuts some concave ones wrongly.
void add_node(Surface& surface, const aiScene& scene, const aiNode& node, const aiMatrix4x4& outer) {
    const aiMatrix4x4 matrix = outer * node.mTransformation;
    for (const unsigned int number : std::span(node.mMeshes, node.mNumMeshes)) {
        const aiMesh& mesh = *scene.mMeshes[number];
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            Polygon polygon;
            for (const unsigned int index : std::span(face.mIndices, face.mNumIndices)) {
                const aiVector3D point = matrix * mesh.mVertices[index];
                polygon.insert(matrix.Determinant() < 0 ? polygon.begin() : polygon.end(),
                               Vec(point.x, -point.y, -point.z));
            }
            surface.add(polygon);
        }
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
        add_node(surface, scene, *child, matrix);
}

std::optional<Surface> surface_by_assimp(const fs::path& path) {
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFile(path.string(), 0);
    if (scene == nullptr)
        return std::nullopt;
    Surface surface;
    add_node(surface, *scene, *scene->mRootNode, {});
    return surface;
}

TEST(Models, KeepTheirSurfaceExtentsAndFacing) {
    NEED_SHARED_DATA();
    for (const fs::path& path : all_models()) {
        SCOPED_TRACE(path);
        const auto source = surface_by_assimp(path);
        if (!source)
            continue; // LWOB, which has a test of its own
        const Surface ours = surface_of_obj(dump_obj(compiled(path)), pick_scale(read_plain(path)));
        const double size = largest(source->box.size());
        const bool has_area = path.filename() != "nonplanar_polygon.lwo"; // a bent outline spans many surfaces
        EXPECT_TRUE(!has_area || std::abs(ours.area / source->area - 1) < 0.01) << ours.area / source->area;
        for (int axis = 0; axis < 3; ++axis) {
            EXPECT_NEAR(ours.box.size()[axis], source->box.size()[axis], 0.01 * source->box.size()[axis] + 1e-5 * size);
            EXPECT_NEAR(ours.box.low[axis], source->box.low[axis], 0.002 * size);
        }
        EXPECT_LT(glm::distance(ours.facing, source->facing), 0.01 * source->area);
        EXPECT_TRUE(!has_area || std::abs(ours.volume - source->volume) < 0.002 * source->area * size) << ours.volume;
    }
}

TEST(Models, LwobIsReadAsLightWaveMeantIt) {
    NEED_SHARED_DATA();
    const Surface sphere =
        surface_of_obj(dump_obj(compiled(model("lwo/sphere_with_mat_gloss_10pc.lwo"), {.scale = 1000})), 1000);
    EXPECT_LT(glm::distance(sphere.box.low, Vec(-2.15, -2.1, -2.6)), 0.002);
    EXPECT_NEAR(sphere.volume / (4.18879 * 2.15 * 2.1 * 2.55), 0.97, 0.02)
        << "an ellipsoid's volume, less what its flat faces cut off";
    // The same polygon as LightWave itself exported it to OBJ.
    const Inspection concave = compiled(model("lwo/ConcavePolygon.lwo"), {.scale = 1000});
    const Surface ours = surface_of_obj(dump_obj(concave), 1000);
    const Surface exported = surface_by_assimp(model("obj/concave_polygon.obj")).value();
    EXPECT_NEAR(ours.area / exported.area, 1, 0.01);
    EXPECT_LT(glm::distance(ours.facing, exported.facing), 0.01 * exported.area);
    EXPECT_LT(glm::distance(ours.box.low, exported.box.low), 0.003);
    EXPECT_EQ(numbers(concave.graph, "ConcavePolygon.Mesh.Shell", tag::Colors).at(0) & 0xffffff, 0x242f69);
}

TEST(Models, GpuInstancingIsRefused) {
    NEED_SHARED_DATA();
    const auto result = compile(model("gltf/instancing/24_gpu_instancing.gltf"));
    EXPECT_FALSE(result);
    EXPECT_THAT(text_of(result.diagnostics), HasSubstr("GPU instancing"));
    EXPECT_THAT(text_of(compile(model("gltf/Fox/Fox.gltf")).diagnostics), HasSubstr("warning: the skin of 'fox'"));
}

std::array<std::size_t, 3> counts(const Inspection& file) {
    return {file.totals.points, file.totals.edges, file.totals.faces};
}

TEST(Models, TrianglesBecomePolygonsAgain) {
    NEED_SHARED_DATA();
    for (const char* box : {"gltf/Box.glb", "gltf/BoxInterleaved.glb", "obj/negative_indices.obj"})
        EXPECT_THAT(counts(compiled(model(box))), ElementsAre(8, 12, 6)) << box;
    EXPECT_THAT(counts(compiled(model("benchmark/pilka.obj"))), ElementsAre(60, 90, 32));
    const Scratch scratch;
    scratch.output(fmt::format(
        "for to in stl:stlb ply:ply fbx:fbxa 3ds:3ds; do assimp export {} pilka.${{to%:*}} -f${{to#*:}} -tri; done",
        word(model("benchmark/pilka.obj"))));
    for (const char* name : {"pilka.stl", "pilka.ply", "pilka.fbx", "pilka.3ds"})
        EXPECT_THAT(counts(compiled(scratch / name)), ElementsAre(60, 90, 32)) << name;
}

TEST(Models, KenneysGateKeepsItsColoursAndItsCulling) {
    NEED_SHARED_DATA();
    const Inspection gate = compiled(model("kenney/wall-gate.glb"));
    EXPECT_LE(gate.totals.faces, 200U);
    const Picture swatches = read_picture(read(model("kenney/Textures/colormap.png")));
    std::set<Rgb> colors;
    for (const ObjectIndex sector : gate.graph.walk()) {
        for (const Face& face : read_mesh(gate.graph, sector).faces) {
            colors.insert(face.look.color);
            ASSERT_FALSE(face.look.is_two_sided());
        }
    }
    EXPECT_GE(colors.size(), 2U);
    for (const Rgb color : colors)
        EXPECT_TRUE(color != 0 && std::ranges::count(swatches.pixels, color | opaque) != 0) << color;
}

TEST(Models, SuzanneKeepsHerOutlineAt120Faces) {
    NEED_SHARED_DATA();
    const std::array files{compiled(model("gltf/monkey.glb")), compiled(model("gltf/monkey.glb"), {.max_faces = 120})};
    EXPECT_THAT(files[1].totals.faces, AllOf(testing::Le(120U), testing::Ge(100U)));
    for (const Vec& way : {Vec(0, 0, 1), Vec(1, 0, 0), Vec(0.5, 1, 0.5)}) {
        std::vector<ZBuffer> views(2, ZBuffer({-3000.0 * way, looking_along(way)}, 128, 128, 256));
        for (std::size_t i = 0; i < 2; ++i)
            for (const ObjectIndex sector : files.at(i).graph.walk())
                for (const Mesh mesh = read_mesh(files.at(i).graph, sector); const Face& face : mesh.faces)
                    views[i].draw(polygon_of(face.corners, mesh), false, 1);
        double both = 0;
        double either = 0;
        for (std::size_t i = 0; i < views[0].pixels().size(); ++i) {
            both += views[0].pixels()[i].label & views[1].pixels()[i].label;
            either += views[0].pixels()[i].label | views[1].pixels()[i].label;
        }
        EXPECT_GT(both / either, 0.85);
    }
}

TEST(Models, PaintingInTheBakedOrderAgreesWithAZBuffer) {
    NEED_SHARED_DATA();
    Agreement worst;
    for (const fs::path& path : all_models()) {
        const Agreement agreement = judge_order(compiled(path).graph);
        EXPECT_GE(agreement.worst_sector, 0.995) << path;
        EXPECT_GE(agreement.scene, 0.98) << path;
        worst = {std::min(worst.worst_sector, agreement.worst_sector), std::min(worst.scene, agreement.scene)};
    }
    fmt::print("worst sector {:.2f}%, worst scene {:.2f}%\n", 100 * worst.worst_sector, 100 * worst.scene);
}

TEST(Models, CutsAddFewFacesAndBakingAgainChangesNothing) {
    NEED_SHARED_DATA();
    std::size_t before = 0;
    std::size_t after = 0;
    for (const fs::path& path : all_models()) {
        const Model source = read_plain(path);
        const ModelOptions options{.scale = pick_scale(source)};
        std::vector<Problem> warnings;
        for (const Mesh& mesh : shape(make_rigid(source, options).parts, options, true, warnings))
            before += mesh.faces.size();
        const Graph graph = compiled(path).graph;
        std::set<const void*> seen;
        for (const ObjectIndex shell : graph.walk()) {
            if (const auto faces = graph.attribute(shell, tag::Faces); faces && seen.insert(faces->data()).second) {
                const Mesh baked = read_mesh(graph, graph[shell].parent.value());
                const Mesh again = bake_mesh(baked).at(0);
                after += baked.faces.size();
                EXPECT_TRUE(std::tie(again.points, again.faces, again.branches) ==
                            std::tie(baked.points, baked.faces, baked.branches))
                    << path;
            }
        }
        EXPECT_THAT(warnings, IsEmpty()) << path;
    }
    fmt::print("{} faces become {}\n", before, after);
    EXPECT_LE(after, before + before / 4);
}

TEST(Models, PackSmallAndExpandOnThe68000ToTheReadyImage) {
    NEED_SHARED_DATA();
    const std::set<fs::path> compared{"monkey.glb", "OrientationTest.glb", "02_node_hierarchy.gltf",
                                      "scene.glb",  "cornell_box.obj",     "pilka.obj",
                                      "codi.obj"};
    std::size_t bytes = 0;
    Loader checked;
    Loader trusted("011");
    for (const fs::path& path : all_models()) {
        const Graph graph = must(compile(path)).graph;
        const Bytes file = must(write_wild(graph, Packing::Nuke));
        const Bytes ready = must(write_image(graph));
        bytes += compared.contains(path.filename()) ? file.size() : 0;
        EXPECT_TRUE(must(load_image(file)) == ready) << path;
        for (Loader* loader : {&checked, &trusted}) {
            ASSERT_EQ(loader->load(file, Loader::From::Reader), Status::Ok) << path;
            EXPECT_TRUE(loader->loaded() == ready) << path;
        }
    }
    EXPECT_LE(bytes, 54'264U / 2) << "half of what gltfpack -cc makes";
}

} // namespace
} // namespace wild::test

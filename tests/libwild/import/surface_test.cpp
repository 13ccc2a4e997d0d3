// Tests that other people's models keep their shape. Each is compiled and dumped as OBJ, and the area, bounds, facing
// and volume of that are compared with those of assimp's reading of the original.
#include "geometry/polygon.hpp"
#include "import/shape.hpp"
#include "libwild/import/shared_models.hpp"

#include <assimp/Importer.hpp>
#include <assimp/scene.h>

#include <sstream>

namespace wild::test {
namespace {

/// Measures of a set of polygons that do not depend on how the polygons are cut or merged.
struct Surface {
    double area = 0;
    Box box;
    Vec facing{0};     ///< The sum of the polygons' normals, weighted by area.
    double volume = 0; ///< The sum of the cones from the origin to each polygon. Those that face inwards are negative.

    void add(const Polygon& polygon) {
        const Vec weighted_normal = area_vector(polygon);
        area += glm::length(weighted_normal);
        facing += weighted_normal;
        volume += glm::dot(weighted_normal, polygon[0]) / 3;
        for (const Vec& point : polygon)
            box.add(point);
    }
};

/// Reads the numbers of an OBJ file's `f` line, which count from 1.
Polygon read_obj_face(std::istream& words, const std::vector<Vec>& vertices) {
    Polygon polygon;
    std::size_t number = 0;
    while (words >> number)
        polygon.push_back(vertices.at(number - 1));
    return polygon;
}

/// Measures the OBJ dump of a compiled model, after dividing by `scale` to return to the model's own units.
Surface surface_of_dump(const Inspection& file, double scale) {
    Surface surface;
    std::vector<Vec> vertices;
    std::istringstream lines(dump_obj(file));
    std::string line;
    while (std::getline(lines, line)) {
        std::istringstream words(line);
        std::string keyword;
        words >> keyword;
        if (keyword == "v") {
            Vec vertex(0);
            words >> vertex.x >> vertex.y >> vertex.z;
            vertices.push_back(vertex / scale);
        } else if (keyword == "f") {
            surface.add(read_obj_face(words, vertices));
        }
    }
    return surface;
}

/// Returns one of assimp's faces in the world, in Wild's axes.
Polygon assimp_polygon(const aiMesh& mesh, const aiFace& face, const aiMatrix4x4& to_world) {
    Polygon polygon;
    for (const unsigned int index : std::span(face.mIndices, face.mNumIndices)) {
        const aiVector3D point = to_world * mesh.mVertices[index];
        polygon.emplace_back(point.x, -point.y, -point.z);
    }
    const bool is_mirrored = to_world.Determinant() < 0;
    if (is_mirrored)
        std::ranges::reverse(polygon);
    return polygon;
}

/// Adds the faces of a node and of all its descendants.
void add_assimp_node(Surface& surface, const aiScene& scene, const aiNode& node, const aiMatrix4x4& parent_to_world) {
    const aiMatrix4x4 to_world = parent_to_world * node.mTransformation;
    for (const unsigned int index : std::span(node.mMeshes, node.mNumMeshes)) {
        const aiMesh& mesh = *scene.mMeshes[index];
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces))
            surface.add(assimp_polygon(mesh, face, to_world));
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
        add_assimp_node(surface, scene, *child, to_world);
}

/// Measures a model as assimp reads it. Returns nothing if assimp cannot read it.
std::optional<Surface> surface_by_assimp(const fs::path& path) {
    // Polygons are measured whole, since assimp triangulates some concave ones wrongly.
    constexpr unsigned int no_post_processing = 0;
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFile(path.string(), no_post_processing);
    if (scene == nullptr)
        return std::nullopt;
    Surface surface;
    add_assimp_node(surface, *scene, *scene->mRootNode, aiMatrix4x4());
    return surface;
}

void expect_same_bounds(const Box& ours, const Box& source) {
    const double size = max_component(source.size());
    for (int axis = 0; axis < 3; ++axis) {
        const double extent = source.size()[axis];
        EXPECT_NEAR(ours.size()[axis], extent, 0.01 * extent + 1e-5 * size);
        EXPECT_NEAR(ours.low[axis], source.low[axis], 0.002 * size);
    }
}

TEST(Models, KeepTheirSurfaceExtentsAndFacing) {
    NEED_SHARED_DATA();
    for (const fs::path& path : all_shared_models()) {
        SCOPED_TRACE(path);
        const std::optional<Surface> source = surface_by_assimp(path);
        if (!source)
            continue; // assimp cannot read LWOB, which has a test of its own.

        const double scale = pick_scale(read_source_model(path));
        const Surface ours = surface_of_dump(compile_and_inspect(path), scale);

        expect_same_bounds(ours.box, source->box);
        EXPECT_LT(glm::distance(ours.facing, source->facing), 0.01 * source->area);
        if (path.filename() == "nonplanar_polygon.lwo")
            continue; // Many surfaces span a bent outline, so it has no one area or volume.
        const double size = max_component(source->box.size());
        EXPECT_LT(std::abs(ours.area / source->area - 1), 0.01);
        EXPECT_LT(std::abs(ours.volume - source->volume), 0.002 * source->area * size);
    }
}

TEST(Models, LwobIsReadAsLightWaveMeantIt) {
    NEED_SHARED_DATA();
    constexpr double scale = 1000;

    const Inspection sphere_file =
        compile_and_inspect(shared_model("lwo/sphere_with_mat_gloss_10pc.lwo"), {.scale = scale});
    const Surface sphere = surface_of_dump(sphere_file, scale);
    constexpr double volume_of_unit_sphere = 4.18879;
    constexpr double volume_of_ellipsoid = volume_of_unit_sphere * 2.15 * 2.1 * 2.55;
    EXPECT_LT(glm::distance(sphere.box.low, Vec(-2.15, -2.1, -2.6)), 0.002);
    EXPECT_NEAR(sphere.volume / volume_of_ellipsoid, 0.97, 0.02) << "the flat faces cut off a little";

    // LightWave itself exported the same polygon to OBJ.
    const Inspection concave_file = compile_and_inspect(shared_model("lwo/ConcavePolygon.lwo"), {.scale = scale});
    const Surface concave = surface_of_dump(concave_file, scale);
    const Surface exported = surface_by_assimp(shared_model("obj/concave_polygon.obj")).value();
    EXPECT_NEAR(concave.area / exported.area, 1, 0.01);
    EXPECT_LT(glm::distance(concave.facing, exported.facing), 0.01 * exported.area);
    EXPECT_LT(glm::distance(concave.box.low, exported.box.low), 0.003);
    const std::int32_t ramp_and_color = numbers(concave_file.graph, "ConcavePolygon.Mesh.Shell", tag::Colors).at(0);
    EXPECT_EQ(ramp_and_color & 0xffffff, 0x242f69);
}

} // namespace
} // namespace wild::test

// Tests the fixed-point renderer against floating point: its pictures against a z-buffer's, and its vertices against an
// exact projection.
#include "geometry/arrays.hpp"
#include "geometry/polygon.hpp"
#include "recording_painter.hpp"
#include "reference.hpp"

#include <glm/geometric.hpp>

namespace wild::test {
namespace {

class Samples : public testing::TestWithParam<Sample> {};

TEST_P(Samples, AgreeWithAZBufferToWithinAPixel) {
    NEED_SHARED_DATA();
    const Graph graph = compile_sample(GetParam());
    RunningScene scene(graph);

    const double wrong = share_of_wrong_pixels(graph, scene);

    fmt::print("{}: {:.3f}% of pixels differ\n", GetParam().name, 100 * wrong);
    EXPECT_GT(scene.window.faces, 0U);
    EXPECT_LT(wrong, 0.001);
}

std::string name_of_sample(const testing::TestParamInfo<Sample>& each) {
    return each.param.name;
}

INSTANTIATE_TEST_SUITE_P(Render, Samples, testing::ValuesIn(samples), name_of_sample);

TEST(Render, NoCameraGivesAnArtefact) {
    const Graph graph = Scratch().graph(hall());
    RunningScene scene(graph);
    Random random(11);
    double worst = 0;
    for (int view = 0; view < 1000; ++view) {
        set_frame(wild_camera(scene.get()), awkward_camera(random));

        const double wrong = share_of_wrong_pixels(graph, scene, /*subsamples=*/1);

        EXPECT_LT(wrong, 0.002) << "view " << view;
        worst = std::max(worst, wrong);
    }
    fmt::print("at worst {:.3f}% of pixels differ\n", 100 * worst);
}

/// A model as the benchmark shows it.
struct BenchmarkModel {
    const char* name;
    int scale;
    int distance; ///< From the camera.
};

Graph compile_benchmark(const BenchmarkModel& model) {
    constexpr std::string_view source = R"(<scene>
        <camera position='0 0 -{}'/>
        <arena name='A'><sector name='M' mesh='{}/models/benchmark/{}.obj' scale='{}'/></arena>
    </scene>)";
    const std::string folder = fs::absolute(shared_data()).string();
    return Scratch().graph(fmt::format(source, model.distance, folder, model.name, model.scale));
}

/// The furthest in pixels that a drawn vertex is from the exact projection of its point. No face may have been clipped.
double worst_vertex_error(const RecordingPainter& painter, const Mesh& mesh, const Frame& to_camera) {
    double worst = 0;
    for (const auto& [id, drawn] : painter.faces) {
        const Face& face = mesh.faces[id.number];
        for (std::size_t corner = 0; corner < drawn.vertices.size(); ++corner) {
            const Vec point = to_camera(mesh.points[face.corners[corner].point].position);
            const glm::dvec2 exact = glm::dvec2(point) * double{WILD_FOCAL_LENGTH} / point.z;
            const WildSpot vertex = drawn.vertices[corner];
            const glm::dvec2 from_centre(vertex.x - view_width / 2, vertex.y - view_height / 2);
            worst = std::max(worst, glm::distance(exact, from_centre));
        }
    }
    return worst;
}

/// The same over half a turn of the model about all three axes.
double worst_vertex_error_while_turning(const BenchmarkModel& model) {
    const Graph graph = compile_benchmark(model);
    const Mesh mesh = read_mesh(graph, object_at(graph, "A.M"));
    RunningScene scene(graph);
    double worst = 0;
    for (long angle = 0; angle < WILD_ANGLE_TURN / 2; angle += 8) {
        wild_node_turn(scene.node("A.M"), angle, angle, angle);
        RecordingPainter painter;
        wild_render(scene.get(), &painter);

        const double degrees = static_cast<double>(angle) * 360 / WILD_ANGLE_TURN;
        const Frame to_camera{Vec(0, 0, model.distance), rotation_from_degrees(Vec(degrees))};
        worst = std::max(worst, worst_vertex_error(painter, mesh, to_camera));
    }
    return worst;
}

TEST(Render, TheBenchmarksSpotsAreWithinAPixel) {
    NEED_SHARED_DATA();
    for (const BenchmarkModel& model : {BenchmarkModel{.name = "pilka", .scale = 65, .distance = 250},
                                        BenchmarkModel{.name = "codi", .scale = 488, .distance = 350}}) {
        const double worst = worst_vertex_error_while_turning(model);

        fmt::print("{}: at worst {:.2f} pixels away\n", model.name, worst);
        EXPECT_GT(worst, 0.5) << model.name << ": rounding to pixels should give more than this by itself";
        EXPECT_LT(worst, 1) << model.name;
    }
}

} // namespace
} // namespace wild::test

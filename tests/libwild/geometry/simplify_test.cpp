// Tests max-faces by what the results look like in a z-buffer, which shares no code with the simplifier's own pictures.
#include "geometry/arrays.hpp"
#include "kit.hpp"
#include "scenes.hpp"
#include "zbuffer.hpp"

namespace wild::test {
namespace {

constexpr int portrait_size = 160;
constexpr Vec portrait_sky(136, 187, 238);

/// The colour of each pixel, in sunlight.
std::vector<Vec> portrait(const Graph& graph, const Frame& camera) {
    ZBuffer buffer(camera, portrait_size, portrait_size, 1.3 * portrait_size);
    std::vector<Vec> colors{portrait_sky};
    const std::vector<Frame> frames = world_frames(graph);
    for (const ObjectIndex object : graph.walk()) {
        const Mesh mesh = read_mesh(graph, object);
        double nearer = 0;
        for (const Face& face : mesh.faces) {
            Polygon polygon = polygon_of(face.corners, mesh);
            // Of two faces in one plane, the later shows.
            nearer += 2e-4 / static_cast<double>(mesh.faces.size());
            for (Vec& corner : polygon)
                corner = glm::mix(frames[raw(object)](corner), camera.origin, nearer);
            Vec normal = glm::normalize(area_vector(polygon));
            if (glm::dot(normal, camera.origin - polygon[0]) < 0)
                normal = -normal;
            const Rgb color = face.appearance.color;
            const double light = 0.39 + 0.61 * std::max(0.0, glm::dot(normal, glm::normalize(Vec(-9, -12, -5))));
            colors.push_back(light * Vec(color >> 16U, color >> 8U & 0xffU, color & 0xffU));
            buffer.draw(polygon, face.appearance.is_two_sided(), static_cast<std::uint32_t>(colors.size() - 1));
        }
    }
    std::vector<Vec> pixels;
    for (const ZBuffer::Pixel& pixel : buffer.pixels())
        pixels.push_back(colors[pixel.label]);
    return pixels;
}

/// The pixels that change in 16 views, as a percentage of those that the full model covers.
double percent_changed(const Graph& full, const Graph& simplified) {
    Box box;
    const std::vector<Frame> frames = world_frames(full);
    for (const ObjectIndex object : full.walk())
        for (const Point& point : read_mesh(full, object).points)
            box.add(frames[raw(object)](point.position));

    double covered = 0;
    double changed = 0;
    for (int view = 0; view < 16; ++view) {
        const double heading = 0.6 + 0.78 * view + (view < 8 ? 0 : 0.3);
        const double pitch = view % 2 == 0 ? 0.55 : 0.15;
        const Vec direction(std::cos(heading) * std::cos(pitch), std::sin(pitch), std::sin(heading) * std::cos(pitch));
        const Frame camera{box.centre() - 1.35 * glm::length(box.size()) * direction, looking_along(direction)};
        const std::vector<Vec> before = portrait(full, camera);
        const std::vector<Vec> after = portrait(simplified, camera);
        for (std::size_t pixel = 0; pixel < before.size(); ++pixel) {
            covered += before[pixel] != portrait_sky ? 1 : 0;
            changed += glm::distance(before[pixel], after[pixel]) > 24 ? 1 : 0;
        }
    }
    return 100 * changed / covered;
}

Graph kit_model(std::string_view name, std::string_view fields) {
    const Scratch scratch;
    write_kit(scratch);
    return scratch.graph(fmt::format(
        "<scene><arena name='A'><sector name='S' mesh='{}.obj' scale='1' {}/></arena></scene>", name, fields));
}

TEST(Simplifier, AHouseKeepsItsWindows) {
    const Graph simplified = kit_model("house", "max-faces='26'");

    const Mesh mesh = mesh_at(simplified, "A.S");
    EXPECT_LE(mesh.faces.size(), 26U);
    EXPECT_EQ(std::ranges::count(mesh.faces, kit_glass_color, [](const Face& face) { return face.appearance.color; }),
              8);
    EXPECT_LT(percent_changed(kit_model("house", ""), simplified), 6);
}

TEST(Simplifier, ATileKeepsItsSize) {
    for (const int limit : {1, 3, 6, 20}) {
        const Mesh mesh = mesh_at(kit_model("road", fmt::format("max-faces='{}'", limit)), "A.S");

        double top_area = 0;
        for (const Face& face : mesh.faces)
            top_area = std::max(top_area, -area_vector(polygon_of(face.corners, mesh)).y);
        EXPECT_LE(mesh.faces.size(), limit);
        EXPECT_EQ(top_area, kit_tile_size * kit_tile_size) << limit << " faces";
    }
}

TEST(Simplifier, NamesWhatItDrops) {
    const Scratch scratch;
    scratch.write("m.obj", "o Ground\nv 0 0 0\nv 0 0 9\nv 9 0 9\nv 9 0 0\nf 1 2 3 4\n"
                           "o Pebble\nv 1 1 1\nv 1 1 2\nv 2 1 2\nf 5 6 7\n");

    const std::string messages = scratch.errors("<scene><arena name='A' mesh='m.obj' max-faces='1'/></scene>");

    EXPECT_THAT(messages, AllOf(HasSubstr("warning"), HasSubstr("at 1 faces, nothing is left of 'Pebble'")));
}

/// A limit on faces, and the mean percentage that edge collapse alone changes at that limit, as in release 0.1.0.
class KitModels : public testing::TestWithParam<std::pair<std::size_t, double>> {};

TEST_P(KitModels, ChangeHalfAsMuchAsByEdgeCollapse) {
    NEED_SHARED_DATA();
    const auto [limit, by_edge_collapse] = GetParam();
    const std::array models{"flights/town/kit/building-garage",
                            "flights/town/kit/building-small-a",
                            "flights/town/kit/building-small-b",
                            "flights/town/kit/building-small-c",
                            "flights/town/kit/building-small-d",
                            "flights/town/kit/grass-trees",
                            "flights/town/kit/pavement-fountain",
                            "flights/dungeon/kit/wall",
                            "flights/dungeon/kit/wall_open_scaffold",
                            "flights/dungeon/kit/table_long",
                            "data/models/kenney/character-soldier",
                            "data/models/kenney/stairs",
                            "data/models/kenney/wall-gate"};

    double sum = 0;
    for (const std::string model : models) {
        const fs::path path = shared_data().parent_path() / (model + ".glb");
        const DetailOptions no_levels{.pixel_error = 0};
        sum += percent_changed(compile_file(path, {.detail = no_levels}),
                               compile_file(path, {.max_faces = limit, .detail = no_levels}));
    }

    const double mean = sum / models.size();
    fmt::print("At {} faces, {:.1f}% of the pixels change, against {}%\n", limit, mean, by_edge_collapse);
    EXPECT_LE(mean, by_edge_collapse / 2);
}

INSTANTIATE_TEST_SUITE_P(SimplifierOfFlights, KitModels,
                         testing::Values(std::pair(120UZ, 12.2), std::pair(60UZ, 26.6), std::pair(30UZ, 35.6)),
                         [](const auto& each) { return std::to_string(each.param.first); });

} // namespace
} // namespace wild::test

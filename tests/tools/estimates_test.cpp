// Holds the estimates of a scene's load and frame to the emulator's times. None of these scenes, nor any of their
// meshes, is among those that the prices were fitted to.
#include "random_scene.hpp"

#include <wild/estimate.hpp>

#include <sstream>

namespace wild::test {
namespace {

constexpr double most_error = 0.15;
constexpr double ms_per_raster_line = 0.064;

/// Puts a camera at the start of a scene's source.
std::string seen_from(std::string source, const Frame& camera) {
    const Vec from = glm::round(camera.origin);
    const Vec to = glm::round(camera.origin + 500.0 * camera.axes[2]);
    const std::string element =
        fmt::format("<camera position='{} {} {}' target='{} {} {}'/>", from.x, from.y, from.z, to.x, to.y, to.z);
    return source.insert(source.find('>') + 1, element);
}

std::vector<std::string> held_out_sources() {
    std::vector<std::string> sources{
        fmt::format("<arena><link href='{}'/></arena>", example_path("harbour/boat.xml").string()),
        seen_from(hall(), {{-700, -100, -800}, looking_along({7, 1, 8})})};
    for (std::uint32_t seed = 1; seed <= 3; ++seed) {
        const RandomScene scene(seed, /*has_terrain=*/false);
        Random random(seed);
        sources.push_back(seen_from(scene.source, scene.camera(random)));
    }
    return sources;
}

class EstimatesOnTheAmiga : public testing::TestWithParam<std::string> {};

TEST_P(EstimatesOnTheAmiga, AreWithinFifteenPercent) {
    const Scratch scratch;
    const std::string target = GetParam() == "A500" ? "a500" : "a1200";
    fs::create_directory(scratch / "disk");
    std::vector<std::string> names;
    for (const std::string& source : held_out_sources()) {
        names.push_back(fmt::format("{}.wild", names.size()));
        scratch.write("scene.xml", source);
        scratch.must_run(fmt::format("wildc scene.xml --target {} -o {}", target, names.back()));
        scratch.must_run(fmt::format("wildlink --raw --pack none {0} -o disk/{0}", names.back()));
    }

    const char* const memory = GetParam() == "A500" ? "SLOW=1536" : "";
    std::istringstream measured(
        scratch.output(fmt::format("MODEL={} {} TIMEOUT=200 run-amiga $BUILD/amiga/bench-view disk {}", GetParam(),
                                   memory, fmt::join(names, " "))));

    for (const std::string& name : names) {
        unsigned load_lines = 0;
        unsigned engine_bytes = 0;
        unsigned frames = 0;
        unsigned frame_lines = 0;
        ASSERT_TRUE(measured >> std::hex >> load_lines >> engine_bytes >> frames >> frame_lines);
        const Estimates estimates = estimate(must(inspect_file(scratch / name)));
        const Cost& cost = estimates.objects[raw(Graph::root)];
        const double load_error = (cost.load_ms - estimates.disk_ms) / (load_lines * ms_per_raster_line) - 1;
        const double frame_error = cost.frame_ms / (frame_lines * ms_per_raster_line / frames) - 1;

        fmt::print("{}: the load is off by {:+.0f}%, and the frame by {:+.0f}%\n", name, 100 * load_error,
                   100 * frame_error);
        EXPECT_EQ(name_of(estimates.target), GetParam());
        EXPECT_LT(std::abs(load_error), most_error) << name;
        EXPECT_LT(std::abs(frame_error), most_error) << name;
        EXPECT_NEAR(estimates.engine_bytes, engine_bytes, 0.03 * engine_bytes) << name;
    }
}

INSTANTIATE_TEST_SUITE_P(Machines, EstimatesOnTheAmiga, testing::Values("A500", "A1200"),
                         [](const testing::TestParamInfo<std::string>& each) { return each.param; });

} // namespace
} // namespace wild::test

// Tests the compact layout and packing on every shared model, with the host's reader and the 68000 loader.
#include "libwild/import/shared_models.hpp"
#include "loader.hpp"

#include <set>

namespace wild::test {
namespace {

TEST(Models, PackSmallAndExpandOnThe68000ToTheReadyImage) {
    NEED_SHARED_DATA();
    // For these models together, `gltfpack -cc` writes so many bytes.
    const std::set<fs::path> compared_models{"monkey.glb", "OrientationTest.glb", "02_node_hierarchy.gltf",
                                             "scene.glb",  "cornell_box.obj",     "pilka.obj",
                                             "codi.obj"};
    constexpr std::size_t gltfpack_bytes = 54'264;
    Loader with_checks;
    Loader without_checks("011");

    std::size_t our_bytes = 0;
    for (const fs::path& path : all_shared_models()) {
        SCOPED_TRACE(path);
        const Graph graph = compile_file(path);
        const Bytes packed = must(write_wild(graph, Packing::Nuke));
        const Bytes ready = must(write_image(graph));
        // gltfpack's files have no levels of detail.
        const std::size_t plain_bytes =
            must(write_wild(compile_file(path, {.detail = {.pixel_error = 0}}), Packing::Nuke)).size();
        if (compared_models.contains(path.filename()))
            our_bytes += plain_bytes;

        EXPECT_LE(packed.size(), plain_bytes + plain_bytes / 2);
        EXPECT_TRUE(must(load_image(packed)) == ready);
        for (Loader* loader : {&with_checks, &without_checks}) {
            ASSERT_EQ(loader->load(packed, Loader::From::Reader), Status::Ok);
            EXPECT_TRUE(loader->loaded() == ready);
        }
    }
    EXPECT_LE(our_bytes, gltfpack_bytes / 2);
}

} // namespace
} // namespace wild::test

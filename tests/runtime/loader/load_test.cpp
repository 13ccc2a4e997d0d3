// Tests the 68000 loader on valid scenes in one file: what it loads and finds, the memory that it takes, and its size.
#include "loader.hpp"
#include "xpk_layout.hpp"

namespace wild::test {
namespace {

/// The unpacked bytes in a full chunk of a NUKE file.
constexpr std::uint32_t nuke_chunk_bytes = 30'000;

/// A scene of three objects, with one value of so many bytes in each bank.
Graph scene_with_values(std::size_t any_bytes, std::size_t chip_bytes) {
    Random random(1);
    Graph graph = random.graph(3, 0);
    graph.set(Graph::root, Tag{1}, random.bytes(any_bytes));
    graph.set(Graph::root, Tag{2}, random.bytes(chip_bytes), Bank::Chip);
    return graph;
}

void expect_round_trip(Loader& loader, const Graph& graph, Packing packing, Loader::From from) {
    const Bytes file = must(write_wild(graph, packing));
    ASSERT_EQ(loader.load(file, from), Status::Ok);
    ASSERT_EQ(loader.loaded(), must(write_image(graph)));
    ASSERT_EQ(loader.walk(), transcript(graph));
    loader.unload();
    ASSERT_THAT(loader.blocks, IsEmpty());
}

void expect_random_scene_to_load(Loader& loader, std::uint32_t seed) {
    Random random(seed);
    const std::size_t objects = 2 + random.below(120);
    const std::size_t largest_value = seed % 5 == 0 ? 20'000 : 200;
    const Graph graph = random.graph(objects, largest_value);
    const Loader::From from = seed % 3 == 0 ? Loader::From::Memory : Loader::From::Reader;
    loader.longest_read = seed % 4 == 1 ? 7 : SIZE_MAX;

    for (const Packing packing : all_packings) {
        SCOPED_TRACE(fmt::format("packing {}", raw(packing)));
        ASSERT_NO_FATAL_FAILURE(expect_round_trip(loader, graph, packing, from));
    }
}

TEST(Loader, WalksRandomScenesAsTheyWereWritten) {
    for (const std::string_view variant : {Loader::complete, Loader::without_checks}) {
        Loader loader(variant);
        for (std::uint32_t seed = 0; seed < 30; ++seed) {
            SCOPED_TRACE(fmt::format("variant {}, seed {}", variant, seed));
            ASSERT_NO_FATAL_FAILURE(expect_random_scene_to_load(loader, seed));
        }
    }
}

/// Asks the entry point for assembly, which takes its arguments in registers. Returns 0 if there is no such object.
std::uint32_t id_at_path(Loader& loader, const std::string& path) {
    loader.set(Machine::A0, loader.place_text(path));
    loader.set(Machine::A1, loader.handle);
    const auto head = static_cast<Address>(loader.call("WildPath"));
    if (head == 0)
        return 0;
    return loader.at<format::Head>(head).id;
}

TEST(Loader, FindsByPathAndById) {
    const Graph graph = must(compile(source_dir() / "examples/harbour/scene.xml")).graph;
    Loader loader;
    ASSERT_EQ(loader.load(must(write_wild(graph, Packing::Nuke)), Loader::From::Reader), Status::Ok);

    // The first two objects are the Scene and the World, and paths start below those.
    const std::vector<ObjectIndex> objects = graph.walk();
    for (const ObjectIndex object : std::span(objects).subspan(2)) {
        const std::string path = graph.path(object);
        EXPECT_EQ(id_at_path(loader, path), raw(hash_path(path))) << path;
    }
    for (const char* wrong : {"", ".", "Ba", "Bays", "Bay.", "Bay..Sea", "Sea", "Bay.Sea.Shell.Face", "bay"})
        EXPECT_EQ(id_at_path(loader, wrong), 0U) << wrong;

    // The entry points for C.
    const Address found = loader.allocate(sizeof(format::Object));
    const Address rival_path = loader.place_text("Bay.Rival");
    EXPECT_EQ(loader.call("wild_path", {loader.handle, rival_path, found}), 1);
    EXPECT_EQ(loader.head_of(found).type, raw(type::Alien));
    constexpr std::uint32_t unknown_id = 12345;
    constexpr std::uint32_t unknown_tag = 777;
    EXPECT_EQ(loader.call("wild_find", {loader.handle, unknown_id, found}), 0);
    EXPECT_EQ(loader.call("wild_attribute", {found, unknown_tag, 0}), 0);
    EXPECT_EQ(loader.call("wild_friend", {found, unknown_tag, found}), 0);
}

void expect_least_memory(Loader& loader, std::size_t any_bytes, std::size_t chip_bytes) {
    const Graph graph = scene_with_values(any_bytes, chip_bytes);
    const Bytes file = must(write_wild(graph, Packing::Nuke));
    const Bytes image = must(write_image(graph));

    ASSERT_EQ(loader.load(file, Loader::From::Reader), Status::Ok);

    EXPECT_EQ(loader.loaded(), image);
    // A chip bank that is smaller than a chunk passes through the image's block, and so needs its room twice.
    const std::size_t chip_copy = chip_bytes < nuke_chunk_bytes ? chip_bytes : 0;
    constexpr std::size_t slack = 512;
    EXPECT_LE(loader.peak_bytes, image.size() + chip_copy + largest_xpk_chunk(file) + slack);
    EXPECT_EQ(loader.file().chip % 8, 0U);
    for (const auto& [address, block] : loader.blocks) {
        const bool is_image = address == loader.file().image;
        EXPECT_EQ(block.kind, is_image ? format::memory_any : format::memory_chip);
    }
    EXPECT_EQ(loader.blocks.size(), chip_bytes != 0 ? 2U : 1U);
}

TEST(Loader, NeedsTheImageTheChipDataAndOnePackedChunk) {
    Loader loader;
    for (const std::size_t any_bytes : {10U, 29'000U, 100'000U}) {
        for (const std::size_t chip_bytes : {0U, 6U, 20'000U, 90'000U}) {
            SCOPED_TRACE(fmt::format("{} bytes, and {} for chip memory", any_bytes, chip_bytes));
            ASSERT_NO_FATAL_FAILURE(expect_least_memory(loader, any_bytes, chip_bytes));
        }
    }
}

TEST(Loader, AStepHandlesOneChunk) {
    const Bytes file = must(write_wild(scene_with_values(100'000, 0), Packing::Nuke));
    Loader loader;
    loader.prepare(file, Loader::From::Reader);

    loader.call("wild_begin", {loader.handle});
    std::vector<std::uint32_t> progress;
    while (loader.call("wild_step", {loader.handle}) == raw(Status::More))
        progress.push_back(loader.file().done);

    const std::uint32_t total = loader.file().total;
    EXPECT_THAT(progress, ElementsAre(0, nuke_chunk_bytes, 2 * nuke_chunk_bytes, 3 * nuke_chunk_bytes, total));
    EXPECT_EQ(loader.call("wild_step", {loader.handle}), raw(Status::Ok)) << "a step after the last does no harm";
}

TEST(Loader, UsesABareImageInPlaceWithNoHooks) {
    const Graph graph = scene_with_values(100, 100);
    Loader loader;
    loader.prepare(must(write_image(graph)), Loader::From::Memory);
    loader.file().alloc = 0;
    loader.file().free = 0;

    ASSERT_EQ(loader.load(), Status::Ok);
    EXPECT_EQ(loader.file().image, loader.file().source);
    EXPECT_EQ(loader.walk(), transcript(graph));

    const Address odd_address = loader.file().source + 1;
    loader.file().source = odd_address;
    EXPECT_EQ(loader.load(), Status::ErrorAddress);
}

TEST(Loader, FreesAllWhenMemoryRunsOut) {
    const Bytes file = must(write_wild(scene_with_values(40'000, 40'000), Packing::Nuke));
    Loader loader;
    for (std::size_t allowed = 0; allowed < 5; ++allowed) {
        loader.allocations_left = allowed;
        EXPECT_EQ(loader.load(file, Loader::From::Reader), Status::ErrorMemory);
        EXPECT_THAT(loader.blocks, IsEmpty());
    }
}

TEST(Loader, AnUnpackerCanBeLeftOut) {
    struct Case {
        std::string_view variant;
        Packing kept;
        Packing left_out;
    };
    const Graph graph = scene_with_values(500, 0);
    for (const Case& each : {Case{.variant = Loader::without_nuke, .kept = Packing::Fast, .left_out = Packing::Nuke},
                             Case{.variant = Loader::without_fast, .kept = Packing::Nuke, .left_out = Packing::Fast}}) {
        Loader loader(each.variant);
        const Bytes unreadable = must(write_wild(graph, each.left_out));
        const Bytes readable = must(write_wild(graph, each.kept));

        EXPECT_EQ(loader.load(unreadable, Loader::From::Memory), Status::ErrorMethod);
        ASSERT_EQ(loader.load(readable, Loader::From::Memory), Status::Ok);
        EXPECT_EQ(loader.walk(), transcript(graph));
    }
}

TEST(Loader, FitsIn8KiBAndIsPositionIndependent) {
    EXPECT_LE(Machine("wildloader.o").code_size(), 8192U);

    // Position-independent code has no relocations for absolute addresses.
    const std::string relocations = Scratch().output("m68k-linux-gnu-objdump -rh $BUILD/amiga/wildloader.o.elf");
    EXPECT_THAT(relocations, Not(HasSubstr("R_68K_32")));
    EXPECT_THAT(relocations, Not(HasSubstr("R_68K_16")));
}

} // namespace
} // namespace wild::test

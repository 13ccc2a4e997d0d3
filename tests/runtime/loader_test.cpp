#include "loader.hpp"

namespace wild::test {
namespace {

using From = Loader::From;
constexpr std::array packings{Packing::None, Packing::Nuke, Packing::Fast};

TEST(Loader, WalksRandomScenesAsTheyWereWritten) {
    for (const char* switches : {"111", "011"}) {
        Loader loader(switches);
        for (std::uint32_t seed = 0; seed < 30; ++seed) {
            Random random(seed);
            const Graph graph = random.graph(2 + random.below(120), seed % 5 == 0 ? 20'000 : 200);
            for (const Packing packing : packings) {
                SCOPED_TRACE(fmt::format("switches {}, seed {}, packing {}", switches, seed, raw(packing)));
                loader.longest_read = seed % 4 == 1 ? 7 : SIZE_MAX;
                ASSERT_EQ(loader.load(must(write_wild(graph, packing)), seed % 3 == 0 ? From::Memory : From::Reader),
                          Status::Ok);
                ASSERT_EQ(loader.loaded(), must(write_image(graph)));
                ASSERT_EQ(loader.walk(), transcript(graph));
                loader.call("wild_unload", {loader.handle});
                ASSERT_THAT(loader.blocks, IsEmpty());
            }
        }
    }
}

TEST(Loader, FindsByPathAndById) {
    const Graph graph = must(compile(source_dir() / "examples/harbour/scene.xml")).graph;
    Loader loader;
    ASSERT_EQ(loader.load(must(write_wild(graph, Packing::Nuke)), From::Reader), Status::Ok);
    const auto id_at = [&](const std::string& path) -> std::uint32_t {
        loader.set(Machine::A0, loader.place(as_bytes(path + '\0')));
        loader.set(Machine::A1, loader.handle);
        const auto head = static_cast<Address>(loader.call("WildPath"));
        return head != 0 ? std::uint32_t{loader.at<format::Head>(head).id} : 0;
    };
    const std::vector<ObjectIndex> objects = graph.walk();
    for (const ObjectIndex object : std::span(objects).subspan(2))
        EXPECT_EQ(id_at(graph.path(object)), raw(hash_path(graph.path(object)))) << graph.path(object);
    for (const char* wrong : {"", ".", "Ba", "Bays", "Bay.", "Bay..Sea", "Sea", "Bay.Sea.Shell.Face", "bay"})
        EXPECT_EQ(id_at(wrong), 0U) << wrong;
    const Address found = loader.allocate(sizeof(format::Object));
    EXPECT_EQ(loader.call("wild_path", {loader.handle, loader.place(as_bytes(std::string("Bay.Rival") + '\0')), found}),
              1);
    EXPECT_EQ(loader.at<format::Head>(loader.at<format::Object>(found).head).type, raw(type::Alien));
    EXPECT_EQ(loader.call("wild_find", {loader.handle, 12345, found}), 0);
    EXPECT_EQ(loader.call("wild_attribute", {found, 777, 0}), 0);
    EXPECT_EQ(loader.call("wild_friend", {found, 777, found}), 0);
}

Graph with_values(std::size_t any, std::size_t chip) {
    Random random(1);
    Graph graph = random.graph(3, 0);
    graph.set(Graph::root, Tag{1}, random.bytes(any));
    graph.set(Graph::root, Tag{2}, random.bytes(chip), Bank::Chip);
    return graph;
}

TEST(Loader, NeedsTheImageTheChipDataAndOnePackedChunk) {
    Loader loader;
    for (const std::size_t any : {10U, 29'000U, 100'000U}) {
        for (const std::size_t chip : {0U, 6U, 20'000U, 90'000U}) {
            const Graph graph = with_values(any, chip);
            const Bytes file = must(write_wild(graph, Packing::Nuke));
            std::size_t largest_chunk = 0;
            for (std::size_t at = 36, size = 0; at < file.size(); at += 8 + round_up(size, 4))
                largest_chunk = std::max(largest_chunk, size = format::at<format::U16>(&file[at + 4]));
            ASSERT_EQ(loader.load(file, From::Reader), Status::Ok);
            const Bytes image = must(write_image(graph));
            EXPECT_EQ(loader.loaded(), image);
            // A chip bank that is smaller than a chunk passes through the image's block.
            EXPECT_LE(loader.peak, image.size() + (chip < 30'000 ? chip : 0) + largest_chunk + 512);
            EXPECT_EQ(loader.file().chip % 8, 0U);
            for (const auto& [address, block] : loader.blocks)
                EXPECT_EQ(block.kind, address == loader.file().image ? format::memory_any : format::memory_chip);
            EXPECT_EQ(loader.blocks.size(), chip != 0 ? 2U : 1U);
        }
    }
}

TEST(Loader, AStepHandlesOneChunk) {
    Loader loader;
    loader.prepare(must(write_wild(with_values(100'000, 0), Packing::Nuke)), From::Reader);
    loader.call("wild_begin", {loader.handle});
    std::vector<std::uint32_t> done;
    while (loader.call("wild_step", {loader.handle}) == raw(Status::More))
        done.push_back(loader.file().done);
    EXPECT_THAT(done, ElementsAre(0, 30'000, 60'000, 90'000, std::uint32_t{loader.file().total}));
    EXPECT_EQ(loader.call("wild_step", {loader.handle}), raw(Status::Ok));
}

TEST(Loader, UsesABareImageInPlaceWithNoHooks) {
    const Graph graph = with_values(100, 100);
    Loader loader;
    loader.prepare(must(write_image(graph)), From::Memory);
    loader.file().alloc = loader.file().free = 0;
    ASSERT_EQ(loader.load(), Status::Ok);
    EXPECT_EQ(loader.file().image, loader.file().source);
    EXPECT_EQ(loader.walk(), transcript(graph));
    loader.file().source = loader.file().source + 1;
    EXPECT_EQ(loader.load(), Status::ErrorAddress);
}

TEST(Loader, FreesAllWhenMemoryRunsOut) {
    const Bytes file = must(write_wild(with_values(40'000, 40'000), Packing::Nuke));
    Loader loader;
    for (std::size_t allowed = 0; allowed < 5; ++allowed) {
        loader.allocations_left = allowed;
        EXPECT_EQ(loader.load(file, From::Reader), Status::ErrorMemory);
        EXPECT_THAT(loader.blocks, IsEmpty());
    }
}

TEST(Loader, AnUnpackerCanBeLeftOut) {
    const Graph graph = with_values(500, 0);
    for (const auto& [switches, kept, lacking] :
         {std::tuple("101", Packing::Fast, Packing::Nuke), std::tuple("110", Packing::Nuke, Packing::Fast)}) {
        Loader loader(switches);
        EXPECT_EQ(loader.load(must(write_wild(graph, lacking)), From::Memory), Status::ErrorMethod);
        ASSERT_EQ(loader.load(must(write_wild(graph, kept)), From::Memory), Status::Ok);
        EXPECT_EQ(loader.walk(), transcript(graph));
    }
}

TEST(Loader, FitsIn8KiBAndIsPositionIndependent) {
    EXPECT_LE(Machine("wildloader.o").code_size(), 8192U);
    const Scratch scratch;
    EXPECT_THAT(scratch.output("m68k-linux-gnu-objdump -rh $BUILD/amiga/wildloader.o.elf"),
                AllOf(Not(HasSubstr("R_68K_32")), Not(HasSubstr("R_68K_16"))));
}

TEST(Unpackers, ReadTheRealFiles) {
    NEED_SHARED_DATA();
    const Bytes alice = read(shared_data() / "xpk/test_C1.raw");
    for (const char* switches : {"111", "011"}) {
        Loader loader(switches);
        for (const char* method : {"nuke", "fast", "none"}) {
            const Bytes file = read(shared_data() / fmt::format("xpk/test_C1_{}.xpkf", method));
            ASSERT_EQ(loader.load(file, From::Reader, format::mode_raw), Status::Ok) << method;
            EXPECT_TRUE(loader.loaded() == alice) << method;
        }
        EXPECT_EQ(loader.load(read(shared_data() / "xpk/test_C1_mash.xpkf"), From::Reader, format::mode_raw),
                  Status::ErrorMethod);
    }
}

TEST(Unpackers, ReadRandomDataOfEverySize) {
    Loader loader;
    for (std::uint32_t seed = 1; seed < 400; ++seed) {
        Random random(seed);
        const Bytes plain = random.bytes(seed < 100 ? seed : 1 + random.below(seed % 50 == 0 ? 70'000 : 3000));
        for (const Packing packing : packings) {
            ASSERT_EQ(loader.load(must(pack_xpk(plain, packing)), From::Reader, format::mode_raw + seed % 2),
                      Status::Ok)
                << seed;
            ASSERT_EQ(loader.loaded(), plain) << seed;
        }
    }
}

} // namespace
} // namespace wild::test

// Tests the 68000's XPK unpackers on data that is no scene, through the loader's raw modes.
#include "loader.hpp"
#include "xpk_layout.hpp"

namespace wild::test {
namespace {

/// Unpacks the shared data's sample that was packed with this method.
Status unpack_real_file(Loader& loader, std::string_view method) {
    const Bytes file = read(shared_data() / fmt::format("xpk/test_C1_{}.xpkf", method));
    return loader.load(file, Loader::From::Reader, format::mode_raw);
}

TEST(Unpackers, ReadTheRealFiles) {
    NEED_SHARED_DATA();
    const Bytes original = read(shared_data() / "xpk/test_C1.raw");
    for (const std::string_view variant : {Loader::complete, Loader::without_checks}) {
        Loader loader(variant);
        for (const char* method : {"nuke", "fast", "none"}) {
            ASSERT_EQ(unpack_real_file(loader, method), Status::Ok) << method;
            EXPECT_TRUE(loader.loaded() == original) << method;
        }
        EXPECT_EQ(unpack_real_file(loader, "mash"), Status::ErrorMethod);
    }
}

/// The first seeds give every size below 100. Later ones give random sizes, a few of which need several chunks.
Bytes data_to_pack(std::uint32_t seed) {
    Random random(seed);
    if (seed < 100)
        return random.bytes(seed);
    const std::size_t largest = seed % 50 == 0 ? 70'000 : 3000;
    const std::size_t size = 1 + random.below(largest);
    return random.bytes(size);
}

TEST(Unpackers, ReadRandomDataOfEverySize) {
    Loader loader;
    for (std::uint32_t seed = 1; seed < 400; ++seed) {
        const Bytes plain = data_to_pack(seed);
        const std::uint32_t mode = seed % 2 == 0 ? format::mode_raw : format::mode_raw_chip;
        for (const Packing packing : all_packings) {
            const Bytes file = must(pack_xpk(plain, packing));
            ASSERT_EQ(loader.load(file, Loader::From::Reader, mode), Status::Ok) << seed;
            ASSERT_EQ(loader.loaded(), plain) << seed;
        }
    }
}

} // namespace
} // namespace wild::test

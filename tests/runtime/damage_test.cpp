// Damaged files, on the host and on the 68000.
#include "graph/hash.hpp"
#include "loader.hpp"

#include <numeric>

namespace wild::test {
namespace {

Graph sample() {
    const Scratch scratch;
    scratch.write("beep", "a sample for the chip bank");
    fs::copy(source_dir() / "examples/harbour/boat.xml", scratch / "boat.xml");
    return scratch.graph(R"(<arena name="A"><type name="T"><friend name="to"/></type><T name="t" to="A.Boat.Sail"/>
                            <link href="boat.xml"/><data name="Beep" file="beep" chip="true"/></arena>)");
}

std::uint8_t xor_of(ByteSpan bytes, std::size_t first = 0, std::size_t step = 1) {
    std::uint8_t sum = 0;
    for (std::size_t i = first; i < bytes.size(); i += step)
        sum ^= bytes[i];
    return sum;
}

void repair_xpk(Bytes& file) {
    file[33] ^= xor_of(ByteSpan(file).first(36));
    for (std::size_t at = 36; at + 8 <= file.size();) {
        const std::size_t size = std::min(round_up(format::at<format::U16>(&file[at + 4]), 4), file.size() - at - 8);
        for (const std::size_t half : {0U, 1U})
            file[at + 2 + half] = xor_of(ByteSpan(file).subspan(at + 8, size), half, 2);
        file[at + 1] ^= xor_of(ByteSpan(file).subspan(at, 8));
        at += 8 + size;
    }
}

void corrupt(Bytes& bytes, Random& random) {
    for (std::uint32_t count = 1 + random.below(3); count != 0; --count) {
        const std::size_t at = random.below(bytes.size() - 4) & ~1U;
        auto& value = format::at<format::U32>(&bytes[at]);
        const std::array<std::uint32_t, 6> choices{
            value ^ 1U << random.below(32),
            value ^ random.below(256) << (8 * random.below(4)),
            value + static_cast<std::uint32_t>(2 * random.between(-20, 20)),
            0,
            ~random.below(8),
            format::at<format::U32>(&bytes[random.below(bytes.size() - 4) & ~1U])};
        value = choices.at(random.below(choices.size()));
    }
}

class Damage : public testing::TestWithParam<Packing> {
protected:
    /// Returns whether the 68000 took the file.
    bool try_file(const Bytes& file) {
        if (const auto inspection = inspect(file))
            EXPECT_THAT(dump_tree(*inspection) + dump_json(*inspection) + dump_obj(*inspection), Not(IsEmpty()));
        const Status status = loader_.load(file, ++tries_ % 2 == 0 ? Loader::From::Memory : Loader::From::Reader);
        if (status != Status::Ok) {
            EXPECT_LT(raw(status), 0);
            EXPECT_THAT(loader_.blocks, IsEmpty());
            if (const auto view = view_image(file); view && status != Status::ErrorLink)
                EXPECT_EQ(view->header().flags, format::header_part) << "the host takes what the 68000 refuses";
            return false;
        }
        const Bytes image = loader_.loaded();
        if (const auto hosts = load_image(file))
            EXPECT_EQ(image, *hosts);
        const Bytes seen = loader_.walk();
        if (const auto graph = read_graph(must(view_image(image))))
            EXPECT_EQ(seen, transcript(*graph));
        return true;
    }

    const Bytes sound = must(write_wild(sample(), GetParam()));

private:
    Loader loader_;
    std::size_t tries_ = 0;
};

TEST_P(Damage, EveryTruncationIsRefused) {
    ASSERT_TRUE(try_file(sound));
    for (Bytes file = sound; !file.empty() && !HasFailure();) {
        file.pop_back();
        EXPECT_FALSE(try_file(file)) << file.size();
        EXPECT_FALSE(inspect(file)) << file.size();
    }
}

TEST_P(Damage, EveryBitFlipIsSafe) {
    for (std::size_t bit = 0; bit < 8 * sound.size() && !HasFailure(); ++bit) {
        SCOPED_TRACE(bit);
        Bytes file = sound;
        file[bit / 8] ^= static_cast<std::uint8_t>(1U << bit % 8);
        const bool taken = try_file(file);
        if (GetParam() == Packing::None)
            EXPECT_FALSE(inspect(file)) << "the hash should show it";
        else
            EXPECT_FALSE(taken) << "a checksum should show it";
    }
}

TEST_P(Damage, TenThousandCorruptionsWithRepairedChecksumsAreSafe) {
    std::size_t taken = 0;
    for (std::uint32_t seed = 0; seed < 10'000 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Bytes file = sound;
        corrupt(file, random);
        if (GetParam() != Packing::None)
            repair_xpk(file);
        else if (const auto view = view_image(file))
            format::at<format::Header>(&file[sizeof(format::Chunk)]).hash = content_hash(view->image, view->chip);
        taken += try_file(file) ? 1U : 0U;
    }
    EXPECT_GT(taken, 100U) << "too few get past the first checks to test the later ones";
    EXPECT_LT(taken, 9000U);
}

TEST(Expanding, TheHostAndThe68000AgreeOnDamagedCompactGeometry) {
    const Bytes sound =
        must(unpack(must(write_wild(must(compile(source_dir() / "examples/harbour/scene.xml")).graph, Packing::Nuke))));
    const std::size_t meshes = as_text(sound).rfind("MESH");
    Loader loader;
    for (std::uint32_t seed = 0; seed < 10'000; ++seed) {
        Random random(seed);
        Bytes file = sound;
        for (std::uint32_t count = seed % 3; count != 0; --count)
            file[seed % 10 == 0 ? 28 + random.below(4) : meshes + random.below(file.size() - meshes)] =
                static_cast<std::uint8_t>(random.below(seed % 2 == 0 ? 256 : 12));
        const auto image = load_image(file);
        const Status status = loader.load(file, seed % 2 == 0 ? Loader::From::Memory : Loader::From::Reader);
        if (status != Status::ErrorMemory)
            ASSERT_EQ(status == Status::Ok, image && view_image(*image)) << seed;
        if (status == Status::Ok)
            ASSERT_EQ(loader.loaded(), *image) << seed;
    }
}

std::string packing_word(const testing::TestParamInfo<Packing>& each) {
    return std::array{"None", "Nuke", "Fast"}.at(raw(each.param));
}

INSTANTIATE_TEST_SUITE_P(Packings, Damage, testing::Values(Packing::None, Packing::Nuke, Packing::Fast), packing_word);

} // namespace
} // namespace wild::test

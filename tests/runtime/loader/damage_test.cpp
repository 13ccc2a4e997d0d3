// Gives damaged files to the 68000 loader and to the host's readers. None may crash, and they must agree on what they
// accept. The Machine fails a test if the loader touches memory that is not its own.
#include "graph/hash.hpp"
#include "loader.hpp"
#include "xpk_layout.hpp"

namespace wild::test {
namespace {

/// A small scene that has a game's own type, a friend, meshes and chip data.
Graph scene_to_damage() {
    const Scratch scratch;
    scratch.write("beep", "a sample for the chip bank");
    fs::copy(source_dir() / "examples/harbour/boat.xml", scratch / "boat.xml");
    return scratch.graph(R"(<arena name="A">
        <type name="T"><friend name="to"/></type>
        <T name="t" to="A.Boat.Sail"/>
        <link href="boat.xml"/>
        <data name="Beep" file="beep" chip="true"/>
    </arena>)");
}

/// A long at a random even offset.
format::U32& random_long_in(Bytes& bytes, Random& random) {
    const std::size_t offset = random.below(bytes.size() - 4) & ~1U;
    return format::at<format::U32>(&bytes[offset]);
}

/// Changes one long in a way that may still look like a valid offset, count or tag.
void corrupt_a_long(Bytes& bytes, Random& random) {
    format::U32& target = random_long_in(bytes, random);
    const std::uint32_t old_value = target;

    const std::uint32_t bit_flipped = old_value ^ (1U << random.below(32));
    const std::uint32_t noise = random.below(256);
    const std::uint32_t byte_changed = old_value ^ (noise << (8 * random.below(4)));
    const std::uint32_t nearby = old_value + static_cast<std::uint32_t>(2 * random.between(-20, 20));
    const std::uint32_t zero = 0;
    const std::uint32_t small_negative = ~random.below(8);
    const std::uint32_t copied = random_long_in(bytes, random);

    const std::array choices{bit_flipped, byte_changed, nearby, zero, small_negative, copied};
    target = choices.at(random.below(choices.size()));
}

/// Makes the hash in a bare image's header right again, unless the image is too damaged to view.
void repair_image_hash(Bytes& file) {
    const auto view = view_image(file);
    if (!view)
        return;
    auto& header = format::at<format::Header>(&file[sizeof(format::Chunk)]);
    header.hash = content_hash(view->image, view->chip);
}

class Damage : public testing::TestWithParam<Packing> {
protected:
    /// Gives a file to the host and to the 68000, checks what both make of it, and returns whether the 68000 accepted
    /// it.
    bool try_file(const Bytes& file) {
        expect_dumps_to_work(file);
        ++tries_;
        const Loader::From from = tries_ % 2 == 0 ? Loader::From::Memory : Loader::From::Reader;
        const Status status = loader_.load(file, from);
        if (status != Status::Ok) {
            expect_clean_refusal(file, status);
            return false;
        }
        expect_same_scene_as_host(file);
        return true;
    }

    /// A copy of the valid file with one to three longs corrupted, and with checksums that hide the damage.
    Bytes corrupted_file(std::uint32_t seed) const {
        Random random(seed);
        Bytes file = valid_file;
        const std::uint32_t count = 1 + random.below(3);
        for (std::uint32_t i = 0; i < count; ++i)
            corrupt_a_long(file, random);
        if (GetParam() == Packing::None)
            repair_image_hash(file);
        else
            repair_xpk_checksums(file);
        return file;
    }

    const Bytes valid_file = must(write_wild(scene_to_damage(), GetParam()));

private:
    static void expect_dumps_to_work(const Bytes& file) {
        const auto inspection = inspect(file);
        if (!inspection)
            return;
        const std::string dumps = dump_tree(*inspection) + dump_json(*inspection) + dump_obj(*inspection);
        EXPECT_THAT(dumps, Not(IsEmpty()));
    }

    void expect_clean_refusal(const Bytes& file, Status status) {
        EXPECT_LT(raw(status), 0);
        EXPECT_THAT(loader_.blocks, IsEmpty());
        // The host may view two kinds of file that the 68000 refuses: a part, and one whose links cannot be followed.
        const auto view = view_image(file);
        if (view && status != Status::ErrorLink)
            EXPECT_EQ(view->header().flags, format::header_part) << "the host takes what the 68000 refuses";
    }

    /// The host checks more than the 68000 does, so it may refuse the file. If it does not, it must see the same.
    void expect_same_scene_as_host(const Bytes& file) {
        const Bytes image = loader_.loaded();
        const auto host_image = load_image(file);
        if (host_image)
            EXPECT_EQ(image, *host_image);

        const Bytes walked = loader_.walk();
        const auto graph = read_graph(must(view_image(image)));
        if (graph)
            EXPECT_EQ(walked, transcript(*graph));
    }

    Loader loader_;
    std::size_t tries_ = 0;
};

TEST_P(Damage, EveryTruncationIsRefused) {
    ASSERT_TRUE(try_file(valid_file));
    Bytes file = valid_file;
    while (!file.empty() && !HasFailure()) {
        file.pop_back();
        EXPECT_FALSE(try_file(file)) << file.size();
        EXPECT_FALSE(inspect(file)) << file.size();
    }
}

TEST_P(Damage, EveryBitFlipIsSafe) {
    for (std::size_t bit = 0; bit < 8 * valid_file.size() && !HasFailure(); ++bit) {
        SCOPED_TRACE(bit);
        Bytes file = valid_file;
        file[bit / 8] ^= static_cast<std::uint8_t>(1U << (bit % 8));

        const bool was_accepted = try_file(file);

        if (GetParam() == Packing::None)
            EXPECT_FALSE(inspect(file)) << "the hash should show it";
        else
            EXPECT_FALSE(was_accepted) << "a checksum should show it";
    }
}

TEST_P(Damage, TenThousandCorruptionsWithRepairedChecksumsAreSafe) {
    std::size_t accepted = 0;
    for (std::uint32_t seed = 0; seed < 10'000 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        if (try_file(corrupted_file(seed)))
            ++accepted;
    }
    EXPECT_GT(accepted, 100U) << "too few get past the first checks to test the later ones";
    EXPECT_LT(accepted, 9000U);
}

std::string name_of_packing(const testing::TestParamInfo<Packing>& each) {
    constexpr std::array names{"None", "Nuke", "Fast"};
    return names.at(raw(each.param));
}

INSTANTIATE_TEST_SUITE_P(Packings, Damage, testing::ValuesIn(all_packings), name_of_packing);

} // namespace
} // namespace wild::test

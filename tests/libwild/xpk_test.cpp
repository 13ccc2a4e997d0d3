#include "support.hpp"

#include <numeric>

namespace wild::test {
namespace {

struct XpkChunk {
    std::uint8_t type;
    ByteSpan payload;
    std::size_t unpacked;
};

template <class Unit>
std::uint32_t xor_of(ByteSpan bytes) {
    const auto units = records<Unit>(bytes);
    return std::accumulate(units.begin(), units.end(), 0U, std::bit_xor<std::uint32_t>());
}

/// Splits a file, and checks what xpkmaster needs of the container.
std::vector<XpkChunk> chunks_of(ByteSpan file, ByteSpan plain) {
    EXPECT_EQ(format::at<format::U32>(&file[4]), file.size() - 8);
    EXPECT_EQ(format::at<format::U32>(&file[12]), plain.size());
    for (std::size_t i = 0; i < 16; ++i)
        EXPECT_EQ(file[16 + i], i < plain.size() ? plain[i] : 0xff);
    EXPECT_EQ(file[32] | file[34] | file[35], 0) << "flags and library versions";
    EXPECT_EQ(xor_of<std::uint8_t>(file.first(36)), 0U);
    std::vector<XpkChunk> chunks;
    for (file = file.subspan(36); file[0] != 15;) {
        const auto words = records<format::U16>(file.first(8));
        const ByteSpan padded = file.subspan(8, round_up(words[2], 4));
        chunks.push_back({file[0], padded.first(words[2]), words[3]});
        EXPECT_EQ(xor_of<std::uint8_t>(file.first(8)), 0U);
        EXPECT_EQ(xor_of<format::U16>(padded), words[1]);
        EXPECT_THAT(Bytes(padded.begin() + words[2], padded.end()), testing::Each(0));
        EXPECT_LE(words[3], chunks[0].unpacked);
        EXPECT_TRUE(file[0] == 0 ? words[2] == words[3] : words[2] < words[3]);
        file = file.subspan(8 + padded.size());
    }
    EXPECT_THAT(Bytes(file.begin(), file.end()), ElementsAre(15, 15, 0, 0, 0, 0, 0, 0));
    return chunks;
}

/// How much the original NUKE unpacker writes. It looks for the end only after literals.
std::size_t nuke_output(const XpkChunk& chunk) {
    constexpr std::array<std::uint32_t, 16> distance_bits{4, 6, 8, 9, 4, 7, 9, 11, 13, 14, 5, 7, 9, 11, 13, 14};
    struct Stream {
        std::uint32_t bits = 0, left = 0;
    };
    std::size_t next = 0;
    const auto take = [&](Stream& stream, std::uint32_t count, bool is_long = false) {
        if (stream.left < count) {
            for (std::size_t i = 0; i < (is_long ? 4U : 2U); ++i, stream.left += 8)
                stream.bits = stream.bits << 8U | (next < chunk.payload.size() ? chunk.payload[next++] : 0x55U);
        }
        stream.left -= count;
        return stream.bits >> (is_long ? 28 - stream.left : stream.left) & ((1U << count) - 1);
    };
    Stream flags, pairs, nibbles, distances; // NOLINT(readability-isolate-declaration)
    for (std::size_t size = 0;;) {
        if (take(flags, 1) == 0) {
            if (take(flags, 1) == 1)
                ++size;
            else
                for (std::uint32_t pair = 0; pair == 0; size += pair == 0 ? 3 : 5 - pair)
                    pair = take(pairs, 2);
            if (size >= chunk.unpacked)
                return size;
        }
        const std::uint32_t kind = take(nibbles, 4, true);
        take(distances, distance_bits.at(kind));
        const std::uint32_t pair = kind < 10 ? 1 : take(pairs, 2);
        size += kind < 4 ? 2 : kind < 10 ? 3 : pair != 0 ? 7 - pair : 6;
        for (std::uint32_t nibble = pair; nibble == 0; size += nibble == 0 ? 15 : 16 - nibble)
            nibble = take(nibbles, 4, true);
    }
}

/// The original FAST unpacker works through whole groups of flags until its pointers meet.
void check_fast(const XpkChunk& chunk) {
    ASSERT_EQ(chunk.payload.size() % 2, 0U);
    std::size_t size = 0;
    for (std::size_t literals = 0, words = chunk.payload.size(); literals < words;) {
        const std::uint32_t flags = format::at<format::U16>(&chunk.payload[words -= 2]);
        for (std::uint32_t bit = 0x8000; bit != 0; bit >>= 1U) {
            ASSERT_TRUE((flags & bit) == 0 || size < chunk.unpacked)
                << "an unused flag is set, or filler is read as flags";
            size += (flags & bit) != 0 ? 18U - (chunk.payload[(words -= 2) + 1] & 15U) : 1;
            literals += (flags & bit) != 0 ? 0 : 1;
        }
        ASSERT_TRUE(literals >= words || size <= chunk.unpacked) << "the filler is left over";
    }
    EXPECT_GE(size, chunk.unpacked);
    EXPECT_LE(size, chunk.unpacked + 16);
}

void check_packings(const Bytes& plain) {
    for (const Packing packing : {Packing::None, Packing::Nuke, Packing::Fast}) {
        const Bytes file = must(pack_xpk(plain, packing));
        ASSERT_EQ(must(unpack(file)), plain);
        for (const XpkChunk& chunk : chunks_of(file, plain)) {
            EXPECT_LE(chunk.unpacked, packing == Packing::Fast   ? 65'000U
                                      : packing == Packing::Nuke ? 30'000U
                                                                 : 32'000U);
            if (chunk.type == 1 && packing == Packing::Nuke)
                EXPECT_EQ(nuke_output(chunk), chunk.unpacked) << "the chunk does not end with a literal";
            else if (chunk.type == 1)
                check_fast(chunk);
        }
    }
}

TEST(Xpk, RandomDataObeysTheOriginalUnpackersAndLibancient) {
    for (std::uint32_t seed = 1; seed < 1500 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        check_packings(random.bytes(seed < 200 ? seed : 1 + random.below(seed % 100 == 0 ? 140'000 : 1500)));
    }
}

TEST(Xpk, RunsAndRepeatsAtTheEdgeOfEachWindow) {
    Random random(1);
    for (const std::size_t size : {30'000U, 30'001U, 65'000U, 65'001U})
        check_packings(Bytes(size, 7));
    for (const std::size_t distance : {847U, 848U, 4095U, 4096U, 27'279U, 27'280U, 27'295U, 27'296U}) {
        Bytes plain;
        for (std::size_t i = 0; i < distance + 2600; ++i)
            plain.push_back(i < distance || random.below(6) == 0 ? static_cast<std::uint8_t>(random.below(16))
                                                                 : plain[i - distance]);
        check_packings(plain);
    }
}

TEST(Xpk, AliceIsSmallerThanTheRealFiles) {
    NEED_SHARED_DATA();
    const Bytes alice = read(shared_data() / "xpk/test_C1.raw");
    check_packings(alice);
    EXPECT_LE(must(pack_xpk(alice, Packing::Nuke)).size(), 63'000U);
    EXPECT_LE(must(pack_xpk(alice, Packing::Fast)).size(), 72'200U);
    for (const auto& entry : fs::directory_iterator(shared_data() / "xpk"))
        if (entry.path().extension() == ".xpkf")
            EXPECT_TRUE(must(unpack(read(entry.path()))) == alice) << entry.path();
}

TEST(Xpk, DataThatLooksPackedByChanceStaysAsItIs) {
    for (std::uint32_t seed = 0; seed < 3000; ++seed) {
        const Bytes plain = Random(seed).bytes(2000);
        ASSERT_EQ(must(unpack(plain)), plain) << seed;
    }
}

TEST(Xpk, RefusesWhatNoReaderTakes) {
    EXPECT_THAT(text_of(pack_xpk({}, Packing::Nuke).diagnostics), HasSubstr("empty"));
    EXPECT_THAT(text_of(pack_xpk(Bytes(format::max_image + 1), Packing::Nuke).diagnostics), HasSubstr("16 MiB"));
}

} // namespace
} // namespace wild::test

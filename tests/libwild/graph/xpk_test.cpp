// Tests XPK packing. libancient is the reference for the round trip. The original Amiga libraries are stricter, so the
// container and the ends of the chunks are also checked against models of what those libraries need.
#include "support.hpp"

#include <numeric>

namespace wild::test {
namespace {

// The layout is spelt out here, apart from the library's own records, so that a mistake in those cannot hide itself.
constexpr std::size_t xpk_header_size = 36;
constexpr std::size_t xpk_chunk_header_size = 8;
constexpr std::uint8_t xpk_raw_chunk = 0;
constexpr std::uint8_t xpk_end_chunk = 15;

struct XpkChunk {
    bool is_packed = false;
    ByteSpan payload;
    std::size_t unpacked_size = 0;
};

/// Returns the XOR of all the bytes, or of all the words.
template <class Number>
std::uint32_t xor_of(ByteSpan bytes) {
    const auto values = records<Number>(bytes);
    return std::accumulate(values.begin(), values.end(), 0U, std::bit_xor<std::uint32_t>());
}

void check_xpk_header(ByteSpan file, ByteSpan plain) {
    EXPECT_EQ(format::at<format::U32>(&file[4]), file.size() - 8) << "the size of the rest of the file";
    EXPECT_EQ(format::at<format::U32>(&file[12]), plain.size()) << "the unpacked size";
    for (std::size_t i = 0; i < 16; ++i)
        EXPECT_EQ(file[16 + i], i < plain.size() ? plain[i] : 0xff) << "the copy of the first bytes";
    EXPECT_EQ(file[32] | file[34] | file[35], 0) << "the flags and library versions";
    EXPECT_EQ(xor_of<std::uint8_t>(file.first(xpk_header_size)), 0U) << "the check byte";
}

/// Removes the first chunk from `rest`, and checks its checksums and padding.
XpkChunk take_xpk_chunk(ByteSpan& rest) {
    const ByteSpan header = rest.first(xpk_chunk_header_size);
    const std::uint16_t checksum = format::at<format::U16>(&header[2]);
    const std::size_t packed_size = format::at<format::U16>(&header[4]);
    const std::size_t unpacked_size = format::at<format::U16>(&header[6]);
    const ByteSpan padded = rest.subspan(header.size(), round_up(packed_size, 4));
    const ByteSpan padding = padded.subspan(packed_size);
    rest = rest.subspan(header.size() + padded.size());

    EXPECT_EQ(xor_of<std::uint8_t>(header), 0U);
    EXPECT_EQ(xor_of<format::U16>(padded), checksum);
    EXPECT_THAT(Bytes(padding.begin(), padding.end()), testing::Each(0));
    return {
        .is_packed = header[0] != xpk_raw_chunk, .payload = padded.first(packed_size), .unpacked_size = unpacked_size};
}

/// Splits a file into its chunks, and checks what xpkmaster.library needs of their sizes.
std::vector<XpkChunk> split_xpk_file(ByteSpan file) {
    std::vector<XpkChunk> chunks;
    ByteSpan rest = file.subspan(xpk_header_size);
    while (rest[0] != xpk_end_chunk) {
        const XpkChunk chunk = take_xpk_chunk(rest);
        chunks.push_back(chunk);
        EXPECT_LE(chunk.unpacked_size, chunks.front().unpacked_size);
        if (chunk.is_packed)
            EXPECT_LT(chunk.payload.size(), chunk.unpacked_size);
        else
            EXPECT_EQ(chunk.payload.size(), chunk.unpacked_size);
    }
    EXPECT_THAT(Bytes(rest.begin(), rest.end()), ElementsAre(xpk_end_chunk, xpk_end_chunk, 0, 0, 0, 0, 0, 0));
    return chunks;
}

/// Follows the codes of a NUKE chunk as the original unpacker does, but only counts the bytes that it would write.
class NukeModel {
public:
    explicit NukeModel(const XpkChunk& chunk) : chunk_(chunk) {}

    /// The original looks for the end only after literals, so it overruns a chunk that ends with a match.
    std::size_t output_size() {
        std::size_t size = 0;
        while (true) {
            const std::size_t literals = read_literal_count();
            size += literals;
            if (literals != 0 && size >= chunk_.unpacked_size)
                return size;
            size += read_match_length();
        }
    }

private:
    struct BitBuffer {
        std::uint32_t bits = 0;
        std::uint32_t count = 0;
    };

    std::size_t read_literal_count() {
        if (read_bits(flags_, 1) == 1)
            return 0;
        if (read_bits(flags_, 1) == 1)
            return 1;
        std::size_t count = 0;
        while (true) {
            const std::uint32_t pair = read_bits(pairs_, 2);
            if (pair != 0)
                return count + 5 - pair;
            count += 3;
        }
    }

    std::size_t read_match_length() {
        constexpr std::array<std::uint32_t, 16> distance_bits{4, 6, 8, 9, 4, 7, 9, 11, 13, 14, 5, 7, 9, 11, 13, 14};
        const std::uint32_t distance_class = read_nibble();
        read_bits(distances_, distance_bits.at(distance_class));
        if (distance_class < 4)
            return 2;
        if (distance_class < 10)
            return 3;
        const std::uint32_t pair = read_bits(pairs_, 2);
        if (pair != 0)
            return 7 - pair;
        std::size_t length = 6;
        while (true) {
            const std::uint32_t nibble = read_nibble();
            if (nibble != 0)
                return length + 16 - nibble;
            length += 15;
        }
    }

    /// Reads from the top of a stream of words.
    std::uint32_t read_bits(BitBuffer& buffer, std::uint32_t count) {
        if (buffer.count < count)
            fetch(buffer, sizeof(format::U16));
        buffer.count -= count;
        return (buffer.bits >> buffer.count) & ((1U << count) - 1);
    }

    /// Reads from the bottom of the stream of longs.
    std::uint32_t read_nibble() {
        if (nibbles_.count == 0)
            fetch(nibbles_, sizeof(format::U32));
        const std::uint32_t nibble = nibbles_.bits & 0xfU;
        nibbles_.bits >>= 4U;
        nibbles_.count -= 4;
        return nibble;
    }

    void fetch(BitBuffer& buffer, std::size_t bytes) {
        // Past the end of the payload this supplies bits that end every code, so that an overrun does not hang.
        constexpr std::uint8_t filler = 0x55;
        for (std::size_t i = 0; i < bytes; ++i) {
            const std::uint8_t byte = next_byte_ < chunk_.payload.size() ? chunk_.payload[next_byte_] : filler;
            ++next_byte_;
            buffer.bits = buffer.bits << 8U | byte;
            buffer.count += 8;
        }
    }

    XpkChunk chunk_;
    std::size_t next_byte_ = 0;
    BitBuffer flags_;
    BitBuffer pairs_;
    BitBuffer nibbles_;
    BitBuffer distances_;
};

/// Follows a FAST chunk as the original unpacker does. That works through whole words of flags, until its pointer to
/// the literals meets its pointer to the words.
void check_fast_chunk(const XpkChunk& chunk) {
    ASSERT_EQ(chunk.payload.size() % 2, 0U);
    std::size_t literals_read = 0;
    std::size_t words_start = chunk.payload.size();
    const auto read_word = [&]() -> std::uint32_t {
        words_start -= sizeof(format::U16);
        return format::at<format::U16>(&chunk.payload[words_start]);
    };

    std::size_t size = 0;
    while (literals_read < words_start) {
        const std::uint32_t flags = read_word();
        for (std::uint32_t flag = 0x8000; flag != 0; flag >>= 1U) {
            if ((flags & flag) == 0) {
                ++literals_read;
                ++size;
                continue;
            }
            ASSERT_LT(size, chunk.unpacked_size) << "an unused flag is set, or padding is read as flags";
            const std::uint32_t match = read_word();
            size += 18 - (match & 0xfU);
        }
        ASSERT_TRUE(literals_read >= words_start || size <= chunk.unpacked_size) << "the padding is left over";
    }
    // Each unused flag of the last word copies one more byte.
    EXPECT_GE(size, chunk.unpacked_size);
    EXPECT_LE(size, chunk.unpacked_size + 16);
}

void check_packing(const Bytes& plain, Packing packing, std::size_t max_chunk_size) {
    const Bytes file = must(pack_xpk(plain, packing));
    ASSERT_EQ(must(unpack(file)), plain);
    check_xpk_header(file, plain);
    for (const XpkChunk& chunk : split_xpk_file(file)) {
        EXPECT_LE(chunk.unpacked_size, max_chunk_size);
        if (!chunk.is_packed)
            continue;
        if (packing == Packing::Nuke)
            EXPECT_EQ(NukeModel(chunk).output_size(), chunk.unpacked_size) << "the chunk does not end with a literal";
        else
            check_fast_chunk(chunk);
    }
}

void check_packings(const Bytes& plain) {
    check_packing(plain, Packing::None, 32'000);
    check_packing(plain, Packing::Nuke, 30'000);
    check_packing(plain, Packing::Fast, 65'000);
}

/// The first seeds cover every small size. After those, one seed in a hundred may fill several chunks.
std::size_t test_size_for(std::uint32_t seed, Random& random) {
    if (seed < 200)
        return seed;
    const std::size_t largest = seed % 100 == 0 ? 140'000 : 1500;
    return 1 + random.below(largest);
}

TEST(Xpk, RandomDataObeysTheOriginalUnpackersAndLibancient) {
    for (std::uint32_t seed = 1; seed < 1500 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        check_packings(random.bytes(test_size_for(seed, random)));
    }
}

TEST(Xpk, RunsAndRepeatsAtTheEdgeOfEachWindow) {
    Random random(1);
    for (const std::size_t size : {30'000U, 30'001U, 65'000U, 65'001U})
        check_packings(Bytes(size, 7));

    // These lie on both sides of the furthest that each kind of match can reach.
    for (const std::size_t distance : {847U, 848U, 4095U, 4096U, 27'279U, 27'280U, 27'295U, 27'296U}) {
        Bytes plain;
        for (std::size_t i = 0; i < distance + 2600; ++i) {
            const bool is_noise = i < distance || random.below(6) == 0;
            if (is_noise)
                plain.push_back(static_cast<std::uint8_t>(random.below(16)));
            else
                plain.push_back(plain[i - distance]);
        }
        check_packings(plain);
    }
}

/// The sample is the text of "Alice in Wonderland", beside copies that the original Amiga libraries packed.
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

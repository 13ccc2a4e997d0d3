// Tests the writing and reading of chunks against the layout in docs/format.md.
#include "support.hpp"

namespace wild::test {
namespace {

TEST(Chunks, HaveTheDocumentedBytes) {
    constexpr std::uint32_t abcd = 0x41424344;
    constexpr std::uint32_t efgh = 0x45464748;
    const Chunk child{.key = efgh};
    const Chunk parent{.key = abcd, .data = {1, 2, 3}, .children = {child}};

    Bytes written;
    write_chunk(written, parent);

    const Bytes expected{
        'A', 'B', 'C', 'D', // the key
        0,   0,   0,   20,  // the bytes after this header
        0,   0,   0,   4,   // the bytes of data
        0,   0,   0,   1,   // the number of children
        1,   2,   3,   0,   // the data, padded
        'E', 'F', 'G', 'H', // the child's key
        0,   0,   0,   0,   // it has no bytes after its header,
        0,   0,   0,   0,   // no data
        0,   0,   0,   0,   // and no children
    };
    EXPECT_EQ(written, expected);
    EXPECT_EQ(must(read_chunk(written)).children.at(0).key, efgh);
    const ByteSpan cut_short = ByteSpan(written).first(written.size() - 1);
    EXPECT_FALSE(read_chunk(cut_short));
}

} // namespace
} // namespace wild::test

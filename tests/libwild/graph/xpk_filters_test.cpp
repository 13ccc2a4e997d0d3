// Tests the XPK filters in the streams of Boost.Iostreams, as a user of the library would use them.
#include "support.hpp"

#include <wild/xpk_filters.hpp>

#include <boost/iostreams/compose.hpp>
#include <boost/iostreams/concepts.hpp>
#include <boost/iostreams/copy.hpp>
#include <boost/iostreams/device/back_inserter.hpp>
#include <boost/iostreams/device/mapped_file.hpp>
#include <boost/iostreams/filtering_stream.hpp>

#include <sstream>

namespace wild::test {
namespace {

namespace io = boost::iostreams;

/// Returns data that fills several chunks of any method.
std::string several_chunks() {
    return std::string(as_text(Random(1).bytes(150'000)));
}

std::string packed_text(std::string_view plain, Packing method) {
    return std::string(as_text(must(pack_xpk(as_bytes(plain), method))));
}

/// Writes the input to a filtering_ostream in small portions, and returns what reaches the sink.
template <class Filter>
std::string through_ostream(const Filter& filter, std::string_view input) {
    constexpr std::size_t portion = 1000;
    std::string output;
    io::filtering_ostream stream;
    stream.push(filter);
    stream.push(io::back_inserter(output));
    for (std::size_t start = 0; start < input.size(); start += portion)
        stream << input.substr(start, portion) << std::flush;
    stream.reset();
    return output;
}

/// Returns all that a filtering_istream gives for the input.
template <class Filter>
std::string through_istream(const Filter& filter, const std::string& input) {
    std::istringstream source(input);
    io::filtering_istream stream;
    stream.push(filter);
    stream.push(source);
    std::string output;
    io::copy(stream, io::back_inserter(output));
    return output;
}

auto throws_problem(const std::string& words) {
    return testing::ThrowsMessage<Problem>(HasSubstr(words));
}

TEST(XpkFilters, BothWorkInBothDirections) {
    const std::string plain = several_chunks();
    for (const Packing method : {Packing::None, Packing::Nuke, Packing::Fast}) {
        const std::string packed = packed_text(plain, method);
        EXPECT_TRUE(through_ostream(XpkCompressor(method), plain) == packed);
        EXPECT_TRUE(through_istream(XpkCompressor(method), plain) == packed);
        EXPECT_TRUE(through_ostream(XpkDecompressor(), packed) == plain);
        EXPECT_TRUE(through_istream(XpkDecompressor(), packed) == plain);
    }
}

TEST(XpkFilters, AMappedFileCanBeUnpacked) {
    const Scratch scratch;
    const std::string plain = several_chunks();
    const io::mapped_file_source file(scratch.write("packed", packed_text(plain, Packing::Nuke)).string());
    std::string output;
    io::copy(io::compose(XpkDecompressor(), file), io::back_inserter(output));
    EXPECT_TRUE(output == plain);
}

TEST(XpkFilters, AFilterStartsAfreshWithEachDevice) {
    io::filtering_ostream out;
    out.push(XpkCompressor());
    io::filtering_istream in;
    in.push(XpkDecompressor());
    for (const std::string word : {"first", "second"}) {
        std::stringstream file;
        out.push(static_cast<std::ostream&>(file));
        out << word << " unread";
        out.pop();

        in.push(static_cast<std::istream&>(file));
        std::string first_word;
        in >> first_word;
        in.pop();
        EXPECT_EQ(first_word, word);
    }
}

TEST(XpkFilters, DataThatIsNotPackedPassesThroughTheDecompressor) {
    for (const std::string plain : {"", "Some ordinary text."}) {
        EXPECT_EQ(through_istream(XpkDecompressor(), plain), plain);
        EXPECT_EQ(through_ostream(XpkDecompressor(), plain), plain);
    }
}

TEST(XpkFilters, AnEmptyStreamCannotBePacked) {
    EXPECT_THAT([] { through_ostream(XpkCompressor(), ""); }, throws_problem("empty"));
    EXPECT_THAT([] { through_istream(XpkCompressor(), ""); }, throws_problem("empty"));
}

TEST(XpkFilters, DamageIsReported) {
    std::string packed = packed_text(several_chunks(), Packing::Fast);
    packed[packed.size() / 2] ^= 1;
    EXPECT_THAT([&] { through_ostream(XpkDecompressor(), packed); }, throws_problem("checksum"));

    std::istringstream source(packed);
    io::filtering_istream stream;
    stream.push(XpkDecompressor());
    stream.push(source);
    EXPECT_EQ(stream.get(), EOF);
    EXPECT_TRUE(stream.bad());
}

struct FullSink : io::sink {
    static std::streamsize write(const char* /*data*/, std::streamsize /*size*/) { throw Problem("the sink is full"); }
};

TEST(XpkFilters, TheExceptionOfASinkReachesTheCaller) {
    io::filtering_ostream stream;
    stream.push(XpkCompressor(Packing::None));
    stream.push(FullSink());
    stream << several_chunks();
    EXPECT_THAT([&] { stream.reset(); }, throws_problem("the sink is full"));
}

} // namespace
} // namespace wild::test

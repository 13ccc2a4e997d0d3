// Tests the reading of colours from true-colour pictures and from palette files, and the Oklab colour space.
#include "libwild/picture/pictures.hpp"
#include "picture/picture.hpp"

namespace wild::test {
namespace {

/// A picture file, and the Netpbm program that gives the reference for its pixels.
struct ReferenceReading {
    const char* file;
    const char* reader;
    int tolerance; ///< How much a channel may differ, out of 255.
};

/// Returns the red, green and blue of each pixel in turn, as a PPM file has them.
Bytes channel_bytes(const Picture& picture) {
    Bytes channels;
    for (const std::uint32_t pixel : picture.pixels) {
        channels.push_back(static_cast<std::uint8_t>(pixel >> 16U));
        channels.push_back(static_cast<std::uint8_t>(pixel >> 8U));
        channels.push_back(static_cast<std::uint8_t>(pixel));
    }
    return channels;
}

TEST_F(Pictures, DeepAndHamPicturesAreReadAsNetpbmReadsThem) {
    constexpr std::size_t channel_count = std::size_t{20} * 20 * 3;
    scratch.must_run("convert -size 20x20 -seed 1 plasma: -depth 8 a.ppm");
    scratch.must_run("ppmtoilbm -24force a.ppm >deep.iff");
    scratch.must_run("ppmtoilbm -ham6 a.ppm >ham.iff");
    scratch.must_run("pnmtojpeg a.ppm >a.jpg");
    constexpr std::array<ReferenceReading, 3> readings{{
        {.file = "deep.iff", .reader = "ilbmtoppm", .tolerance = 0},
        {.file = "ham.iff", .reader = "ilbmtoppm", .tolerance = 15},
        {.file = "a.jpg", .reader = "jpegtopnm", .tolerance = 4},
    }};

    for (const auto& [file, reader, tolerance] : readings) {
        const Bytes ours = channel_bytes(read_picture(read(scratch / file)));

        // `tail` drops the header of the PPM file.
        const std::string expected =
            scratch.output(fmt::format("{} {} | pamdepth 255 | tail -c {}", reader, file, channel_count));
        for (std::size_t i = 0; i < channel_count; ++i)
            ASSERT_NEAR(ours.at(i), static_cast<std::uint8_t>(expected.at(i)), tolerance) << file << i;
    }
}

TEST_F(Pictures, PalettesAreReadFromEachKindOfFile) {
    scratch.write("a.pal", "JASC-PAL\n0100\n2\n17 34 51\n255 0 0\n");
    scratch.write("a.ppm", "P3 2 1 255  17 34 51  255 0 0\n");
    scratch.must_run("pnmtopng -palette a.ppm a.ppm >a.png"); // indexed
    scratch.must_run("pnmtopng -force a.ppm >b.png");         // true colour
    scratch.must_run("ppmtoilbm -map a.ppm <a.ppm >a.iff");
    for (const char* name : {"a.pal", "a.png", "b.png", "a.iff"}) {
        const Graph scene = scratch.graph(fmt::format("<scene palette='{}'/>", name));
        EXPECT_THAT(numbers(scene, "Scene", tag::Palette), ElementsAre(0x112233, 0xff0000)) << name;
    }

    // A raw palette has four bytes for each colour.
    scratch.write("big.pal", Bytes(1024));
    EXPECT_EQ(scratch.errors("<scene palette='big.pal'/>"), "");
    EXPECT_THAT(scratch.errors("<scene palette='big.pal'/>", {.target = Target::A500}),
                HasSubstr("256 colours, and the A500 shows 32"));
}

TEST(Colours, OklabHasItsPublishedValues) {
    EXPECT_LT(distance_squared(to_lab(0xffffff), {1, 0, 0}), 1e-8);
    EXPECT_LT(distance_squared(to_lab(0xff0000), {0.62796, 0.22486, 0.12585}), 1e-8);
    EXPECT_EQ(from_lab(to_lab(0x3355ee)), 0x3355eeU);
}

} // namespace
} // namespace wild::test

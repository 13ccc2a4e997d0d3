// Tests that pictures become textures in each layout. The textures are decoded here as docs/format.md says, with none
// of the library's code. Each scene has one texture, named `t`.
#include "libwild/picture/pictures.hpp"

namespace wild::test {
namespace {

/// The attributes that tell how a texture's bitplanes are arranged.
struct TextureFormat {
    std::size_t width = 0;
    std::size_t height = 0;
    std::size_t frames = 0;
    std::size_t depth = 0; ///< The number of bitplanes.
    bool is_interleaved = false;
};

std::size_t texture_byte(const Graph& scene, Tag tag) {
    return static_cast<std::size_t>(bytes_at(scene, "t", tag).at(0));
}

std::size_t texture_word(const Graph& scene, Tag tag) {
    return static_cast<std::size_t>(words_at(scene, "t", tag).at(0));
}

TextureFormat texture_format(const Graph& scene) {
    return {.width = texture_word(scene, tag::Width),
            .height = texture_word(scene, tag::Height),
            .frames = texture_word(scene, tag::Frames),
            .depth = texture_byte(scene, tag::Depth),
            .is_interleaved = texture_byte(scene, tag::Layout) == format::layout_interleaved};
}

/// Rows are padded to whole 16-bit words.
std::size_t bytes_per_row(const TextureFormat& texture) {
    return round_up(texture.width, 16) / 8;
}

/// Gathers one pixel from the bitplanes of a frame.
std::uint8_t planar_pixel(ByteSpan frame, const TextureFormat& texture, std::size_t x, std::size_t y) {
    const unsigned bit_in_byte = 0x80U >> x % 8;
    unsigned pixel = 0;
    for (std::size_t plane = 0; plane < texture.depth; ++plane) {
        const std::size_t row = texture.is_interleaved ? y * texture.depth + plane : plane * texture.height + y;
        const std::uint8_t byte = frame[row * bytes_per_row(texture) + x / 8];
        if ((byte & bit_in_byte) != 0)
            pixel |= 1U << plane;
    }
    return static_cast<std::uint8_t>(pixel);
}

/// Returns a byte for each pixel, row by row and frame by frame.
Bytes planar_to_chunky(ByteSpan bitplanes, const TextureFormat& texture) {
    const std::size_t frame_bytes = bytes_per_row(texture) * texture.height * texture.depth;
    EXPECT_EQ(bitplanes.size(), frame_bytes * texture.frames);
    Bytes pixels;
    for (std::size_t frame = 0; frame < texture.frames; ++frame)
        for (std::size_t y = 0; y < texture.height; ++y)
            for (std::size_t x = 0; x < texture.width; ++x)
                pixels.push_back(planar_pixel(bitplanes.subspan(frame * frame_bytes), texture, x, y));
    return pixels;
}

/// Returns the palette slot of each of the texture's pixels.
Bytes texture_slots(const Graph& scene) {
    const ByteSpan pixels = attribute_at(scene, "t", tag::Pixels);
    if (texture_byte(scene, tag::Layout) == format::layout_chunky)
        return {pixels.begin(), pixels.end()};
    return planar_to_chunky(pixels, texture_format(scene));
}

/// Returns the mask's value for each pixel. A mask has one plane, which the interleaved layout repeats for each of the
/// texture's planes.
Bytes texture_mask(const Graph& scene) {
    TextureFormat mask = texture_format(scene);
    if (!mask.is_interleaved)
        mask.depth = 1;
    return planar_to_chunky(attribute_at(scene, "t", tag::Mask), mask);
}

void append_rgb(std::string& ppm, std::uint32_t red, std::uint32_t green, std::uint32_t blue) {
    ppm += static_cast<char>(red);
    ppm += static_cast<char>(green);
    ppm += static_cast<char>(blue);
}

/// Returns the texture as a binary PPM file, in the colours of its own palette or else of the scene's.
std::string texture_as_ppm(const Graph& scene) {
    const char* const palette_owner = has_attribute(scene, "t", tag::Palette) ? "t" : "Scene";
    const std::vector<std::int32_t> palette = numbers(scene, palette_owner, tag::Palette);
    std::string ppm =
        fmt::format("P6\n{} {}\n255\n", texture_word(scene, tag::Width), texture_word(scene, tag::Height));
    for (const std::uint8_t slot : texture_slots(scene)) {
        const auto color = static_cast<Rgb>(palette.at(slot));
        append_rgb(ppm, color >> 16U, color >> 8U, color);
    }
    return ppm;
}

/// Expects a PNG or ILBM file, in each layout, to have the pixels that Netpbm reads from it.
void expect_as_netpbm_reads(const Scratch& scratch, const fs::path& path) {
    const char* const reader = path.extension() == ".png" ? "pngtopnm" : "ilbmtoppm";
    const std::string expected = scratch.output(fmt::format("{} {} | ppmtoppm | pamdepth 255", reader, word(path)));
    for (const char* layout : {"chunky", "planes", "interleaved"}) {
        const std::string source = fmt::format("<texture name='t' image='{}' layout='{}'/>", path.string(), layout);
        EXPECT_TRUE(texture_as_ppm(scratch.graph(source)) == expected) << path << layout;
    }
}

/// Returns a PPM file of noise in so many colours. Its width is not a whole number of bytes in a bitplane.
std::string noise_ppm(std::uint32_t colors) {
    constexpr int width = 37;
    constexpr int height = 9;
    Random random(colors);
    std::string ppm = fmt::format("P6 {} {} 255\n", width, height);
    for (int pixel = 0; pixel < width * height; ++pixel) {
        const std::uint32_t slot = random.below(colors);
        append_rgb(ppm, slot, 255 - 3 * slot, slot * 7);
    }
    return ppm;
}

TEST_F(Pictures, RealFilesComeBackFromBitplanesPixelForPixel) {
    NEED_SHARED_DATA();
    for (const char* name : {"random4.iff", "random4.png", "stone16.iff", "stone16.png"})
        expect_as_netpbm_reads(scratch, shared_data() / "models/textures" / name);
}

TEST_F(Pictures, EveryDepthComesBackFromBitplanesPixelForPixel) {
    for (const std::uint32_t colors : {2U, 4U, 13U, 32U, 200U}) {
        scratch.write("a.ppm", noise_ppm(colors));
        scratch.must_run("pnmtopng a.ppm >a.png");
        scratch.must_run("pnmtopng -interlace a.ppm >b.png");
        scratch.must_run("ppmtoilbm -maxplanes 8 a.ppm >a.iff");
        scratch.must_run("ppmtoilbm -maxplanes 8 -nocompress a.ppm >b.iff");

        const bool pngs_are_indexed = colors < 200; // pnmtopng would not make a palette for so many.
        if (pngs_are_indexed) {
            expect_as_netpbm_reads(scratch, scratch / "a.png");
            expect_as_netpbm_reads(scratch, scratch / "b.png");
        }
        expect_as_netpbm_reads(scratch, scratch / "a.iff");
        expect_as_netpbm_reads(scratch, scratch / "b.iff");
    }
}

TEST_F(Pictures, AnIndexedPictureKeepsItsOrderAndIsCutIntoFrames) {
    scratch.write("order.ppm", "P3 4 1 255  255 0 0  0 255 0  0 0 255  9 9 9\n");
    scratch.write("a.ppm", "P3 4 2 255\n"
                           "9 9 9    0 255 0  255 0 0  255 0 0\n" // slots 3 1 0 0
                           "0 0 255  9 9 9    255 0 0  9 9 9\n"); // slots 2 3 0 3
    scratch.must_run("pnmtopng -palette order.ppm a.ppm >a.png");

    const Graph scene =
        scratch.graph("<texture name='t' image='a.png' layout='interleaved' frame='2 2' glyphs='AB' mask='true'/>");

    EXPECT_THAT(numbers(scene, "t", tag::Palette), ElementsAre(0xff0000, 0x00ff00, 0x0000ff, 0x090909));
    EXPECT_THAT(texture_slots(scene), ElementsAre(3, 1, 2, 3, 0, 0, 0, 3));
    EXPECT_THAT(texture_mask(scene), ElementsAre(3, 3, 3, 3, 0, 0, 0, 3)) << "slot 0 is transparent";
    EXPECT_EQ(inspect_image(scene).totals.chip_bytes, 32U);

    EXPECT_THAT(scratch.errors("<texture image='a.png' frame='3 2'/>"),
                HasSubstr("frames of 3 by 2 do not fill the picture's 4 by 2 pixels"));
    EXPECT_THAT(scratch.errors("<texture image='a.png' depth='1'/>"),
                HasSubstr("uses slot 3, which 1 bitplanes cannot hold"));
}

TEST_F(Pictures, DitheringKeepsTheMeanColour) {
    // The picture is a quarter of the way from black to white, and its top row is transparent.
    scratch.must_run("convert -size 32x32 xc:#404040 -alpha set -region 32x1+0+0 -alpha transparent PNG32:a.png");
    constexpr int transparent_pixels = 32;
    constexpr int opaque_pixels = 32 * 31;
    scratch.write("p.gpl", "GIMP Palette\r\n"
                           "Name: two\r\n"
                           "# a remark\r\n"
                           "  0   0   0\tBlack\r\n"
                           "255 255 255\tWhite\r\n");
    constexpr int black_slot = 0;
    constexpr int white_slot = 1;

    const Graph plain =
        scratch.graph("<scene palette='p.gpl'><texture name='t' image='a.png' layout='planes'/></scene>");
    const Graph dithered = scratch.graph(
        "<scene palette='p.gpl'><texture name='t' image='a.png' layout='planes' dither='true' mask='true'/></scene>");

    EXPECT_THAT(texture_slots(plain), testing::Each(black_slot));
    const auto white_pixels = static_cast<double>(std::ranges::count(texture_slots(dithered), white_slot));
    EXPECT_NEAR(white_pixels / opaque_pixels, 0.25, 0.02);
    EXPECT_EQ(std::ranges::count(texture_mask(dithered), 0), transparent_pixels);
}

} // namespace
} // namespace wild::test

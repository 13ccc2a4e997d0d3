// Pictures and palettes.
#include "picture/picture.hpp"
#include "support.hpp"

#include <set>

namespace wild::test {
namespace {

class Pictures : public testing::Test, protected Scratch {
protected:
    static std::size_t number(const Graph& scene, Tag tag, std::size_t size) {
        return static_cast<std::size_t>(numbers(scene, "t", tag, size).at(0));
    }

    /// The texture `t`, read as docs/format.md says.
    static Bytes slots_of(const Graph& scene, Tag tag = tag::Pixels) {
        const ByteSpan bytes = scene.attribute(object_at(scene, "t"), tag).value();
        const std::size_t layout = number(scene, tag::Layout, 1);
        if (layout == format::layout_chunky && tag == tag::Pixels)
            return {bytes.begin(), bytes.end()};
        const std::size_t depth =
            tag == tag::Mask && layout != format::layout_interleaved ? 1 : number(scene, tag::Depth, 1);
        const auto [width, height, frames] =
            std::array{number(scene, tag::Width, 2), number(scene, tag::Height, 2), number(scene, tag::Frames, 2)};
        const std::size_t row = (width + 15) / 16 * 2;
        EXPECT_EQ(bytes.size(), row * height * depth * frames);
        Bytes slots(width * height * frames);
        for (std::size_t i = 0; i < slots.size(); ++i) {
            const auto [x, y, frame] = std::array{i % width, i / width % height, i / width / height};
            for (std::size_t plane = 0; plane < depth; ++plane)
                if ((bytes[(frame * height * depth +
                            (layout == format::layout_interleaved ? y * depth + plane : plane * height + y)) *
                               row +
                           x / 8]
                         << x % 8 &
                     0x80) != 0)
                    slots[i] |= static_cast<std::uint8_t>(1U << plane);
        }
        return slots;
    }

    static std::string rgb_of(const Graph& scene) {
        const auto palette =
            numbers(scene, scene.attribute(object_at(scene, "t"), tag::Palette) ? "t" : "Scene", tag::Palette);
        std::string rgb;
        for (const std::uint8_t slot : slots_of(scene))
            rgb += {static_cast<char>(palette.at(slot) >> 16), static_cast<char>(palette.at(slot) >> 8),
                    static_cast<char>(palette.at(slot))};
        return rgb;
    }

    void expect_as_netpbm_reads(const fs::path& path) const {
        const std::string ppm = output(fmt::format("{} {} | ppmtoppm | pamdepth 255",
                                                   path.extension() == ".png" ? "pngtopnm" : "ilbmtoppm", word(path)));
        for (const char* layout : {"chunky", "planes", "interleaved"}) {
            const Graph scene = graph(fmt::format("<texture name='t' image='{}' layout='{}'/>", path.string(), layout));
            EXPECT_TRUE(ppm == fmt::format("P6\n{} {}\n255\n{}", number(scene, tag::Width, 2),
                                           number(scene, tag::Height, 2), rgb_of(scene)))
                << path << layout;
        }
    }

    static std::string face(Rgb color) {
        return fmt::format("<sector><nebula><point position='0 0 0'/><point position='9 0 0'/><point position='0 9 "
                           "0'/></nebula><shell><face points='0 1 2' color='#{:06x}'/></shell></sector>",
                           color);
    }
};

TEST_F(Pictures, RealFilesComeBackFromBitplanesPixelForPixel) {
    NEED_SHARED_DATA();
    for (const char* name : {"random4.iff", "random4.png", "stone16.iff", "stone16.png"})
        expect_as_netpbm_reads(shared_data() / "models/textures" / name);
}

TEST_F(Pictures, EveryDepthComesBackFromBitplanesPixelForPixel) {
    for (const std::uint32_t colors : {2U, 4U, 13U, 32U, 200U}) {
        Random random(colors);
        std::string ppm = "P6 37 9 255\n";
        for (int i = 0; i < 37 * 9; ++i) {
            const std::uint32_t slot = random.below(colors);
            ppm += {static_cast<char>(slot), static_cast<char>(255 - 3 * slot), static_cast<char>(slot * 7)};
        }
        write("a.ppm", ppm);
        output("pnmtopng a.ppm >a.png && pnmtopng -interlace a.ppm >b.png && ppmtoilbm -maxplanes 8 a.ppm >a.iff && "
               "ppmtoilbm -maxplanes 8 -nocompress a.ppm >b.iff");
        for (const char* name : {"a.png", "b.png", "a.iff", "b.iff"})
            if (colors < 200 || name[2] == 'i') // pnmtopng would not index so many
                expect_as_netpbm_reads(*this / name);
    }
}

TEST_F(Pictures, DeepAndHamPicturesAreReadAsNetpbmReadsThem) {
    output("convert -size 20x20 -seed 1 plasma: -depth 8 a.ppm && ppmtoilbm -24force a.ppm >deep.iff && ppmtoilbm "
           "-ham6 a.ppm >ham.iff && pnmtojpeg a.ppm >a.jpg");
    for (const auto& [name, reader, tolerance] :
         {std::tuple("deep.iff", "ilbmtoppm", 0), std::tuple("ham.iff", "ilbmtoppm", 15),
          std::tuple("a.jpg", "jpegtopnm", 4)}) {
        const std::string ppm = output(fmt::format("{} {} | pamdepth 255 | tail -c 1200", reader, name));
        const Picture picture = read_picture(read(*this / name));
        for (std::size_t i = 0; i < 1200; ++i)
            ASSERT_NEAR(picture.pixels.at(i / 3) >> (16 - 8 * (i % 3)) & 0xffU, static_cast<std::uint8_t>(ppm.at(i)),
                        tolerance)
                << name << i;
    }
}

TEST_F(Pictures, AnIndexedPictureKeepsItsOrderAndIsCutIntoFrames) {
    write("a.ppm", "P3 4 2 255  9 9 9  0 255 0  255 0 0  255 0 0   0 0 255  9 9 9  255 0 0  9 9 9\n");
    write("order.ppm", "P3 4 1 255  255 0 0  0 255 0  0 0 255  9 9 9\n");
    output("pnmtopng -palette order.ppm a.ppm >a.png");
    const Graph scene =
        graph("<texture name='t' image='a.png' layout='interleaved' frame='2 2' glyphs='AB' mask='true'/>");
    EXPECT_THAT(numbers(scene, "t", tag::Palette), ElementsAre(0xff0000, 0x00ff00, 0x0000ff, 0x090909));
    EXPECT_THAT(slots_of(scene), ElementsAre(3, 1, 2, 3, 0, 0, 0, 3));
    EXPECT_THAT(slots_of(scene, tag::Mask), ElementsAre(3, 3, 3, 3, 0, 0, 0, 3));
    EXPECT_EQ(must(inspect(must(write_image(scene)))).totals.chip_bytes, 32U);
    EXPECT_THAT(errors("<texture image='a.png' frame='3 2'/>"),
                HasSubstr("frames of 3 by 2 do not fill the picture's 4 by 2 pixels"));
    EXPECT_THAT(errors("<texture image='a.png' depth='1'/>"), HasSubstr("uses slot 3, which 1 bitplanes cannot hold"));
}

TEST_F(Pictures, DitheringKeepsTheMeanColour) {
    output("convert -size 32x32 xc:#404040 -alpha set -region 32x1+0+0 -alpha transparent PNG32:a.png");
    write("p.gpl", "GIMP Palette\r\nName: two\r\n# a remark\r\n  0   0   0\tBlack\r\n255 255 255\tWhite\r\n");
    const auto texture = [&](const char* fields) {
        return graph(
            fmt::format("<scene palette='p.gpl'><texture name='t' image='a.png' layout='planes' {}/></scene>", fields));
    };
    EXPECT_THAT(slots_of(texture("")), testing::Each(0));
    const Graph dithered = texture("dither='true' mask='true'");
    EXPECT_NEAR(static_cast<double>(std::ranges::count(slots_of(dithered), 1)) / (32 * 31), 0.25, 0.02);
    EXPECT_EQ(std::ranges::count(slots_of(dithered, tag::Mask), 0), 32);
}

TEST_F(Pictures, PalettesAreReadFromEachKindOfFile) {
    write("a.pal", "JASC-PAL\n0100\n2\n17 34 51\n255 0 0\n");
    write("a.ppm", "P3 2 1 255  17 34 51  255 0 0\n");
    output(
        "pnmtopng -palette a.ppm a.ppm >a.png && pnmtopng -force a.ppm >b.png && ppmtoilbm -map a.ppm <a.ppm >a.iff");
    for (const char* name : {"a.pal", "a.png", "b.png", "a.iff"})
        EXPECT_THAT(numbers(graph(fmt::format("<scene palette='{}'/>", name)), "Scene", tag::Palette),
                    ElementsAre(0x112233, 0xff0000))
            << name;
    write("big.pal", Bytes(1024));
    EXPECT_EQ(errors("<scene palette='big.pal'/>"), "");
    EXPECT_THAT(errors("<scene palette='big.pal'/>", {.target = Target::A500}),
                HasSubstr("256 colours, and the A500 shows 32"));
}

TEST_F(Pictures, TheComputedPaletteHasRampsThatKeepEachHue) {
    const std::array<Rgb, 3> colors{0xdd2211, 0x22aa33, 0x3355ee};
    const std::string text = fmt::format(
        "<scene background='#123'><lock slot='2' colors='#fff #f0f'/><arena name='A'>{}{}{}</arena></scene>",
        face(colors[0]), face(colors[1]), face(colors[2]));
    for (const Target target : {Target::A500, Target::A1200}) {
        const Graph scene = graph(text, {.target = target});
        const auto palette = numbers(scene, "Scene", tag::Palette);
        const auto shades = numbers(scene, "Scene", tag::Shades, 1);
        EXPECT_THAT(palette.size(), target == Target::A500 ? testing::Matcher<std::size_t>(16) : testing::Gt(40U));
        EXPECT_THAT((std::array{palette[0], palette[2], palette[3]}), ElementsAre(0x112233, 0xffffff, 0xff00ff));
        EXPECT_EQ(std::ranges::all_of(palette, [](int color) { return (color >> 4 & 0x0f0f0f) == (color & 0x0f0f0f); }),
                  target == Target::A500);
        for (std::size_t i = 0; i < colors.size(); ++i) {
            const auto entry =
                static_cast<std::uint32_t>(numbers(scene, fmt::format("A.Sector{}.Shell", i + 1), tag::Colors).at(0));
            EXPECT_EQ(entry & 0xffffffU, colors.at(i));
            for (std::size_t level = 5; level < 16; ++level) {
                const auto shown = static_cast<Rgb>(
                    palette.at(static_cast<std::size_t>(shades.at(std::size_t{16} * (entry >> 24U) + level))));
                const Rgb wanted = from_channels(channels_of(colors.at(i)) * static_cast<double>(level + 1) / 16.0);
                EXPECT_LT(std::sqrt(distance_squared(to_lab(shown), to_lab(wanted))),
                          target == Target::A500 ? 0.08 : 0.01)
                    << i << " " << level;
            }
        }
    }
    EXPECT_THAT(errors("<scene colors='64'><arena>" + face(1) + "</arena></scene>"), HasSubstr("--target a1200"));
}

TEST(Colours, OklabHasItsPublishedValues) {
    EXPECT_LT(distance_squared(to_lab(0xffffff), {1, 0, 0}), 1e-8);
    EXPECT_LT(distance_squared(to_lab(0xff0000), {0.62796, 0.22486, 0.12585}), 1e-8);
    EXPECT_EQ(from_lab(to_lab(0x3355ee)), 0x3355eeU);
}

} // namespace
} // namespace wild::test

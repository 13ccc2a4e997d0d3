// Tests the palette and the shade ramps that are computed for a scene that names no palette.
#include "libwild/picture/pictures.hpp"
#include "picture/picture.hpp"

namespace wild::test {
namespace {

constexpr std::array<Rgb, 3> face_colors{0xdd2211, 0x22aa33, 0x3355ee};

std::string triangle_sector(Rgb color) {
    return fmt::format("<sector>"
                       "<nebula><point position='0 0 0'/><point position='9 0 0'/><point position='0 9 0'/></nebula>"
                       "<shell><face points='0 1 2' color='#{:06x}'/></shell>"
                       "</sector>",
                       color);
}

/// Returns a scene with a background, two locked slots, and a sector in each of `face_colors`.
std::string colourful_scene() {
    std::string sectors;
    for (const Rgb color : face_colors)
        sectors += triangle_sector(color);
    return fmt::format("<scene background='#123'>"
                       "<lock slot='2' colors='#fff #f0f'/>"
                       "<arena name='A'>{}</arena>"
                       "</scene>",
                       sectors);
}

/// Returns whether the A500, with four bits a channel, shows a colour exactly: each channel's two digits are the same.
bool is_12_bit(std::int32_t color) {
    constexpr std::int32_t low_digits = 0x0f0f0f;
    return (color >> 4 & low_digits) == (color & low_digits);
}

void expect_background_and_locked_slots(const std::vector<std::int32_t>& palette) {
    EXPECT_EQ(palette.at(0), 0x112233);
    EXPECT_EQ(palette.at(2), 0xffffff);
    EXPECT_EQ(palette.at(3), 0xff00ff);
}

/// Expects each face, at all but the darkest light levels, to be shown within this Oklab distance of its true shade.
void expect_true_shades(const Graph& scene, double tolerance) {
    constexpr std::size_t light_levels = 16;
    constexpr std::size_t darkest_checked = 5;
    const std::vector<std::int32_t> palette = numbers(scene, "Scene", tag::Palette);
    const std::vector<std::int32_t> shades = bytes_at(scene, "Scene", tag::Shades);

    for (std::size_t sector = 0; sector < face_colors.size(); ++sector) {
        // An entry of a shell's colours has the number of a ramp in its top byte, and the colour below that.
        const std::string shell = fmt::format("A.Sector{}.Shell", sector + 1);
        const auto entry = static_cast<std::uint32_t>(numbers(scene, shell, tag::Colors).at(0));
        const std::size_t ramp = entry >> 24U;
        const Rgb color = face_colors.at(sector);
        EXPECT_EQ(entry & 0xffffffU, color);

        for (std::size_t level = darkest_checked; level < light_levels; ++level) {
            const auto slot = static_cast<std::size_t>(shades.at(light_levels * ramp + level));
            const auto shown = static_cast<Rgb>(palette.at(slot));
            const double brightness = static_cast<double>(level + 1) / light_levels;
            const Rgb true_shade = from_channels(channels_of(color) * brightness);
            const double distance = std::sqrt(distance_squared(to_lab(shown), to_lab(true_shade)));
            EXPECT_LT(distance, tolerance) << shell << " at level " << level;
        }
    }
}

TEST_F(Pictures, TheComputedPaletteHasRampsThatKeepEachHue) {
    const Graph for_a500 = scratch.graph(colourful_scene(), {.target = Target::A500});
    const std::vector<std::int32_t> a500_palette = numbers(for_a500, "Scene", tag::Palette);
    EXPECT_EQ(a500_palette.size(), 16U);
    EXPECT_TRUE(std::ranges::all_of(a500_palette, is_12_bit));
    expect_background_and_locked_slots(a500_palette);
    expect_true_shades(for_a500, 0.08);

    const Graph for_a1200 = scratch.graph(colourful_scene(), {.target = Target::A1200});
    const std::vector<std::int32_t> a1200_palette = numbers(for_a1200, "Scene", tag::Palette);
    EXPECT_GT(a1200_palette.size(), 40U);
    EXPECT_FALSE(std::ranges::all_of(a1200_palette, is_12_bit));
    expect_background_and_locked_slots(a1200_palette);
    expect_true_shades(for_a1200, 0.01);

    const std::string too_many_for_a500 = "<scene colors='64'><arena>" + triangle_sector(1) + "</arena></scene>";
    EXPECT_THAT(scratch.errors(too_many_for_a500), HasSubstr("--target a1200"));
}

} // namespace
} // namespace wild::test

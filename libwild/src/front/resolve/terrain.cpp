// Takes a terrain's heights from a list of numbers or from a height map. A source counts heights upwards, but the file
// stores Y coordinates, which grow downwards.
#include "front/resolve/terrain.hpp"

#include <bit>
#include <cmath>

namespace wild {
namespace {

/// This limit keeps the differences between heights within 16 bits.
constexpr std::int64_t greatest_terrain_height = 8191;

// The number of cells along a side is a power of two in this range.
constexpr std::size_t fewest_terrain_cells = 2;
constexpr std::size_t most_terrain_cells = 64;
constexpr std::uint8_t default_terrain_cells = 8;

constexpr Rgb default_terrain_color = 0x448833;
/// The brightness of a white pixel, which is also its height by default.
constexpr std::uint32_t white_level = 255;

/// The Y of each corner of each cell, in rows along X.
using HeightField = std::vector<format::S16>;

/// A terrain's colours from the lowest up, and the Y at which each colour after the first starts.
struct ColorBands {
    std::vector<format::U32> colors;
    std::vector<format::S16> starts{};
};

format::S16 height_to_y(std::int64_t height) {
    if (std::abs(height) > greatest_terrain_height) {
        throw Problem(
            fmt::format("the height {} is beyond the limit of {} either way", height, greatest_terrain_height));
    }
    return static_cast<std::int16_t>(-height);
}

format::S16 parse_height_as_y(std::string_view item, Dialect dialect) {
    return height_to_y(parse_integer({item, dialect}, Kind::S16));
}

HeightField parse_height_list(Text text, std::size_t cells) {
    const std::size_t corner_count = (cells + 1) * (cells + 1);
    const std::vector<std::string_view> items = split_items(text.value);
    if (items.size() != corner_count) {
        throw Problem(
            fmt::format("there are {} of them, and {} cells each way need {}", items.size(), cells, corner_count));
    }
    HeightField heights;
    for (const std::string_view item : items)
        heights.push_back(parse_height_as_y(item, text.dialect));
    return heights;
}

glm::uvec2 parse_pixel_position(Text text) {
    const std::vector<std::string_view> items = split_items(text.value);
    if (items.size() != 2)
        throw Problem("it takes two numbers");
    return {parse_integer({items[0]}, Kind::U16), parse_integer({items[1]}, Kind::U16)};
}

/// A height map is grey, so the green of a $AARRGGBB pixel serves as its brightness.
std::uint32_t height_map_level(std::uint32_t pixel) {
    return (pixel >> 8U) & 0xffU;
}

/// Reads a square of pixels, one for each corner of each cell, that starts at the field `corner`.
HeightField sample_height_map(const Picture& picture, const FieldSet& fields, std::size_t cells) {
    const std::size_t side = cells + 1;
    const glm::uvec2 start = fields.read("corner", parse_pixel_position).value_or(glm::uvec2(0));
    if (start.x + side > picture.width || start.y + side > picture.height) {
        throw Problem(fmt::format("it needs {0} by {0} pixels from {1} {2}, and the picture has {3} by {4}", side,
                                  start.x, start.y, picture.width, picture.height),
                      "there is a pixel for each corner of each cell");
    }

    const auto height_of_white = static_cast<double>(fields.read_integer("height").value_or(white_level));
    HeightField heights;
    for (std::size_t row = start.y; row < start.y + side; ++row) {
        for (std::size_t column = start.x; column < start.x + side; ++column) {
            const std::uint32_t level = height_map_level(picture.pixels[row * picture.width + column]);
            heights.push_back(height_to_y(std::lround(level * height_of_white / white_level)));
        }
    }
    return heights;
}

/// With neither `heights` nor `image`, the terrain is flat.
HeightField read_height_field(ResolveContext& context, const FieldSet& fields, std::size_t cells) {
    if (fields.has("image") && fields.has("heights"))
        context.report.error(fields.at(), "a terrain has either 'heights' or 'image'");

    HeightField heights((cells + 1) * (cells + 1));
    fields.process(fields.find("heights"), [&](Text text) { heights = parse_height_list(text, cells); });
    if (!fields.has("image"))
        return heights;
    if (const Picture* const picture = context.assets.read_image(fields, ExpectedPictureSize()))
        context.report.attempt(fields.at(), [&] { heights = sample_height_map(*picture, fields, cells); });
    return heights;
}

/// Parses colours that alternate with the heights between them, such as "#2244aa 10 #448833".
ColorBands parse_color_bands(Text text) {
    const std::vector<std::string_view> items = split_items(text.value);
    if (items.size() % 2 == 0)
        throw Problem("it must start and end with a colour", "write it like '#2244aa 10 #448833 200 #888888'");

    ColorBands bands{.colors = {parse_color({items[0], text.dialect})}};
    for (std::size_t i = 1; i < items.size(); i += 2) {
        const format::S16 start = parse_height_as_y(items[i], text.dialect);
        const Rgb color = parse_color({items[i + 1], text.dialect});
        const bool is_higher = bands.starts.empty() || start < bands.starts.back();
        if (!is_higher)
            throw Problem("the heights must rise");
        bands.starts.push_back(start);
        bands.colors.emplace_back(color);
    }
    return bands;
}

} // namespace

void read_terrain(ResolveContext& context, const SceneObject& terrain, const FieldSet& fields) {
    Graph& graph = context.graph;
    const std::size_t cells =
        graph.attribute_as<std::uint8_t>(terrain.index, tag::Cells).value_or(default_terrain_cells);
    if (cells < fewest_terrain_cells || cells > most_terrain_cells || !std::has_single_bit(cells)) {
        context.report.error(fields.at(), fmt::format("a terrain cannot have {} cells along its side", cells),
                             "use 2, 4, 8, 16, 32 or 64");
        return;
    }

    const HeightField heights = read_height_field(context, fields, cells);
    graph.set(terrain.index, tag::Heights, bytes_of(heights));

    const ColorBands one_color{.colors = {default_terrain_color}};
    const ColorBands bands = fields.read("colors", parse_color_bands).value_or(one_color);
    graph.set(terrain.index, tag::Colors, bytes_of(bands.colors));
    if (!bands.starts.empty())
        graph.set(terrain.index, tag::Bands, bytes_of(bands.starts));
}

} // namespace wild

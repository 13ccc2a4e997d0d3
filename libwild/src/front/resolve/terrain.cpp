#include "front/resolve/terrain.hpp"

#include <cmath>

namespace wild {
namespace {

/// So that the difference of two fits a word.
constexpr std::int64_t highest = 8191;

format::S16 to_y(std::int64_t height) {
    if (std::abs(height) > highest)
        throw Problem(fmt::format("the height {} is beyond the limit of {} either way", height, highest));
    return static_cast<std::int16_t>(-height);
}

std::vector<format::S16> heights_of(const Picture& picture, const Record& record, std::size_t side) {
    const auto corner =
        record
            .read("corner",
                  [](Text text) {
                      const auto items = split_items(text.value);
                      if (items.size() != 2)
                          throw Problem("it takes two numbers");
                      return glm::uvec2(parse_integer({items[0]}, Kind::U16), parse_integer({items[1]}, Kind::U16));
                  })
            .value_or(glm::uvec2(0));
    if (corner.x + side > picture.width || corner.y + side > picture.height)
        throw Problem(fmt::format("it needs {0} by {0} pixels from {1} {2}, and the picture has {3} by {4}", side,
                                  corner.x, corner.y, picture.width, picture.height),
                      "there is a pixel for each corner of each cell");
    const auto white = static_cast<double>(record.integer("height").value_or(UINT8_MAX));
    std::vector<format::S16> heights;
    for (std::size_t i = 0; i < side * side; ++i)
        heights.push_back(to_y(
            std::lround((picture.pixels[(corner.y + i / side) * picture.width + corner.x + i % side] >> 8U & 0xffU) *
                        white / UINT8_MAX)));
    return heights;
}

} // namespace

void read_terrain(Graph& graph, ObjectIndex terrain, const Record& record, Assets& assets, Report& report) {
    const std::size_t cells = graph.attribute_as<std::uint8_t>(terrain, tag::Cells).value_or(8);
    if (cells < 2 || cells > 64 || !std::has_single_bit(cells))
        return report.error(record.at(), fmt::format("a terrain cannot have {} cells along its side", cells),
                            "use 2, 4, 8, 16, 32 or 64");
    const std::size_t side = cells + 1;
    std::vector<format::S16> heights(side * side);
    if (record.find("image") != nullptr && record.find("heights") != nullptr)
        report.error(record.at(), "a terrain has either 'heights' or 'image'");
    record.read("heights", [&](Text text) {
        const auto items = split_items(text.value);
        if (items.size() != heights.size())
            throw Problem(fmt::format("there are {} of them, and {} cells each way need {}", items.size(), cells,
                                      heights.size()));
        std::ranges::transform(items, heights.begin(), [&](std::string_view item) {
            return to_y(parse_integer({item, text.dialect}, Kind::S16));
        });
        return true;
    });
    if (const Picture* picture = record.find("image") != nullptr ? assets.picture(record, 0, 0) : nullptr)
        report.attempt(record.at(), [&] { heights = heights_of(*picture, record, side); });
    graph.set(terrain, tag::Heights, bytes_of(heights));

    std::vector<format::U32> colors{0x448833};
    std::vector<format::S16> bands;
    record.read("colors", [&](Text text) {
        const auto items = split_items(text.value);
        if (items.size() % 2 == 0)
            throw Problem("it must start and end with a colour", "write it like '#2244aa 10 #448833 200 #888888'");
        colors = {parse_color({items[0], text.dialect})};
        for (std::size_t i = 1; i < items.size(); i += 2) {
            bands.push_back(to_y(parse_integer({items[i], text.dialect}, Kind::S16)));
            colors.emplace_back(parse_color({items[i + 1], text.dialect}));
            if (i > 1 && bands.back() >= bands[bands.size() - 2])
                throw Problem("the heights must rise");
        }
        return true;
    });
    graph.set(terrain, tag::Colors, bytes_of(colors));
    if (!bands.empty())
        graph.set(terrain, tag::Bands, bytes_of(bands));
}

} // namespace wild

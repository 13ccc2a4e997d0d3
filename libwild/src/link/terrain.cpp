// How near the eye must be for each corner of a terrain to be used.
#include "base/text.hpp"
#include "link/squares.hpp"

#include <boost/container_hash/hash.hpp>
#include <glm/common.hpp>

#include <cmath>

namespace wild {
namespace {

struct Vertex {
    std::int32_t y = 0;
    ObjectIndex terrain{};
    double reach = 0;
};

/// By their places across the world, in cells.
using Vertices = std::unordered_map<std::pair<int, int>, Vertex, boost::hash<std::pair<int, int>>>;

struct Triangle {
    glm::ivec2 apex, a, b;
    double detail;

    glm::ivec2 middle() const { return (a + b) / 2; }
};

} // namespace

void bake_terrains(Graph& graph, std::span<const Square> squares, std::int32_t size, ObjectReport& report) {
    Vertices vertices;
    std::vector<std::vector<Triangle>> levels(1);
    int cells = 0;
    const auto for_each_corner = [&](const Square& square, const auto& visit) {
        for (int i = 0; i < (cells + 1) * (cells + 1); ++i)
            visit(static_cast<std::size_t>(i),
                  std::pair(square.place.x * cells + i % (cells + 1), square.place.y * cells + i / (cells + 1)));
    };
    for (const Square& square : squares) {
        if (!square.terrain)
            continue;
        const ObjectIndex terrain = *square.terrain;
        const int own = graph.attribute_as<std::uint8_t>(terrain, tag::Cells).value_or(0);
        const auto heights = records<format::S16>(graph.attribute(terrain, tag::Heights).value_or(ByteSpan()));
        cells = cells == 0 ? own : cells;
        try {
            if (own != cells || own < 2 || size % (4 * own) != 0 ||
                std::ssize(heights) != std::ptrdiff_t{own + 1} * (own + 1))
                throw Problem(fmt::format("it has {} cells along its side", own),
                              "give all terrains the same number, of which piece-size is a multiple of four times");
            for_each_corner(square, [&](std::size_t i, std::pair<int, int> place) {
                if (const Vertex& vertex = vertices.try_emplace(place, Vertex{heights[i], terrain}).first->second;
                    vertex.y != heights[i])
                    throw Problem(fmt::format("its height at {} {} is {}, and that of {} is {}",
                                              place.first * (size / cells), place.second * (size / cells), -heights[i],
                                              quote(graph.path(vertex.terrain)), -vertex.y),
                                  "terrains that touch must have the same heights there");
            });
        } catch (const Problem& problem) {
            report.error(terrain, problem);
        }
        const glm::ivec2 first = square.place * cells;
        const double detail = graph.attribute_as<std::uint8_t>(terrain, tag::Detail).value_or(0);
        levels[0].push_back({first + glm::ivec2(cells, 0), first, first + cells, detail});
        levels[0].push_back({first + glm::ivec2(0, cells), first + cells, first, detail});
    }
    if (cells == 0 || report.failed())
        return;
    for (int left = cells * cells; left > 2; left /= 2) {
        std::vector<Triangle> halves;
        for (const Triangle& each : levels.back())
            halves.insert(halves.end(), {{each.middle(), each.apex, each.a, each.detail},
                                         {each.middle(), each.b, each.apex, each.detail}});
        levels.push_back(std::move(halves));
    }
    const auto at = [&](glm::ivec2 place) -> Vertex& { return vertices.at({place.x, place.y}); };
    const int step = size / cells;
    for (std::size_t level = levels.size(); level-- != 0;) {
        for (const Triangle& each : levels[level]) {
            Vertex& middle = at(each.middle());
            // A bump that the eye is on or beside always shows.
            const double bump = std::abs(middle.y - (at(each.a).y + at(each.b).y) / 2.0);
            const glm::ivec2 span = glm::abs(each.a - each.b);
            middle.reach =
                std::max(middle.reach, bump > 1 ? bump * each.detail + step * std::max(span.x, span.y) / 2.0 : 0);
            for (const glm::ivec2 end :
                 level + 1 < levels.size() ? std::vector{each.a, each.b} : std::vector<glm::ivec2>()) {
                const glm::ivec2 inner = (each.apex + end) / 2;
                const glm::ivec2 apart = glm::abs(inner - each.middle());
                middle.reach =
                    std::max(middle.reach,
                             at(inner).reach > 0 ? std::ceil(at(inner).reach) + step * std::max(apart.x, apart.y) : 0);
            }
        }
    }
    for (const Square& square : squares) {
        if (!square.terrain)
            continue;
        std::vector<format::U16> reaches;
        for_each_corner(square, [&](std::size_t, std::pair<int, int> place) {
            reaches.emplace_back(
                static_cast<std::uint16_t>(std::min<double>(std::ceil(vertices.at(place).reach), INT16_MAX)));
        });
        graph.set(*square.terrain, tag::Reaches, bytes_of(reaches));
    }
}

} // namespace wild

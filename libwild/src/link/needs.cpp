// What the engine must have room for, so that it need not count.
#include "link/link.hpp"

namespace wild {
namespace {

struct Count {
    std::array<std::size_t, 6> sums{};
    std::array<std::size_t, 2> mosts{};

    template <class Combine>
    void take(const Count& other, const Combine& combine) {
        std::ranges::transform(sums, other.sums, sums.begin(), combine);
        std::ranges::transform(mosts, other.mosts, mosts.begin(), std::ranges::max);
    }

    format::Needs record() const {
        const auto sum = [&](std::size_t i) { return static_cast<std::uint32_t>(sums.at(i)); };
        return {sum(0),
                sum(1),
                sum(2),
                sum(3),
                sum(4),
                sum(5),
                static_cast<std::uint16_t>(mosts[0]),
                static_cast<std::uint16_t>(mosts[1])};
    }
};

Count count_of(const Graph& graph, ObjectIndex object) {
    const auto entries = [&](Tag tag, std::size_t size) {
        return graph.attribute(object, tag).value_or(ByteSpan()).size() / size;
    };
    const TypeId id = graph[object].type;
    const std::size_t statics = entries(tag::Statics, sizeof(format::Static));
    const std::size_t points = entries(tag::Points, sizeof(format::Point));
    const std::size_t faces = entries(tag::Faces, sizeof(format::Face));
    return {{becomes_node(id) && id > type::World ? 1U : 0U, id == type::Move ? 1U : 0U, entries(tag::Definition, 2),
             statics, points, faces},
            {points, std::max({statics, faces, entries(tag::Branches, sizeof(format::Branch))})}};
}

} // namespace

std::vector<format::Needs> needs_of(const Graph& graph) {
    Count resident;
    std::vector<Count> pieces;
    std::vector<bool> is_streamed(graph.size());
    for (const ObjectIndex object : graph.walk()) {
        if (graph.attribute(object, tag::Streamed))
            pieces.emplace_back();
        is_streamed[raw(object)] =
            graph.attribute(object, tag::Streamed) || is_streamed[raw(graph[object].parent.value_or(object))];
        (is_streamed[raw(object)] ? pieces.back() : resident).take(count_of(graph, object), std::plus());
    }
    Count all = resident;
    Count largest;
    for (const Count& piece : pieces) {
        all.take(piece, std::plus());
        largest.take(piece, std::ranges::max);
    }
    return pieces.empty() ? std::vector{all.record()} : std::vector{all.record(), resident.record(), largest.record()};
}

} // namespace wild

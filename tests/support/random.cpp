// Makes random bytes and random object graphs.
#include "random.hpp"

#include <fmt/format.h>

namespace wild::test {
namespace {

bool one_in(Random& random, std::size_t chances) {
    return random.below(chances) == 0;
}

/// Returns a power of two below 2 to the power of `bits`. As a limit, it makes small and large numbers both common.
std::size_t random_magnitude(Random& random, std::size_t bits) {
    return std::size_t{1} << random.below(bits);
}

/// Adds up to 32 random bytes, each below `alphabet`.
void append_noise(Bytes& out, Random& random, std::uint32_t alphabet) {
    const std::size_t longest = random_magnitude(random, 6);
    const std::size_t length = 1 + random.below(longest);
    for (std::size_t i = 0; i < length; ++i)
        out.push_back(static_cast<std::uint8_t>(random.below(alphabet)));
}

/// Repeats up to 256 bytes from up to 32 KiB back. The copy may overlap its source, which makes a run.
void append_repeat(Bytes& out, Random& random) {
    const std::size_t furthest = std::min(out.size(), random_magnitude(random, 16));
    const std::size_t distance = 1 + random.below(furthest);
    const std::size_t longest = random_magnitude(random, 9);
    const std::size_t length = 1 + random.below(longest);
    for (std::size_t i = 0; i < length; ++i)
        out.push_back(out[out.size() - distance]);
}

/// What the attributes of a random graph may be.
struct AttributeLimits {
    std::size_t largest_value = 0;
    bool may_use_chip = false;
};

/// Gives an object up to three attributes, with tags from 1 to 20.
void add_random_attributes(Graph& graph, ObjectIndex object, Random& random, const AttributeLimits& limits) {
    const std::uint32_t count = random.below(4);
    for (std::uint32_t i = 0; i < count; ++i) {
        const bool is_in_chip = limits.may_use_chip && one_in(random, 4);
        const std::size_t largest = limits.largest_value >> random.below(12);
        const std::size_t size = random.below(1 + largest);
        const Bytes value = random.bytes(size);
        const Tag tag{1 + random.below(20)};
        graph.set(object, tag, value, is_in_chip ? Bank::Chip : Bank::Any);
    }
}

/// Sets as many friends as there are objects, with tags from 100 to 104.
void add_random_friends(Graph& graph, Random& random, std::size_t objects) {
    for (std::size_t i = 0; i < objects; ++i) {
        const ObjectIndex target{random.below(objects)};
        const Tag tag{100 + random.below(5)};
        const ObjectIndex owner{random.below(objects)};
        graph.set_friend(owner, tag, target);
    }
}

} // namespace

Bytes Random::bytes(std::size_t size) {
    const std::uint32_t bits_per_byte = 1 + below(8);
    const std::uint32_t alphabet = 1U << bits_per_byte;
    Bytes result;
    while (result.size() < size) {
        if (result.empty() || one_in(*this, 3))
            append_noise(result, *this, alphabet);
        else
            append_repeat(result, *this);
    }
    result.resize(size);
    return result;
}

Graph Random::graph(std::size_t objects, std::size_t largest_value) {
    Graph graph;
    const ObjectIndex scene = graph.add(std::nullopt, type::Scene);
    const ObjectIndex world = graph.add(scene, type::World);
    const AttributeLimits limits{.largest_value = largest_value, .may_use_chip = !one_in(*this, 3)};

    // Each new object becomes a child of the newest object or of one of its ancestors, up to the World.
    std::vector<ObjectIndex> ancestors{scene, world};
    while (graph.size() < objects) {
        while (ancestors.back() != world && (one_in(*this, 2) || ancestors.size() == format::max_depth))
            ancestors.pop_back();
        const TypeId type{format::game_range + below(50)};
        const ObjectIndex object = graph.add(ancestors.back(), type);
        graph.set_name(object, fmt::format("n{}", graph.size()));
        add_random_attributes(graph, object, *this, limits);
        ancestors.push_back(object);
    }

    add_random_friends(graph, *this, objects);
    assign_ids(graph);
    return graph;
}

} // namespace wild::test

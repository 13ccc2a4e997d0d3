// Seeded random inputs for the tests.
#pragma once

#include <wild/graph.hpp>

#include <random>

namespace wild::test {

/// Gives the same values for a seed with every standard library, which the standard's distributions do not. Draw each
/// value in a statement of its own, or within braces: compilers evaluate a function's arguments in different orders.
class Random {
public:
    explicit Random(std::uint32_t seed) : engine_(seed) {}

    /// Returns a number from 0 to `limit` - 1.
    std::uint32_t below(std::size_t limit) { return static_cast<std::uint32_t>(engine_() % limit); }
    /// Returns a number from `low` to `high`, both included.
    std::int32_t between(std::int32_t low, std::int32_t high) {
        return low + static_cast<std::int32_t>(below(static_cast<std::size_t>(high - low) + 1));
    }
    /// Returns a number from -1 to 1.
    double real() { return between(-1'000'000, 1'000'000) / 1e6; }
    /// Returns data to exercise a compressor: noise, runs, and repeats at all distances.
    Bytes bytes(std::size_t size);
    /// Returns a tree of named objects, with attributes in both banks and friends that point forwards and backwards.
    Graph graph(std::size_t objects, std::size_t largest_value);

private:
    std::mt19937 engine_;
};

} // namespace wild::test

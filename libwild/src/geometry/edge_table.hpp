// Gives each undirected edge of a mesh one number. The table is an adjacency list: the edges that have the same
// lower-numbered point are chained together, so a search looks at only a few.
#pragma once

#include "geometry/mesh.hpp"

#include <algorithm>
#include <optional>

namespace wild {

/// Numbers edges from 0, in the order in which they are added. The edges (a, b) and (b, a) are the same edge.
class EdgeTable {
public:
    explicit EdgeTable(std::size_t point_count) : chain_heads_(point_count, end_of_chain) {
        edges_.reserve(usual_edges_per_point * point_count);
        next_in_chain_.reserve(usual_edges_per_point * point_count);
    }

    /// The number of the edge between two points, if that edge has been added.
    std::optional<std::size_t> find(std::uint32_t a, std::uint32_t b) const {
        const std::uint32_t lower_point = std::min(a, b);
        for (std::uint32_t edge = chain_heads_[lower_point]; edge != end_of_chain; edge = next_in_chain_[edge]) {
            // The lower points are equal throughout a chain, so equal sums mean that the higher points are equal too.
            if (edges_[edge].a + edges_[edge].b == a + b)
                return edge;
        }
        return std::nullopt;
    }

    /// Adds the edge between two points unless the table has it already, and returns its number.
    std::size_t add(std::uint32_t a, std::uint32_t b) {
        if (const auto known = find(a, b))
            return *known;
        const auto number = static_cast<std::uint32_t>(edges_.size());
        edges_.push_back({.a = a, .b = b});
        std::uint32_t& head = chain_heads_[std::min(a, b)];
        next_in_chain_.push_back(head);
        head = number;
        return number;
    }

    void add_flags(std::size_t number, std::uint8_t flags) { edges_[number].flags |= flags; }

    /// The edges by number, each in the direction in which it was first added.
    const std::vector<Edge>& edges() const { return edges_; }

private:
    static constexpr std::uint32_t end_of_chain = UINT32_MAX;
    /// By Euler's formula, a closed mesh of triangles has about this many edges for each point.
    static constexpr std::size_t usual_edges_per_point = 3;

    std::vector<Edge> edges_;
    std::vector<std::uint32_t> chain_heads_;   ///< For each point, the newest edge whose lower point it is.
    std::vector<std::uint32_t> next_in_chain_; ///< For each edge, the next older edge with the same lower point.
};

} // namespace wild

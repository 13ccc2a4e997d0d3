// Finds an outline by cancelling half-edges. Two faces that share an edge run along it in opposite directions, so the
// half-edges that have no opposite are the boundary. Those are then chained end to start into a loop.
#include "geometry/outline.hpp"

#include "geometry/ring.hpp"

#include <algorithm>

namespace wild {
namespace {

/// The side of a face that runs from one point to another. Comparisons look only at those two points.
struct DirectedEdge {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    const Corner* start = nullptr; ///< The face's corner at `from`.

    bool operator==(const DirectedEdge& other) const { return from == other.from && to == other.to; }

    bool operator<(const DirectedEdge& other) const {
        if (from != other.from)
            return from < other.from;
        return to < other.to;
    }
};

using DirectedEdges = boost::container::small_vector<DirectedEdge, 16>;

DirectedEdges sorted_edges_of(std::span<const Face> faces, std::span<const std::uint32_t> chosen) {
    DirectedEdges edges;
    for (const std::uint32_t face : chosen) {
        const Corners& corners = faces[face].corners;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Corner& next = corners[next_in_ring(i, corners.size())];
            edges.push_back({.from = corners[i].point, .to = next.point, .start = &corners[i]});
        }
    }
    std::sort(edges.begin(), edges.end());
    return edges;
}

/// The edges of a sorted list that have no opposite in it. They stay sorted.
DirectedEdges boundary_of(const DirectedEdges& edges) {
    DirectedEdges boundary;
    for (const DirectedEdge& edge : edges) {
        const DirectedEdge opposite{.from = edge.to, .to = edge.from};
        if (!std::binary_search(edges.begin(), edges.end(), opposite))
            boundary.push_back(edge);
    }
    return boundary;
}

/// Follows a sorted boundary from its first edge until it comes back there. The result is empty if that misses some of
/// the edges, because the boundary has more than one loop.
Corners trace_loop(const DirectedEdges& boundary) {
    Corners loop;
    auto edge = boundary.begin();
    do {
        loop.push_back(*edge->start);
        edge = std::ranges::lower_bound(boundary, edge->to, {}, &DirectedEdge::from);
    } while (edge != boundary.begin());
    if (loop.size() != boundary.size())
        loop.clear();
    return loop;
}

} // namespace

Corners union_outline(std::span<const Face> faces, std::span<const std::uint32_t> chosen) {
    const DirectedEdges edges = sorted_edges_of(faces, chosen);
    const bool faces_overlap = std::adjacent_find(edges.begin(), edges.end()) != edges.end();
    if (faces_overlap)
        return {};

    const DirectedEdges boundary = boundary_of(edges);
    const bool touches_itself = std::ranges::adjacent_find(boundary, {}, &DirectedEdge::from) != boundary.end();
    if (boundary.empty() || touches_itself)
        return {};
    return trace_loop(boundary);
}

} // namespace wild

// A draw order for an arena's static sectors. They stay the objects that they are. Where two reach into each other,
// their faces are shared out among parts, each of which has a place of its own in the order.
#pragma once

#include "geometry/bake/cutter.hpp"
#include "geometry/frame.hpp"

#include <functional>
#include <optional>

namespace wild {

struct Solid {
    std::function<Mesh()> mesh; ///< Needed only where solids reach into each other.
    Frame frame;
    Box box; ///< In the arena's frame.
    bool may_cut = false;
};

/// What of one part lies in front of the knife becomes a solid's next part. The knife is in the arena's frame.
struct Split {
    std::size_t part;
    Knife knife;
    double least_area; ///< A face is cut only if both its pieces would be larger.
};

struct SolidOrder {
    std::vector<std::pair<std::size_t, std::size_t>> parts; ///< Solid and part, in draw order.
    std::vector<Branch> branches;
    std::vector<Knife> planes;              ///< Of the branches that lie across no axis.
    std::vector<std::vector<Split>> splits; ///< By solid.
};

/// Exact where axis planes part the solids. Elsewhere it splits them until few sampled lines of sight are wrong.
SolidOrder order_solids(std::span<const Solid> solids);

/// The mesh, with the faces that the splits cross cut if the solid allows it, and each face's part.
std::pair<Mesh, Bytes> apply_splits(const Solid& solid, std::span<const Split> splits);

/// A point this near to a knife counts as behind it, as the solid does whose face gave the knife.
inline constexpr double knife_width = 1.5;

/// Part of a solid, in the arena's frame.
struct Piece {
    std::size_t solid = 0;
    std::size_t part = 0;
    bool may_cut = false;
    std::vector<Polygon> polygons{}; ///< Empty while its box is all that matters.
    std::vector<bool> two_sided{};
    Box box{};
};

struct Hit {
    std::size_t piece;
    std::size_t face;
    Vec point;
    Knife plane;
};

/// A line of sight along which one face hides another.
struct Sighting {
    Vec eye;
    Hit near, far;
    double weight; ///< As a share of all that is seen.
};

/// Looks at random points on the pieces, from within and around them. The same pieces give the same sightings.
std::vector<Sighting> sample_sightings(std::span<const Piece> pieces);

struct Parting {
    std::size_t first, back, front;
    Knife knife;
};

struct PieceOrder {
    std::vector<std::size_t> pieces;
    std::vector<Parting> partings;
    std::vector<const Sighting*> mistakes;
};

/// Two groups that an axis plane parts, as even as can be. The first is empty if there are none.
std::pair<std::array<std::vector<std::size_t>, 2>, Knife> find_gap(std::span<const Piece> pieces,
                                                                   std::vector<std::size_t> group);

/// The order with the fewest mistakes that a greedy search finds. It tries the planes of the pieces' bounds.
PieceOrder order_pieces(std::span<const Piece> pieces, std::span<const Sighting> sightings);

} // namespace wild

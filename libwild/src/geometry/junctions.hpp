// Closes T-junctions, where the corner of one face lies on the side of another. The two are rounded to pixels in
// different ways, so the background shows between them as a dotted line. The cure is to give the side that corner too.
#pragma once

#include "geometry/frame.hpp"
#include "geometry/polygon.hpp"

namespace wild {

/// A side of a face at which its surface ends: no other face of its mesh has it, or that one turns away sharply. Only
/// such a side can leave a crack.
struct OpenSide {
    Vec from;
    Vec to;
    std::array<Vec, 2> normals; ///< Of its face, and of the other one or else zero.
    std::size_t face;
    std::size_t corner; ///< The one that it starts at.
};

/// A mesh's open sides, by face and then by corner. Their ends are in the frame that `frame` leads to.
std::vector<OpenSide> open_sides(const Mesh& mesh, const Frame& frame = {});

/// The ends of a set of open sides, which may be of several meshes, sorted for searching.
class Junctions {
public:
    /// The sides must outlive this.
    explicit Junctions(std::span<const OpenSide> sides);

    /// The points within a side at which other sides that run along it end, in order from its start.
    std::vector<Vec> along(const OpenSide& side) const;

private:
    struct End {
        Vec point;
        const OpenSide* side;
    };

    std::array<std::vector<End>, 3> by_axis_; ///< All the ends, sorted by X, by Y and by Z.
};

/// Adds corners to a mesh where there are junctions along its open sides, which were found with this frame. Returns
/// whether there were any.
bool close_junctions(Mesh& mesh, std::span<const OpenSide> sides, const Junctions& junctions, const Frame& frame = {});

/// The same for the junctions that a mesh has with itself.
void close_own_junctions(Mesh& mesh);

} // namespace wild

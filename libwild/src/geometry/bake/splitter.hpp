// Chooses the plane by which to split a group of faces that can hide each other in a cycle.
#pragma once

#include "geometry/bake/cycles.hpp"

#include <optional>

namespace wild {

/// The splitting plane of a BSP node.
struct BspSplitter {
    Plane3d plane{};
    /// The index of the face whose plane this is. Without one, the plane is axis-aligned and faces its axis.
    std::optional<std::size_t> face{};
};

/// The plane that divides a group best, with few cuts and a fairly even split. It is either the plane of one of the
/// group's faces or an axis-aligned plane, because those are the two kinds that a mesh's branches can store.
BspSplitter choose_splitter(const FaceGroup& group, std::span<const MeasuredFace> faces, const SideTable& sides);

} // namespace wild

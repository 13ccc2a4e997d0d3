// Replays a sector's splits on its mesh. The tree was built from loose polygons in the arena's frame, whereas a mesh
// is in the sector's frame and its faces share points, so the cuts have to be made again.
#include "link/order/split_mesh.hpp"

#include "geometry/arrays.hpp"
#include "geometry/bake/bake.hpp"

namespace wild::static_order {
namespace {

/// Takes a plane from the arena's frame into a sector's.
Plane3d to_sector_frame(const Plane3d& plane, const Frame& frame) {
    const Vec normal = plane.normal * frame.axes;
    const double distance = -plane.signed_distance(frame.origin) / glm::length(normal);
    return {glm::normalize(normal), distance};
}

/// The two halves of a cut face take that face's place, so the mesh stays in draw order.
Mesh cut_faces(const StaticSector& sector, std::span<const SectorSplit> splits) {
    Mesh mesh = sector.load_mesh();
    // An edge that only repeats the side of a face would be left behind when that side is cut.
    mesh.edges = explicit_edges(mesh);
    Cutter cutter(mesh);
    for (std::size_t i = 0; i < splits.size(); ++i) {
        const SectorSplit& split = splits[i];
        const Plane3d plane = to_sector_frame(split.by.plane, sector.frame);
        std::vector<Face> faces;
        for (Face& face : mesh.faces) {
            const Polygon polygon = polygon_of(face.corners, mesh);
            const bool crosses_plane = overhang(polygon, plane) > split.by.least_area;
            if (crosses_plane && fragment_of(polygon, sector.frame, splits.first(i)) == split.fragment)
                faces.push_back(cutter.cut(face, plane, plane_tolerance));
            faces.push_back(std::move(face));
        }
        mesh.faces = std::move(faces);
    }
    for (Face& face : mesh.faces)
        cutter.fix_t_junctions(face);
    return mesh;
}

Mesh mesh_after_splits(const StaticSector& sector, std::span<const SectorSplit> splits) {
    if (sector.may_cut) {
        std::vector<Mesh> baked = bake_mesh(cut_faces(sector, splits));
        const bool fits_sector = baked.size() == 1;
        if (fits_sector)
            return std::move(baked[0]);
    }
    return sector.load_mesh();
}

} // namespace

std::size_t fragment_of(const Polygon& polygon, const Frame& frame, std::span<const SectorSplit> splits) {
    const Vec centre = frame(centre_of(polygon));
    std::size_t fragment = 0;
    for (std::size_t i = 0; i < splits.size(); ++i)
        if (splits[i].fragment == fragment && is_in_front(splits[i].by.plane, centre))
            fragment = i + 1;
    return fragment;
}

SplitMesh apply_splits(const StaticSector& sector, std::span<const SectorSplit> splits) {
    SplitMesh result{.mesh = mesh_after_splits(sector, splits), .fragment_of_face = {}};
    for (const Face& face : result.mesh.faces) {
        const std::size_t fragment = fragment_of(polygon_of(face.corners, result.mesh), sector.frame, splits);
        result.fragment_of_face.push_back(static_cast<std::uint8_t>(fragment));
    }
    return result;
}

} // namespace wild::static_order

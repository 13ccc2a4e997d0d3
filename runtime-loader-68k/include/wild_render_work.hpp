// The kinds of work that the renderer counts on the host. See wild_inspection.hpp.
#pragma once

#include <cstdint>

namespace wild::engine {

enum class RenderWork : std::uint8_t {
    // Culling and order.
    tested_sector, ///< A bounding sphere was tested against the frustum.
    shown_sector,  ///< A sector, or a fragment of one, passed that test.
    turned_sector, ///< Its axes were not the world's.
    face,          ///< A face of such a sector.
    tested_face,   ///< A backface test, which most faces need only now and then.
    boxed_sector,  ///< The boxes of a sector's faces were tested against the frustum.
    listed_face,   ///< A face that passed the tests.
    branch,        ///< A node of a BSP tree.
    terrain,       ///< The terrain's triangles were picked for a view.
    terrain_node,  ///< A triangle of the terrain's hierarchy was in view.
    terrain_face,  ///< It became a face.

    // Projection and clipping.
    product,          ///< An entry of a table of products.
    tabled_point,     ///< A point was transformed by such a table.
    multiplied_point, ///< A point was transformed by its matrix.
    divided_point,    ///< A point was within the view.
    clip,             ///< A face crossed the view's border.
    outside_point,    ///< A corner of such a face was projected though it was outside the view.
    near_crossing,    ///< A side was cut at the near plane.
    guard_clip,       ///< A face had to be cut at the guard band as well.

    // Light.
    lit_sector, ///< The lights were placed for a sector.
    lit_face,
    near_light, ///< A light was aimed at one face.

    // Merging draw orders.
    merged_polygon,
    merge_scan,   ///< Two boxes on the screen were compared.
    merged_box,   ///< A sector's bounding box was placed in the world.
    plane_test,   ///< Such a box was compared with a polygon's plane.
    depth_test,   ///< The planes of two polygons were compared.
    overlap_test, ///< The common area of two polygons was found.
};

} // namespace wild::engine

// Lists of the sectors and lights in the world, so that neither a frame nor a collision query has to walk the tree.
// They are made again whenever the tree's structure has changed.
#pragma once

#include "render/shape.hpp"

namespace wild::engine {

/// The draw order that the compiler has baked for an arena's static sectors.
struct BakedOrder {
    std::span<const format::Static> entries;
    std::span<const format::Branch> branches;
    const format::Plane* planes;
    const format::Box* box;      ///< Around them all, in the arena's frame. It may be null.
    const format::BoxTree* tree; ///< Over the entries. It may be null.
    Shape** shapes;              ///< One for each entry. It is null once that sector is deleted.
};

struct Lighting {
    bool is_lit; ///< It has a light of either kind.
    Long ambient;
    WildNode* first_lamp; ///< A lamp is a point light.
    /// The lamps from this one on are in the static sectors' FACE_LIGHT. Null if that does not hold, since one of them
    /// has been moved, hidden or deleted.
    WildNode* first_baked_lamp;
};

/// A group's lamps are linked through the record that each node has for an extension.
inline WildNode* next_lamp(const WildNode& lamp) {
    return static_cast<WildNode*>(lamp.type_record);
}

/// A child of the World, which is usually an arena, with the sectors and lights that it holds and that are not hidden.
struct Group {
    WildNode* node;
    const BakedOrder* statics;            ///< Null if no sector is drawn in a baked place.
    Shape* movers;                        ///< All the other sectors.
    const format::Visibility* visibility; ///< Null if none is baked.
    const format::Visible* visible_set;   ///< That of the cell for which the shapes are marked, or null.
    Lighting lighting;
    bool shows_stand_in; ///< That set has one, so none of the static sectors is drawn.
    bool is_drawn;       ///< False for a sky, and for what the renderer's `is_excluded` hook names.
};

/// The groups that have sectors, in the order of the World's children. This starts the renderer if need be.
std::span<Group> current_groups(WildEngine& engine);

/// Takes a node that is being deleted out of the baked orders.
void forget_baked_place(WildNode& node);

/// Whether a sector is still where the compiler saw it, within its arena.
bool is_in_place(const WildNode* node, const WildNode& arena);

/// Whether a box, which may be null, lies beside the one from `low` to `high` as seen from above.
inline bool is_beside(const format::Box* box, const Longs& low, const Longs& high) {
    return box != nullptr &&
           (box->low.x > high[0] || box->high.x < low[0] || box->low.z > high[2] || box->high.z < low[2]);
}

/// The same for a static sector and a box in its arena's frame. This is a quick test, which may say no wrongly.
[[gnu::always_inline]] inline bool is_beside(const Shape& shape, const Longs& low, const Longs& high) {
    const WildNode& node = *shape.node;
    const Longs& at = node.local.origin;
    const Long outer = shape.outer;
    const bool is_apart = plus(at[0], outer) < low[0] || minus(at[0], outer) > high[0] || plus(at[2], outer) < low[2] ||
                          minus(at[2], outer) > high[2];
    return is_apart && node.parent == node.top;
}

} // namespace wild::engine

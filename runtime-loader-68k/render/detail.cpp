// "Levels of detail" in docs/format.md describes the data.
#include "render/detail.hpp"

#include "render/cache.hpp"

#include <wild/format/detail.hpp>

namespace wild::engine {
namespace {

/// Returns null for the full mesh.
const format::Detail* level_for(const format::Details& details, const Eye& eye, const View& view) {
    if (!view.is_simplified)
        return nullptr;
    // An eye that had to be halved is at least as far away as its halved position.
    const Long distance = distance_from_box(details, eye.at) * Long{format::detail_focal_length};
    for (const format::Detail& level : levels_of(details))
        if (distance >= multiply(word(level.distance), view.across.focal_length))
            return &level;
    return nullptr;
}

} // namespace

void choose_detail(Shape& shape, const Eye& eye, const View& view) {
    const format::Detail* const level =
        shape.is_stand_in ? &levels_of(*shape.details)[*shape.visible_faces] : level_for(*shape.details, eye, view);
    if (level == shape.level)
        return;
    drop_cache(shape);
    shape.level = level;
    read_arrays(shape);
}

} // namespace wild::engine

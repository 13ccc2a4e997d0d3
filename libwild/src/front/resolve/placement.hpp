// Where the fields of an object put it.
#pragma once

#include "front/resolve/outline.hpp"
#include "geometry/frame.hpp"

namespace wild {

/// Whether the object says anything about where it is.
bool is_placed(const Record& record);

Frame read_frame(const Record& record, Report& report);

/// A point that a light sits on.
struct Spot {
    const Element* sector;
    glm::ivec3 position;
};

/// Follows `Point|name`, or a sector's path and the point's name. Throws a Problem if there is no such point.
Spot find_spot(const Given& reference, Outline& outline, const Schema& schema, Report& report);

} // namespace wild

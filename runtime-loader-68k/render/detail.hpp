// Gives a shape the level of detail that suits its distance from the eye.
#pragma once

#include "render/shape.hpp"
#include "render/view.hpp"

#include <wild/format/order.hpp>

namespace wild::engine {

/// For a shape that has `details`. The eye is in its frame. A change of level gives up the shape's cache.
void choose_detail(Shape& shape, const Eye& eye, const View& view);

} // namespace wild::engine

// Finds an axis-aligned plane that separates fragments by their boxes alone. Such a plane orders them exactly.
#pragma once

#include "link/order/fragment.hpp"

#include <optional>

namespace wild::static_order {

/// A separating plane, and the fragments on each side of it. Neither side is empty.
struct Gap {
    Plane3d plane;
    Group back;
    Group front;
};

/// The gap that divides a group most evenly, or nothing if every axis-aligned plane would cross a box.
std::optional<Gap> find_gap(std::span<const Fragment> fragments, Group group);

} // namespace wild::static_order
